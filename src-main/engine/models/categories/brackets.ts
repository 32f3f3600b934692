import { sharedArray, withRoom } from '../../base/arrays.ts';

/** Examples with more tokens than this on either side take no part in categories, so that offsets fit a byte. */
export const LONGEST_EXAMPLE = 100;

/** A bracket is one occurrence of a member in an example. Each field is an array with an entry for each bracket. */
export interface Brackets {
  examples: Int32Array;
  members: Int32Array;
  /** Four a bracket: where it starts and ends in the source, and then in the target. */
  offsets: Uint8Array;
}

export const [START, STOP, TARGET_START, TARGET_STOP] = [0, 1, 2, 3];

export function offsetOf({ offsets }: Brackets, bracket: number, field: number): number {
  return offsets[4 * bracket + field];
}

/** Collects brackets one at a time. */
export class BracketList implements Brackets {
  examples: Int32Array = new Int32Array(0);
  members: Int32Array = new Int32Array(0);
  offsets: Uint8Array = new Uint8Array(0);
  count = 0;

  add(example: number, member: number, start: number, end: number, targetStart: number, targetEnd: number): void {
    const at = this.count++;
    if (at === this.examples.length) {
      this.examples = withRoom(this.examples, at + 1);
      this.members = withRoom(this.members, this.examples.length, 1);
      this.offsets = withRoom(this.offsets, 4 * this.examples.length, 1);
    }
    this.examples[at] = example;
    this.members[at] = member;
    this.offsets[4 * at + START] = start;
    this.offsets[4 * at + STOP] = end;
    this.offsets[4 * at + TARGET_START] = targetStart;
    this.offsets[4 * at + TARGET_STOP] = targetEnd;
  }

  copy(from: Brackets, bracket: number, member: number): void {
    const { offsets } = from;
    const at = 4 * bracket;
    this.add(from.examples[bracket], member, offsets[at], offsets[at + 1], offsets[at + 2], offsets[at + 3]);
  }

  /** The brackets in the given order, in shared memory. */
  arranged(order: Int32Array): Brackets {
    const examples = sharedArray(Int32Array, order.length);
    const members = sharedArray(Int32Array, order.length);
    const offsets = sharedArray(Uint8Array, 4 * order.length);
    order.forEach((bracket, at) => {
      examples[at] = this.examples[bracket];
      members[at] = this.members[bracket];
      for (let field = 0; field < 4; field++) offsets[4 * at + field] = this.offsets[4 * bracket + field];
    });
    return { examples, members, offsets };
  }
}

/** Items by key: those with key `k` are `items[starts[k]]` up to `items[starts[k + 1]]`, in rising order. */
export interface Buckets {
  items: Int32Array;
  starts: Int32Array;
}

/** Sorts the indexes of `keys`, which are all below `keyCount`, in linear time. */
export function bucketsOf(keys: Int32Array, keyCount: number): Buckets {
  const starts = sharedArray(Int32Array, keyCount + 1);
  for (const key of keys) starts[key + 1]++;
  for (let key = 0; key < keyCount; key++) starts[key + 1] += starts[key];
  const next = starts.slice();
  const items = sharedArray(Int32Array, keys.length);
  for (let item = 0; item < keys.length; item++) items[next[keys[item]]++] = item;
  return { items, starts };
}

/** Up to `limit` of a key's items, by even strides. */
export function sampleOf({ items, starts }: Buckets, key: number, limit: number): number[] {
  const count = starts[key + 1] - starts[key];
  const size = Math.min(count, limit);
  const sample: number[] = [];
  for (let at = 0; at < size; at++) sample.push(items[starts[key] + Math.floor((at * count) / size)]);
  return sample;
}
