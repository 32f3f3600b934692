import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { Collection } from '../../../../src-shared/memory.ts';
import {
  useCollectionSizes,
  useCreateCollection,
  useDeleteCollection,
  useEditCollection,
} from '../../../api/collections.ts';
import { useMemory } from '../../../api/memory.ts';
import { Button } from '../../../components/button.tsx';
import { Failure, Notice } from '../../../components/feedback.tsx';
import { TextField } from '../../../components/fields.tsx';
import { FormDialog } from '../../../components/form-dialog.tsx';
import { CollectionRow } from './row.tsx';

export default function CollectionsSection(): ReactElement {
  const { collections } = useMemory();
  const { data: sizes } = useCollectionSizes();
  const edit = useEditCollection();
  const remove = useDeleteCollection();
  const [naming, setNaming] = useState<{ collection?: Collection }>();
  const receiving = collections.find((each) => each.receiving);
  return (
    <div className="examples-page section-main stack">
      <header className="row">
        <div className="grow">
          <h2>Collections</h2>
          <p>
            One that is switched off gives no match and no word to any suggestion. A penalty is taken off the rate of
            its matches. A read-only one cannot be added to or changed.
          </p>
        </div>
        <Button icon={Plus} onPress={() => setNaming({})}>
          New collection…
        </Button>
      </header>
      <Failure error={edit.submittedAt > remove.submittedAt ? edit.error : remove.error} />
      {receiving?.enabled === false && (
        <Notice tone="warning">“{receiving.name}” is switched off, so what you confirm will not be suggested.</Notice>
      )}
      <table className="table" aria-label="Collections">
        <thead>
          <tr>
            <th>Name</th>
            <th className="number">Examples</th>
            <th className="short">Switched on</th>
            <th className="short">Penalty</th>
            <th className="short">Read-only</th>
            <th className="short">Receives confirmations</th>
            <th className="short">
              <span className="visually-hidden">Actions</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {collections.map((collection) => (
            <CollectionRow
              key={collection.id}
              collection={
                edit.isPending && edit.variables.id === collection.id
                  ? { ...collection, ...edit.variables }
                  : collection
              }
              size={sizes?.[collection.id]}
              onEdit={(change) => edit.mutate({ id: collection.id, ...change })}
              onRename={() => setNaming({ collection })}
              onDelete={() => remove.mutate(collection)}
            />
          ))}
        </tbody>
      </table>
      {naming && <NameDialog {...naming} onClose={() => setNaming(undefined)} />}
    </div>
  );
}

/** Renames a collection or, given none, creates one. */
function NameDialog({ collection, onClose }: { collection?: Collection; onClose(): void }): ReactElement {
  const [name, setName] = useState(collection?.name ?? '');
  const create = useCreateCollection();
  const rename = useEditCollection();
  const then = { onSuccess: onClose };
  return (
    <FormDialog
      title={collection ? `Rename “${collection.name}”` : 'New collection'}
      submitLabel={collection ? 'Rename' : 'Create'}
      saving={collection ? rename : create}
      onSubmit={() => (collection ? rename.mutate({ id: collection.id, name }, then) : create.mutate(name, then))}
      onClose={onClose}
    >
      <TextField
        label="Name"
        placeholder="A client, a domain, or drafts"
        required
        autoFocus
        value={name}
        onChange={setName}
      />
    </FormDialog>
  );
}
