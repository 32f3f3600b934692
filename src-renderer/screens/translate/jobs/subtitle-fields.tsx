import type { ReactElement } from 'react';
import { type SubtitleLimits, subtitleLimitsFor } from '../../../../src-shared/length-limit.ts';
import type { Direction } from '../../../../src-shared/translation-job.ts';
import { facing } from '../../../../src-shared/view.ts';
import { useMemory } from '../../../api/memory.ts';
import { TextField } from '../../../components/fields.tsx';

interface Props {
  direction: Direction;
  /** Undefined until it is known. */
  value?: Partial<SubtitleLimits>;
  onChange(value: Partial<SubtitleLimits>): void;
}

const FIELDS = [
  { name: 'lineLength', label: 'Subtitle line length', unit: 'Characters in a line', step: 1 },
  { name: 'readingSpeed', label: 'Subtitle reading speed', unit: 'Characters a second', step: 0.1 },
] as const;

/** An empty field stands for the limit that is usual in the target language. */
export function SubtitleFields({ direction, value, onChange }: Props): ReactElement[] {
  const usual = subtitleLimitsFor(facing(direction, useMemory().languages).target);
  return FIELDS.map(({ name, label, unit, step }) => (
    <TextField
      key={name}
      label={label}
      hint={`${unit}, at most, for all this memory’s jobs.`}
      type="number"
      min={1}
      max={1000}
      step={step}
      placeholder={`${usual[name]}`}
      disabled={!value}
      value={value?.[name] ?? ''}
      onChange={(typed) => onChange({ ...value, [name]: typed === '' ? undefined : Number(typed) })}
    />
  ));
}
