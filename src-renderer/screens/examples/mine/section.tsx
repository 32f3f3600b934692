import { type ReactElement, useState } from 'react';
import { MINING_THRESHOLD } from '../../../../src-shared/mining.ts';
import { useActivityResult } from '../../../api/activities.ts';
import { useUpload } from '../../../api/upload.ts';
import { Notice } from '../../../components/feedback.tsx';
import { SelectField } from '../../../components/fields.tsx';
import { countOf, formatNumber } from '../../../text/format.ts';
import { BilingualFiles, hasBothSides, NO_FILES } from '../review/bilingual-files.tsx';
import { SideForm } from '../review/side-form.tsx';
import { StartButton } from '../review/start-button.tsx';
import { MinedQueue } from './queue.tsx';

const THRESHOLDS = [
  { value: 0.9, label: 'Only the surest pairs' },
  { value: MINING_THRESHOLD, label: 'Likely pairs' },
  { value: 0.2, label: 'Doubtful pairs too' },
];

export default function MineSection(): ReactElement {
  const [choice, setChoice] = useState(NO_FILES);
  const [min, setMin] = useState(MINING_THRESHOLD);
  const upload = useUpload('mining');
  const report = useActivityResult('mine', upload.activity).data;
  return (
    <div className="section-split">
      <SideForm
        label="Mining"
        onSubmit={() => {
          const { source, target, encoding } = choice;
          upload.start({ files: [...source, ...target], query: { sources: source.length, min, encoding } });
        }}
      >
        <BilingualFiles choice={choice} allowsMultiple onChange={setChoice} />
        <SelectField label="Take" options={THRESHOLDS} value={min} onChange={setMin} />
        <StartButton kind="mine" starting={upload} label="Mine" isDisabled={!hasBothSides(choice)} />
        {report && (
          <Notice tone={report.added > 0 ? 'good' : 'info'}>
            {countOf(report.added, 'new pair')} found among{' '}
            {report.sentences.map((count) => formatNumber(count)).join(' and ')} sentences.{' '}
            {report.merged > 0 && `The memory had ${formatNumber(report.merged)} more already.`}
          </Notice>
        )}
        {report?.warnings.map((warning) => (
          <Notice key={warning} tone="warning">
            {warning}
          </Notice>
        ))}
      </SideForm>
      <MinedQueue />
    </div>
  );
}
