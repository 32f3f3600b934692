import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EditDistance, editDistance } from '../../../../src-main/engine/corpus/fuzzy/edit-distance.ts';
import { editScript } from '../../../../src-main/engine/corpus/fuzzy/edit-script.ts';

const words = (maxLength, kinds = 3) => fc.array(fc.nat(kinds), { maxLength, size: 'max' });

function levenshtein(a, b) {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (const [i, word] of a.entries()) {
    const next = [i + 1];
    for (const [j, other] of b.entries()) next.push(Math.min(row[j] + (word !== other), row[j + 1] + 1, next[j] + 1));
    row = next;
  }
  return row[b.length];
}

/** Every script from `a` to `b`, as a letter for each step. */
function allScripts(a, b) {
  if (a.length === 0 || b.length === 0) return ['d'.repeat(a.length) + 'i'.repeat(b.length)];
  return [
    ...allScripts(a.slice(1), b.slice(1)).map((rest) => (a[0] === b[0] ? 'k' : 'r') + rest),
    ...allScripts(a.slice(1), b).map((rest) => `d${rest}`),
    ...allScripts(a, b.slice(1)).map((rest) => `i${rest}`),
  ];
}

const letters = (script) =>
  script.map(({ kind, from, to }) => kind[0].repeat(Math.max(from.end - from.start, to.end - to.start))).join('');
const edits = (script) => script.replaceAll('k', '').length;
const cost = (script) => 1e4 * edits(script) - 100 * (script.length - edits(script)) + script.split(/k+/).length;

test('the bit-parallel distance is the Levenshtein distance, for one pattern after another', () => {
  const distance = new EditDistance();
  fc.assert(
    fc.property(words(140), words(140, 5), (a, b) => {
      expect(distance.from(a).to(Int32Array.from([1, ...b, 2]), 1, b.length + 1)).toBe(levenshtein(a, b));
      expect(editDistance(b.map(String), a.map(String))).toBe(levenshtein(a, b));
    }),
    { numRuns: 300 },
  );
});

test.each([31, 32, 33, 64, 65])('a pattern of %i words carries across the edge of a block', (length) => {
  const a = Array.from({ length }, (_, at) => at);
  expect([a, a.slice(1), a.slice(0, -1), [-1, ...a], []].map((b) => editDistance(a, b))).toEqual([0, 1, 1, 1, length]);
});

test('an unknown word equals nothing', () => {
  expect(new EditDistance().from([-1, 4]).to(Int32Array.of(-1, 4))).toBe(1);
});

test('the edit script is the best of all scripts', () => {
  fc.assert(
    fc.property(words(6, 2), words(6, 2), (a, b) => {
      const all = allScripts(a, b);
      const script = letters(editScript(a, b));
      expect(all).toContain(script);
      expect(cost(script)).toBe(Math.min(...all.map(cost)));
    }),
    { numRuns: 400 },
  );
});

test('the runs of a long script cover both sequences and turn one into the other', () => {
  fc.assert(
    fc.property(words(80), words(80), (a, b) => {
      const script = editScript(a, b);
      expect(edits(letters(script))).toBe(levenshtein(a, b));
      expect(script.flatMap(({ from }) => a.slice(from.start, from.end))).toEqual(a);
      expect(
        script.flatMap(({ kind, from, to }) =>
          kind === 'keep' ? a.slice(from.start, from.end) : b.slice(to.start, to.end),
        ),
      ).toEqual(b);
    }),
  );
});

test('a swap keeps a word, and a repeated word does not split a run', () => {
  expect(letters(editScript([1, 2], [2, 1]))).toMatch(/^(dki|ikd)$/);
  expect(letters(editScript([1, 2, 3], [1, 9, 1, 2, 3]))).toBe('iikkk');
  expect(letters(editScript([1, 2, 3], [1, 2, 3, 9, 3]))).toBe('kkkii');
});
