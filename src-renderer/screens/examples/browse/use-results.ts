import { useState } from 'react';
import type { ExampleQuery, FoundExample } from '../../../../src-shared/browsing.ts';
import { useStretch } from '../../../api/browsing.ts';
import { type LongList, useLongList } from '../../../hooks/use-long-list.ts';

/** What a query finds, as far as it is in view, and the row that the user is on. */
export interface Results {
  query: ExampleQuery;
  total: number;
  /** False while the rows on show are still those of an earlier query. */
  areCurrent: boolean;
  error: Error | null;
  list: LongList;
  /** Undefined while the row is being fetched. */
  at(index: number): FoundExample | undefined;
  cursor: number;
  current?: FoundExample;
  moveTo(index: number): void;
}

export function useResults(query: ExampleQuery): Results {
  const [total, setTotal] = useState(0);
  const list = useLongList(total);
  const { data, error } = useStretch(query, list.first);
  if (data && data.total !== total) setTotal(data.total);

  const [chosen, setChosen] = useState(0);
  const [seen, setSeen] = useState<{ cursor: number; example: FoundExample }>();
  const [listed, setListed] = useState(query);
  function moveTo(index: number): void {
    setChosen(Math.max(0, Math.min(index, total - 1)));
    list.reveal(Math.max(0, index));
  }
  if (listed !== query) {
    setListed(query);
    setSeen(undefined);
    moveTo(0);
  }

  const at: Results['at'] = (index) => data?.examples[index - data.offset];
  const cursor = Math.max(0, Math.min(chosen, total - 1));
  // The row stays known after it has been scrolled far out of view.
  const example = at(cursor);
  if (example && (seen?.example !== example || seen.cursor !== cursor)) setSeen({ cursor, example });
  const current = example ?? (total > 0 && seen?.cursor === cursor ? seen.example : undefined);
  const areCurrent = JSON.stringify(data?.query) === JSON.stringify(query);
  return { query, total, areCurrent, error, list, at, cursor, current, moveTo };
}
