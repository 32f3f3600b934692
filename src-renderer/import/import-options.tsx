import type { ReactElement } from 'react';
import { useMemory } from '../api/memory.ts';
import { CheckField, TextField } from '../components/fields.tsx';
import { AS_DECLARED, ReadingOptions } from '../components/reading-options.tsx';

export const NO_OPTIONS = { ...AS_DECLARED, collection: '', terms: false };

type Options = typeof NO_OPTIONS;

interface Props {
  options: Options;
  onChange(options: Options): void;
  /** Shows the options that few files need. */
  isUnfolded: boolean;
}

export function ImportOptions({ options, onChange, isUnfolded }: Props): ReactElement {
  const { collections } = useMemory();
  return (
    <>
      {options.terms ? (
        <p className="muted">The entries are imported as terms.</p>
      ) : (
        <TextField
          label="Collection"
          placeholder="A new one, named after the file or folder"
          suggestions={collections.filter(({ readOnly }) => !readOnly).map(({ name }) => ({ value: name }))}
          value={options.collection}
          onChange={(collection) => onChange({ ...options, collection })}
        />
      )}
      <ReadingOptions
        reading={options}
        onChange={(reading) => onChange({ ...options, ...reading })}
        isUnfolded={isUnfolded}
      >
        <CheckField
          label="These are terms, not example sentences"
          value={options.terms}
          onChange={(terms) => onChange({ ...options, terms })}
        />
      </ReadingOptions>
    </>
  );
}
