import { type ReactElement, type ReactNode, useState } from 'react';
import type { ExampleQuery } from '../../../../src-shared/browsing.ts';
import type { Collection } from '../../../../src-shared/memory.ts';
import { plainSegment } from '../../../../src-shared/segment.ts';
import { useEmptyBin } from '../../../api/changes.ts';
import { useCreateCollection } from '../../../api/collections.ts';
import { useAddExample } from '../../../api/examples.ts';
import { useMemory } from '../../../api/memory.ts';
import { TextField } from '../../../components/fields.tsx';
import { FormDialog } from '../../../components/form-dialog.tsx';
import { useDraft } from '../../../drafts/use-draft.ts';
import { countOf, languageName } from '../../../text/format.ts';
import { CollectionField } from './collection-field.tsx';
import { DetailsDialog } from './details-dialog.tsx';
import { ReplaceDialog } from './replace-dialog.tsx';
import type { Commands } from './use-commands.ts';
import type { Scope, Selecting } from './use-selection.ts';

interface Props {
  query: ExampleQuery;
  selecting: Selecting;
  commands: Commands;
}

/** The dialog that is open, if one is. */
export function Dialogs({ query, selecting, commands }: Props): ReactNode {
  const { dialog } = commands;
  const { orCurrent, orAll } = selecting;
  const close = (): void => commands.open(undefined);
  if (dialog === 'add') return <AddDialog wanted={query.collection} onClose={close} />;
  if (dialog === 'emptyBin') return <EmptyBinDialog onClose={close} />;
  if (dialog === 'replace') return <ReplaceDialog query={query} scope={orAll} commands={commands} />;
  if (dialog === 'move' && orCurrent) return <MoveDialog scope={orCurrent} commands={commands} />;
  return dialog === 'details' && orCurrent && <DetailsDialog scope={orCurrent} commands={commands} />;
}

/** Starts as the wanted collection if that is writable, and otherwise as the one that receives confirmations. */
function useCollectionChoice(wanted?: number): [number, (id: number) => void] {
  const writable = useMemory().collections.filter(({ readOnly }) => !readOnly);
  return useState(
    (writable.find(({ id }) => id === wanted) ?? writable.find((each) => each.receiving) ?? writable[0]).id,
  );
}

function MoveDialog({ scope, commands }: { scope: Scope; commands: Commands }): ReactElement {
  const [collection, setCollection] = useCollectionChoice();
  const [name, setName] = useState('');
  const create = useCreateCollection();
  const move = (to: number): void => commands.apply({ kind: 'move', collection: to }, scope);
  const onCreated = ({ id }: Collection): void => {
    setCollection(id);
    setName('');
    move(id);
  };
  return (
    <FormDialog
      title={`Move ${countOf(scope.count, 'example')}`}
      submitLabel="Move"
      saving={{ isPending: commands.isBusy || create.isPending, error: create.error ?? commands.error }}
      onSubmit={() => (name.trim() ? create.mutate(name, { onSuccess: onCreated }) : move(collection))}
      onClose={() => commands.open(undefined)}
    >
      <CollectionField value={collection} onChange={setCollection} />
      <TextField label="Or a new one" placeholder="Its name" value={name} onChange={setName} />
    </FormDialog>
  );
}

const NEW_EXAMPLE = { key: 'new example', label: 'A new example, in “Add an example” on Examples' };

function AddDialog({ wanted, onClose }: { wanted?: number; onClose(): void }): ReactElement {
  const { languages } = useMemory();
  const draft = useDraft(NEW_EXAMPLE, { source: '', target: '', note: '' });
  const texts = draft.fields;
  const [collection, setCollection] = useCollectionChoice(wanted);
  const add = useAddExample();
  const field = (name: keyof typeof texts): { dir: 'auto'; value: string; onChange(value: string): void } => ({
    dir: 'auto',
    value: texts[name],
    onChange: (value) => draft.type({ [name]: value }),
  });
  const [source, target] = [texts.source, texts.target].map(plainSegment);
  const metadata = { notes: texts.note.trim() ? [texts.note] : [] };
  return (
    <FormDialog
      title="Add an example"
      submitLabel="Add"
      saving={add}
      onSubmit={() => draft.save(add.mutateAsync({ source, target, collection, metadata }), onClose)}
      onDiscard={draft.discard}
      onClose={onClose}
    >
      <TextField
        label={languageName(languages.source)}
        lang={languages.source}
        required
        autoFocus
        {...field('source')}
      />
      <TextField label={languageName(languages.target)} lang={languages.target} required {...field('target')} />
      <div className="field-pair">
        <CollectionField value={collection} onChange={setCollection} />
        <TextField label="Note" {...field('note')} />
      </div>
    </FormDialog>
  );
}

function EmptyBinDialog({ onClose }: { onClose(): void }): ReactElement {
  const empty = useEmptyBin();
  return (
    <FormDialog
      title="Empty the bin?"
      submitLabel="Erase for good"
      saving={empty}
      onSubmit={() => empty.mutate(undefined, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>
        Every example in the bin is erased with its history, whatever the search shows, and so are deleted terms. This
        cannot be undone.
      </p>
    </FormDialog>
  );
}
