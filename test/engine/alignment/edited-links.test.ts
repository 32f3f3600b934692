import { expect, test } from 'vitest';
import { linkNotation } from '../../../src-main/engine/alignment/bitext.ts';
import { linksAfterEdit } from '../../../src-main/engine/alignment/edited-links.ts';

function linked(source: string, target: string, notation: string) {
  const links = notation.split(' ').flatMap((link) => (link ? [link.split('-').map(Number)] : []));
  return { source: source.split(' '), target: target.split(' '), links };
}

const FORMER = linked('the red sensor', 'le capteur rouge', '0-0 1-2 2-1');

test.each([
  ['a replaced word', 'the red sensor', 'le détecteur rouge', '0-0 1-1 1-2', '0-0 1-2 2-1'],
  ['a word and its article', 'the red sensor', 'la sonde rouge', '', '0-0 1-2 2-1'],
  ['a phrase for a word', 'the red sensor', 'le boîtier de mesure rouge', '0-0', '0-0 1-4 2-1 2-2 2-3'],
  ['words that moved', 'the red sensor', 'le rouge capteur', '', '0-0 1-1 2-2'],
  ['a word replaced on both sides', 'the red lamp', 'le voyant rouge', '', '0-0 1-2 2-1'],
  ['a word added on both sides', 'the red sensor blinks', 'le capteur rouge clignote', '3-3', '0-0 1-2 2-1 3-3'],
  ['a deleted word', 'the sensor', 'le capteur', '', '0-0 1-1'],
  ['a new sentence', 'a b c d e f', 'u v w x y z', '0-5 5-0', '0-5 5-0'],
])('links follow %s', (_, source, target, aligned, expected) => {
  expect(linkNotation(linksAfterEdit(FORMER, linked(source, target, aligned)))).toBe(expected);
});
