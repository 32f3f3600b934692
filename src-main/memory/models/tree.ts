import type { NumberArray } from '../../engine/base/arrays.ts';

export const ARRAY_TYPES = {
  Int8Array,
  Uint8Array,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
};

/** The keys that lead from a skeleton down to one of its values. */
type Path = (string | number)[];

/** A tree of plain data as JSON can hold it. The leaves that JSON cannot hold are listed apart, with their places. */
export interface Skeleton {
  root: unknown;
  /** An array that stands in several places is listed once. */
  arrays: { type: keyof typeof ARRAY_TYPES; length: number; paths: Path[] }[];
  /** Infinities and NaN, as text. */
  numbers: { text: string; path: Path }[];
}

/** Takes the typed arrays out of a tree of objects, arrays, strings, numbers and booleans. */
export function splitTree(tree: unknown): { skeleton: Skeleton; arrays: NumberArray[] } {
  const places = new Map<NumberArray, Path[]>();
  const numbers: Skeleton['numbers'] = [];

  function strip(value: unknown, parent: Path, key: string | number): unknown {
    if (isJsonLeaf(value)) return value;
    const path = [...parent, key];
    if (Array.isArray(value)) return value.map((item, index) => strip(item, path, index));
    if (isPlainObject(value)) {
      return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, strip(item, path, name)]));
    }
    if (typeof value === 'number') numbers.push({ text: String(value), path });
    else if (isNumberArray(value)) places.set(value, [...(places.get(value) ?? []), path]);
    else throw new TypeError(`${path.join('.')} is not plain data.`);
    return null;
  }

  const root = strip(tree, [], 'root');
  const arrays = Array.from(places, ([array, paths]) => ({ type: typeOf(array), length: array.length, paths }));
  return { skeleton: { root, arrays, numbers }, arrays: [...places.keys()] };
}

/** The tree that `splitTree` took apart. It is made of the skeleton's own objects. */
export function joinTree(skeleton: Skeleton, arrays: NumberArray[]): unknown {
  for (const [index, { paths }] of skeleton.arrays.entries()) {
    for (const path of paths) place(skeleton, path, arrays[index]);
  }
  for (const { text, path } of skeleton.numbers) place(skeleton, path, Number(text));
  return skeleton.root;
}

function place(node: object, [key, ...rest]: Path, leaf: unknown): void {
  if (!Object.hasOwn(node, key)) throw new Error(`The skeleton has no place "${key}".`);
  if (rest.length === 0) Reflect.set(node, key, leaf);
  else place(Reflect.get(node, key), rest, leaf);
}

function isJsonLeaf(value: unknown): boolean {
  return typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value) || value == null;
}

function isPlainObject(value: unknown): value is object {
  return [Object.prototype, null].includes(Object.getPrototypeOf(value));
}

function isNumberArray(value: unknown): value is NumberArray {
  return Object.values(ARRAY_TYPES).some((type) => value instanceof type);
}

function typeOf(array: NumberArray): keyof typeof ARRAY_TYPES {
  return array[Symbol.toStringTag];
}
