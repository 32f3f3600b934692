import { expect, test } from 'vitest';
import { without } from '../../../../bench/ablations.ts';
import { candidatesFor } from '../../../../src-main/engine/decoding/candidates.ts';
import { phraseDecoder } from '../../../../src-main/engine/methods/phrase-based/decoder.ts';
import { Termbase } from '../../../../src-main/engine/text/terms.ts';
import { SYSTEMS } from '../../../../src-main/engine/translator/systems.ts';
import { plainSegment } from '../../../../src-shared/segment.ts';
import { engineOf, pairsOf, workedExample } from '../../../support/engine.ts';

const KEYS = pairsOf(`
  Copy the key | Copiez la clé
  Delete the key | Supprimez la clé
  The key expired | La clé expira
  My old keyboard has one key | Mon vieux clavier a une touche
  The door broke | La porte cassa
  My keyboard broke | Mon clavier cassa
  My door has one lock | Ma porte a une serrure
  new | nouvelle
  My old book | Mon vieux livre
`);
const FRONTED = pairsOf(`
  I know where it went | Nereye gittiğini biliyorum
  She said where it went | Nereye gittiğini söyledi
  We asked where it went | Nereye gittiğini sorduk
  I know | Biliyorum
  She said | Söyledi
  We asked | Sorduk
  They forgot | Unuttular
`);
const AUNT = pairsOf(`
  Yesterday my old aunt from the north bought bread | Brot kaufte gestern meine alte Tante aus dem Norden
  bread | Brot
  milk | Milch
  my old aunt | meine alte Tante
  from the north | aus dem Norden
  Yesterday | gestern
  bought | kaufte
`);

/** The parts back each other up, so each is tried with those switched off that could stand in for it. */
test.each([
  [
    'repair',
    ['gaps', 'categories'],
    AUNT,
    'Yesterday my old aunt from the north bought milk',
    /^Milch kaufte gestern meine/,
  ],
  [
    'gaps',
    ['repair', 'categories'],
    workedExample('gap-fr'),
    'They gave the old treaty up.',
    /^Ils ont abandonné le vieux traité\.$/,
  ],
  ['friction', [], workedExample('friction-fr'), 'I see the table.', /^Je vois la table\.$/],
  [
    'overlap',
    ['repair', 'gaps', 'categories', 'friction', 'fuzzy-match features'],
    FRONTED,
    'They forgot where it went',
    /^Nereye gittiğini unuttular$/,
  ],
  [
    'fuzzy-match features',
    ['repair', 'gaps', 'categories', 'occurrence weighting'],
    KEYS,
    'My keyboard has one new key',
    /touche/,
  ],
  [
    'occurrence weighting',
    ['repair', 'gaps', 'categories', 'fuzzy-match features'],
    KEYS,
    'My keyboard has one new key',
    /touche/,
  ],
])('%s', async (part, standIns, pairs, source, expected) => {
  const { models } = await engineOf(pairs);
  const translated = (off) => {
    const decoder = phraseDecoder(without(SYSTEMS.best, off));
    return candidatesFor(models, plainSegment(source), {
      decoder,
      weights: decoder.defaultWeights,
      terms: new Termbase(),
      count: 1,
    })[0].text;
  };
  expect(translated(standIns)).toMatch(expected);
  expect(translated([...standIns, part])).not.toMatch(expected);
});
