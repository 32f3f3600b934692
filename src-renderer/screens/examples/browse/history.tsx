import { Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Example, HistoryEntry } from '../../../../src-shared/memory.ts';
import { useHistory } from '../../../api/browsing.ts';
import { useEditExample } from '../../../api/examples.ts';
import { useMemory } from '../../../api/memory.ts';
import { Button } from '../../../components/button.tsx';
import { Failure } from '../../../components/feedback.tsx';
import { TrackedChanges } from '../../../components/tracked-changes.tsx';
import { formatMoment } from '../../../text/format.ts';
import { toNotation } from '../../../text/tag-notation.ts';

const ACTIONS = { edit: 'Edited', move: 'Moved', delete: 'Deleted', restore: 'Restored from the bin' };

/** The fields that come back with an earlier version. Its collection does not. */
const DETAILS = { createdBy: 'author', createdAt: 'date', notes: 'notes', properties: 'properties' } as const;

const differ = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);

function changedDetails(before: Example, after: Example): string[] {
  const fields = Object.keys(DETAILS) as (keyof typeof DETAILS)[];
  return fields.filter((field) => differ(before.metadata[field], after.metadata[field])).map((field) => DETAILS[field]);
}

function changedSides(before: Example, after: Example): ('source' | 'target')[] {
  return (['source', 'target'] as const).filter((side) => differ(before[side], after[side]));
}

export function History({ example, isWritable }: { example: Example; isWritable: boolean }): ReactElement {
  const { data: entries, error } = useHistory(example.id);
  const save = useEditExample();
  function restore({ source, target, metadata }: Example): void {
    const { createdBy = null, createdAt = null, notes = [], properties = [] } = metadata;
    save.mutate({ id: example.id, source, target, metadata: { createdBy, createdAt, notes, properties } });
  }
  const canRestore = ({ before, action }: HistoryEntry): boolean =>
    isWritable &&
    action === 'edit' &&
    changedSides(before, example).length + changedDetails(before, example).length > 0;
  return (
    <section className="example-history stack" aria-label="History">
      <h3>History</h3>
      <Failure error={error ?? save.error} />
      {entries?.length === 0 && <p className="muted">It is as it came into the memory.</p>}
      <ol className="stack">
        {entries?.map((entry, n) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: counted from the oldest, an entry's number never changes.
          <li key={entries.length - n} className="stack">
            <Entry entry={entry} after={entries[n - 1]?.before ?? example} />
            {canRestore(entry) && (
              <Button icon={Undo2} isDisabled={save.isPending} onPress={() => restore(entry.before)}>
                Restore the version before
              </Button>
            )}
          </li>
        ))}
      </ol>
    </section>
  );
}

function Entry({ entry, after }: { entry: HistoryEntry; after: Example }): ReactElement {
  const { action, cause, at, author, before } = entry;
  const { languages, collections } = useMemory();
  const details = changedDetails(before, after);
  const home = collections.find(({ id }) => id === before.collection);
  return (
    <>
      <div>
        <strong>{cause ?? ACTIONS[action]}</strong>
        <span className="field-hint">{[formatMoment(at), author].filter(Boolean).join(', ')}</span>
      </div>
      {changedSides(before, after).map((side) => (
        <TrackedChanges
          key={side}
          before={toNotation(before[side])}
          after={toNotation(after[side])}
          lang={languages[side]}
        />
      ))}
      {before.collection !== after.collection && <p>It was in {home ? `“${home.name}”` : 'a deleted collection'}.</p>}
      {details.length > 0 && <p>Changed: {details.join(', ')}.</p>}
    </>
  );
}
