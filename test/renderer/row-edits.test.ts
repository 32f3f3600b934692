import fc from 'fast-check';
import { expect, test } from 'vitest';
import { examplesOf } from '../../src-main/memory/bitext/pair.ts';
import { aroundDoubts, inverse, merged, moved, split } from '../../src-renderer/screens/examples/align/row-edits.ts';
import { textOf as editorText, sentencesOf } from '../../src-renderer/screens/examples/align/row-text.ts';
import { toNotation } from '../../src-renderer/text/tag-notation.ts';
import { DOUBTFUL } from '../../src-shared/pairing.ts';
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

test('corrected rows are added by default, but a left-out row that is handed a sentence is not', () => {
  const added = (rows) =>
    examplesOf({ source: '', target: '', warnings: [], rows }, DOUBTFUL).map(({ target }) => target.text);
  const rows = rowsOf('a:WX b:Y c:Z').map((row) => ({ ...row, confidence: 0.1 }));
  expect(added(rows)).toEqual([]);
  expect(added(applied(rows, merged(rows, 1)))).toEqual(['Y Z']);
  const junk = rows.with(1, { ...rows[1], verdict: 'left-out' } as never);
  expect(added(applied(junk, moved(junk, 0, 'target', 'down')))).toEqual(['W']);
});

const styled = (text: string, name: string) => ({
  text,
  tags: [
    { kind: 'open' as const, id: 1, at: 0, code: `<${name}>` },
    { kind: 'close' as const, id: 1, at: text.length, code: `</${name}>` },
  ],
});

test('the tags of a merged row keep their identity through an edit', () => {
  const target = [styled('Gras.', 'b'), styled('Italique.', 'i')];
  const shown = editorText({ source: [], target, confidence: 0 }).target;
  expect(shown).toBe('⟨1⟩Gras.⟨/1⟩\n⟨2⟩Italique.⟨/2⟩');
  for (const typed of [shown.replaceAll('.', ' !'), shown.replace('\n', ' ')]) {
    expect(sentencesOf(typed, target).flatMap(({ tags }) => tags.map(({ code }) => code))).toEqual([
      '<b>',
      '</b>',
      '<i>',
      '</i>',
    ]);
  }
});

test('a new line inside a pair of tags gives each sentence the pair', () => {
  expect(sentencesOf('⟨1⟩Un.\nDeux.⟨/1⟩', [styled('Un. Deux.', 'b')]).map(toNotation)).toEqual([
    '⟨1⟩Un.⟨/1⟩',
    '⟨1⟩Deux.⟨/1⟩',
  ]);
});
