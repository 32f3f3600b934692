import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rangesAfter, replaced } from '../../src-shared/replacing.ts';
import { marked, notation } from '../support/markup.ts';

function replace(written: string, found: string, becomes: string) {
  const segment = marked(written);
  const start = segment.text.indexOf(found);
  return replaced(segment, [{ start, end: start + found.length, becomes }]);
}

test.each([
  ['la <1>vanne</1> ici', 'vanne', 'soupape de sûreté', 'la <1>soupape de sûreté</1> ici'],
  ['la <1>vanne</1> ici', 'la vanne', 'le robinet', 'le <1>robinet</1> ici'],
  ['la <1>vanne</1> ici', 'la vanne', 'l’obturateur', 'l’<1>obturateur</1> ici'],
  ['la <1>vanne</1> ici', 'la vanne', 'la grande vanne', 'la grande <1>vanne</1> ici'],
  ['the <1>red</1> valve', 'the red valve', 'a blue water tap', 'a <1>blue</1> water tap'],
  ['<1>red</1> valve', 'red valve', 'big red tap', 'big <1>red</1> tap'],
  ['<1>red</1> valve', 'red valve', 'valve red', 'valve <1>red</1>'],
  ['<1>Shut the</1> valve', 'the valve', 'a water tap', '<1>Shut a</1> water tap'],
  ['<1>red </1>valve', 'red valve', 'blue tap', '<1>blue </1>tap'],
  ['<1>red</1> <2>valve</2>', 'red valve', 'blue tap', '<1>blue</1> <2>tap</2>'],
  ['the <1>red</1> valve', 'the red valve', 'the valve', 'the <1></1>valve'],
  ['press<1/> twice', 'press twice', 'hit once more', 'hit<1/> once more'],
  ['<1>valve</1>s', 'valves', 'taps', '<1>tap</1>s'],
  ['<1>O</1>pen', 'Open', 'Launch', '<1>L</1>aunch'],
  ['<1>赤い</1>車', '赤い車', '青いバス', '<1>青い</1>バス'],
  ['<1>Note</1>', '', '« ', '« <1>Note</1>'],
])('in %s, "%s" becomes "%s"', (written, found, becomes, expected) => {
  expect(notation(replace(written, found, becomes))).toBe(expected);
});

test('where plain words are replaced with bold ones, no more words are bold than before', () => {
  const words = (...choices: string[]) => fc.array(fc.constantFrom(...choices), { minLength: 1, maxLength: 4 });
  const [old, now] = [words('a', 'b', 'c'), words('w', 'x', 'y')];
  fc.assert(
    fc.property(old, old, old, now, (before, bold, after, put) => {
      const written = `${before.join(' ')} <1>${bold.join(' ')}</1> ${after.join(' ')}`;
      const { text, tags } = replace(written, marked(written).text, put.join(' '));
      expect(text.slice(tags[0].at, tags[1].at).split(' ')).toHaveLength(Math.min(bold.length, put.length));
    }),
    { seed: 1 },
  );
});

test('tells where the new texts stand', () => {
  const substitutions = [
    { start: 0, end: 2, becomes: 'xyz' },
    { start: 4, end: 6 },
  ];
  expect(rangesAfter(substitutions)).toEqual([
    { start: 0, end: 3 },
    { start: 5, end: 5 },
  ]);
});
