export type NumberArray =
  Int8Array | Uint8Array | Int16Array | Uint16Array | Int32Array | Uint32Array | Float32Array | Float64Array;

export interface ArrayType<T extends NumberArray> {
  new (buffer: ArrayBufferLike): T;
  readonly BYTES_PER_ELEMENT: number;
}

/** A zeroed array that other threads can be handed without a copy. */
export function sharedArray<T extends NumberArray>(type: ArrayType<T>, length: number): T {
  return new type(new SharedArrayBuffer(length * type.BYTES_PER_ELEMENT));
}

/** The first `length` values of an array, copied into shared memory. */
export function sharedCopy<T extends NumberArray>(array: T, length: number = array.length): T {
  const copy = sharedArray(array.constructor as ArrayType<T>, length);
  copy.set(array.subarray(0, length));
  return copy;
}

/** The array itself if it has room for `length` values, or else a roomier private copy. */
export function withRoom<T extends NumberArray>(array: T, length: number, growth = 1.5): T {
  if (length <= array.length) return array;
  const type = array.constructor as ArrayType<T>;
  const roomier = new type(new ArrayBuffer(Math.ceil(length * growth + 64) * type.BYTES_PER_ELEMENT));
  roomier.set(array);
  return roomier;
}

/** The whole numbers from `start` up to `end`. */
export function positions(start: number, end: number): number[] {
  const all: number[] = [];
  for (let position = start; position < end; position++) all.push(position);
  return all;
}

/** Of the whole numbers below `size`, the `most` that have the highest values, highest first. The lower wins a tie. */
export function highest(size: number, most: number, measure: (item: number) => number): number[] {
  const items: number[] = [];
  const values: number[] = [];
  for (let item = 0; item < size; item++) {
    const value = measure(item);
    if (items.length === most && !(value > values[most - 1])) continue;
    let at = Math.min(items.length, most - 1);
    for (; at > 0 && values[at - 1] < value; at--) {
      items[at] = items[at - 1];
      values[at] = values[at - 1];
    }
    items[at] = item;
    values[at] = value;
  }
  return items;
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}
