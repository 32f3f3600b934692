import type { ReactElement } from 'react';
import type { ExampleQuery } from '../../../../src-shared/browsing.ts';
import { useMakeUp } from '../../../api/browsing.ts';
import { usePastImports } from '../../../api/imports.ts';
import { useMemory } from '../../../api/memory.ts';
import { Button } from '../../../components/button.tsx';
import { SelectField, TextField } from '../../../components/fields.tsx';
import { dayOf, startOf } from '../../../text/days.ts';
import { formatDate } from '../../../text/format.ts';

const FILTERS = ['collection', 'import', 'author', 'from', 'until', 'hasTags', 'hasNotes'] as const;

/** The most authors that are offered. */
const MAX_AUTHORS = 500;

const ANY = { value: undefined, label: 'Any' } as const;
const PRESENCE = [ANY, { value: true, label: 'With' }, { value: false, label: 'Without' }] as const;
const DATES = [
  { value: 'changed', label: 'Last changed' },
  { value: 'created', label: 'Created' },
] as const;

export function countFilters(query: ExampleQuery): number {
  return FILTERS.filter((name) => query[name] !== undefined).length;
}

export function withoutFilters(query: ExampleQuery): ExampleQuery {
  return { ...query, ...Object.fromEntries(FILTERS.map((name) => [name, undefined])) };
}

export function Filters({ query, onQuery }: { query: ExampleQuery; onQuery(query: ExampleQuery): void }): ReactElement {
  const { collections } = useMemory();
  const { data: imports = [] } = usePastImports();
  const known = useMakeUp().data?.authors.slice(0, MAX_AUTHORS) ?? [];
  const authors = [...new Set(known.map(({ author }) => author ?? '').concat(query.author ?? []))].sort();
  const set = (change: ExampleQuery): void => onQuery({ ...query, ...change });
  const field = <Name extends keyof ExampleQuery>(name: Name) => ({
    value: query[name],
    onChange: (value: ExampleQuery[Name]) => set({ [name]: value }),
  });
  const brought = imports.filter(({ report }) => report.added > 0);
  return (
    <div className="filters">
      <SelectField
        label="Collection"
        options={[ANY, ...collections.map(({ id, name }) => ({ value: id, label: name }))]}
        {...field('collection')}
      />
      <SelectField
        label="Import"
        options={[ANY, ...brought.map(({ id, name, at }) => ({ value: id, label: `${name}, ${formatDate(at)}` }))]}
        {...field('import')}
      />
      <SelectField
        label="Author"
        options={[ANY, ...authors.map((author) => ({ value: author, label: author || 'Not known' }))]}
        {...field('author')}
      />
      <SelectField label="Date" options={DATES} {...field('date')} value={query.date ?? 'changed'} />
      <TextField
        label="From"
        type="date"
        max="9999-12-31"
        value={dayOf(query.from)}
        onChange={(day) => set({ from: startOf(day) })}
      />
      <TextField
        label="To"
        type="date"
        max="9999-12-31"
        value={dayOf(query.until === undefined ? undefined : query.until - 1)}
        onChange={(day) => set({ until: startOf(day, 1) })}
      />
      <SelectField label="Tags" options={PRESENCE} {...field('hasTags')} />
      <SelectField label="Notes" options={PRESENCE} {...field('hasNotes')} />
      <Button variant="quiet" isDisabled={countFilters(query) === 0} onPress={() => onQuery(withoutFilters(query))}>
        Clear
      </Button>
    </div>
  );
}
