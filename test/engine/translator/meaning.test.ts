import { describe, expect, it } from 'vitest';
import { buildBase, ExampleBase } from '../../../src-main/engine/corpus/example-base.ts';
import { checkSegments } from '../../../src-main/engine/proofing/qa/checks.ts';
import { attested, settle } from '../../../src-main/engine/proofing/qa/excuses.ts';
import { clashesBetween } from '../../../src-main/engine/text/meaning/clashes.ts';
import { cueReaderFor } from '../../../src-main/engine/text/meaning/cues.ts';
import { WORD_LISTS } from '../../../src-main/engine/text/meaning/word-lists.ts';
import { Termbase } from '../../../src-main/engine/text/terms.ts';
import { isGrave } from '../../../src-shared/qa.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import { engineOf, exampleOf, MANUAL, pairsOf, translate } from '../../support/engine.ts';

async function frenchEngine(pairs: string[][]) {
  const engine = await engineOf(pairs);
  engine.setLanguages({ source: 'en', target: 'fr' });
  return engine;
}

describe('a suggestion', () => {
  const NEGATED = pairsOf(`
    The drum is not hot. | Le tambour n’est pas chaud.
    The door is not open. | La porte n’est pas ouverte.
    The filter is not empty. | Le filtre n’est pas vide.
  `);

  it.each(['best', 'ebmt', 'smt'])(
    'of %s negates as its source does, not as the nearest example does',
    async (name) => {
      const engine = await frenchEngine([...MANUAL, ...NEGATED]);
      expect(translate(engine, 'The tank is not empty.', name)).toMatch(/\bpas\b/);
      expect(translate(engine, 'The filter is empty.', name)).not.toMatch(/\bpas\b|n’/);
    },
  );

  it('has no stray half of a negation beside a word that is negative itself', async () => {
    const plural = pairsOf(`
      The doors are not open. | Les portes ne sont pas ouvertes.
      The tanks are not hot. | Les réservoirs ne sont pas chauds.
      Empty filters are hot. | Les filtres vides sont chauds.
    `);
    const { target, warnings } = (await frenchEngine([...MANUAL, ...plural])).translate(
      plainSegment('The tanks are empty.'),
      'best',
    );
    expect([target.text, warnings]).toEqual(['Les réservoirs sont vides.', []]);
  });

  it('says first that a negation is missing, where the memory has none to offer', async () => {
    const { warnings } = (await frenchEngine(MANUAL)).translate(plainSegment('Never open the valve.'), 'best');
    expect(warnings[0]).toBe('The negation “Never” is missing from the translation.');
  });
});

describe('QA', () => {
  async function faultsIn(target: string, pair: string[], memory: string[][] = []) {
    const languages = { source: 'en', target };
    const base = new ExampleBase(buildBase(memory.map((one, at) => exampleOf(at + 1, one))));
    [base.source.language, base.target.language] = ['en', target];
    const setting = { languages, termbase: new Termbase([], languages), others: [] };
    const [warnings] = await settle(checkSegments([exampleOf(1, pair)], setting), (all) => attested(base, all));
    return warnings.filter((warning) => warning.check === 'meaning' && isGrave(warning)).map(({ key }) => key);
  }

  it.each([
    ['fr', 'Annex II is not deleted.', 'L’annexe II est supprimée.', 'lost negation'],
    ['fr', 'Don’t shake it.', 'Secouez-le.', 'lost negation'],
    ['fr', 'It should no longer be reduced.', 'Elle doit plus être réduite.', 'lost negation'],
    ['fr', 'Shake it.', 'Ne le secouez pas.', 'added negation'],
    ['fr', 'The invalid file is not read.', 'Le fichier invalide est lu.', 'lost negation'],
    ['de', 'Take it before meals.', 'Nach dem Essen einnehmen.', 'opposite of before'],
    ['zh-CN', 'The file is saved.', '文件没有保存。', 'added negation'],
    ['ru', 'Never open it.', 'Откройте его.', 'lost negation'],
  ])('finds an error in %s: %s → %s', async (language, source, target, fault) => {
    expect(await faultsIn(language, [source, target])).toEqual([`meaning: ${fault}`]);
  });

  it.each([
    ['fr', 'Unable to open it.', 'Ne peut pas l’ouvrir.'],
    ['fr', 'It is not valid.', 'Il est invalide.'],
    ['fr', 'It is no longer used.', 'Il n’est plus utilisé.'],
    ['de', 'It is no longer used.', 'Es wird nicht mehr verwendet.'],
    ['zh-CN', 'It is no longer used.', '它不再使用。'],
    ['fr', 'Only one is left.', 'Il n’en reste qu’un.'],
    ['fr', 'Regulation No 12 applies.', 'Le règlement 12 s’applique.'],
    ['fr', 'Wait not less than a day.', 'Attendez au moins un jour.'],
    ['fr', 'Store below 25°C.', 'Conserver à une température ne dépassant pas 25°C.'],
    ['es', 'It never fails.', 'No falla nunca.'],
    ['am', 'It is not open.', 'አልተከፈተም።'],
  ])('lets pass in %s: %s → %s', async (language, source, target) => {
    expect(await faultsIn(language, [source, target])).toEqual([]);
  });

  it('learns a negative word from the memory', async () => {
    const pair = ['The pump is not working.', 'La pompe est en panne.'];
    const memory = pairsOf('The fan is not working. | Le ventilateur est en panne.\nNot working | En panne');
    expect(await faultsIn('fr', pair)).toEqual(['meaning: lost negation']);
    expect(await faultsIn('fr', pair, memory)).toEqual([]);
  });
});

