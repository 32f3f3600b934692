import type { Reading, TranslationOdds } from '../translation-odds.ts';
import { type Both, SOURCE, TARGET } from '../wordbook.ts';
import type { Point } from './band.ts';

export interface Anchor {
  /** A source sentence and a target sentence. */
  point: Point;
  weight: number;
}

/** A word that is in more sentences than this anchors nothing. */
const RARE = 4;
/** An anchor needs another within so many sentences on both sides. One that stands alone is likely a coincidence. */
const COMPANY = 12;

function placesOf(readings: readonly Reading[], units: 'stems' | 'families'): Map<number, number[]> {
  const places = new Map<number, number[]>();
  for (const [sentence, reading] of readings.entries()) {
    for (const unit of new Set(reading[units])) {
      const known = places.get(unit);
      if (known) known.push(sentence);
      else places.set(unit, [sentence]);
    }
  }
  return places;
}

/** Pairs of sentences that share a rare number, name or cognate, or a rare word and its translation. */
export function rareMatches(readings: Both<Reading[]>, odds: TranslationOdds): Anchor[] {
  const weights = new Map<number, number>();
  const width = readings[TARGET].length;
  const offer = (rows: number[] = [], columns: number[] = []): void => {
    const most = Math.max(rows.length, columns.length);
    if (most > RARE) return;
    for (const cell of rows.flatMap((row) => columns.map((column) => row * width + column))) {
      weights.set(cell, (weights.get(cell) ?? 0) + 1 / most);
    }
  };
  const [families, stems] = (['families', 'stems'] as const).map((units) =>
    readings.map((side) => placesOf(side, units)),
  );
  for (const [family, rows] of families[SOURCE]) offer(rows, families[TARGET].get(family));
  for (const [stem, translations] of odds.translations(SOURCE, 0.3)) {
    for (const [other] of translations) offer(stems[SOURCE].get(stem), stems[TARGET].get(other));
  }
  return Array.from(weights, ([cell, weight]) => ({ point: [Math.floor(cell / width), cell % width], weight }));
}

/** The heaviest series of anchors that rises on both sides, in O(n log n) by a Fenwick tree of maxima. */
export function heaviestChain(anchors: readonly Anchor[]): Point[] {
  const sorted = [...anchors].sort(({ point: a }, { point: b }) => a[SOURCE] - b[SOURCE] || b[TARGET] - a[TARGET]);
  const width = sorted.reduce((most, { point }) => Math.max(most, point[TARGET] + 1), 0);
  type Chain = { point: Point; weight: number; before?: Chain };
  const tree = new Array<Chain | undefined>(width + 1);
  const bestBefore = (column: number): Chain | undefined => {
    let best: Chain | undefined;
    for (let at = column; at > 0; at -= at & -at) if ((tree[at]?.weight ?? 0) > (best?.weight ?? 0)) best = tree[at];
    return best;
  };
  for (const { point, weight } of sorted) {
    const before = bestBefore(point[TARGET]);
    const chain = { point, before, weight: weight + (before?.weight ?? 0) };
    for (let at = point[TARGET] + 1; at <= width; at += at & -at)
      if (chain.weight > (tree[at]?.weight ?? 0)) tree[at] = chain;
  }
  const points: Point[] = [];
  for (let chain = bestBefore(width); chain; chain = chain.before) points.push(chain.point);
  return points.reverse();
}

/** The points of a chain that are in step with the two before them or the two after. */
export function inCompany(chain: readonly Point[]): Point[] {
  const inStep = (at: number): boolean => {
    if (at < 1 || at >= chain.length) return false;
    const [down, across] = [SOURCE, TARGET].map((side) => chain[at][side] - chain[at - 1][side]);
    return Math.max(down, across) <= COMPANY && Math.abs(down - across) <= 1 + Math.min(down, across) / 3;
  };
  return chain.filter((_, at) => (inStep(at - 1) && inStep(at)) || (inStep(at + 1) && inStep(at + 2)));
}
