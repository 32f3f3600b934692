import { ShieldCheck } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useLeaveQuarantine, useQuarantine } from '../../../api/audit.ts';
import { Button } from '../../../components/button.tsx';
import { EmptyState, Failure } from '../../../components/feedback.tsx';
import { Pager } from '../../../components/pager.tsx';
import { KIND_NAMES } from '../audit/kinds.ts';
import { useDrafting } from '../browse/use-draft.ts';
import { ExampleCells, Origin, Sides } from '../review/example-cells.tsx';
import { ReviewGrid } from '../review/review-grid.tsx';
import { useQueue } from '../review/use-queue.ts';

export default function QuarantineSection(): ReactElement {
  const [offset, setOffset] = useState(0);
  const { data, error, isPlaceholderData } = useQuarantine(offset);
  const { items, cursor, current, decide, steps } = useQueue(data?.examples, isPlaceholderData);
  const leaving = useLeaveQuarantine();
  const drafting = useDrafting();
  const total = data?.total ?? 0;
  const decisions = current
    ? [
        {
          key: 'R',
          label: 'Release as sound',
          run: () => decide(leaving.mutateAsync({ to: 'memory', ids: [current.id] })),
        },
        {
          key: 'D',
          label: 'Move to the bin',
          run: () => decide(leaving.mutateAsync({ to: 'bin', ids: [current.id] })),
        },
      ]
    : [];
  return (
    <div className="section-split">
      <div className="section-side stack">
        <p className="muted">
          These examples feed no match, suggestion or export. Emptying the bin leaves them alone. A released one goes
          back to its collection.
        </p>
        <Button isDisabled={total === 0 || leaving.isPending} onPress={() => leaving.mutate({ to: 'memory' })}>
          Release all
        </Button>
        <Button isDisabled={total === 0 || leaving.isPending} onPress={() => leaving.mutate({ to: 'bin' })}>
          Move all to the bin
        </Button>
        <Failure error={error ?? leaving.error} />
      </div>
      <div className="review">
        <ReviewGrid label="Quarantine" firstColumn="Fault" cursor={cursor} actions={[...decisions, ...steps]}>
          {(index) => (
            <ExampleCells
              about={<strong>{KIND_NAMES[items[index].kind]}</strong>}
              examples={[]}
              drafting={drafting}
              onEdited={cursor.focus}
            >
              <Sides pair={items[index]} />
              <span className="caption">
                <Origin example={items[index]} />
              </span>
            </ExampleCells>
          )}
        </ReviewGrid>
        {data?.total === 0 && (
          <EmptyState icon={ShieldCheck} title="Nothing is in quarantine">
            <p>After an audit, you can set its doubtful examples aside all at once, and review them here.</p>
          </EmptyState>
        )}
        {total > 0 && <Pager noun="example" total={total} offset={offset} onChange={setOffset} />}
      </div>
    </div>
  );
}
