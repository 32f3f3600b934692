import { type ReactElement, useState } from 'react';
import type { MetadataEdit } from '../../../../src-shared/bulk-change.ts';
import { CheckField, TextField } from '../../../components/fields.tsx';
import { FormDialog } from '../../../components/form-dialog.tsx';
import { startOf } from '../../../text/days.ts';
import { countOf } from '../../../text/format.ts';
import type { Commands } from './use-commands.ts';
import type { Scope } from './use-selection.ts';

const EMPTY = { createdBy: '', createdAt: '', changedBy: '', changedAt: '', note: '', name: '', value: '' };

/** Sets the same details on many examples. */
export function DetailsDialog({ scope, commands }: { scope: Scope; commands: Commands }): ReactElement {
  const [fields, setFields] = useState(EMPTY);
  const [clearNotes, setClearNotes] = useState(false);
  const [clearAuthors, setClearAuthors] = useState(false);
  const field = (name: keyof typeof EMPTY): { value: string; onChange(value: string): void } => ({
    value: fields[name],
    onChange: (value) => setFields({ ...fields, [name]: value }),
  });
  const author = (typed: string): string | null | undefined => typed.trim() || (clearAuthors ? null : undefined);
  const edit: MetadataEdit = {
    createdBy: author(fields.createdBy),
    createdAt: startOf(fields.createdAt),
    changedBy: author(fields.changedBy),
    changedAt: startOf(fields.changedAt),
    clearNotes: clearNotes || undefined,
    addNote: fields.note.trim() || undefined,
    property: fields.name.trim() ? [fields.name, fields.value.trim() || null] : undefined,
  };
  return (
    <FormDialog
      title={`Set details of ${countOf(scope.count, 'example')}`}
      submitLabel="Set"
      isIncomplete={Object.values(edit).every((value) => value === undefined)}
      saving={{ isPending: commands.isBusy, error: commands.error }}
      onSubmit={() => commands.apply({ kind: 'metadata', ...edit }, scope)}
      onClose={() => commands.open(undefined)}
    >
      <p className="muted">What you leave empty stays as each example has it.</p>
      <div className="field-pair">
        <TextField label="Created by" autoFocus {...field('createdBy')} />
        <TextField label="Created on" type="date" max="9999-12-31" {...field('createdAt')} />
        <TextField label="Changed by" {...field('changedBy')} />
        <TextField label="Changed on" type="date" max="9999-12-31" {...field('changedAt')} />
        <TextField label="Property" placeholder="Such as client" {...field('name')} />
        <TextField label="Its value" placeholder="None removes the property" {...field('value')} />
      </div>
      <TextField label="Add a note" dir="auto" {...field('note')} />
      <div className="field-pair">
        <CheckField label="Remove the notes that they have" value={clearNotes} onChange={setClearNotes} />
        <CheckField label="Remove the authors’ names" value={clearAuthors} onChange={setClearAuthors} />
      </div>
    </FormDialog>
  );
}
