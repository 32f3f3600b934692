import { type ReactElement, useState } from 'react';
import { canonicalLanguage } from '../../src-shared/language.ts';
import { useCreateMemory } from '../api/memory.ts';
import { TextField } from '../components/fields.tsx';
import { FormDialog } from '../components/form-dialog.tsx';
import { languageName } from '../text/format.ts';

/** Only offered while typing: any language code will do. */
const COMMON_LANGUAGES = `am ar bg bn ca cs cy da de el en en-GB en-US es es-419 et eu fa fi fr fr-CA ga he hi hr hu id
  is it ja ko lt lv ms mt nb nl pl pt pt-BR ro ru sk sl sr sv sw ta th tr uk ur vi zh-Hans zh-Hant`
  .split(/\s+/)
  .map((value) => ({ value, label: languageName(value) }));

/** Takes a common language's name for its code. */
function codeOf(typed: string): string {
  return COMMON_LANGUAGES.find(({ label }) => label.toLowerCase() === typed.trim().toLowerCase())?.value ?? typed;
}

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

function LanguageField(props: { label: string; value: string; onChange(value: string): void }): ReactElement {
  const code = canonicalLanguage(codeOf(props.value));
  const hint = code ? `${languageName(code)} (${code})` : 'A code such as en, fr or pt-BR.';
  return <TextField {...props} hint={hint} suggestions={COMMON_LANGUAGES} required />;
}
