import { sharedArray, withRoom } from '../../base/arrays.ts';
import { sum } from './tally.ts';

/**
 * The translation probabilities t(f | e), for the words that occur together. The row of `e`, from `starts[e]` up to
 * `starts[e + 1]`, is a hash table of its own. Row 0 is NULL's.
 */
export interface TTable {
  starts: Int32Array;
  /** The `f` of each slot, or 0 in a free one. */
  words: Int32Array;
  /** 0 in a free or pruned slot. */
  probabilities: Float32Array;
}

/** What stands in for t(f | e) where the table has none, so that no alignment is impossible. */
const T_FLOOR = 1e-7;
export const ABSENT = -1;

const PRUNED_BELOW = 1e-6;
/** Slots for each entry. Nearly every look-up in a new table hits, while most in a pruned one miss and need room. */
const DENSE = 1.3;
const ROOMY = 2;

/**
 * Looks up every word of `f` in the row of `e`, and writes slots and probabilities to `found`, `stride` apart from
 * `first` on. A word that the table lacks gets `ABSENT` and `T_FLOOR`.
 */
export function lookUp(
  { starts, words, probabilities }: TTable,
  e: number,
  f: Int32Array,
  found: { slots: Int32Array; t: Float64Array },
  first: number,
  stride: number,
): void {
  const { slots, t } = found;
  const known = e >= 0 && e < starts.length - 1;
  const start = known ? starts[e] : 0;
  const end = known ? starts[e + 1] : 1;
  // Nothing in this pass waits for anything else, so the processor fetches all the cache lines at once.
  for (let j = 0, cell = first; j < f.length; j++, cell += stride) {
    const slot = start + home(f[j], end - start);
    slots[cell] = words[slot];
    t[cell] = probabilities[slot];
  }
  for (let j = 0, cell = first; j < f.length; j++, cell += stride) {
    let slot = start + home(f[j], end - start);
    let word = known ? slots[cell] : 0;
    while (word !== f[j] && word !== 0) {
      if (++slot === end) slot = start;
      word = words[slot];
    }
    slots[cell] = word === 0 ? ABSENT : slot;
    t[cell] = word === 0 || probabilities[slot] === 0 ? T_FLOOR : probabilities[slot];
  }
}

export function translationProbability(table: TTable, e: number, f: number): number {
  lookUp(table, e, SINGLE.f.fill(f), SINGLE, 0, 0);
  return SINGLE.t[0];
}

const SINGLE = { f: new Int32Array(1), slots: new Int32Array(1), t: new Float64Array(1) };

/** Every `f` that `e` can give, in no order. */
export function rowOf(table: TTable, e: number): { word: number; probability: number }[] {
  const row = [];
  for (let slot = table.starts[e]; slot < table.starts[e + 1]; slot++) {
    if (table.probabilities[slot] > 0) row.push({ word: table.words[slot], probability: table.probabilities[slot] });
  }
  return row;
}

/** The start of training: every `f` equally likely. `partners` visits the words met with `e`, repeats allowed. */
export function uniformTTable(
  eSize: number,
  fSize: number,
  partners: (e: number, visit: (words: Int32Array) => void) => void,
): TTable {
  const lastSeenWith = new Int32Array(fSize).fill(-1);
  const sizes = new Int32Array(eSize);
  let entries: Int32Array = new Int32Array(0);
  let count = 0;
  for (let e = 0; e < eSize; e++) {
    const start = count;
    entries = withRoom(entries, count + fSize);
    partners(e, (words) => {
      for (let at = 0; at < words.length; at++) {
        const f = words[at];
        if (lastSeenWith[f] !== e) entries[count++] = f;
        lastSeenWith[f] = e;
      }
    });
    sizes[e] = count - start;
  }
  const table = emptyTable(sizes, DENSE);
  const uniform = 1 / Math.max(1, sizes[0]);
  for (let e = 0, entry = 0; e < eSize; e++) {
    for (const end = entry + sizes[e]; entry < end; entry++) insert(table, e, entries[entry], uniform);
  }
  return table;
}

/**
 * Sets t(f | e) = c(f | e) / (Σ c(f′ | e) + unseen), and prunes the entries that have become negligible. `unseen` is the
 * count set aside for translations that were not seen. Exact EM has none.
 */
export function estimateT({ starts, probabilities }: TTable, counts: Float64Array, unseen = 0): void {
  for (let e = 0; e < starts.length - 1; e++) {
    const total = sum(counts, starts[e], starts[e + 1]) + unseen;
    for (let slot = starts[e]; slot < starts[e + 1]; slot++) {
      const probability = counts[slot] / total;
      probabilities[slot] = probability >= PRUNED_BELOW ? probability : 0;
    }
  }
}

/** The table itself or, once pruning has freed enough of it, a smaller copy. */
export function shrunk(table: TTable): TTable {
  const { starts, probabilities } = table;
  let entries = 0;
  for (let slot = 0; slot < probabilities.length; slot++) if (probabilities[slot] > 0) entries++;
  return entries * ROOMY + starts.length < 0.7 * probabilities.length ? filterT(table, () => true) : table;
}

/** A compact copy of the entries that `keep` accepts. */
export function filterT(table: TTable, keep: (slot: number) => boolean): TTable {
  const { starts, words, probabilities } = table;
  const eachKept = (visit: (e: number, slot: number) => void): void => {
    for (let e = 0; e < starts.length - 1; e++) {
      for (let slot = starts[e]; slot < starts[e + 1]; slot++)
        if (probabilities[slot] > 0 && keep(slot)) visit(e, slot);
    }
  };
  const sizes = new Int32Array(starts.length - 1);
  eachKept((e) => sizes[e]++);
  const copy = emptyTable(sizes, ROOMY);
  eachKept((e, slot) => insert(copy, e, words[slot], probabilities[slot]));
  return copy;
}

function emptyTable(sizes: Int32Array, room: number): TTable {
  const starts = sharedArray(Int32Array, sizes.length + 1);
  for (let e = 0; e < sizes.length; e++) starts[e + 1] = starts[e] + Math.floor(sizes[e] * room) + 1;
  const slots = starts[sizes.length];
  return { starts, words: sharedArray(Int32Array, slots), probabilities: sharedArray(Float32Array, slots) };
}

/** Every row keeps a free slot, which ends a search. */
function insert({ starts, words, probabilities }: TTable, e: number, f: number, probability: number): void {
  let slot = starts[e] + home(f, starts[e + 1] - starts[e]);
  while (words[slot] !== 0) if (++slot === starts[e + 1]) slot = starts[e];
  words[slot] = f;
  probabilities[slot] = probability;
}

/** Where the search for `f` starts in a row of this many slots. */
function home(f: number, slots: number): number {
  return ((Math.imul(f, 0x9e3779b1) >>> 2) * 2 ** -30 * slots) | 0;
}
