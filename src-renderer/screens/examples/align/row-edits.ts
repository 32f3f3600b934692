// The user's corrections of an alignment.
import { DOUBTFUL, type PairingRow, type RowEdit } from '../../../../src-shared/pairing.ts';
import type { Segment } from '../../../../src-shared/segment.ts';

export type Side = 'source' | 'target';

/** It has no confidence, so that it stays in the list of what was in doubt. */
export function rowOf(source: Segment[], target: Segment[]): PairingRow {
  return { source, target, confidence: 0, corrected: true };
}

export function replacing(start: number, count: number, rows: PairingRow[]): RowEdit {
  return { start, count, rows: rows.filter(({ source, target }) => source.length + target.length > 0) };
}

export function merged(rows: PairingRow[], at: number): RowEdit | undefined {
  const [row, next] = rows.slice(at, at + 2);
  return next && replacing(at, 2, [rowOf([...row.source, ...next.source], [...row.target, ...next.target])]);
}

/** Parts the first sentence of each side from the rest, or one sentence from its one translation. */
export function split(rows: PairingRow[], at: number): RowEdit | undefined {
  const { source, target } = rows[at];
  if (source.length + target.length < 2) return undefined;
  const kept = source.length === 1 && target.length === 1 ? 0 : 1;
  return replacing(at, 1, [
    rowOf(source.slice(0, 1), target.slice(0, kept)),
    rowOf(source.slice(1), target.slice(kept)),
  ]);
}

/** Hands a side's first sentence to the row above, or its last to the row below. */
export function moved(rows: PairingRow[], at: number, side: Side, way: 'up' | 'down'): RowEdit | undefined {
  const start = way === 'up' ? at - 1 : at;
  const [upper, lower] = [rows[start], rows[start + 1]];
  if (!upper || !lower || rows[at][side].length === 0) return undefined;
  const sentences = [...upper[side], ...lower[side]];
  const cut = upper[side].length + (way === 'up' ? 1 : -1);
  // What was left out stays so, or a sentence that is moved out of the way would be added after all.
  const having = (row: PairingRow, own: Segment[]): PairingRow => ({
    ...rowOf(row.source, row.target),
    [side]: own,
    ...(row.verdict === 'left-out' && { verdict: row.verdict }),
  });
  return replacing(start, 2, [having(upper, sentences.slice(0, cut)), having(lower, sentences.slice(cut))]);
}

export function judged(rows: PairingRow[], at: number, verdict: PairingRow['verdict']): RowEdit {
  return { start: at, count: 1, rows: [{ ...rows[at], verdict }] };
}

/** The edit that takes this one back. `rows` are those before it. */
export function inverse(rows: PairingRow[], { start, count, rows: added }: RowEdit): RowEdit {
  return { start, count: added.length, rows: rows.slice(start, start + count) };
}

/** The places of the rows that the aligner doubted, and of their neighbours. A verdict leaves the list as it is. */
export function aroundDoubts(rows: PairingRow[]): number[] {
  return rows.flatMap((_, at) => ([-1, 0, 1].some((step) => rows[at + step]?.confidence < DOUBTFUL) ? at : []));
}
