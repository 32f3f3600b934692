import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { FORMATS } from '../../src-main/memory/formats.ts';
import { lineAt, splitLines } from '../../src-renderer/screens/compare/lines.ts';
import { amountOf } from '../../src-renderer/text/amounts.ts';
import {
  differingRanges,
  diffWords,
  exactDifference,
  isTangled,
  missingWords,
  oldSide,
  rangesNotIn,
} from '../../src-renderer/text/diff.ts';
import { asLineAligned } from '../../src-renderer/text/line-aligned.ts';
import { splitRuns } from '../../src-renderer/text/runs.ts';
import { fromNotation, missingMarkers, toNotation } from '../../src-renderer/text/tag-notation.ts';

const texts = fc.string({
  unit: fc.constantFrom('a', 'b', 'é', ' ', '\u00a0', "'", '.', '文', '⟨', '⟩'),
  maxLength: 25,
});
const segments = texts.chain((text) =>
  fc.array(fc.nat(text.length), { maxLength: 4 }).map((places) => ({
    text,
    tags: places
      .sort((a, b) => a - b)
      .map((at, i) => ({ kind: ['open', 'close', 'empty'][i % 3], id: i, at, code: `<${i}>` })),
  })),
);

describe('differences', () => {
  const differing = (text, ...others) => differingRanges(text, others).map(({ start, end }) => text.slice(start, end));

  it('marks whole words, and an elision apart from its word', () => {
    expect(differing('Ouvrez le robinet d’eau.', 'Ouvrez la vanne d’eau.')).toEqual(['le robinet']);
    expect(differing("Videz l'eau.", "Videz d'eau.")).toEqual(["l'"]);
    expect(differing('Prêt\u00a0?', 'Prêt ?')).toEqual([]);
    expect(differing('Lu : %m, {1} --all', 'Lu : %s, {0} --any')).toEqual(['%m', '{1} --all']);
    expect(differing('a b c', 'x b c', 'a b y')).toEqual(['a', 'c']);
  });

  it('calls no word missing that has only moved or changed its form', () => {
    expect(missingWords('Ne prenez pas le sirop.', 'Ne pas prendre le sirop.')).toEqual([]);
    expect(missingWords('Ne prenez le sirop.', 'Ne prenez pas le sirop.')).toEqual(['pas']);
  });

  it('finds a stray space', () => {
    const [spaced, mended] = ['Il est refusé .', 'Il est refusé.'].map((text) => ({ text, tags: [] }));
    expect(rangesNotIn(spaced, mended)).toEqual([{ start: 13, end: 14 }]);
  });

  it('keeps all of the new text, and all words of the old', () => {
    fc.assert(
      fc.property(texts, texts, (before, after) => {
        const without = (kind) =>
          diffWords(before, after)
            .flatMap((change) => (change.kind === kind ? [] : change.text))
            .join('');
        expect(without('removed')).toBe(after);
        expect(without('added').replace(/\s/g, '')).toBe(before.replace(/\s/g, ''));
      }),
    );
  });

  it('gives each text a line where old and new words would alternate', () => {
    const before = 'Place the  appliance on a stable surface.';
    const tangled = (after) => isTangled(diffWords(before, after));
    expect(tangled('Place the oven on a stable surface.')).toBe(false);
    expect(tangled('Place the new appliance on a stable, dry surface.')).toBe(false);
    expect(tangled('Place the oven on a dry surface.')).toBe(true);
    const side = oldSide(before, diffWords(before, 'Place the oven on a dry surface.'));
    expect(side.map(({ text }) => text).join('')).toBe(before);
    expect(side.flatMap(({ kind, text }) => (kind === 'removed' ? text.trim() : []))).toEqual(['appliance', 'stable']);
  });

  it('shows texts that have nothing in common as replaced', () => {
    const [before, after] = ['a', 'b'].map((letter) => Array.from({ length: 2000 }, (_, i) => letter + i).join(' '));
    expect(diffWords(before, after).map(({ kind }) => kind)).toEqual(['removed', 'added']);
  });
});

