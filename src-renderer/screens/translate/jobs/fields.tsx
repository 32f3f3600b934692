import type { ReactElement, ReactNode } from 'react';
import type { Direction } from '../../../../src-shared/translation-job.ts';
import { facing } from '../../../../src-shared/view.ts';
import { useMemory } from '../../../api/memory.ts';
import { Choices } from '../../../components/fields.tsx';
import { languageName } from '../../../text/format.ts';

interface Field<Value> {
  value: Value;
  onChange(value: Value): void;
}

interface CheckProps extends Field<boolean> {
  hint?: string;
  isDisabled?: boolean;
  children: ReactNode;
}

export function Check({ value, onChange, hint, isDisabled, children }: CheckProps): ReactElement {
  return (
    <label className="choice">
      <input type="checkbox" checked={value} disabled={isDisabled} onChange={() => onChange(!value)} />
      <span>
        {children}
        {hint && <span className="field-hint">{hint}</span>}
      </span>
    </label>
  );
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
    <Check {...props} hint="Some clients forbid it. Without it, only matches are offered.">
      Allow machine translation
    </Check>
  );
}
