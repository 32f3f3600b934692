import { Check, TriangleAlert, X } from 'lucide-react';
import { type ReactElement, useEffect, useRef } from 'react';
import type { ReviewFault, ReviewFinding } from '../../../../src-shared/review.ts';
import type { Segment } from '../../../../src-shared/segment.ts';
import { Difference } from '../../../components/difference.tsx';
import { Runs } from '../../../components/segment-text.tsx';
import { countOf, writingDirection } from '../../../text/format.ts';
import { useEditor } from '../editor/context.ts';

const FAULTS: Record<ReviewFault, string> = {
  missing: 'Missing from the returned file. The job keeps its translation.',
  foreign: 'Not among the rows that went out in this file, or from a document that has been removed.',
  damaged: 'The row is damaged: its number or its cells cannot be told, or it holds more than text.',
  emptied: 'The translation was deleted. The job keeps it.',
  doubled: 'The row is in the file more than once.',
  moved: 'The row was moved.',
  'source-edited': 'The source was edited. The job keeps its own.',
  tags: 'Tags are missing, doubled or damaged. It can only go in as a draft, for you to mend.',
  rival: 'Another edit of this segment has come back too. Choose between them.',
  'both-changed': 'The translation has been changed here too since the export. Accepting replaces that.',
  locked: 'The segment is locked. Unlock it to accept the edit.',
  recut: 'The segment has been split or joined since the export, or its source corrected.',
  gone: 'The document has been updated since the export, and this source is not in it.',
};

function Line({ name, segment, lang }: { name: string; segment: Segment; lang: string }): ReactElement {
  return (
    <div>
      <dt className="caption">{name}</dt>
      <dd className="segment" lang={lang} dir={writingDirection(lang)}>
        <Runs segment={segment} />
      </dd>
    </div>
  );
}

interface Props {
  finding: ReviewFinding;
  elementId: string;
  isInHand: boolean;
  onChoose(): void;
}

export function Finding({ finding, elementId, isInHand, onChoose }: Props): ReactElement {
  const { session, languages } = useEditor();
  const { sent, proposed, found, comments, faults, rows, decision, segment, rivals } = finding;
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (isInHand) element.current?.scrollIntoView({ block: 'nearest' });
  }, [isInHand]);
  // A source that is gone is given its neighbour to go to, whose number is not its own.
  const number = segment && !faults.includes('gone') && session.segments.numberOf(segment.id);
  const row = sent ? `Row ${sent.number} of the file` : faults.length > 0 ? 'Unknown row' : 'The whole file';
  const place = number ? `Segment ${number}` : row;
  return (
    // biome-ignore lint/a11y/useFocusableInteractive: the list has the focus, and names the finding in hand.
    <div
      ref={element}
      id={elementId}
      role="option"
      aria-selected={isInHand}
      className="finding"
      onPointerDown={onChoose}
    >
      <div className="row">
        <strong className="grow">
          {place}
          {rows && ` and ${countOf(rows - 1, 'more row')}`}
        </strong>
        {decision !== 'undecided' && (
          <span className="row decision" data-decision={decision}>
            {decision === 'accepted' ? <Check /> : <X />}
            {decision === 'accepted' ? 'Accepted' : proposed ? 'Rejected' : 'Dismissed'}
          </span>
        )}
      </div>
      {faults.map((fault) => (
        <p key={fault} className="row fault">
          <TriangleAlert />
          {FAULTS[fault]}
        </p>
      ))}
      <dl className="compared">
        {sent && <Line name="Source" segment={sent.source} lang={languages.source} />}
        {found !== undefined && (
          <div>
            <dt className="caption">In the file</dt>
            <dd className="segment" dir="auto">
              {found}
            </dd>
          </div>
        )}
        {sent && proposed && (
          <Difference before={sent.target} after={proposed} lang={languages.target} names={['Sent', 'Revised']} />
        )}
        {sent && !proposed && <Line name="Sent" segment={sent.target} lang={languages.target} />}
        {rivals?.map((rival, at) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: the lines keep no state of their own.
          <Line key={at} name="Other edit" segment={rival} lang={languages.target} />
        ))}
        {segment && faults.includes('both-changed') && (
          <Line name="In the job" segment={segment.target} lang={languages.target} />
        )}
        {comments.length > 0 && (
          <div>
            <dt className="caption">Comment</dt>
            <dd className="segment" dir="auto">
              {comments.map(({ author, text }) => (author ? `${author}: ${text}` : text)).join('\n')}
            </dd>
          </div>
        )}
      </dl>
    </div>
  );
}
