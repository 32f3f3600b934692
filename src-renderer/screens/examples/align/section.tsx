import { Columns2 } from 'lucide-react';
import { type ReactElement, useCallback, useState } from 'react';
import { useActivityResult, useLatestActivity } from '../../../api/activities.ts';
import { useFormats } from '../../../api/formats.ts';
import { useMemory } from '../../../api/memory.ts';
import { usePairings } from '../../../api/pairings.ts';
import { useUpload } from '../../../api/upload.ts';
import { EmptyState, Failure, Notice } from '../../../components/feedback.tsx';
import { useDroppedFiles } from '../../../import/import-provider.tsx';
import { countOf, formatNumber } from '../../../text/format.ts';
import { asLineAligned } from '../../../text/line-aligned.ts';
import { BilingualFiles, hasBothSides, NO_FILES } from '../review/bilingual-files.tsx';
import { SideForm } from '../review/side-form.tsx';
import { StartButton } from '../review/start-button.tsx';
import { Review } from './review.tsx';

const TWO_FILES = { hint: 'A document and its translation', wants: (files: File[]) => files.length === 2 };

export default function AlignSection(): ReactElement {
  const { source, target } = useMemory().languages;
  const { data: pairings, error } = usePairings();
  const [choice, setChoice] = useState(NO_FILES);
  const [chosen, setChosen] = useState<number>();
  const upload = useUpload('pairings');
  const adoption = useLatestActivity('adopt');
  const report = useActivityResult('adopt', adoption).data;
  const open = pairings?.find(({ id }) => id === chosen) ?? pairings?.at(0);
  const formats = useFormats();
  const take = useCallback(
    (files: File[]) => {
      const [one, other] = asLineAligned(files, { source, target }, formats) ?? files;
      setChoice({ ...NO_FILES, source: [one], target: [other] });
    },
    [source, target, formats],
  );
  useDroppedFiles('Drop to align', take, TWO_FILES);
  return (
    <div className="section-split">
      <SideForm
        label="Documents to align"
        onSubmit={() => {
          setChosen(undefined);
          upload.start({ files: [...choice.source, ...choice.target], query: { encoding: choice.encoding } });
        }}
      >
        <BilingualFiles choice={choice} onChange={setChoice} />
        <StartButton kind="pair" starting={upload} label="Align" isDisabled={!hasBothSides(choice)} />
        <Failure error={error ?? (adoption?.error ? new Error(adoption.error) : null)} />
        {report && (
          <Notice tone="good">
            {countOf(report.added, 'example')} added to “{report.collection}”.{' '}
            {report.merged > 0 && `The memory had ${formatNumber(report.merged)} more already.`}
          </Notice>
        )}
        {open && <strong>To review</strong>}
        <ul className="review-choices">
          {pairings?.map((each) => (
            <li key={each.id}>
              <button type="button" aria-pressed={each === open} onClick={() => setChosen(each.id)}>
                {each.source}
                <span className="field-hint">{each.target}</span>
              </button>
            </li>
          ))}
        </ul>
      </SideForm>
      {open ? (
        <Review key={`${open.id} ${open.at}`} listed={open} />
      ) : (
        <EmptyState icon={Columns2} title="Turn a past translation into examples">
          <p>
            Choose or drop a document and its translation, in any format that you can translate here. Exempla links
            their sentences, and shows you the doubtful links first.
          </p>
        </EmptyState>
      )}
    </div>
  );
}