describe('runs', () => {
  it('show every character and tag once, and mark just the ranges given', () => {
    fc.assert(
      fc.property(segments, fc.nat(25), fc.nat(25), fc.nat(25), (segment, start, end, cut) => {
        const { length } = segment.text;
        const parts =
          cut > 0 && cut < length
            ? [
                { start: 0, end: cut },
                { start: cut, end: length },
              ]
            : [undefined];
        const runs = parts.flatMap((part) => splitRuns(segment, { lit: [{ start, end }] }, part));
        expect(runs.map(({ text }) => text).join('')).toBe(segment.text);
        expect(runs.flatMap(({ tags }) => tags)).toEqual(segment.tags);
        expect(runs.flatMap(({ kinds, text }) => (kinds.length ? text : [])).join('')).toBe(
          segment.text.slice(start, end),
        );
      }),
    );
  });
});

describe('the notation for tags', () => {
  it('gives back the segment that was not edited', () => {
    fc.assert(
      fc.property(segments, (segment) => void expect(fromNotation(toNotation(segment), segment.tags)).toEqual(segment)),
    );
  });

  it('moves a tag with its marker, and names one that was deleted', () => {
    const tags = [
      { kind: 'open', id: 1, at: 0, code: '<b>' },
      { kind: 'close', id: 1, at: 2, code: '</b>' },
    ];
    expect(fromNotation('Sur ⟨1⟩OK ⟨9⟩', tags)).toEqual({ text: 'Sur OK ⟨9⟩', tags: [{ ...tags[0], at: 4 }] });
    expect(missingMarkers('Sur ⟨1⟩OK', tags)).toEqual(['⟨/1⟩']);
  });
});

describe('line-aligned files', () => {
  const order = (...names) =>
    asLineAligned(
      names.map((name) => ({ name })),
      { source: 'en-GB', target: 'fr' },
      FORMATS,
    )?.map(({ name }) => name);

  it('are put source first by their names', () => {
    expect(order('train.fr', 'train.en')).toEqual(['train.en', 'train.fr']);
    expect(order('x.en-fr.fr.gz', 'x.en-fr.en.gz')).toEqual(['x.en-fr.en.gz', 'x.en-fr.fr.gz']);
    expect(order('Manual French.txt', 'Manual.txt')).toEqual(['Manual.txt', 'Manual French.txt']);
  });

  it('are not confused with two bilingual files', () => {
    expect(order('a.TMX', 'b.tmx')).toBeUndefined();
    expect(order('a.sdlxliff', 'b.txt')).toBeUndefined();
  });
});

it('numbers lines as they were typed, and finds the one at the caret', () => {
  const text = '\nOne\r\n\n Two \n';
  expect(splitLines(text)).toEqual([
    { number: 2, text: 'One' },
    { number: 4, text: 'Two' },
  ]);
  expect([0, 3, 6, 9, text.length].map((caret) => lineAt(text, caret).number)).toEqual([2, 2, 2, 4, 4]);
});

it('reads an amount with a decimal point or comma, and guesses at no other', () => {
  expect(['0,12', '0.125', '0,125', ',5', '5 000', '12,', ''].map(amountOf)).toEqual([
    0.12, 0.125, 0.125, 0.5, 5000, 12, 0,
  ]);
  for (const text of ['5,000', '1.000,50', '-1', '12 €', '1e3']) expect(amountOf(text)).toBeUndefined();
});

it('marks a rewritten run of words as one stretch, and a changed space by itself', () => {
  const changed = (before: string, after: string) =>
    exactDifference({ text: before, tags: [] }, { text: after, tags: [] }).map((side) =>
      side.filter(({ isChanged }) => isChanged).map(({ part }) => part.text),
    );
  expect(changed('Il ouvre la porte vite.', 'Il ferme le robinet vite.')).toEqual([
    ['ouvre la porte'],
    ['ferme le robinet'],
  ]);
  expect(changed('Quoi ?', 'Quoi\u00a0?')).toEqual([[' '], ['\u00a0']]);
});
