import { type ReactElement, type ReactNode, useState } from 'react';
import { FileTrigger } from 'react-aria-components';
import type { Direction } from '../../../../src-shared/translation-job.ts';
import { facing } from '../../../../src-shared/view.ts';
import { useMemory } from '../../../api/memory.ts';
import { CheckField, Choices, SelectField, TextField } from '../../../components/fields.tsx';
import { atPath } from '../../../import/folders.ts';
import { languageName } from '../../../text/format.ts';

interface Field<Value> {
  value: Value;
  onChange(value: Value): void;
}

export function DirectionField(props: Field<Direction>): ReactElement {
  const { languages } = useMemory();
  const options = (['forward', 'reverse'] as const).map((value) => {
    const { source, target } = facing(value, languages);
    return { value, label: `${languageName(source)} to ${languageName(target)}` };
  });
  return <Choices label="Direction" options={options} {...props} />;
}

export function MachineTranslationField(props: Field<boolean>): ReactElement {
  return (
    <CheckField
      label="Allow machine translation"
      {...props}
      hint="Some clients forbid it. Without it, only matches are offered."
    />
  );
}

interface ChooseProps {
  /** Has a folder chosen, whose files are named by their paths. */
  isFolder?: boolean;
  onChoose(files: File[]): void;
  children: ReactNode;
}

/** Makes its child, a button, open the system's file chooser. */
export function ChooseFiles({ isFolder, onChoose, children }: ChooseProps): ReactElement {
  function onSelect(chosen: FileList | null): void {
    const files = Array.from(chosen ?? [], (file) => (isFolder ? atPath(file, file.webkitRelativePath) : file));
    const visible = files.filter(({ name }) => !name.includes('/.'));
    if (visible.length > 0) onChoose(visible);
  }
  return (
    <FileTrigger allowsMultiple acceptDirectory={isFolder} onSelect={onSelect}>
      {children}
    </FileTrigger>
  );
}

/** A moment as a `datetime-local` field holds it. */
function localText(time: number): string {
  return new Date(time - new Date(time).getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** Its value is null for no deadline. */
export function DeadlineField({ value, onChange }: Field<number | null>): ReactElement {
  const [text, setText] = useState(value === null ? '' : localText(value));
  function change(typed: string): void {
    setText(typed);
    onChange(typed ? new Date(typed).getTime() : null);
  }
  const bounds = { min: '1971-01-01T00:00', max: '9998-12-31T23:59' };
  return <TextField label="Deadline" type="datetime-local" {...bounds} value={text} onChange={change} />;
}

interface DocumentProps extends Field<number | undefined> {
  documents: { id: number; name: string }[];
  /** What the choice of none is called. */
  all: string;
}

/** Nothing, if there is no choice. */
export function DocumentField({ documents, all, value, onChange }: DocumentProps): ReactNode {
  if (documents.length < 2) return null;
  const options = [{ value: '', label: all }, ...documents.map(({ id, name }) => ({ value: `${id}`, label: name }))];
  return (
    <SelectField
      label="Document"
      options={options}
      value={`${value ?? ''}`}
      onChange={(id) => onChange(Number(id) || undefined)}
    />
  );
}
