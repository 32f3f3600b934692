// biome-ignore-all lint/a11y/useSemanticElements: a table cannot hold the sticky view that the long list scrolls by.
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid keeps the focus, and names its active row.
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactElement } from 'react';
import type { ExampleQuery, SortKey } from '../../../../src-shared/browsing.ts';
import { useMemory } from '../../../api/memory.ts';
import { LongGrid } from '../../../components/long-grid.tsx';
import { languageName } from '../../../text/format.ts';
import { onGridKey } from './grid-keys.ts';
import { GridRow } from './grid-row.tsx';
import type { Commands } from './use-commands.ts';
import type { Results } from './use-results.ts';
import type { Selecting } from './use-selection.ts';

type Order = Pick<ExampleQuery, 'sort' | 'descending'>;

interface Props {
  results: Results;
  selecting: Selecting;
  commands: Commands;
  onSort(order: Order): void;
}

export function Grid({ results, selecting, commands, onSort }: Props): ReactElement {
  const { languages } = useMemory();
  const { list, total, cursor, query } = results;
  const heading = (sort: SortKey, label: string): ReactElement => (
    <SortButton sort={sort} label={label} order={query} onSort={onSort} />
  );
  const direction = (...keys: SortKey[]): 'ascending' | 'descending' | undefined =>
    keys.includes(query.sort ?? 'id') ? (query.descending ? 'descending' : 'ascending') : undefined;
  const cells = (
    <>
      <div role="columnheader" aria-sort={direction('id')}>
        <input
          type="checkbox"
          aria-label="Select all results"
          checked={selecting.count > 0}
          ref={(box) => void (box && Object.assign(box, { indeterminate: selecting.count % total > 0 }))}
          onChange={selecting.count > 0 ? selecting.clear : selecting.selectAll}
        />
        {heading('id', 'No.')}
      </div>
      <div role="columnheader" aria-sort={direction('source', 'length')}>
        {heading('source', languageName(languages.source))}
        {heading('length', 'Length')}
      </div>
      <div role="columnheader" aria-sort={direction('target')}>
        {heading('target', languageName(languages.target))}
      </div>
      <div role="columnheader" aria-sort={direction('collection', 'author')}>
        {heading('collection', 'Collection')}
        {heading('author', 'Author')}
      </div>
      <div role="columnheader" aria-sort={direction('changed', 'created')}>
        {query.date === 'created' ? heading('created', 'Created') : heading('changed', 'Changed')}
      </div>
    </>
  );
  return (
    <LongGrid
      list={list}
      total={total}
      cursor={cursor}
      headings={{ className: 'example-row example-headings', cells }}
      data-stale={results.error ? '' : undefined}
      aria-label={query.inBin ? 'Deleted examples' : 'Examples'}
      aria-multiselectable
      onKeyDown={(event) => onGridKey(event, results, selecting, commands)}
    >
      {(index, row) => (
        <GridRow
          key={results.at(index)?.id ?? -index}
          row={row}
          index={index}
          results={results}
          selecting={selecting}
          commands={commands}
        />
      )}
    </LongGrid>
  );
}

interface SortProps extends Pick<Props, 'onSort'> {
  sort: SortKey;
  label: string;
  order: Order;
}

function SortButton({ sort, label, order, onSort }: SortProps): ReactElement {
  const isSorted = (order.sort ?? 'id') === sort;
  const Arrow = order.descending ? ArrowDown : ArrowUp;
  return (
    <button
      type="button"
      className="sort-button row"
      aria-label={`Sort by ${label}`}
      data-sorted={isSorted ? '' : undefined}
      onClick={() => onSort({ sort, descending: isSorted && !order.descending })}
    >
      {label}
      {isSorted && <Arrow />}
    </button>
  );
}
