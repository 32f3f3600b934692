import fc from 'fast-check';
import { expect, test } from 'vitest';
import { assembleUnit } from '../../../src-main/engine/text/segmenting/assembly.ts';
import { cutUnit, partnersOf, reachingTags } from '../../../src-main/engine/text/segmenting/pieces.ts';
import { sentenceRanges } from '../../../src-main/engine/text/sentences.ts';
import { marked, notation } from '../../support/markup.ts';

function cut(text: string, language = 'en') {
  const unit = marked(text);
  return cutUnit(unit, reachingTags(unit, sentenceRanges(unit.text, language)));
}

test.each([
  ['<1>One. Two.</1>', ['One.', 'Two.']],
  ['Say <1>one. Two</1> more.', ['Say <1>one.</1>', '<1>Two</1> more.']],
  ['<1><2>One.</2> </1><3>Two</3> and <4>three.</4>', ['One.', '<3>Two</3> and <4>three.</4>']],
  ['<1/> files. Done.<2/> Next <3/>', ['<1/> files.', 'Done.<2/>', 'Next <3/>']],
  ['一つ。<1/><2>二つ。</2>', ['一つ。<1/>', '二つ。']],
])('cuts %s', (unit, pieces) => {
  expect(cut(unit).pieces.map(({ source }) => notation(source))).toEqual(pieces);
});

test.each([
  ['Say <1>one. Two</1> more.', ['Dites <1>un.</1>', '<1>Deux</1> de plus.'], 'Dites <1>un. Deux</1> de plus.'],
  ['Say <1>one. Two</1> more.', ['Dites <1>un.</1>', 'Encore <1>deux</1>.'], 'Dites <1>un. </1>Encore <1>deux</1>.'],
  [' <1>One.</1>  Two.\n', ['Un.', undefined], ' <1>Un.</1>  Two.\n'],
  ['<1>One. Two.</1>\n\nThree.', ['一つ。', '二つ。', '三つ。'], '<1>一つ。二つ。</1>\n\n三つ。'],
  ['<1>一つ。二つ。</1>三つ。', ['One.', 'Two.', 'Three.'], '<1>One. Two.</1> Three.'],
  ['一つ。二つ。', ['一个。', '两个。'], '一个。两个。'],
  ['One. Two.', ['Un. ', 'Deux.'], 'Un. Deux.'],
])('puts %s together from %j', (unit, targets, whole) => {
  const translations = targets.map((target) => target && marked(target));
  expect(notation(assembleUnit(cut(unit), translations))).toBe(whole);
});

const { content } = fc.letrec((tie) => ({
  content: fc.array(tie('item'), { maxLength: 5 }).map((items) => items.join('')),
  item: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom('a', 'Bc', ' ', '. ', '<#/>'),
    tie('content').map((inner) => `<#>${inner}</#>`),
  ),
}));

function withIds(text: string) {
  const open = [];
  let count = 0;
  return text.replace(/<\/?#\/?>/g, (tag) => {
    if (tag === '<#>') open.push(count + 1);
    return tag.replace('#', tag === '</#>' ? open.pop() : ++count);
  });
}

test('any cut gives pieces whose tags nest, and that come together as the unit was', () => {
  fc.assert(
    fc.property(content, fc.array(fc.nat(), { maxLength: 8 }), (text, offsets) => {
      const unit = marked(withIds(text as string));
      const places = offsets.map((offset) => offset % (unit.text.length + 1)).sort((a, b) => a - b);
      const ranges = places.flatMap((start, i) =>
        i % 2 === 0 && places[i + 1] > start ? { start, end: places[i + 1] } : [],
      );
      const parts = cutUnit(unit, ranges);
      for (const { source } of parts.pieces) {
        expect(partnersOf(source.tags).map((partner) => partner < 0)).toEqual(
          source.tags.map(({ kind }) => kind === 'empty'),
        );
      }
      expect(
        assembleUnit(
          parts,
          parts.pieces.map(({ source }) => source),
        ),
      ).toEqual(unit);
    }),
    { numRuns: 500 },
  );
});
