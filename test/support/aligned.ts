import fc from 'fast-check';
import { inlineRunner } from '../../src-main/engine/base/runner.ts';
import { buildIndex } from '../../src-main/engine/corpus/indexing.ts';
import { Engine } from '../../src-main/engine/translator/engine.ts';
import { trainModels } from '../../src-main/engine/translator/training.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import type { Link } from '../../src-shared/suggestion.ts';

/** Two texts of space-separated tokens, and the links between them. */
export type AlignedPair = [source: string, target: string, links: Link[]];

/** Reads `source | target | 0-0 1-2`. */
export function aligned(line: string): AlignedPair {
  const [source, target, links] = line.split(' | ');
  return [source, target, links.split(' ').map((link) => link.split('-').map(Number) as Link)];
}

export const exampleOf = (id: number, [source, target, links]: AlignedPair) => ({
  id,
  collection: 1,
  source: plainSegment(source),
  target: plainSegment(target),
  links,
});

/** An engine trained on pairs whose links are given. Ids count from 1. */
export async function alignedEngine(pairs: AlignedPair[]) {
  const index = buildIndex(pairs.map((pair, at) => exampleOf(at + 1, pair)));
  return new Engine(index, await trainModels(index, {}, inlineRunner()));
}

/** Random pairs of these words, with links near the diagonal and some words unlinked. */
export function alignedPairs(sourceWords: string[], targetWords: string[], maxLength: number) {
  const place = fc.record({
    source: fc.constantFrom(...sourceWords),
    target: fc.constantFrom(...targetWords),
    jumps: fc.constantFrom([0], [0], [0], [0], [0], [], [], [1], [-1], [2], [-2], [0, 1]),
  });
  return fc
    .array(place, { minLength: 1, maxLength, size: 'max' })
    .map(
      (places): AlignedPair => [
        places.map(({ source }) => source).join(' '),
        places.map(({ target }) => target).join(' '),
        places.flatMap(({ jumps }, at) =>
          jumps.filter((jump) => places[at + jump]).map((jump): Link => [at, at + jump]),
        ),
      ],
    );
}

/** Every consistent pair of runs, as `[from, to, first, last]`, straight from the definition. */
export function consistentRuns([source, target, links]: AlignedPair) {
  const runs = (text: string) =>
    text.split(' ').flatMap((_, start, words) => words.slice(start).map((_, more) => [start, start + more + 1]));
  return runs(source).flatMap(([from, to]) =>
    runs(target).flatMap(([first, last]) => {
      const inside = links.map(([i, j]) => [from <= i && i < to, first <= j && j < last]);
      return inside.some(([i]) => i) && inside.every(([i, j]) => i === j) ? [[from, to, first, last]] : [];
    }),
  );
}
