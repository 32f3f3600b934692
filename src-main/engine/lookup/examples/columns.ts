import type { ExampleQuery } from '../../../../src-shared/browsing.ts';
import { withRoom } from '../../base/arrays.ts';
import { Vocabulary } from '../../corpus/vocabulary.ts';

/** What the list filters and sorts an example by, besides its text. */
export interface Facts {
  id: number;
  collection: number;
  import: number | null;
  createdAt: number | null;
  createdBy: string | null;
  changedAt: number | null;
  changedBy: string | null;
  /** These three are 0 or 1. */
  isDeleted: number;
  /** Such an example is neither live nor in the bin. */
  isQuarantined?: number;
  hasTags: number;
  hasNotes: number;
}

export const LIVE = 1;
export const BINNED = 2;
const HAS_TAGS = 4;
const HAS_NOTES = 8;

/** Sorts before every date, and meets no bound. */
export const NO_DATE = -Number.MAX_VALUE;

function emptyArrays() {
  return {
    /** 0 where there is no example. */
    flags: new Uint8Array(),
    collection: new Int32Array(),
    import: new Int32Array(),
    /** Numbers in `authors`, where 0 is nobody. `author` is the last to write the example. */
    creator: new Int32Array(),
    author: new Int32Array(),
    /** Of the source, in words. */
    length: new Int32Array(),
    created: new Float64Array(),
    changed: new Float64Array(),
  };
}

export interface ColumnData {
  arrays: ReturnType<typeof emptyArrays>;
  authors: string[];
}

/** The facts of all examples, one array a fact, by id. */
export class Columns {
  readonly arrays: ColumnData['arrays'];
  readonly authors: Vocabulary;

  constructor(data?: ColumnData) {
    this.arrays = data?.arrays ?? emptyArrays();
    this.authors = new Vocabulary(data?.authors);
  }

  get data(): ColumnData {
    return { arrays: this.arrays, authors: this.authors.words };
  }

  set(facts: Facts, length: number): void {
    const { arrays, authors } = this;
    const { id } = facts;
    if (id >= arrays.flags.length) {
      for (const [name, array] of Object.entries(arrays))
        Object.assign(arrays, { [name]: withRoom(array, id + 1, 1.1) });
    }
    const place = facts.isQuarantined ? 0 : facts.isDeleted ? BINNED : LIVE;
    arrays.flags[id] = place | (facts.hasTags * HAS_TAGS) | (facts.hasNotes * HAS_NOTES);
    arrays.length[id] = length;
    arrays.collection[id] = facts.collection;
    arrays.import[id] = facts.import ?? 0;
    arrays.creator[id] = authors.add(facts.createdBy ?? '');
    arrays.author[id] = authors.add(facts.changedBy ?? facts.createdBy ?? '');
    arrays.created[id] = facts.createdAt ?? NO_DATE;
    arrays.changed[id] = facts.changedAt ?? facts.createdAt ?? NO_DATE;
  }

  remove(id: number): void {
    if (id < this.arrays.flags.length) this.arrays.flags[id] = 0;
  }

  /** The ids that meet all of a query but its text, in ascending order. */
  select(query: ExampleQuery): Int32Array {
    const { flags, collection, import: imports, creator, author } = this.arrays;
    const tested =
      LIVE | BINNED | (query.hasTags === undefined ? 0 : HAS_TAGS) | (query.hasNotes === undefined ? 0 : HAS_NOTES);
    const wanted = (query.inBin ? BINNED : LIVE) | (query.hasTags ? HAS_TAGS : 0) | (query.hasNotes ? HAS_NOTES : 0);
    const { collection: home, import: origin } = query;
    const writer = query.author === undefined ? undefined : this.authors.find(query.author);
    const dates = (query.from ?? query.until) === undefined ? undefined : this.arrays[query.date ?? 'changed'];
    const { from = Number.MIN_SAFE_INTEGER, until = Infinity } = query;
    const ids = new Int32Array(flags.length);
    let count = 0;
    for (let id = 0; id < flags.length; id++) {
      if ((flags[id] & tested) !== wanted) continue;
      if (home !== undefined && collection[id] !== home) continue;
      if (origin !== undefined && imports[id] !== origin) continue;
      if (writer !== undefined && author[id] !== writer && (writer === 0 || creator[id] !== writer)) continue;
      if (dates !== undefined && (dates[id] < from || dates[id] >= until)) continue;
      ids[count++] = id;
    }
    return ids.subarray(0, count);
  }
}
