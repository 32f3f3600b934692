import { type ReactElement, useState } from 'react';
import { useCreateMemory } from '../api/memory.ts';
import { TextField } from '../components/fields.tsx';
import { FormDialog } from '../components/form-dialog.tsx';
import { codeOf, LanguageField } from '../components/language-field.tsx';

export function NewMemoryDialog({ onClose }: { onClose(): void }): ReactElement {
  const [name, setName] = useState('');
  const [source, setSource] = useState('');
  const [target, setTarget] = useState('');
  const create = useCreateMemory();
  const submit = (): void => create.mutate({ name, languages: { source: codeOf(source), target: codeOf(target) } });
  return (
    <FormDialog title="New memory" submitLabel="Create" saving={create} onSubmit={submit} onClose={onClose}>
      <TextField label="Name" hint="A client or a subject." value={name} onChange={setName} required autoFocus />
      <div className="field-pair">
        <LanguageField label="Source language" value={source} onChange={setSource} />
        <LanguageField label="Target language" value={target} onChange={setTarget} />
      </div>
    </FormDialog>
  );
}