describe('a fuzzy match', () => {
  it.each([
    ['Open the door.', 'Never open the door.', [['negation', '', 'Never']]],
    ['The key is valid.', 'The key is invalid.', [['negation', '', 'invalid']]],
    ['Take it before meals.', 'Take it after meals.', [['opposite', 'before', 'after']]],
    ['Take 5 mg daily.', 'Take 5 g daily.', [['quantity', '5 mg', '5 g']]],
    ['Take two tablets.', 'Take three tablets.', [['quantity', 'two', 'three']]],
    ['Take it once a day.', 'Take it twice a day.', [['quantity', 'once', 'twice']]],
    ['Take one tablet.', 'Take a tablet.', []],
    ['Do not open the door.', 'Do not open the valve.', []],
  ])('of “%s” for “%s” has its clashes marked', (example, segment, expected) => {
    const found = clashesBetween(plainSegment(example), plainSegment(segment), 'en').map((clash) => [
      clash.kind,
      clash.example.map(({ start, end }) => example.slice(start, end)).join(),
      clash.segment.map(({ start, end }) => segment.slice(start, end)).join(),
    ]);
    expect(found).toEqual(expected);
  });
});

it.each(Object.keys(WORD_LISTS))('the word list of %s compiles, and finds no cue in a full stop', (language) => {
  expect(cueReaderFor(language).cuesIn(['.'])).toEqual([]);
});

describe('an example', () => {
  const VERBS = pairsOf('Clean | Nettoyez\nCheck | Vérifiez\nReplace | Remplacez\nRemove | Retirez\nRinse | Rincez');
  const NOUNS = pairsOf(`
    filter | filtre\ndrum | tambour\ntank | réservoir\npipe | tuyau\nlid | couvercle\nfan | ventilateur
    motor | moteur\ncable | câble\nseal | joint\nsensor | capteur`);
  const ADVERBS = pairsOf('slowly | lentement\noften | souvent\ntoday | aujourd’hui\ncarefully | soigneusement');
  const SOUND = VERBS.flatMap((verb, v) =>
    NOUNS.flatMap((noun, n) =>
      [0, 1].map((shift) => {
        const adverb = ADVERBS[(v + n + shift) % ADVERBS.length];
        return [`${verb[0]} the ${noun[0]} ${adverb[0]}.`, `${verb[1]} le ${noun[1]} ${adverb[1]}.`];
      }),
    ),
  );
  const MISALIGNED = ['Never rinse the motor slowly.', 'Personnellement vérifiez le joint souvent.'];
  const RARE = ['Grease the sprocket.', 'Graissez le pignon.'];

  it.each(['trained', 'added since'])(
    'that is %s teaches nothing if misaligned, and teaches if only rare',
    async (when) => {
      const engine = await frenchEngine(when === 'trained' ? [...SOUND, MISALIGNED, RARE] : SOUND);
      if (when !== 'trained')
        for (const [at, pair] of [MISALIGNED, RARE].entries()) engine.add(exampleOf(500 + at, pair));
      for (const name of ['best', 'ebmt', 'smt', 'hiero']) {
        expect(translate(engine, 'Never rinse the motor often.', name)).not.toMatch(/personnellement|joint/i);
        expect(translate(engine, 'Check the sprocket.', name)).toBe('Vérifiez le pignon.');
      }
      expect(engine.repairMatch(plainSegment('Never rinse the motor often.'))?.target.text ?? '').not.toMatch(/joint/);
    },
  );

  it('lends its way of negating to a verb that no example negates', async () => {
    const negated = NOUNS.slice(0, 3).flatMap((noun) =>
      VERBS.slice(0, 3).map((verb) => [
        `Do not ${verb[0].toLowerCase()} the ${noun[0]}.`,
        `Ne ${verb[1].toLowerCase()} pas le ${noun[1]}.`,
      ]),
    );
    const engine = await frenchEngine([...SOUND, ...negated]);
    expect(translate(engine, 'Do not rinse the motor.', 'smt')).toBe('Ne rincez pas le moteur.');
  });
});

it('a word with an opposite is doubted where it departs from a close example and nothing has its sense', async () => {
  const engine = await frenchEngine([
    ...MANUAL,
    ['Turn the big red lever to the front.', 'Tournez le grand levier rouge vers l’avant.'],
  ]);
  const { warnings } = engine.translate(plainSegment('Turn the big red lever to the left.'), 'best');
  expect(warnings).toContain('Check the translation of “left”, for which the memory has little evidence.');
});

it('no stored weight weakens a check of meaning', async () => {
  const engine = await frenchEngine(MANUAL);
  engine.setWeights({ best: { 'lost negation': 5, words: 0.5 } });
  const { features } = engine.translate(plainSegment('Open the tank.'), 'best');
  const weightOf = (wanted: string) => features.find(({ name }) => name === wanted)?.weight;
  expect([weightOf('lost negation'), weightOf('words')]).toEqual([-20, 0.5]);
});

it('the repaired match has warnings of its own', async () => {
  const repaired = (await frenchEngine(MANUAL)).repairMatch(plainSegment('Never open the door slowly.'));
  expect(repaired?.warnings[0]).toBe('The negation “Never” is missing from the translation.');
});
