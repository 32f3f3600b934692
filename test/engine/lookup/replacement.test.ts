import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Replacer } from '../../../src-main/engine/lookup/examples/replacement.ts';
import {
  locateParts,
  locateWords,
  parseQuery,
  splitWords,
} from '../../../src-main/engine/lookup/examples/word-query.ts';
import { suggestedBy } from '../../../src-renderer/screens/examples/browse/suggested-replacement.ts';
import { fromNotation, toNotation } from '../../../src-renderer/text/tag-notation.ts';
import { plainSegment, type Tag } from '../../../src-shared/segment.ts';

const TAGS: Tag[] = [
  { kind: 'open', id: 1, at: 0, code: '<b>' },
  { kind: 'close', id: 1, at: 0, code: '</b>' },
  { kind: 'empty', id: 2, at: 0, code: '<br/>' },
];

function replaced(notation: string, find: string, replace: string, options = {}) {
  const pair = { source: fromNotation(notation, TAGS), target: plainSegment(find) };
  const after = new Replacer({ find, replace, within: 'source', ...options }).apply(pair)?.after ?? pair;
  expect(after.target).toBe(pair.target);
  return after.source;
}

test.each([
  ['the ⟨1⟩valve⟨/1⟩ here⟨2/⟩', 'valve', 'tap', {}, 'the ⟨1⟩tap⟨/1⟩ here⟨2/⟩'],
  ['the ⟨1⟩red⟨/1⟩ car', 'the red car', 'the blue car', {}, 'the ⟨1⟩blue⟨/1⟩ car'],
  ['the ⟨1⟩red⟨/1⟩ car', 'red car', 'blue bus', {}, 'the ⟨1⟩blue⟨/1⟩ bus'],
  ['Valve, VALVE, valve', 'valve', 'tap', {}, 'Tap, TAP, tap'],
  ['Valve, valve', 'valve', 'tap', { matchCase: true }, 'Valve, tap'],
  ['wifi, WIFI', 'wifi', 'Wi-Fi', {}, 'Wi-Fi, Wi-Fi'],
  ['été étés 東京', 'été', 'x', { wholeWords: true }, 'x étés 東京'],
  ['東京都', '京', 'x', { wholeWords: true }, '東x都'],
  ['a.b (c) axb', 'a.b (c)', '$1', {}, '$1 axb'],
  ['5% 60 %', String.raw`(\d) ?%`, String.raw`$1\u00a0%`, { regex: true }, '5\u00a0% 60\u00a0%'],
  ['cost 5', String.raw`(?<n>\d)`, '$$$<n> $& $2', { regex: true }, 'cost $5 5 $2'],
  ["l’eau, l'eau", "l'eau", "l'air", {}, "l’air, l'air"],
  ["l’eau, l'eau", "'", '’', {}, 'l’eau, l’eau'],
  ['où, ou', 'ou', 'x', {}, 'où, x'],
  ['L’Œuvre, l oeuvre\u0301.', "l'oeuvre", 'x', { loose: true }, 'X, x.'],
  ['Straße', 's', 'x', { loose: true }, 'Xtraße'],
  ['Été, été', 'Ete', 'x', { loose: true, matchCase: true }, 'x, été'],
  ['⟨1⟩end⟨/1⟩', '$', '.', { regex: true }, '⟨1⟩end⟨/1⟩.'],
])('in %s, %s becomes %s', (notation, find, replace, options, expected) => {
  expect(toNotation(replaced(notation, find, replace, options))).toBe(expected);
});

test('the text is that of a plain replacement, and every tag stays, in order and inside it', () => {
  const text = (minLength) => fc.string({ unit: fc.constantFrom('a', 'b', ' '), minLength, maxLength: 5 });
  fc.assert(
    fc.property(fc.tuple(text(0), text(0), text(0), text(0)), text(1), text(0), ([a, b, c, d], find, replace) => {
      const { text, tags } = replaced(`${a}⟨1⟩${b}⟨2/⟩${c}⟨/1⟩${d}`, find, replace);
      expect(text).toBe((a + b + c + d).replaceAll(find, replace));
      expect(tags.map(({ code }) => code)).toEqual(['<b>', '<br/>', '</b>']);
      const places = [0, ...tags.map(({ at }) => at), text.length];
      expect(places).toEqual(places.toSorted((x, y) => x - y));
    }),
    { numRuns: 500 },
  );
});

test('a replacement that a search suggests finds what the search did, on its side', () => {
  const unit = fc.constantFrom(
    'a',
    'E',
    'é',
    'e\u0301',
    'œ',
    'oe',
    'ß',
    'ss',
    'ﬁ',
    'Ａ',
    "'",
    '’',
    ' ',
    '\u00a0',
    '-',
    '_',
    '한',
  );
  const texts = fc.tuple(fc.string({ unit, maxLength: 8 }), fc.string({ unit, minLength: 1, maxLength: 3 }));
  fc.assert(
    fc.property(texts, ([text, typed]) => {
      const words = /[\p{L}].*(?<=[\p{L}\p{M}])/u.exec(typed)?.[0] ?? 'a';
      const replacer = new Replacer({ ...suggestedBy({ text: `"${words}"` }), wholeWords: true });
      expect(replacer.findsIn(text)).toBe(locateParts(text, parseQuery(`"${words}"`, 'words')).length > 0);
    }),
    { numRuns: 500 },
  );
  expect(
    ['target:valve', 'source:tap -target:vanne', 'source:tap target:« la vanne »', 'vanne source:tap'].map((text) =>
      suggestedBy({ text }),
    ),
  ).toMatchObject([
    { find: 'valve', within: 'target' },
    { find: 'tap', within: 'source' },
    { find: 'la vanne', within: 'target' },
    { find: 'vanne', within: 'both' },
  ]);
});

test('the quick way to split Latin text gives the words that the general one does', () => {
  for (let code = 0; code < 0x2100; code++) {
    const text = `a${String.fromCharCode(code)}b`;
    expect(splitWords(text).join()).toBe(
      locateWords(text)
        .map(({ word }) => word)
        .join(),
    );
  }
});
