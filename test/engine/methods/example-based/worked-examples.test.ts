import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { plainSegment } from '../../../../src-shared/segment.ts';
import { engineOf, pairsOf, translate, workedExample } from '../../../support/engine.ts';
import { hasShared, sharedPath } from '../../../support/shared.ts';

const WORKED = Object.entries({
  book: "I haven't read the book that you lent me. | Je n'ai pas lu le livre que tu m'as prêté.",
  'doctor-es': 'The doctor treated the child. | El médico trató al niño.',
  'doctor-am': 'The doctor treated the child. | ሐኪሙ ልጁን አከመው ።',
  'phrases-es': 'The child slept at home. | El niño durmió en casa.',
  'gap-fr': 'They gave the old treaty up. | Ils ont abandonné le vieux traité.',
  'friction-fr': `I see the table. | Je vois la table.
    I see the tree. | Je vois l'arbre.`,
  'order-tr': "They can't explain where it went. | Nereye gittiğini açıklayamıyorlar.",
}).map(([name, cases]) => ({ name, memory: workedExample(name), cases: pairsOf(cases) }));

const RETOLD = readFileSync(new URL('../../../fixtures/retellings.txt', import.meta.url), 'utf8')
  .split('\n# ')
  .slice(1)
  .map((block) => {
    const [memory, ...cases] = block.split('\n> ');
    const [name, ...pairs] = memory.split('\n');
    return { name, memory: pairsOf(pairs.join('\n')), cases: pairsOf(cases.join('\n')) };
  });

/** The same case with its examples in reverse order, and each letter of the alphabet changed for another of its kind. */
function disguised({ name, memory, cases }) {
  const cycles = ['aeiou', 'bcdfghjklmnpqrstvwxz'].flatMap((cycle) => [cycle, cycle.toUpperCase()]);
  const shift = (text, steps) =>
    text.replace(/./g, (letter) => {
      const cycle = cycles.find((each) => each.includes(letter));
      return cycle ? cycle[(cycle.indexOf(letter) + steps) % cycle.length] : letter;
    });
  const disguise = ([source, target]) => [shift(source, 1), shift(target, 3)];
  return { name, memory: memory.map(disguise).reverse(), cases: cases.map(disguise) };
}

function together(...names) {
  const parts = WORKED.filter(({ name }) => names.includes(name));
  return {
    name: names.join(', '),
    memory: parts.flatMap(({ memory }) => memory),
    cases: parts.flatMap(({ cases }) => cases),
  };
}

describe.each([
  ['a worked example', WORKED],
  ['a worked example in made-up words', WORKED.map(disguised)],
  ['worked examples in one memory', [together('book', 'gap-fr', 'friction-fr'), together('doctor-es', 'phrases-es')]],
  ['a retelling', RETOLD],
])('%s', (_, stories) => {
  test.each(stories)('$name', async ({ memory, cases }) => {
    const engine = await engineOf(memory);
    for (const [source, expected] of cases) {
      const found = { ebmt: translate(engine, source, 'ebmt'), best: translate(engine, source, 'best') };
      expect(found).toEqual({ ebmt: expected, best: expected });
    }
  });
});

describe.skipIf(!hasShared)('beside 2,000 unrelated pairs', () => {
  const captions = (language) =>
    gunzipSync(readFileSync(sharedPath(`data/multi30k/train.${language}.gz`)))
      .toString()
      .split('\n', 2000);

  const inCyrillic = (pair) =>
    pair.map((text) =>
      text.replace(/[a-z]/gi, (letter) =>
        String.fromCharCode(letter.charCodeAt(0) + 'а'.charCodeAt(0) - 'a'.charCodeAt(0)),
      ),
    );

  test.each(WORKED)('$name', async ({ memory, cases }) => {
    const french = captions('fr');
    const engine = await engineOf([...captions('en').map((line, at) => [line, french[at]]), ...memory.map(inCyrillic)]);
    for (const [source, expected] of cases.map(inCyrillic)) {
      const found = { ebmt: translate(engine, source, 'ebmt'), best: translate(engine, source, 'best') };
      expect(found).toEqual({ ebmt: expected, best: expected });
    }
  });
});

test.each(['ebmt', 'best'])('%s: a mended seam says what was changed, and for which word', async (engine) => {
  const { spans } = (await engineOf(workedExample('friction-fr'))).translate(plainSegment('I see the table.'), engine);
  expect(spans.flatMap(({ mends = [] }) => mends)).toEqual([{ was: 'le', now: 'la', because: 'table' }]);
});
