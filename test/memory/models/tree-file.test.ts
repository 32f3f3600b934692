import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, describe, expect, test } from 'vitest';
import { readTreeFile, writeTreeFile } from '../../../src-main/memory/models/tree-file.ts';

const folder = mkdtempSync(join(tmpdir(), 'exempla-'));
const path = join(folder, 'tree');
afterAll(() => rmSync(folder, { recursive: true }));

const read = () => readTreeFile(path, () => true);

async function roundTrip(tree) {
  await writeTreeFile(path, { label: 1, tree });
  return (await read()).tree;
}

const { tree: trees } = fc.letrec((tie) => ({
  tree: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.double().map((value) => value + 0),
      fc.constantFrom(null, true, Infinity, -Infinity, NaN),
      fc.int8Array(),
      fc.uint16Array(),
      fc.int32Array(),
      fc.float32Array(),
      fc.float64Array(),
    ),
    fc.array(tie('tree'), { maxLength: 4 }),
    fc.dictionary(fc.string(), tie('tree'), { maxKeys: 4 }),
  ),
}));

describe('a tree file', () => {
  test('gives back any tree of plain data', async () => {
    await fc.assert(fc.asyncProperty(trees, async (tree) => void expect(await roundTrip(tree)).toEqual(tree)));
  });

  test('loads into shared memory, and an array that stands twice only once', async () => {
    const words = Int32Array.from([9, 1, 2, 9]).subarray(1, 3);
    const tree = await roundTrip({ words, again: [words] });
    expect([...tree.words]).toEqual([1, 2]);
    expect(tree.words.buffer).toBeInstanceOf(SharedArrayBuffer);
    expect(tree.again[0]).toBe(tree.words);
  });

  test('holds an array longer than one read', async () => {
    const long = new Uint32Array(2_500_001).map((_, index) => index);
    expect(Buffer.compare(new Uint8Array((await roundTrip(long)).buffer), new Uint8Array(long.buffer))).toBe(0);
  });

  test('is not read past a label that is turned down', async () => {
    await writeTreeFile(path, { label: { revision: 7 }, tree: [1] });
    expect(await readTreeFile(path, ({ revision }) => revision === 8)).toBeUndefined();
  });

  test('refuses what is not plain data, and keeps the file that was there', async () => {
    await roundTrip('kept');
    await expect(roundTrip({ lm: { ids: new Map() } })).rejects.toThrow('root.lm.ids is not plain data');
    expect((await read()).tree).toBe('kept');
    expect(readdirSync(folder)).toEqual(['tree']);
  });

  test('is refused when any byte is changed or the end is cut off', async () => {
    await roundTrip({ words: ['a', 'é'], counts: Float32Array.from([1, 2, 3]) });
    const bytes = readFileSync(path);
    for (let at = 0; at < bytes.length; at++) {
      writeFileSync(path, bytes.with(at, bytes[at] ^ 1));
      await expect(read()).rejects.toThrow();
      writeFileSync(path, bytes.subarray(0, at));
      await expect(read()).rejects.toThrow();
    }
  });
});
