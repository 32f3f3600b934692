import { useEffect, useMemo, useState } from 'react';
import { useEditor } from '../context.ts';
import type { Hit, Query } from './query.ts';
import { Searcher } from './searcher.ts';

const TYPING_PAUSE_MS = 120;
const EDITING_PAUSE_MS = 400;

/** An answer says which query it is for, since it stays while the next is on its way. */
export interface Found {
  query: Query;
  hits?: Map<number, Hit>;
  error?: Error;
}

/** Searches the job, and again whenever its segments have changed. Nothing is found for an empty query. */
export function useSearch(query: Query): { found?: Found; searcher: Searcher } {
  const { session, languages } = useEditor();
  const searcher = useMemo(() => new Searcher(session.segments, languages), [session, languages]);
  const [found, setFound] = useState<Found>();
  useEffect(() => () => searcher.stop(), [searcher]);

  useEffect(() => {
    if (query.text === '') {
      setFound(undefined);
      return undefined;
    }
    const wanted = new AbortController();
    async function search(): Promise<void> {
      const answer = await searcher.find(query, wanted.signal).then(
        (hits) => ({ hits }),
        (error: Error) => ({ error }),
      );
      if (!wanted.signal.aborted) setFound({ query, ...answer });
    }
    let timer = setTimeout(search, TYPING_PAUSE_MS);
    let { changes } = session.segments;
    const unsubscribe = session.subscribe(() => {
      if (changes === session.segments.changes) return;
      changes = session.segments.changes;
      clearTimeout(timer);
      timer = setTimeout(search, EDITING_PAUSE_MS);
    });
    return () => {
      wanted.abort();
      unsubscribe();
      clearTimeout(timer);
    };
  }, [session, searcher, query]);

  return { found, searcher };
}
