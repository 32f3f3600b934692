import { type ReactElement, useState } from 'react';
import { type Evaluation, METRIC_LABELS, METRIC_NAMES, type MetricName } from '../../../src-shared/evaluation.ts';
import { useMemory } from '../../api/memory.ts';
import { ExportMenu } from '../../components/export-menu.tsx';
import { countOf } from '../../text/format.ts';
import { BandChart } from './band-chart.tsx';
import { ScoreTable } from './score-table.tsx';
import { SegmentList } from './segment-list.tsx';

export function Findings({ jobId, evaluation }: { jobId: number; evaluation: Evaluation }): ReactElement {
  const { key } = useMemory();
  const [metric, setMetric] = useState<MetricName>('bleu');
  const { segments, heldOut, examples } = evaluation;
  return (
    <div className="findings">
      <div className="findings-head row">
        <h2>{countOf(segments.length, heldOut ? 'held-out segment' : 'test segment')}</h2>
        <span className="muted grow">translated from {countOf(examples, 'example')}</span>
        <label className="row">
          Measure
          <select className="input" value={metric} onChange={({ target }) => setMetric(target.value as MetricName)}>
            {METRIC_NAMES.map((name) => (
              <option key={name} value={name}>
                {METRIC_LABELS[name]}
              </option>
            ))}
          </select>
        </label>
        <ExportMenu
          label="Export results"
          of="evaluation"
          address={`/api/evaluations/${jobId}/export?memory=${key}&format=`}
        />
      </div>
      <div className="findings-summary">
        <ScoreTable evaluation={evaluation} metric={metric} />
        <BandChart evaluation={evaluation} metric={metric} />
      </div>
      <SegmentList evaluation={evaluation} metric={metric} />
    </div>
  );
}
