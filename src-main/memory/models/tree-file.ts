import { closeSync, fstatSync, openSync, readSync } from 'node:fs';
import { type FileHandle, open } from 'node:fs/promises';
import { crc32 } from 'node:zlib';
import { type NumberArray, sharedArray } from '../../engine/base/arrays.ts';
import { type Access, replaceFile } from '../../store/files.ts';
import { ARRAY_TYPES, joinTree, type Skeleton, splitTree } from './tree.ts';

// A file is a header, the label as JSON, the tree's skeleton as JSON, and then the bytes of each typed array.
// The header is MAGIC and three 32-bit numbers: the two JSON lengths, and the CRC-32 of all that follows the header.
const MAGIC = Buffer.from('Exempla tree 1\n\0');
const HEADER_SIZE = MAGIC.length + 12;

/** Bytes read or summed at a stretch, few enough for the thread to stay responsive. */
const CHUNK_SIZE = 1 << 23;

/** A tree of plain data, with a small label that can be read without it. */
export interface Labelled<Label, Tree> {
  label: Label;
  tree: Tree;
}

/** A reader never sees half a file. */
export async function writeTreeFile(
  path: string,
  { label, tree }: Labelled<unknown, unknown>,
  access?: Access,
): Promise<void> {
  const { skeleton, arrays } = splitTree(tree);
  const [labelJson, skeletonJson] = [label, skeleton].map((value) => Buffer.from(JSON.stringify(value)));
  const body = [labelJson, skeletonJson, ...arrays.flatMap(chunksOf)];
  const header = Buffer.concat([MAGIC], HEADER_SIZE);
  header.writeUInt32LE(labelJson.length, MAGIC.length);
  header.writeUInt32LE(skeletonJson.length, MAGIC.length + 4);
  header.writeUInt32LE(
    body.reduce((sum, chunk) => crc32(chunk, sum), 0),
    MAGIC.length + 8,
  );

  await replaceFile(path, [header, ...body], access);
}

/**
 * Reads a tree, its typed arrays straight into shared memory. Gives nothing if `wanted` turns the label down, and
 * throws if the file is missing or damaged.
 */
export async function readTreeFile<Label, Tree>(
  path: string,
  wanted: (label: Label) => boolean,
): Promise<Labelled<Label, Tree> | undefined> {
  const file = await open(path);
  try {
    const header = Buffer.alloc(HEADER_SIZE);
    await file.read(header);
    if (!header.subarray(0, MAGIC.length).equals(MAGIC)) throw new Error(`${path} is not a tree file.`);
    const body = new BodyReader(file, (await file.stat()).size);
    const label: Label = await body.json(header.readUInt32LE(MAGIC.length));
    if (!wanted(label)) return undefined;

    const skeleton: Skeleton = await body.json(header.readUInt32LE(MAGIC.length + 4));
    const arrays: NumberArray[] = [];
    for (const { type, length } of skeleton.arrays) arrays.push(await body.array(type, length));
    if (body.checksum !== header.readUInt32LE(MAGIC.length + 8)) throw new Error(`${path} fails its checksum.`);
    return { label, tree: joinTree(skeleton, arrays) as Tree };
  } finally {
    await file.close();
  }
}

/** The tree of a small file, as `readTreeFile` gives it, without a turn of the event loop. */
export function readTreeFileNow<Label, Tree>(path: string, wanted: (label: Label) => boolean): Tree | undefined {
  const file = openSync(path, 'r');
  try {
    const header = Buffer.alloc(HEADER_SIZE);
    let [left, checksum] = [fstatSync(file).size - readSync(file, header), 0];
    if (!header.subarray(0, MAGIC.length).equals(MAGIC)) throw new Error(`${path} is not a tree file.`);
    const array = (type: keyof typeof ARRAY_TYPES, length: number): NumberArray => {
      left -= length * ARRAY_TYPES[type].BYTES_PER_ELEMENT;
      if (left < 0) throw new Error(`${path} is cut short.`);
      const values = sharedArray<NumberArray>(ARRAY_TYPES[type], length);
      readSync(file, values);
      checksum = crc32(values, checksum);
      return values;
    };
    const json = (at: number): unknown =>
      JSON.parse(Buffer.from(array('Uint8Array', header.readUInt32LE(MAGIC.length + at)).buffer).toString());
    if (!wanted(json(0) as Label)) return undefined;

    const skeleton = json(4) as Skeleton;
    const arrays = skeleton.arrays.map(({ type, length }) => array(type, length));
    if (checksum !== header.readUInt32LE(MAGIC.length + 8)) throw new Error(`${path} fails its checksum.`);
    return joinTree(skeleton, arrays) as Tree;
  } finally {
    closeSync(file);
  }
}

export async function readLabel<Label>(path: string): Promise<Label | undefined> {
  let found: Label | undefined;
  await readTreeFile<Label, never>(path, (label) => {
    found = label;
    return false;
  });
  return found;
}

/** Reads on from the header and keeps the checksum. It never allocates more than the file still holds. */
class BodyReader {
  checksum = 0;
  private position = HEADER_SIZE;

  constructor(
    private readonly file: FileHandle,
    private readonly size: number,
  ) {}

  async json<Value>(length: number): Promise<Value> {
    return JSON.parse(Buffer.from((await this.array('Uint8Array', length)).buffer).toString());
  }

  async array(type: keyof typeof ARRAY_TYPES, length: number): Promise<NumberArray> {
    const start = this.position;
    this.position += length * ARRAY_TYPES[type].BYTES_PER_ELEMENT;
    if (this.position > this.size) throw new Error('The file is cut short.');
    const array = sharedArray<NumberArray>(ARRAY_TYPES[type], length);
    // All chunks are read at once, on other threads, and each is summed when it and those before it are there.
    await chunksOf(array).reduce(async (before: Promise<void>, chunk, index) => {
      await Promise.all([before, this.file.read(chunk, 0, chunk.length, start + index * CHUNK_SIZE)]);
      this.checksum = crc32(chunk, this.checksum);
    }, Promise.resolve());
    return array;
  }
}

function chunksOf({ buffer, byteOffset, byteLength }: NumberArray): Uint8Array[] {
  return Array.from({ length: Math.ceil(byteLength / CHUNK_SIZE) }, (_, index) => {
    const start = index * CHUNK_SIZE;
    return new Uint8Array(buffer, byteOffset + start, Math.min(CHUNK_SIZE, byteLength - start));
  });
}
