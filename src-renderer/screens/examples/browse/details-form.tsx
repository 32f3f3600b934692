import { type ReactElement, useState } from 'react';
import type { ExampleForm } from '../../../../src-shared/api/example-schemas.ts';
import type { Example, Metadata } from '../../../../src-shared/memory.ts';
import { useEditExample } from '../../../api/examples.ts';
import { EditorForm } from '../../../components/editor-form.tsx';
import { TextField } from '../../../components/fields.tsx';
import type { Subject } from '../../../drafts/draft-store.ts';
import { useDraft } from '../../../drafts/use-draft.ts';
import { dayOf, startOf } from '../../../text/days.ts';
import { CollectionField } from './collection-field.tsx';

type Fields = Record<'createdBy' | 'createdAt' | 'properties' | 'notes', string>;

function fieldsOf({ createdBy = '', createdAt, properties = [], notes = [] }: Metadata): Fields {
  const lines = properties.map(([name, value]) => `${name} = ${value}`);
  return { createdBy, createdAt: dayOf(createdAt), properties: lines.join('\n'), notes: notes.join('\n\n') };
}

/** Only the fields that were typed in, since a field cannot show all that its value may hold, such as a time of day. */
function editedMetadata(fields: Fields, old: Fields): ExampleForm['metadata'] {
  const parts = (text: string, separator: RegExp): string[] =>
    text.split(separator).flatMap((part) => part.trim() || []);
  const all = {
    createdBy: fields.createdBy.trim() || null,
    createdAt: startOf(fields.createdAt) ?? null,
    notes: parts(fields.notes, /\n\s*\n/),
    properties: parts(fields.properties, /\n/).map((line) => {
      const [name, ...value] = line.split('=');
      return [name.trim(), value.join('=').trim()];
    }),
  };
  const isEdited = ([name]: [string, unknown]): boolean => fields[name as keyof Fields] !== old[name as keyof Fields];
  return Object.fromEntries(Object.entries(all).filter(isEdited));
}

export function detailsSubject({ id }: Example): Subject {
  return { key: `details ${id}`, label: `Details of example ${id}`, owner: { kind: 'example', id } };
}

interface Props {
  example: Example;
  isOpened: boolean;
  onClose(): void;
}

export function DetailsForm({ example, isOpened, onClose }: Props): ReactElement {
  const { id } = example;
  const old = fieldsOf(example.metadata);
  const draft = useDraft(detailsSubject(example), old);
  const { fields } = draft;
  const [collection, setCollection] = useState(example.collection);
  const save = useEditExample();
  const field = (name: keyof Fields): { value: string; onChange(value: string): void } => ({
    value: fields[name],
    onChange: (value) => draft.type({ [name]: value }),
  });
  const area = (name: keyof Fields, label: string, placeholder: string): ReactElement => (
    <label className="field">
      {label}
      <textarea
        className="input"
        dir="auto"
        placeholder={placeholder}
        value={fields[name]}
        onChange={({ target }) => field(name).onChange(target.value)}
      />
    </label>
  );
  return (
    <EditorForm
      label={`Details of example ${id}`}
      submitLabel="Save"
      note=""
      saving={save}
      isOpened={isOpened}
      onSubmit={() => draft.save(save.mutateAsync({ id, collection, metadata: editedMetadata(fields, old) }), onClose)}
      onCancel={() => {
        draft.discard();
        onClose();
      }}
    >
      <CollectionField value={collection} onChange={setCollection} />
      <TextField label="Created by" {...field('createdBy')} />
      <TextField label="Created on" type="date" max="9999-12-31" {...field('createdAt')} />
      {area('properties', 'Properties', 'One a line, as name = value')}
      {area('notes', 'Notes', 'An empty line parts two notes')}
    </EditorForm>
  );
}
