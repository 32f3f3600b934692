import { type ReactElement, type ReactNode, useEffect, useEffectEvent } from 'react';
import { COLUMN_FIELDS, type TablePreview } from '../../src-shared/import.ts';
import { useActivityResult } from '../api/activities.ts';
import { useMemory } from '../api/memory.ts';
import { useUpload } from '../api/upload.ts';
import { Notice, Waiting } from '../components/feedback.tsx';
import { CheckField, SelectField } from '../components/fields.tsx';
import { ENCODING_PAUSE } from '../components/reading-options.tsx';
import { useDebounced } from '../hooks/use-debounced.ts';
import { languageName } from '../text/format.ts';
import { withoutFlags } from '../text/remedies.ts';

type Use = keyof TablePreview['columns'];

/** What the user has said of a table's columns, in place of what the import would take them for. */
export interface Assignment {
  columns: TablePreview['columns'];
  firstRow?: number;
}

const FIELD_NAMES = {
  notes: 'Notes',
  createdBy: 'Created by',
  createdAt: 'Created on',
  changedBy: 'Changed by',
  changedAt: 'Changed on',
};

export function isTable({ name }: File): boolean {
  return /\.(csv|tsv|tab|txt|xlsx)(\.gz)?$/i.test(name);
}

export function isComplete({ columns }: Assignment): boolean {
  return columns.source !== undefined && columns.target !== undefined;
}

/** The query of an import, which counts columns from 1. */
export function queryOf({ columns, firstRow }: Assignment): Record<string, string | number | undefined> {
  const number = (use: Use): number => (columns[use] ?? 0) + 1;
  const fields = COLUMN_FIELDS.filter((field) => field in columns).map((field) => `${field}:${number(field)}`);
  return { columns: `${number('source')},${number('target')}`, fields: fields.join() || 'none', firstRow };
}

interface Props {
  file: File;
  encoding: string;
  terms: boolean;
  assignment?: Assignment;
  onChange(assignment: Assignment): void;
}

/** The head of a table, with what each column is taken for. */
export function Columns({ file, encoding, terms, assignment, onChange }: Props): ReactNode {
  const upload = useUpload('imports/preview');
  const { data: preview } = useActivityResult('preview', upload.activity);
  const settledEncoding = useDebounced(encoding, ENCODING_PAUSE);
  const start = useEffectEvent(upload.start);
  useEffect(
    () => start({ files: [file], query: { encoding: settledEncoding, terms } }),
    [file, settledEncoding, terms],
  );
  const failure = upload.error?.message ?? upload.activity?.error;
  return (
    <div className="column-preview stack dialog-wide">
      {failure && <Notice tone="warning">{withoutFlags(failure)}</Notice>}
      {!failure && !preview && <Waiting>Reading the columns…</Waiting>}
      {preview && <Head preview={preview} assignment={assignment ?? preview} onChange={onChange} />}
    </div>
  );
}

function Head({
  preview,
  assignment,
  onChange,
}: { preview: TablePreview; assignment: Assignment } & Pick<Props, 'onChange'>): ReactElement {
  const { languages } = useMemory();
  const { rows, hasHeader, sheet } = preview;
  const { columns, firstRow } = assignment;
  const names = { source: languageName(languages.source), target: languageName(languages.target), ...FIELD_NAMES };
  const named = Object.entries(names).map(([use, label]) => ({ value: use as Use, label }));
  const options = [{ value: undefined, label: 'Leave out' }, ...named];
  const indexes = [...Array(Math.max(0, ...rows.map(({ cells }) => cells.length))).keys()];
  const uses = indexes.map((column) => named.find(({ value }) => columns[value] === column)?.value);
  function assign(column: number, use?: Use): void {
    const others = Object.entries(columns).filter(([, taken]) => taken !== column);
    onChange({ firstRow, columns: Object.fromEntries(use ? [...others, [use, column]] : others) });
  }
  if (rows.length === 0) return <Notice tone="warning">The table is empty.</Notice>;
  return (
    <>
      <div className="column-table">
        <table className="table" aria-label={sheet ? `The first rows of the sheet ${sheet}` : 'The first rows'}>
          <thead>
            <tr>
              <th>Row</th>
              {indexes.map((column) => (
                <th key={column}>
                  <SelectField
                    isBare
                    label={`Column ${column + 1}`}
                    options={options}
                    value={uses[column]}
                    onChange={(use) => assign(column, use)}
                  />
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map(({ number, cells }, n) => (
              <tr key={number} data-headings={n === 0 && (hasHeader || firstRow) ? '' : undefined}>
                <td className="muted">{number}</td>
                {indexes.map((column) => (
                  <td key={column} dir="auto" className={uses[column] ? undefined : 'muted'}>
                    {cells[column]}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {!hasHeader && (
        <CheckField
          label={`Row ${rows[0].number} holds headings, not a pair`}
          value={firstRow !== undefined}
          onChange={(isHeader) => onChange({ columns, firstRow: isHeader ? rows[0].number + 1 : undefined })}
        />
      )}
      {!isComplete(assignment) && (
        <Notice tone="info">
          Choose the column that holds {names.source} and the one that holds {names.target}.
        </Notice>
      )}
    </>
  );
}
