import type { ReactElement, ReactNode } from 'react';
import { FileTrigger } from 'react-aria-components';
import type { Direction } from '../../../../src-shared/translation-job.ts';
import { facing } from '../../../../src-shared/view.ts';
import { useMemory } from '../../../api/memory.ts';
import { CheckField, Choices, SelectField } from '../../../components/fields.tsx';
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

/** Makes its child, a button, open the system's file chooser. */
export function ChooseFiles({
  onChoose,
  children,
}: {
  onChoose(files: File[]): void;
  children: ReactNode;
}): ReactElement {
  return (
    <FileTrigger allowsMultiple onSelect={(files) => files?.length && onChoose([...files])}>
      {children}
    </FileTrigger>
  );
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
