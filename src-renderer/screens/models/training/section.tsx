import type { ReactNode } from 'react';
import { useModelReport } from '../../../api/models.ts';
import { Failure } from '../../../components/feedback.tsx';
import { Downloads } from './downloads.tsx';
import { RetrainForm } from './retrain-form.tsx';
import { Scorer } from './scorer.tsx';
import { State } from './state.tsx';
import { Dictionaries, ExtraTexts } from './training-files.tsx';
import { TuneForm } from './tune-form.tsx';
import { Weights } from './weights.tsx';
import './training.css';

export default function TrainingSection(): ReactNode {
  const { data: report, error } = useModelReport();
  if (!report) return <Failure error={error} />;
  return (
    <div className="section-split">
      <div className="section-side stack">
        <RetrainForm stored={report.alignment} />
        <TuneForm report={report} />
      </div>
      <div className="section-main stack">
        <State report={report} />
        <Scorer />
        <div className="training-pair">
          <ExtraTexts texts={report.extraTexts} />
          <Dictionaries dictionaries={report.dictionaries} />
          <Downloads />
        </div>
        <Weights engines={report.weights} />
      </div>
    </div>
  );
}
