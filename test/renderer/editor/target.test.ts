import fc from 'fast-check';
import { EditorState, TextSelection } from 'prosemirror-state';
import { expect, test } from 'vitest';
import { cutAfterWord, restOf } from '../../../src-renderer/screens/translate/editor/target/continuation.ts';
import { positionsOf, toDocument, toSegment } from '../../../src-renderer/screens/translate/editor/target/document.ts';
import {
  become,
  insert,
  pastedText,
  placeNextTag,
  withTagsFrom,
} from '../../../src-renderer/screens/translate/editor/target/edits.ts';
import { writingDirection } from '../../../src-renderer/text/format.ts';
import { marked, notation } from '../../support/markup.ts';

/** `[` and `]` mark the selection. */
function stateOf(written: string) {
  const doc = toDocument(marked(written.replace(/[[\]]/g, '')));
  const units = written.replace(/<\/?\d+\/?>/g, '#');
  return EditorState.create({ doc, selection: TextSelection.create(doc, units.indexOf('['), units.indexOf(']') - 1) });
}

const shown = ({ doc, selection: { to } }) =>
  [doc.content.cut(0, to), doc.content.cut(to)].map((part) => notation(toSegment(part))).join('|');

const segments = fc
  .array(fc.constantFrom('a', 'a', 'é', ' ', '\n', '😀', '<1>', '</1>', '<2/>'), { maxLength: 8 })
  .map((parts) => marked(parts.join('')));

test('any segment becomes any other, and comes out of the document as it went in', () => {
  fc.assert(
    fc.property(segments, segments, (from, to) => {
      const state = EditorState.create({ doc: toDocument(from) });
      expect(toSegment((become(state, to) ?? state).doc.content)).toEqual(to);
    }),
  );
});

test.each([
  ['Le []', 'Le <1>|'],
  ['Le <1>robinet[]', 'Le <1>robinet</1>|'],
  ['Le [robinet] fuit', 'Le <1>robinet</1>| fuit'],
  ['<1>a</1> [mot]', '<1>a</1> <2/>|mot'],
  ['Le [robinet] fuit</1>', 'Le <1>robinet</1>| fuit'],
])('the next tag goes into %s', (before, after) => {
  expect(shown(placeNextTag(stateOf(before), marked('The <1>tap</1> leaks<2/>')))).toBe(after);
});

test('a pasted tag moves, and one that the source lacks is dropped', () => {
  const pasted = withTagsFrom(marked('x<2/>'), marked('<1>b</1><2/>'));
  expect(shown(insert(stateOf('<2/>a[]c').tr, pasted))).toBe('ab<2/>|c');
});

test('a range of the text leaves out the tags at its ends', () => {
  expect(positionsOf(marked('a <1>bc</1> d'), { start: 2, end: 4 })).toEqual([3, 5]);
});

test('pasted lines are joined unless the source has lines, and control characters go', () => {
  expect(pastedText(' un \r\n\r\n deux\u0007\n', marked('one two'))).toBe(' un deux');
  expect(pastedText('un\r\ndeux', marked('one\ntwo'))).toBe('un\ndeux');
});

test.each([
  ['Ou', 'vrez', ' l’<1>eau</1> ici.'],
  ['Ouvrez', ' l’<1>eau</1>', ' ici.'],
  ["Ouvrez l'<1>e", 'au</1>', ' ici.'],
  ['Ouvrez l’eau', '</1> ici.', ''],
])('after %s, Tab takes %s', (typed, word, rest) => {
  expect(cutAfterWord(restOf(marked('Ouvrez l’<1>eau</1> ici.'), marked(typed))).map(notation)).toEqual([word, rest]);
});

test('there is no completion for other text, and a word without spaces is still one word', () => {
  expect(restOf(marked('Ouvrez'), marked('Fe'))).toBeUndefined();
  expect(restOf(marked('Ouvrez'), marked('Ouvrez'))).toBeUndefined();
  expect(cutAfterWord(marked('ファイルを開く'))[0].text).toBe('ファイル');
});

test('a language is written in the direction of its script', () => {
  expect(['ar', 'he', 'ur-PK', 'az-Arab', 'az', 'fr'].map(writingDirection).join()).toBe('rtl,rtl,rtl,rtl,ltr,ltr');
});
