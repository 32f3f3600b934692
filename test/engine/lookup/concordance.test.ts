import fc from 'fast-check';
import { expect, test } from 'vitest';
import { buildIndex } from '../../../src-main/engine/corpus/indexing.ts';
import { concordance } from '../../../src-main/engine/lookup/concordance/concordance.ts';
import { Engine } from '../../../src-main/engine/translator/engine.ts';
import { engineOf, exampleOf, MANUAL, pairsOf } from '../../support/engine.ts';

const PAIRS = [
  ...MANUAL,
  ...pairsOf(`
    Close the tank. | Fermez la cuve.
    Clean the filters. | Nettoyez les filtres.
  `),
];
const engine = await engineOf(PAIRS);
const untrained = (pairs) => new Engine(buildIndex(pairs.map((pair, at) => exampleOf(at + 1, pair))));

const search = (text, more = {}, from = engine) =>
  concordance(from.base, from.trained?.links, { text, side: 'source', limit: 50, ...more });
const marked = (hit, side) => hit[`${side}Marks`].map(({ start, end }) => hit[side].text.slice(start, end)).join('…');
const pairs = ({ hits }) => hits.map((hit) => `${marked(hit, 'source')} = ${marked(hit, 'target')}`);

test('translations are marked and ranked, and one can be chosen', () => {
  const { translations } = search('tank');
  expect(translations.map(({ text, count }) => `${text} ${count}`)).toEqual(['réservoir 3', 'cuve 1']);
  expect(pairs(search('tank', { translation: translations[1].key }))).toEqual(['tank = cuve']);
  expect(pairs(search('CUVE', { side: 'target' }))).toEqual(['tank = cuve']);
});

test('other forms follow the very words, unless these are quoted', () => {
  expect(pairs(search('the filters'))).toEqual([
    'the filters = les filtres',
    ...Array(2).fill('the filter = le filtre'),
  ]);
  expect(search('"the filters"').total).toBe(1);
  expect([search('appl').total, search('appl*').total]).toEqual([0, 2]);
  expect(search('reservoir', { side: 'target' }).total).toBe(3);
  expect([search('2.4').total, search('2.5').total, search('?!').total]).toEqual([1, 0, 0]);
});

test.each([
  ['oeuvre', 'œuvre'],
  ['ŒUVRE', 'oeuvre'],
  ['strasse', 'Straße'],
  ['fichier', '\ufb01chier'],
  ['abc', 'ＡＢＣ'],
  ['eco mode', 'Eco™ mode'],
  ['open', '_Open'],
])('%s finds %s', (typed, written) => {
  const { hits } = search(typed, {}, untrained([[`The ${written} here`, 'Ici']]));
  expect(hits.map((hit) => marked(hit, 'source'))).toEqual([written]);
});

test('words that are nowhere a phrase are found apart', () => {
  expect(search('slowly open')).toMatchObject({ total: 1, scattered: true, translations: [] });
});

test('it works without models, and follows changes', () => {
  const bare = untrained(PAIRS);
  expect(pairs(search('slowly', {}, bare))).toEqual(['slowly = ']);
  bare.add(exampleOf(99, ['Turn the knob.', 'Tournez le bouton.']));
  expect(search('knob', {}, bare).total).toBe(1);
  bare.remove(99);
  expect(search('knob', {}, bare).total).toBe(0);
});

test('it finds the examples that a plain search of the text does', () => {
  const words = (maxLength) => fc.array(fc.constantFrom('a', 'b', 'c', '7'), { minLength: 1, maxLength });
  fc.assert(
    fc.property(fc.array(words(8), { minLength: 1, maxLength: 8 }), words(3), (sentences, phrase) => {
      const bare = untrained(sentences.map((sentence) => [sentence.join(', '), 'x']));
      const { hits, scattered } = search(phrase.join(' '), {}, bare);
      const ids = sentences.flatMap((sentence, at) => (sentence.join('').includes(phrase.join('')) ? at + 1 : []));
      expect(scattered ? [] : hits.map(({ id }) => id)).toEqual(ids.reverse());
      if (!scattered) for (const hit of hits) expect(marked(hit, 'source')).toBe(phrase.join(', '));
    }),
  );
});
