import type { ReactElement } from 'react';
import type { ErrorCode } from '../../src-shared/errors.ts';
import type { DateOrder } from '../../src-shared/import.ts';
import { useMemory } from '../api/memory.ts';
import { CheckField, SelectField, TextField } from '../components/fields.tsx';
import { AS_DECLARED, ReadingOptions, TableFields } from '../components/reading-options.tsx';

export const NO_OPTIONS = { ...AS_DECLARED, collection: '', terms: false, dates: undefined as DateOrder | undefined };

type Options = typeof NO_OPTIONS;

const DATE_ORDERS: { value: Options['dates']; label: string }[] = [
  { value: undefined, label: 'As the file’s other dates show' },
  { value: 'day-first', label: 'Day first: 1 February 2024' },
  { value: 'month-first', label: 'Month first: 2 January 2024' },
];

interface Props {
  files: File[];
  options: Options;
  onChange(options: Options): void;
  /** Why the files were last refused. */
  cause?: ErrorCode;
  /** The columns are on show, and are assigned there. */
  hasColumns: boolean;
  /** The dates on show can be read either way. */
  asksDates?: boolean;
}

export function ImportOptions({ files, options, onChange, cause, hasColumns, asksDates }: Props): ReactElement {
  const { collections } = useMemory();
  const dates = !options.terms && (
    <SelectField
      label="A date such as 01/02/2024"
      options={DATE_ORDERS}
      value={options.dates}
      onChange={(order) => onChange({ ...options, dates: order })}
    />
  );
  return (
    <>
      {asksDates && dates}
      <CheckField
        label="These are terms, not example sentences"
        value={options.terms}
        onChange={(terms) => onChange({ ...options, terms })}
      />
      {!options.terms && (
        <TextField
          label="Collection"
          placeholder="Named after the file, or as in Exempla’s export"
          suggestions={collections.filter(({ readOnly }) => !readOnly).map(({ name }) => ({ value: name }))}
          value={options.collection}
          onChange={(collection) => onChange({ ...options, collection })}
        />
      )}
      <ReadingOptions
        files={files}
        encoding={options.encoding}
        onEncoding={(encoding) => onChange({ ...options, encoding })}
        cause={cause}
      >
        {!hasColumns && <TableFields reading={options} onChange={onChange} />}
        {!asksDates && dates}
      </ReadingOptions>
    </>
  );
}
