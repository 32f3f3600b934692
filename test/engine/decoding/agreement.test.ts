import { describe, expect, test } from 'vitest';
import { agreeingWords } from '../../../src-main/engine/decoding/agreement.ts';
import { Input } from '../../../src-main/engine/decoding/input.ts';
import { tokenise } from '../../../src-main/engine/text/tokens.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import { engineOf, pairsOf, translate } from '../../support/engine.ts';
import { samplePairs } from '../../support/sample.ts';

const FRENCH = pairsOf(`
  Clean the shelf. | Nettoyez la clayette.
  Clean the shelves. | Nettoyez les clayettes.
  Clean the hose. | Nettoyez le tuyau.
  Open the lid. | Ouvrez le couvercle.
  Open the lids. | Ouvrez les couvercles.
  The hose is not dry. | Le tuyau n'est pas sec.
  Replace the lamp. | Remplacez la lampe.
  Replace the hose. | Remplacez le tuyau.
  The hose must be dry. | Le tuyau doit être sec.
  The lamp is dry. | La lampe est sèche.
  The hose is damaged. | Le tuyau est endommagé.
  The lid must be replaced. | Le couvercle doit être remplacé.
  The lamp does not light. | La lampe ne brille pas.
`);

const SPANISH = pairsOf(`
  Open the door. | Abra la puerta.
  Open the doors. | Abra las puertas.
  Open the filter. | Abra el filtro.
  The filter is closed. | El filtro está cerrado.
  The filter must be closed. | El filtro debe estar cerrado.
`);

async function engineFor(pairs, target, options = {}) {
  const engine = await engineOf(pairs, options);
  engine.setLanguages({ source: 'en', target });
  return engine;
}

/** What the rules make of a target whose words translate nothing but `lastSource`, so that only the target language tells. */
function mended(engine, text, lastSource = undefined) {
  const source = plainSegment(lastSource ?? 'x');
  const input = new Input(engine.models, source, tokenise(source));
  const words = tokenise(plainSegment(text)).map(({ key }, at, all) => {
    const word = engine.base.target.vocabulary.find(key);
    return {
      word,
      sources: lastSource && at === all.length - 1 ? [0] : [],
      ...(word < 0 && { key, text: key, isBare: true }),
    };
  });
  return input.keysOf(agreeingWords(words, input)).join(' ');
}

const engine = await engineFor(FRENCH, 'fr');
const wider = await engineFor(
  FRENCH.concat(
    pairsOf(`
      Open the lid of the lamp. | Ouvrez le couvercle de la lampe.
      Open the lid of the drum. | Ouvrez le couvercle du tambour.
      Clean all the drum. | Nettoyez tout le tambour.
      Clean the drum. | Nettoyez le tambour.
      Open the door. | Ouvrez la porte.`),
  ),
  'fr',
);

describe('French', () => {
  test.each([
    ['les clayettes ne doit pas être remplacer', 'les clayettes ne doivent pas être remplacées'],
    ['la lampe du tuyau sont endommagés', 'la lampe du tuyau est endommagée'],
    ['les couvercles a été remplacé', 'les couvercles ont été remplacés'],
    ['si le tuyau est sec , la lampe est remplacé', 'si le tuyau est sec , la lampe est remplacée'],
    ['les couvercles sont à la fois endommagé', 'les couvercles sont à la fois endommagés'],
    ['la lampe doit donc être en partie remplacé', 'la lampe doit donc être en partie remplacée'],
    ['les clayettes sont de plus en plus souvent remplacé', 'les clayettes sont de plus en plus souvent remplacées'],
    ['les clayettes sont désormais source de conflit', 'les clayettes sont désormais source de conflit'],
    ['ouvrez la couvercle', 'ouvrez le couvercle'],
    ["les couvercles n'est pas remplacé", 'les couvercles ne sont pas remplacés'],
    ['la lampe ne sont pas remplacés', "la lampe n' est pas remplacée"],
    ['les clayettes sont endommagé ou remplacé .', 'les clayettes sont endommagées ou remplacées .'],
    ['elles sont remplacé', 'elles sont remplacées'],
    ['la lampe et le tuyau est endommagée', 'la lampe et le tuyau sont endommagés'],
    ['la lampe et la clayette ne doit pas être remplacé', 'la lampe et la clayette ne doivent pas être remplacées'],
    ['le tuyau est sec , la lampe est remplacé', 'le tuyau est sec , la lampe est remplacée'],
    ['les clayettes sont toutes remplacé', 'les clayettes sont toutes remplacées'],
  ])('%s', (wrong, right) => expect(mended(engine, wrong)).toBe(right));

  test.each([
    'le tuyau et la lampe sont endommagés',
    'ouvrez le couvercle et la lampe est remplacée',
    'le tuyau qui est sec , la lampe sont remplacés',
    'la plupart des clayettes sont remplacées',
    'la lampe a remplacé le tuyau',
    'les clayettes que le tuyau doit remplacer',
    'le tuyau , la lampe , le couvercle sont secs',
    'le haut de la couvercle',
    'ils veulent savoir quel est le tuyau',
    'les couvercles visés au point a ) sont remplacés',
    'une fois remplacé , le tuyau est sec',
  ])('leaves alone: %s', (text) => expect(mended(engine, text)).toBe(text));

  test.each(['smt', 'hiero', 'ebmt', 'best'])('%s keeps a plural that no example has', (name) => {
    expect(translate(engine, 'The lamps must be replaced.', name)).toBe('Les lampes doivent être remplacées.');
  });

  test.each([
    ['Open the lid of the lamps.', 'Ouvrez le couvercle des lampes.'],
    ['Open the lid of the drums.', 'Ouvrez le couvercle des tambours.'],
    ['Clean all the drums.', 'Nettoyez tous les tambours.'],
  ])('keeps the plural after another word: %s', (source, target) => {
    const suggestion = wider.translate(plainSegment(source), 'best');
    expect(suggestion.target.text).toBe(target);
    expect(suggestion.spans.map(({ text }) => text).join('')).toBe(target);
  });

  test.each(['il porte le tuyau', 'qui le porte', 'le tambour le porte'])('takes no verb for a noun: %s', (text) =>
    expect(mended(wider, text)).toBe(text),
  );

  test('an adjective agrees across an intensifier', () =>
    expect(mended(engine, 'ouvrez la lampe très sec', 'dry')).toBe('ouvrez la lampe très sèche'));

  test('a noun stays in the singular after a singular that was typed', () => {
    expect(engine.continueTyping(plainSegment('Clean the lamps.'), 'Nettoyez la ').text).toBe('lampe.');
  });

  test('a mend says what it agrees with, and its piece still cites an example', () => {
    const { spans } = engine.translate(plainSegment('The lamp is damaged.'), 'best');
    expect(spans.find(({ mends }) => mends?.some(({ reason }) => reason))).toMatchObject({
      mends: [{ was: 'endommagé', now: 'endommagée', because: 'lampe', reason: 'agreement' }],
      examples: [11],
    });
  });

  test('typing goes on in the right form', () => {
    expect(engine.continueTyping(plainSegment('The lamp is damaged.'), 'La lampe est ').text).toBe('endommagée.');
    expect(engine.continueTyping(plainSegment('The lamp is damaged.'), 'La lampe est endo').text).toBe('mmagée.');
  });

  test('a form that is neither regular nor in the examples needs a spelling dictionary', async () => {
    expect(mended(engine, 'les couvercles ne brille pas')).toBe('les couvercles ne brille pas');
    const spelling = { language: 'fr', isWellSpelt: (word) => /^brille(nt)?$/.test(word) };
    const helped = await engineFor(FRENCH, 'fr', { spelling });
    expect(mended(helped, 'les couvercles ne brille pas')).toBe('les couvercles ne brillent pas');
  });
});

