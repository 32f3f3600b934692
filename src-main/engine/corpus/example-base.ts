import { type Segment, sameSegment } from '../../../src-shared/segment.ts';
import type { Link } from '../../../src-shared/suggestion.ts';
import { sharedCopy, withRoom } from '../base/arrays.ts';
import { type Locales, localeOf } from '../text/quantities/locale.ts';
import { Side, type SideData } from './side.ts';

/** An example as the engine is given it. */
export interface ExampleText {
  id: number;
  collection: number;
  source: Segment;
  target: Segment;
  /** The word links as the user corrected them. */
  links?: Link[];
  handwork?: Handwork;
}

/** What the user has done to an example. */
export interface Handwork {
  /** Higher for what was done later. */
  order: number;
  /** Whether they translated it themselves, in the engine's direction. */
  confirmed?: boolean;
  /** The target that `best` had offered for it, where that is known. */
  offered?: string;
  /** The token keys that it had before it was edited, and the links that they had corrected for those. */
  former?: { source: string[]; target: string[]; links?: Link[] };
  /** Its words that are not to count as corrections. */
  withdrawn?: { source: string; target: string }[];
  /** Whether they took the confirmation back, so that it is no choice of theirs. */
  isRetracted?: boolean;
}

export interface CollectionSettings {
  id: number;
  enabled: boolean;
  /** Points taken off the collection's match rates. */
  penalty: number;
}

export interface BaseData {
  source: SideData;
  target: SideData;
  ids: Int32Array;
  collections: Int32Array;
  /** Corrected links, by example index. */
  corrections: [index: number, links: Link[]][];
  handwork: [index: number, handwork: Handwork][];
}

/** See `ExampleBase.lentCount`. */
export function lentCountOf({ ids }: BaseData): number {
  const first = ids.findIndex((id) => id >= 0);
  return first < 0 ? ids.length : first;
}

function sameExample(one: ExampleText, other: ExampleText): boolean {
  const restOf = ({ collection, links, handwork }: ExampleText): string =>
    JSON.stringify([collection, links, handwork]);
  return (
    sameSegment(one.source, other.source) && sameSegment(one.target, other.target) && restOf(one) === restOf(other)
  );
}

/** Tokenises and indexes examples, which must come in rising order of id. */
export function buildBase(examples: Iterable<ExampleText>): BaseData {
  const base = new ExampleBase();
  for (const example of examples) base.add(example);
  return base.freeze();
}

/**
 * All examples as word ids. An example's index is its place here, and its id is the store's name for it. Examples are
 * only ever appended: a removed or replaced one stays behind as a tombstone, and is not live unless it is restored.
 */
export class ExampleBase {
  readonly source: Side;
  readonly target: Side;
  /** How many examples the index was built with. The rest came later. */
  readonly frozenCount: number;
  /** How many of those were lent by references. They have negative ids, and so come first. */
  readonly lentCount: number;
  readonly corrections: Map<number, Link[]>;
  readonly handwork: Map<number, Handwork>;
  /** Rises whenever the set of live examples or their penalties change. */
  version = 0;
  /** The indexes of the examples that were removed, replaced or restored, in that order. */
  readonly turnover: number[] = [];
  private ids: Int32Array;
  private collections: Int32Array;
  private removed: Uint8Array;
  private readonly addedIndexes = new Map<number, number>();
  private readonly frozen: boolean;
  private switchedOff = new Set<number>();
  private scope?: ReadonlySet<number>;
  private penalties = new Map<number, number>();

  constructor(data?: BaseData) {
    this.source = new Side(data?.source);
    this.target = new Side(data?.target);
    this.ids = data?.ids ?? new Int32Array(0);
    this.collections = data?.collections ?? new Int32Array(0);
    this.corrections = new Map(data?.corrections);
    this.handwork = new Map(data?.handwork);
    this.frozen = data !== undefined;
    this.frozenCount = this.ids.length;
    this.lentCount = data ? lentCountOf(data) : 0;
    this.removed = new Uint8Array(this.frozenCount);
  }

  /** How many indexes are in use, tombstones included. */
  get count(): number {
    return this.source.count;
  }

  get locales(): Locales {
    return { source: localeOf(this.source.language), target: localeOf(this.target.language) };
  }

