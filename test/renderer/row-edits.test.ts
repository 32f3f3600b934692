import fc from 'fast-check';
import { expect, test } from 'vitest';
import { aroundDoubts, inverse, merged, moved, split } from '../../src-renderer/screens/examples/align/row-edits.ts';
import { plainSegment } from '../../src-shared/segment.ts';

/** `ab:X` links the sentences a and b with X. */
const rowsOf = (notation: string) =>
  notation.split(' ').map((row) => {
    const [source, target] = row.split(':').map((side) => [...side].map(plainSegment));
    return { source, target, confidence: 1 };
  });
const textOf = (sentences) => sentences.map(({ text }) => text).join('');
const applied = (rows, edit) => rows.toSpliced(edit.start, edit.count, ...edit.rows);

test.each([
  ['a:X b:Y', (rows) => merged(rows, 0), 'ab:XY'],
  ['abc:XY', (rows) => split(rows, 0), 'a:X bc:Y'],
  ['a:X', (rows) => split(rows, 0), 'a: :X'],
  ['a:XY b:', (rows) => moved(rows, 0, 'target', 'down'), 'a:X b:Y'],
  ['a: :X', (rows) => moved(rows, 1, 'target', 'up'), 'a:X'],
])('%s is corrected', (before, edit, after) => {
  const rows = applied(rowsOf(before), edit(rowsOf(before)));
  expect(rows.map(({ source, target }) => `${textOf(source)}:${textOf(target)}`).join(' ')).toBe(after);
  expect(aroundDoubts(rows)).toEqual([...rows.keys()]);
});

test('no correction loses or reorders a sentence, and each can be taken back', () => {
  const step = fc.record({ at: fc.nat(), kind: fc.nat(5) });
  fc.assert(
    fc.property(fc.array(step), (steps) => {
      let rows = rowsOf('a:U bc:V :W d:XY e: f:Z');
      for (const { at, kind } of steps) {
        const place = at % rows.length;
        const moves = ['source', 'target'].flatMap((side) =>
          ['up', 'down'].map((way) => moved(rows, place, side, way)),
        );
        const edit = [merged(rows, place), split(rows, place), ...moves][kind];
        if (!edit) continue;
        expect(applied(applied(rows, edit), inverse(rows, edit))).toEqual(rows);
        rows = applied(rows, edit);
      }
      expect(['source', 'target'].map((side) => textOf(rows.flatMap((row) => row[side])))).toEqual([
        'abcdef',
        'UVWXYZ',
      ]);
    }),
  );
});
