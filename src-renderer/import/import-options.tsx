import type { ReactElement } from 'react';
import { useMemory } from '../api/memory.ts';
import { TextField } from '../components/fields.tsx';

export const NO_OPTIONS = { collection: '', encoding: '', columns: '', terms: false };

type Options = typeof NO_OPTIONS;

export const ENCODINGS = 'utf-8 utf-16le windows-1252 windows-1250 windows-1251 macintosh shift_jis gb18030 big5 euc-kr'
  .split(' ')
  .map((value) => ({ value }));

interface Props {
  options: Options;
  onChange(options: Options): void;
  /** Shows the options that few files need. */
  isUnfolded: boolean;
}

export function ImportOptions({ options, onChange, isUnfolded }: Props): ReactElement {
  const { collections } = useMemory();
  const field = (name: 'collection' | 'encoding' | 'columns'): { value: string; onChange(value: string): void } => ({
    value: options[name],
    onChange: (value) => onChange({ ...options, [name]: value }),
  });
  return (
    <>
      <TextField
        label="Collection"
        placeholder="A new one, named after the file"
        suggestions={collections.filter(({ readOnly }) => !readOnly).map(({ name }) => ({ value: name }))}
        {...field('collection')}
      />
      <details className="more-options" open={isUnfolded}>
        <summary>More options</summary>
        <div className="field-pair">
          <TextField
            label="Encoding"
            placeholder="As declared, or UTF-8"
            suggestions={ENCODINGS}
            {...field('encoding')}
          />
          <TextField label="Columns of a table" placeholder="By their headings, or as 2,3" {...field('columns')} />
        </div>
        <label className="choice">
          <input
            type="checkbox"
            checked={options.terms}
            onChange={() => onChange({ ...options, terms: !options.terms })}
          />
          These are terms, not example sentences
        </label>
      </details>
    </>
  );
}
