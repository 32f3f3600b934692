import { useMemo, useState } from 'react';
import type { CheckedSegment } from '../../../../src-shared/qa.ts';
import { useDebounced } from '../../../hooks/use-debounced.ts';

/** The segment as it was at the last pause in typing. Another segment is taken at once. */
export function useSettledSegment({ id, source, target }: CheckedSegment, pauseMs: number): CheckedSegment {
  const current = useMemo(() => ({ id, source, target }), [id, source, target]);
  const paused = useDebounced(current, pauseMs);
  const [entered, setEntered] = useState(current);
  if (entered.id !== id) setEntered(current);
  if (paused.id === id) return paused;
  return entered.id === id ? entered : current;
}
