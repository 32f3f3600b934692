import { Fragment, type ReactElement } from 'react';
import { type OpenFinding, QUARANTINE_KINDS } from '../../../../src-shared/audit.ts';
import type { Pair } from '../../../../src-shared/memory.ts';
import { countOf, formatNumber } from '../../../text/format.ts';
import { useDrafting } from '../browse/use-draft.ts';
import { ExampleCells, Origin, Sides } from '../review/example-cells.tsx';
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
            {QUARANTINE_KINDS.some((kind) => kind === finding.kind) && (
              <span className="field-hint">Score {formatNumber(finding.score, 2)}</span>
            )}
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
  const shown = examples.slice(0, kind === 'duplicate' ? 1 : MOST_SHOWN);
  const isChoice = kind === 'conflict' || kind === 'near-duplicate';
  // Sides that have changed places differ everywhere.
  const mended = kind === 'wrong-language' ? undefined : repair;
  const rivalOf = (at: number): Pair | undefined => (isChoice ? shown[at === 0 ? 1 : 0] : mended);
  return (
    <>
      {shown.map((example, at) => (
        <Fragment key={example.id}>
          <Sides pair={example} against={rivalOf(at)} />
          <span className="caption" data-choice={isChoice}>
            {isChoice && <kbd>{at + 1}</kbd>} <Origin example={example} />
          </span>
        </Fragment>
      ))}
      {isChoice && examples.length > shown.length && (
        <span className="caption">And {formatNumber(examples.length - shown.length)} more</span>
      )}
      {repair && kind !== 'spacing' && (
        <>
          <span className="caption">Once repaired:</span>
          <Sides pair={repair} against={mended && examples[0]} />
        </>
      )}
    </>
  );
}