test('a preposition takes in an article, but no pronoun and no part of a name', async () => {
  const [french, spanish] = await Promise.all([
    engineFor(samplePairs(), 'fr'),
    engineFor(
      pairsOf(`
        The train leaves from Cairo. | El tren sale de El Cairo.
        The ship leaves from Cairo. | El barco sale de El Cairo.
        The plane leaves from Madrid. | El avión sale de Madrid.
        The plane is late. | El avión llega tarde.`),
      'es',
    ),
  ]);
  expect(translate(french, 'Remove the cover from the water tank.')).toBe('Retirez le cache du réservoir d’eau.');
  expect(translate(french, 'Unplug the oven before cleaning it.')).toContain('avant de le nettoyer');
  expect(translate(french, 'Dry the filters before putting them back.')).toContain('avant de les remettre');
  expect(translate(spanish, 'The plane leaves from Cairo.')).toBe('El avión sale de El Cairo.');
});

test.each([
  [2, 'ouvrez le couvercle du tuyau'],
  [12, 'ouvrez le couvercle de le tuyau'],
])('where %i examples keep a preposition from its article and none joins them: %s', async (count, expected) => {
  const apart = Array.from({ length: count }, (_, at) => [
    `open the lid of the ${'z'.repeat(at + 1)}`,
    `ouvrez le couvercle de le ${'z'.repeat(at + 1)}`,
  ]);
  const engine = await engineFor([...FRENCH, ...apart], 'fr');
  expect(translate(engine, 'open the lid of the hose')).toBe(expected);
});

test('a pronoun after the preposition does not count as an article that is kept apart', async () => {
  const pronouns = Array.from({ length: 12 }, (_, at) => [
    `remember to close it ${'z'.repeat(at + 1)}`,
    `prenez soin de le fermer ${'z'.repeat(at + 1)}`,
  ]);
  const engine = await engineFor(
    [
      ...FRENCH,
      ...pronouns,
      ['open the lid of the tank', 'ouvrez le couvercle de la cuve'],
      ['a lid of glass', 'un couvercle de verre'],
    ],
    'fr',
  );
  expect(translate(engine, 'open the lid of the hose')).toBe('ouvrez le couvercle du tuyau');
});

test('only the head of a term takes the plural, where an elided word follows it', async () => {
  const withTerm = await engineFor(FRENCH, 'fr');
  withTerm.setTerms([{ source: 'power cord', target: 'cordon d’alimentation', status: 'approved' }]);
  expect(translate(withTerm, 'Clean the power cords.')).toContain('cordons d’alimentation.');
});

test('Spanish', async () => {
  expect(translate(await engineFor(SPANISH, 'es'), 'The doors must be closed.')).toBe(
    'Las puertas deben estar cerradas.',
  );
});

test.each([
  ['es', 'Beba el agua fría. El ajuste está cerrado.', ['el agua está cerrada', 'el ajuste es cerrar la puerta']],
  ['it', 'Lo scopo è salvato. Apri il file.', ['lo scopo è salvare il file', 'i file sono stati salvati']],
  ['pt', 'O objetivo é fechado. Abra a porta.', ['o objetivo é fechar a porta', 'as portas estão fechadas']],
])('sentences that are right stay so in %s', async (language, example, texts) => {
  const small = await engineFor([['An example.', example]], language);
  expect(texts.map((text) => mended(small, text))).toEqual(texts);
});
