import { describe, expect, test } from 'vitest';
import { positions } from '../../../src-main/engine/base/arrays.ts';
import { seededRandom } from '../../../src-main/engine/base/random.ts';
import { sharedMemory } from '../../../src-main/engine/neural/kernels.ts';
import { Layers } from '../../../src-main/engine/neural/layers.ts';
import { Arena } from '../../../src-main/engine/neural/matrices.ts';
import { Network } from '../../../src-main/engine/neural/network.ts';
import { LONGEST_READ, Reader } from '../../../src-main/engine/neural/reader.ts';
import { Recall } from '../../../src-main/engine/neural/recall.ts';
import { learnSubwords, Subwords } from '../../../src-main/engine/neural/subwords.ts';
import { study } from '../../../src-main/engine/neural/trainer.ts';

const ROOM = 4_000_000;
const random = seededRandom(1);

describe('a matrix product', () => {
  test.each([
    [1, 8, 8],
    [7, 24, 16],
    [13, 1024, 40],
  ])('of %i × %i by %i is the plain one, to four digits of the lengths', (rows, inner, columns) => {
    const arena = new Arena(sharedMemory(ROOM), 0, ROOM);
    const filled = (count: number, width: number) => {
      const matrix = arena.zeros(count, width);
      // Rows of very different sizes, with one of zeros and one whose entries are all alike.
      const table = positions(0, count).map((row) =>
        positions(0, width).map(() => Math.fround(row === 2 ? 0 : row === 3 ? -5 : (random() - 0.5) * 10 ** (row % 3))),
      );
      arena.floats.set(table.flat(), matrix.at / 4);
      return { matrix, table, turned: positions(0, width).map((at) => table.map((row) => row[at])) };
    };
    const check = (left, right, lefts: number[][], rights: number[][]) => {
      const out = arena.zeros(lefts.length, rights.length);
      arena.multiply(out, left, right);
      const errors = lefts.flatMap((a, i) =>
        rights.map((b, j) => {
          const exact = a.reduce((sum, value, at) => sum + value * b[at], 0);
          const found = arena.floats[out.at / 4 + i * rights.length + j];
          return Math.abs(found - exact) / (Math.hypot(...a) * Math.hypot(...b) + 1e-9);
        }),
      );
      expect(Math.max(...errors)).toBeLessThan(5e-4);
    };
    const [x, weights, y] = [filled(rows, inner), filled(columns, inner), filled(rows, columns)];
    check(arena.packRows(x.matrix), arena.packRows(weights.matrix), x.table, weights.table);
    check(arena.packRows(y.matrix), arena.packColumns(weights.matrix), y.table, weights.turned);
    check(arena.packColumns(y.matrix), arena.packColumns(x.matrix), y.turned, x.turned);
  });
});

test('the gradient of every parameter agrees with finite differences', () => {
  const network = new Network({ source: 16, target: 16, width: 16 });
  const offset = network.end;
  const arena = new Arena(sharedMemory(ROOM), offset + network.bytes, ROOM);
  const weights = network.initialWeights(new Int32Array(16), 3).map((weight) => weight + 0.3 * (random() - 0.5));
  const lessons = [
    { source: [[1], [2, 3], [4]], target: [[5], [6, 7], [8], [5]], links: [0, 2, -1, 1] },
    { source: [[9], [1], [10], [11], [2]], target: [[12, 13], [6]], links: [4, 0] },
    { source: [[14]], target: [[15]], links: [0] },
  ];
  const run = (values: Float32Array, isLearning = false) =>
    arena.briefly(() => {
      arena.floats.set(values);
      for (const parameter of network.parameters) Network.pack(arena, parameter);
      const layers = new Layers(arena, { offset, dropout: 0.2, seed: 7 });
      study(network, layers, lessons);
      if (isLearning) layers.backward();
      return layers.loss;
    });
  run(weights, true);
  const gradient = arena.floats.slice(offset / 4, (offset + network.bytes) / 4);

  for (const [index, { at, rows, width }] of network.parameters.entries()) {
    const own = gradient.subarray(at / 4, at / 4 + rows * width);
    const length = Math.hypot(...own);
    // Along the gradient its length is tested, and along a random line what it may have left out.
    for (const line of [own, own.map(() => random() - 0.5)]) {
      const step = 0.03 / Math.hypot(...line);
      const moved = (by: number) => run(weights.map((weight, place) => weight + by * (line[place - at / 4] ?? 0)));
      const expected = line.reduce((sum, value, place) => sum + value * own[place], 0) * step;
      const found = (moved(step) - moved(-step)) / 2;
      expect(Math.abs(found - expected) / (0.03 * length), `parameter ${index}`).toBeLessThan(0.03);
    }
  }
});

