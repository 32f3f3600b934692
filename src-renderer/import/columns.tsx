import { ArrowLeftRight } from 'lucide-react';
import { type ReactElement, type ReactNode, useEffect, useEffectEvent } from 'react';
import type { ColumnUse, TablePreview } from '../../src-shared/import.ts';
import { useActivityResult } from '../api/activities.ts';
import { useMemory } from '../api/memory.ts';
import { useUpload } from '../api/upload.ts';
import { Button } from '../components/button.tsx';
import { Notice, Waiting } from '../components/feedback.tsx';
import { CheckField, SelectField } from '../components/fields.tsx';
import { languageName } from '../text/format.ts';

/** What the user has said of a table, in place of what the import would take it for. */
export interface Assignment {
  uses: TablePreview['uses'];
  firstRow: number;
}

const TERM_FIELDS = { status: 'Status', forbidden: 'Forbidden term', notes: 'Notes', detail: 'Detail' };

const EXAMPLE_FIELDS = {
  notes: 'Notes',
  createdBy: 'Created by',
  createdAt: 'Created on',
  changedBy: 'Changed by',
  changedAt: 'Changed on',
  status: 'Status',
};

/** The uses that several columns can have at once. */
const REPEATABLE: ColumnUse[] = ['notes', 'detail', 'status', 'forbidden'];

function sidesOf({ uses }: Pick<Assignment, 'uses'>): Assignment['uses'] {
  return ['source', 'target'].flatMap((side) => uses.filter(([use]) => use === side).slice(0, 1));
}

export function isComplete(assignment: Pick<Assignment, 'uses'>): boolean {
  return sidesOf(assignment).length === 2;
}

/** The query of an import, which counts columns from 1. */
export function queryOf(assignment: Assignment): Record<string, string | number> {
  const sides = sidesOf(assignment);
  const fields = assignment.uses.filter((each) => !sides.includes(each)).map(([use, column]) => `${use}:${column + 1}`);
  const columns = sides.map(([, column]) => column + 1).join();
  return { columns, fields: fields.join() || 'none', firstRow: assignment.firstRow };
}

export interface Previewing {
  preview?: TablePreview;
  failure?: string;
}

/** Reads the head of a table, anew whenever the way to read it changes. */
export function useTablePreview(file: File | undefined, encoding: string, terms: boolean): Previewing {
  const upload = useUpload('imports/preview');
  const { data: preview } = useActivityResult('preview', upload.activity);
  const start = useEffectEvent(upload.start);
  useEffect(() => file && start({ files: [file], query: { encoding, terms } }), [file, encoding, terms]);
  return file ? { preview, failure: upload.error?.message ?? upload.activity?.error } : {};
}

interface Props {
  terms: boolean;
  assignment?: Assignment;
  onChange(assignment: Assignment): void;
}

/** The head of a table, with what each column is taken for. */
export function Columns({ preview, failure, ...props }: Props & Previewing): ReactNode {
  return (
    <div className="column-preview stack dialog-wide">
      {failure && <Notice tone="warning">{failure}</Notice>}
      {!failure && !preview && <Waiting>Reading the columns…</Waiting>}
      {preview?.rows.length === 0 && <Notice tone="warning">The table is empty.</Notice>}
      {preview && preview.rows.length > 0 && <Head preview={preview} {...props} />}
    </div>
  );
}

function Head({ preview, terms, assignment, onChange }: Props & { preview: TablePreview }): ReactElement {
  const { languages } = useMemory();
  const { rows, hasHeader, sheet, doubt } = preview;
  const underHeadings = rows[0].number + 1;
  const shown = assignment ?? { uses: preview.uses, firstRow: hasHeader ? underHeadings : 1 };
  const isHeaded = shown.firstRow === underHeadings;
  const sides = { source: languageName(languages.source), target: languageName(languages.target) };
  const named = Object.entries({ ...sides, ...(terms ? TERM_FIELDS : EXAMPLE_FIELDS) });
  const options = [
    { value: undefined, label: 'Leave out' },
    ...named.map(([use, label]) => ({ value: use as ColumnUse, label })),
  ];
  const indexes = [...Array(Math.max(0, ...rows.map(({ cells }) => cells.length))).keys()];
  const uses = indexes.map((column) => shown.uses.find(([, taken]) => taken === column)?.[0]);
  function assign(column: number, use?: ColumnUse): void {
    const others = shown.uses.filter(([other, at]) => at !== column && (other !== use || REPEATABLE.includes(use)));
    onChange({ ...shown, uses: use ? [...others, [use, column]] : others });
  }
  function swap(): void {
    const opposite: Partial<Record<ColumnUse, ColumnUse>> = { source: 'target', target: 'source' };
    onChange({ ...shown, uses: shown.uses.map(([use, column]) => [opposite[use] ?? use, column]) });
  }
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
              <tr key={number} data-headings={n === 0 && isHeaded ? '' : undefined}>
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
      <div className="row">
        <div className="grow">
          <CheckField
            label={`Row ${rows[0].number} holds headings, not a pair`}
            value={isHeaded}
            onChange={(isHeader) => onChange({ ...shown, firstRow: isHeader ? underHeadings : 1 })}
          />
        </div>
        <Button variant="quiet" icon={ArrowLeftRight} isDisabled={!isComplete(shown)} onPress={swap}>
          Swap the languages
        </Button>
      </div>
      {!isComplete(shown) && (
        <Notice tone="info">
          Choose the column that holds {sides.source} and the one that holds {sides.target}.
        </Notice>
      )}
      {isComplete(shown) && doubt && !assignment && (
        <Notice tone="warning">
          <div className="row">
            <span className="grow">{doubt} Check the choices above.</span>
            <Button onPress={() => onChange(shown)}>They are right</Button>
          </div>
        </Notice>
      )}
    </>
  );
}
