import { CheckCheck, Pickaxe } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Example } from '../../../../src-shared/memory.ts';
import { DOCUMENT_PROPERTY, SCORE_PROPERTY } from '../../../../src-shared/mining.ts';
import { useBulkChange } from '../../../api/changes.ts';
import { useAcceptMined, useMinedQueue, useReviewCollection } from '../../../api/mining.ts';
import { Button } from '../../../components/button.tsx';
import { EmptyState, Failure } from '../../../components/feedback.tsx';
import { Confidence } from '../../../components/ratings.tsx';
import { countOf } from '../../../text/format.ts';
import { useDrafting } from '../browse/use-draft.ts';
import { ExampleCells, Sides } from '../review/example-cells.tsx';
import { type ReviewAction, ReviewGrid } from '../review/review-grid.tsx';
import { useQueue } from '../review/use-queue.ts';

/** The mined pairs that wait for a decision. */
export function MinedQueue(): ReactElement {
  const { data, error, isPlaceholderData } = useMinedQueue();
  const collection = useReviewCollection();
  const { items, cursor, current, decide, steps } = useQueue(data?.examples, isPlaceholderData);
  const drafting = useDrafting();
  const [accept, change] = [useAcceptMined(), useBulkChange()];

  function actionsFor(example: Example): ReviewAction[] {
    const selection = { ids: [example.id] };
    const take = (): void => decide(accept.mutateAsync(selection));
    const reject = (): void =>
      decide(change.mutateAsync({ title: 'Mining: reject', selection, operation: { kind: 'delete' } }));
    return [
      { key: 'Enter', label: 'Accept', run: take },
      { key: 'E', label: 'Edit', run: () => drafting.open(example) },
      { key: 'D', label: 'Reject', run: reject },
      { key: 'Delete', run: reject },
    ];
  }

  return (
    <div className="review">
      <Failure error={error ?? accept.error} />
      {data && data.total > 0 && (
        <header className="row">
          <span className="grow">
            <strong>{countOf(data.total, 'pair')}</strong> to review, the least sure first. No suggestion uses them yet.
          </span>
          <Button icon={CheckCheck} onPress={() => accept.mutate({ query: { collection } })}>
            Accept all
          </Button>
        </header>
      )}
      <ReviewGrid
        label="Mined pairs"
        firstColumn="Found in"
        cursor={cursor}
        actions={[...(current ? actionsFor(current) : []), ...steps]}
      >
        {(index) => (
          <ExampleCells
            about={<Origin example={items[index]} />}
            examples={[items[index]]}
            drafting={drafting}
            onEdited={cursor.focus}
          >
            <Sides pair={items[index]} />
          </ExampleCells>
        )}
      </ReviewGrid>
      {data?.total === 0 && (
        <EmptyState icon={Pickaxe} title="Find translations in texts on the same subject">
          <p>
            A client’s site in two languages, or two sets of manuals, often hold sentences that translate each other.
            Exempla learns from your memory what those look like, and brings them here for you to accept or reject.
          </p>
        </EmptyState>
      )}
    </div>
  );
}

function Origin({ example: { metadata } }: { example: Example }): ReactElement {
  const valuesOf = (property: string): string[] =>
    (metadata.properties ?? []).flatMap(([name, value]) => (name === property ? value : []));
  const [score] = valuesOf(SCORE_PROPERTY);
  return (
    <>
      {score && <Confidence value={Number(score)} />}
      <p>{valuesOf(DOCUMENT_PROPERTY).join(', ')}</p>
    </>
  );
}
