import type { ExampleQuery, SideChoice, SortKey } from '../../../../src-shared/browsing.ts';
import { type ColumnData, Columns, type Facts } from './columns.ts';
import { type Comparison, Ordering } from './ordering.ts';
import { WordIndex, type WordIndexData } from './word-index.ts';
import type { QueryPart } from './word-query.ts';

export interface ExampleIndexData {
  columns: ColumnData;
  words: WordIndexData;
}

export type IndexedExample = Facts & { source: string; target: string };

const collator = new Intl.Collator('en');

/** Finds and orders the examples of a memory, those in its bin too. It holds no text, only ids. */
export class ExampleIndex {
  readonly columns: Columns;
  readonly words: WordIndex;
  private readonly orderings = new Map<SortKey, Ordering>();
  private collectionRanks = new Map<number, number>();
  private collectionOrder = '';

  constructor(data?: ExampleIndexData) {
    this.columns = new Columns(data?.columns);
    this.words = new WordIndex(data?.words);
  }

  get data(): ExampleIndexData {
    return { columns: this.columns.data, words: this.words.data };
  }

  set(example: IndexedExample): void {
    this.words.set(example.id, example.source, example.target);
    this.columns.set(example, this.words.text.lengthOf(2 * example.id));
    for (const ordering of this.orderings.values()) ordering.touch(example.id);
  }

  remove(id: number): void {
    this.columns.remove(id);
    for (const ordering of this.orderings.values()) ordering.touch(id);
  }

  /** Collections are sorted by name. */
  setCollections(collections: { id: number; name: string }[]): void {
    const ids = collections.toSorted((a, b) => collator.compare(a.name, b.name)).map(({ id }) => id);
    if (ids.join() === this.collectionOrder) return;
    this.collectionOrder = ids.join();
    this.collectionRanks = new Map(ids.map((id, rank) => [id, rank]));
    this.orderings.delete('collection');
  }

  /** The ids that meet a query's filters and these parts, in its order. */
  find(query: ExampleQuery, parts: QueryPart[], within: SideChoice): Int32Array {
    const ids = this.words.filter(this.columns.select(query), parts, within);
    const sorted = query.sort && query.sort !== 'id' ? this.orderingBy(query.sort).sort(ids) : ids;
    return query.descending ? sorted.reverse() : sorted;
  }

  private orderingBy(key: Exclude<SortKey, 'id'>): Ordering {
    const ordering = this.orderings.get(key) ?? new Ordering(this.comparisons[key], () => this.columns.arrays.flags);
    this.orderings.set(key, ordering);
    return ordering;
  }

  private get comparisons(): Record<Exclude<SortKey, 'id'>, Comparison> {
    const { collectionRanks } = this;
    const { text } = this.words;
    const { arrays, authors } = this.columns;
    const rank = (id: number): number => collectionRanks.get(arrays.collection[id]) ?? collectionRanks.size;
    return {
      source: (a, b) => text.compare(2 * a, 2 * b),
      target: (a, b) => text.compare(2 * a + 1, 2 * b + 1),
      length: (a, b) => arrays.length[a] - arrays.length[b],
      collection: (a, b) => rank(a) - rank(b),
      created: (a, b) => arrays.created[a] - arrays.created[b],
      changed: (a, b) => arrays.changed[a] - arrays.changed[b],
      author: (a, b) => {
        const [first, second] = [arrays.author[a], arrays.author[b]];
        return first === second ? 0 : collator.compare(authors.words[first], authors.words[second]);
      },
    };
  }
}