  /** Appends an example, in place of any with the same id, and returns its index. */
  add(example: ExampleText): number {
    const index = this.count;
    if (this.frozen) {
      this.remove(example.id);
      this.addedIndexes.set(example.id, index);
    }
    this.source.append(example.source);
    this.target.append(example.target);
    this.ids = withRoom(this.ids, index + 1);
    this.collections = withRoom(this.collections, index + 1);
    this.removed = withRoom(this.removed, index + 1);
    this.ids[index] = example.id;
    this.collections[index] = example.collection;
    if (example.links) this.corrections.set(index, example.links);
    if (example.handwork) this.handwork.set(index, example.handwork);
    this.version++;
    return index;
  }

  /** Brings back an example that was removed or replaced, if this is that one, unchanged. Tells whether it is back. */
  restore(example: ExampleText): boolean {
    const { id } = example;
    const index = this.placesOf(id).find((place) => sameExample(example, this.example(place)));
    if (index === undefined) return false;
    if (this.removed[index] === 0) return true;
    this.remove(id);
    if (index < this.frozenCount) this.addedIndexes.delete(id);
    else this.addedIndexes.set(id, index);
    this.removed[index] = 0;
    this.turnover.push(index);
    this.version++;
    return true;
  }

  remove(id: number): void {
    const index = this.indexOf(id);
    if (index === undefined) return;
    this.removed[index] = 1;
    this.turnover.push(index);
    this.version++;
  }

  /** Collections that are not listed are on, with no penalty. */
  setCollections(settings: readonly CollectionSettings[]): void {
    this.switchedOff = new Set(settings.filter(({ enabled }) => !enabled).map(({ id }) => id));
    this.penalties = new Map(settings.filter(({ penalty }) => penalty > 0).map(({ id, penalty }) => [id, penalty]));
    this.version++;
  }

  /** Narrows the memory's own live examples to these collections. Naming the same ones again keeps every cache warm. */
  setScope(collections: readonly number[] | undefined): void {
    const { scope } = this;
    const next = collections && new Set(collections);
    if (next?.size === scope?.size && (collections ?? []).every((id) => scope?.has(id))) return;
    this.scope = next;
    this.version++;
  }

  /** Whether every example is live. */
  get isWhole(): boolean {
    return this.turnover.length === 0 && !this.scope && this.switchedOff.size === 0;
  }

  /** Whether the example may yield matches and fragments now. */
  isLive(index: number): boolean {
    if (this.removed[index] !== 0) return false;
    if (this.scope && index >= this.lentCount && !this.scope.has(this.collections[index])) return false;
    return this.switchedOff.size === 0 || !this.switchedOff.has(this.collections[index]);
  }

  penaltyOf(index: number): number {
    return this.penalties.size === 0 ? 0 : (this.penalties.get(this.collections[index]) ?? 0);
  }

  idOf(index: number): number {
    return this.ids[index];
  }

  /** The index of the example that has this id now, if any does. */
  indexOf(id: number): number | undefined {
    const index = this.addedIndexes.get(id) ?? this.firstFrozenFrom(id);
    return index < this.count && this.ids[index] === id && this.removed[index] === 0 ? index : undefined;
  }

  example(index: number): ExampleText {
    return {
      id: this.ids[index],
      collection: this.collections[index],
      source: this.source.segment(index),
      target: this.target.segment(index),
      links: this.corrections.get(index),
      handwork: this.handwork.get(index),
    };
  }

  freeze(): BaseData {
    return {
      source: this.source.freeze(),
      target: this.target.freeze(),
      ids: sharedCopy(this.ids, this.count),
      collections: sharedCopy(this.collections, this.count),
      corrections: [...this.corrections],
      handwork: [...this.handwork],
    };
  }

  /** The indexes of all that has had this id. */
  private placesOf(id: number): number[] {
    const first = this.firstFrozenFrom(id);
    const places = first < this.frozenCount && this.ids[first] === id ? [first] : [];
    if (!this.addedIndexes.has(id)) return places;
    const added = this.ids.subarray(0, this.count);
    for (let at = added.indexOf(id, this.frozenCount); at >= 0; at = added.indexOf(id, at + 1)) places.push(at);
    return places;
  }

  private firstFrozenFrom(id: number): number {
    let low = 0;
    for (let high = this.frozenCount; low < high; ) {
      const middle = (low + high) >>> 1;
      if (this.ids[middle] < id) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
