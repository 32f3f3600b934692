import type { MakeUp } from '../../../../src-shared/browsing.ts';
import { NO_DATE } from './columns.ts';
import type { ExampleIndex } from './example-index.ts';

/** The least number of words in each band. */
const LENGTH_BANDS = [0, 3, 6, 11, 16, 21, 31, 51];

const DAY = 24 * 3600 * 1000;

function tally<Key>(ids: Int32Array, keyOf: (id: number) => Key): [Key, number][] {
  const counts = new Map<Key, number>();
  for (const id of ids) {
    const key = keyOf(id);
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return [...counts];
}

export function makeUpOf({ columns }: ExampleIndex): MakeUp {
  const { collection, created, author } = columns.arrays;
  const ids = columns.select({});
  const years = new Map<number | null, number>();
  for (const [day, count] of tally(ids, (id) => (created[id] === NO_DATE ? null : Math.floor(created[id] / DAY)))) {
    const year = day === null ? null : new Date(day * DAY).getUTCFullYear();
    years.set(year, (years.get(year) ?? 0) + count);
  }
  const lengths = LENGTH_BANDS.map((least) => ({ least, examples: 0 }));
  let wordCount = 0;
  for (const [length, count] of tally(ids, (id) => columns.arrays.length[id])) {
    lengths[LENGTH_BANDS.findLastIndex((least) => least <= length)].examples += count;
    wordCount += length * count;
  }
  return {
    examples: ids.length,
    inBin: columns.select({ inBin: true }).length,
    words: wordCount,
    collections: tally(ids, (id) => collection[id]).map(([id, examples]) => ({ id, examples })),
    years: [...years].sort(([a], [b]) => (a ?? 0) - (b ?? 0)).map(([year, examples]) => ({ year, examples })),
    authors: tally(ids, (id) => author[id])
      .sort((a, b) => b[1] - a[1])
      .map(([id, examples]) => ({ author: columns.authors.words[id] || null, examples })),
    lengths,
  };
}
