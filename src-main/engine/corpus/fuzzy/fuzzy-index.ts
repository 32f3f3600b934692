import type { Segment } from '../../../../src-shared/segment.ts';
import type { ExampleBase } from '../example-base.ts';
import { EditDistance } from './edit-distance.ts';
import { buildFuzzyIndex, type FuzzyData, rowStart, type Shelf } from './fuzzy-data.ts';
import { isCounted } from './match-score.ts';
import { BLOCK } from './postings.ts';
import { Fingerprints, type FuzzyMatch, type MatchLimits, Query } from './query.ts';
import { SharedCounts } from './shared-counts.ts';

export type { FuzzyData, FuzzyMatch, MatchLimits };
export { buildFuzzyIndex };

/** Appended examples are compared one by one until there are this many, and then indexed with the earlier ones. */
const MOST_LOOSE = 500;

/** Finds the examples whose sources have the best match scores, and misses none. It follows every change to its base. */
export class FuzzyIndex {
  private readonly editDistance = new EditDistance();
  private readonly fingerprints = new Fingerprints();
  private readonly built: Shelves;
  private appended: Shelves | undefined;
  /** The counted words of the examples that came after all those on shelves. */
  private loose: Int32Array[] = [];

  constructor(
    private readonly base: ExampleBase,
    data: FuzzyData,
  ) {
    this.built = new Shelves(data);
  }

  /** The best matches among live examples, best first. A blank segment has none. */
  find(segment: Segment, limits: MatchLimits): FuzzyMatch[] {
    if (segment.text.trim() === '' && segment.tags.length === 0) return [];
    this.catchUp();
    const query = new Query(this.base, this.editDistance, this.fingerprints, segment, limits);
    this.built.find(query);
    this.appended?.find(query);
    const firstLoose = this.base.count - this.loose.length;
    for (let at = this.loose.length - 1; at >= 0; at--) {
      query.consider(firstLoose + at, this.loose[at], 0, this.loose[at].length);
    }
    return query.ranking.best();
  }

  private catchUp(): void {
    const { source, count } = this.base;
    const shelved = (this.appended ?? this.built).data.end;
    if (count - shelved > MOST_LOOSE) {
      this.appended = new Shelves(buildFuzzyIndex(this.base, this.built.data.end));
      this.loose = [];
      return;
    }
    for (let index = shelved + this.loose.length; index < count; index++) {
      const words = source.sentence(index).filter((word) => isCounted(source.kinds[word]));
      this.loose.push(words.map((word) => source.homographs.firstOf(word)));
    }
  }
}

/** The index of a run of examples. It passes a query those rows that share enough words with it to be worth scoring. */
class Shelves {
  private readonly counts: SharedCounts;

  constructor(readonly data: FuzzyData) {
    this.counts = new SharedCounts(data.postings);
  }

  /** The nearest lengths go first, since their matches raise the bar for the rest. */
  find(query: Query): void {
    const { shelves } = this.data;
    const { length } = query.words;
    this.counts.setQuery(query.words);
    let shorter = shelves.findLastIndex((shelf) => shelf.length <= length);
    let longer = shorter + 1;
    while (shorter >= 0 || longer < shelves.length) {
      const down =
        longer === shelves.length || (shorter >= 0 && shelves[shorter].length * shelves[longer].length >= length ** 2);
      this.searchShelf(query, shelves[down ? shorter-- : longer++]);
    }
  }

  private searchShelf(query: Query, shelf: Shelf): void {
    const { counts } = this;
    const { examples, words } = this.data;
    const { length, firstRow, endRow } = shelf;
    const most = Math.min(length, counts.most);
    let needed = query.wordsNeeded(length, examples[firstRow]);
    if (needed > most) return;

    const [firstBlock, endBlock] = [Math.floor(firstRow / BLOCK), Math.ceil(endRow / BLOCK)];
    counts.count(firstBlock, endBlock);
    for (let block = firstBlock; block < endBlock && needed <= most; block++) {
      let lastSeen = -1;
      for (let rows = counts.reaching(block, needed); rows !== 0; rows &= rows - 1) {
        const row = block * BLOCK + 31 - Math.clz32(rows & -rows);
        if (row < firstRow || row >= endRow) continue;
        lastSeen = examples[row];
        query.consider(lastSeen, words, rowStart(shelf, row), length);
      }
      // The rest of the shelf is older than this block, and an older example loses a tie.
      if (lastSeen >= 0) needed = query.wordsNeeded(length, lastSeen, needed);
    }
  }
}
