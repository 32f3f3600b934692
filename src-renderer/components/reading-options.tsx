import type { ReactElement, ReactNode } from 'react';
import { TextField } from './fields.tsx';
import './reading-options.css';

export const ENCODINGS = 'utf-8 utf-16le windows-1252 windows-1250 windows-1251 macintosh shift_jis gb18030 big5 euc-kr'
  .split(' ')
  .map((value) => ({ value }));

/** How long the typing of an encoding must pause before files are read in it, in milliseconds. */
export const ENCODING_PAUSE = 400;

export const AS_DECLARED = { encoding: '', columns: '' };

type Reading = typeof AS_DECLARED;

interface Props {
  reading: Reading;
  onChange(reading: Reading): void;
  isUnfolded: boolean;
  children?: ReactNode;
}

/** How to read files that do not say so themselves. Few need it, so it is folded away. */
export function ReadingOptions({ reading, onChange, isUnfolded, children }: Props): ReactElement {
  const field = (name: keyof Reading): { value: string; onChange(value: string): void } => ({
    value: reading[name],
    onChange: (value) => onChange({ ...reading, [name]: value }),
  });
  return (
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
      {children}
    </details>
  );
}