describe('subwords', () => {
  const counts = new Map(Object.entries({ fermer: 9, fermez: 9, ouvrez: 9, '⟨number⟩': 9, secret: 1, '.': 20 }));
  const subwords = new Subwords(learnSubwords(counts, 200));

  test('a common word or a placeable is one, and a new form shares its stem', () => {
    expect(['fermez', '⟨number⟩', '.'].map((key) => subwords.of(key).length)).toEqual([1, 1, 1]);
    expect(subwords.of('fermeu')[0]).toBe(subwords.of('fermem')[0]);
    expect(subwords.of('fermeu').length).toBeLessThan(4);
  });

  test.each(['secret', '漢字', '😀', '', 'x'.repeat(900)])(
    'any key has a few, and none ends the sentence: %#',
    (key) => {
      const ids = subwords.of(key);
      expect(ids.length).toBeGreaterThan(0);
      expect(ids.length).toBeLessThanOrEqual(8);
      expect(ids.every((id) => id > 0 && id < subwords.size)).toBe(true);
    },
  );
});

describe('a reader', () => {
  const hashes = learnSubwords(new Map([...'abcdefgh'].map((letter) => [letter, 9])), 100);
  const { size } = new Subwords(hashes);
  const weights = new Network({ source: size, target: size, width: 16 }).initialWeights([], 1);
  const reader = new Reader({ subwords: { source: hashes, target: hashes }, width: 16, weights });

  const precedent = (source, target, similarity = 1) => ({ pair: { source, target }, similarity });
  const passage = {
    source: ['e', 'fg'],
    precedents: [precedent(['e', 'fg'], ['a', 'cab']), precedent(['h'], ['d'], 0.2)],
  };

  test('finds the words of a precedent likelier, the more so the nearer it is, and others less likely', () => {
    const read = (...precedents) =>
      reader.read({ source: ['e'], precedents }, [['b', 'd'], ['a']]).map(({ recalled }) => recalled);
    const [alone, far, near] = [read(), read(precedent(['e'], ['b', 'd'], 0)), read(precedent(['e'], ['b', 'd']))];
    expect(far[0]).toBeGreaterThan(alone[0] + 1);
    expect(near[0]).toBeGreaterThan(far[0]);
    expect(near[1]).toBeLessThan(alone[1]);
  });

  test('still gives all that may come first a probability of 1', () => {
    const { size } = new Subwords(hashes);
    const arena = new Arena(sharedMemory(4_000_000), 2_000_000, 4_000_000);
    const network = new Network({ source: size, target: size, width: 16 });
    arena.floats.set(weights);
    for (const parameter of network.parameters) Network.pack(arena, parameter);
    const lesson = { source: [[33], [34]], target: [[35, 36], [33]] };
    const recall = new Recall(arena, network, [{ pair: lesson, similarity: 0.5 }]);
    const layers = new Layers(arena);
    const { states, next } = network.follow(layers, [lesson]);
    const all = next.map(() => positions(0, size));
    for (const row of recall.revise(states, all, layers.choose(network.predict(layers, states), all)))
      expect(row.reduce((sum, value) => sum + Math.exp(value), 0)).toBeCloseTo(1, 3);
  });

  test('reads a tree of translations exactly as it reads each alone', () => {
    const words = ['a', 'b', 'cab', 'd', 'zz'];
    const sentence = () => positions(0, Math.floor(random() * 40)).map(() => words[Math.floor(random() ** 3 * 5)]);
    const translations = [[], ['a'], ['a'], ...positions(0, 120).map(sentence)];
    const together = reader.read(passage, translations);
    expect(reader.read({ source: ['h'], precedents: [] }, [['a']])).not.toEqual([together[1]]);
    expect(translations.map((each) => reader.read(passage, [each])[0])).toEqual(together);
  });

  test('has room for the longest sentences', () => {
    const longest = (word: string) => Array(LONGEST_READ).fill(word.repeat(20));
    const readings = reader.read(
      {
        source: longest('a'),
        precedents: [precedent(longest('a'), longest('b')), ...Array(50).fill(precedent(['a'], Array(9).fill('b')))],
      },
      [Array(187).fill('c'.repeat(8)), longest('b')],
    );
    expect(readings.every(({ starts, rests }) => Number.isFinite(starts + rests))).toBe(true);
  });
});
