import { sharedArray } from '../../base/arrays.ts';
import type { ExampleBase } from '../example-base.ts';
import { isCounted } from './match-score.ts';
import { buildPostings, type Postings } from './postings.ts';

/** The rows of all sources with one count of words and placeables, newest first. */
export interface Shelf {
  length: number;
  firstRow: number;
  endRow: number;
  /** Where the first row starts in `words`. */
  firstWord: number;
}

/** The sources of a run of examples, a row for each, shelved by length. */
export interface FuzzyData {
  /** The index after the last example of the run. */
  end: number;
  shelves: Shelf[];
  /** Each row's example index. */
  examples: Int32Array;
  /** The rows' words and placeables, end to end. Homographs share an id. */
  words: Int32Array;
  postings: Postings;
}

/** Indexes the base's examples, live or not, from the index `start` on. */
export function buildFuzzyIndex(base: ExampleBase, start = 0): FuzzyData {
  const { source, count: end } = base;
  const counted = Uint8Array.from(source.kinds.map((kind) => Number(isCounted(kind))));
  const lengths = new Int32Array(end - start);
  for (let index = start; index < end; index++) {
    for (let at = source.starts[index]; at < source.starts[index + 1] - 1; at++) {
      lengths[index - start] += counted[source.words[at]];
    }
  }

  const shelves = emptyShelves(lengths);
  const byLength = new Map(shelves.map((shelf) => [shelf.length, shelf]));
  const examples = sharedArray(Int32Array, lengths.length);
  const wordCount = lengths.reduce((sum, length) => sum + length, 0);
  const words = sharedArray(Int32Array, wordCount);
  for (let index = end - 1; index >= start; index--) {
    const shelf = byLength.get(lengths[index - start]) as Shelf;
    let to = rowStart(shelf, shelf.endRow);
    examples[shelf.endRow++] = index;
    for (let at = source.starts[index]; at < source.starts[index + 1] - 1; at++) {
      if (counted[source.words[at]]) words[to++] = source.homographs.firstOf(source.words[at]);
    }
  }
  return { end, shelves, examples, words, postings: buildPostings(words, lengths.sort(), counted.length) };
}

/** Where a row starts in `words`. */
export function rowStart(shelf: Shelf, row: number): number {
  return shelf.firstWord + (row - shelf.firstRow) * shelf.length;
}

/** Shelves with room for rows of these lengths, shortest first. */
function emptyShelves(lengths: Int32Array): Shelf[] {
  const sizes = new Map<number, number>();
  for (const length of lengths) sizes.set(length, (sizes.get(length) ?? 0) + 1);
  const shelves: Shelf[] = [];
  let [rows, words] = [0, 0];
  for (const [length, size] of [...sizes].sort(([a], [b]) => a - b)) {
    shelves.push({ length, firstRow: rows, endRow: rows, firstWord: words });
    rows += size;
    words += size * length;
  }
  return shelves;
}
