import { Fragment, type ReactElement } from 'react';
import type { OpenFinding } from '../../../../src-shared/audit.ts';
import type { Example } from '../../../../src-shared/memory.ts';
import { useMemory } from '../../../api/memory.ts';
import { countOf, formatDate, formatNumber } from '../../../text/format.ts';
import { useDrafting } from '../browse/use-draft.ts';
import { ExampleCells, Sides } from '../review/example-cells.tsx';
import { ReviewGrid } from '../review/review-grid.tsx';
import { useQueue } from '../review/use-queue.ts';
import { KIND_NAMES, MOST_SHOWN } from './kinds.ts';
import { useDecisions } from './use-decisions.ts';

export function Findings({ findings, isStale }: { findings: OpenFinding[]; isStale: boolean }): ReactElement {
  const queue = useQueue(findings, isStale);
  const drafting = useDrafting();
  const actions = useDecisions(queue, drafting);
  return (
    <ReviewGrid label="Findings" firstColumn="Fault" cursor={queue.cursor} actions={actions}>
      {(index) => {
        const finding = queue.items[index];
        const about = (
          <>
            <strong>{KIND_NAMES[finding.kind]}</strong>
            {finding.reason}
            {finding.feeds ? (
              <span className="field-hint">Feeds {countOf(finding.feeds, 'segment')} of the job</span>
            ) : null}
          </>
        );
        return (
          <ExampleCells about={about} examples={finding.examples} drafting={drafting} onEdited={queue.cursor.focus}>
            <Evidence finding={finding} />
          </ExampleCells>
        );
      }}
    </ReviewGrid>
  );
}

function Evidence({ finding: { kind, examples, repair } }: { finding: OpenFinding }): ReactElement {
  const { collections } = useMemory();
  const shown = examples.slice(0, kind === 'duplicate' ? 1 : MOST_SHOWN);
  const isChoice = kind === 'conflict' || kind === 'near-duplicate';
  const origin = ({ id, collection, metadata }: Example): string => {
    const date = metadata.changedAt ?? metadata.createdAt;
    const home = collections.find((each) => each.id === collection)?.name;
    return [`No. ${id}`, home, metadata.changedBy ?? metadata.createdBy, date && formatDate(date)]
      .filter(Boolean)
      .join(' · ');
  };
  return (
    <>
      {shown.map((example, at) => (
        <Fragment key={example.id}>
          <Sides pair={example} />
          <span className="caption">
            {isChoice && <kbd>{at + 1}</kbd>} {origin(example)}
          </span>
        </Fragment>
      ))}
      {isChoice && examples.length > shown.length && (
        <span className="caption">And {formatNumber(examples.length - shown.length)} more</span>
      )}
      {repair && (
        <>
          <span className="caption">Once repaired:</span>
          <Sides pair={repair} />
        </>
      )}
    </>
  );
}
