import { expect, test } from 'vitest';
import { findMisspellings } from '../../../src-main/engine/proofing/spelling/misspellings.ts';
import { plainSegment } from '../../../src-shared/segment.ts';

const KNOWN = new Set("le porte ouvrir appareil l'appareil aujourd'hui tohu-bohu etc. de".split(' '));

test.each([
  ['Le portte', ['portte']],
  ['l’appareil aujourd’hui, tohu-bohu etc.', []],
  ['l’apareil porte-fenetre', ['apareil', 'fenetre']],
  ['q’appareil', ['q’appareil']],
  ['_Ouvrir ou&vrir ou\u00advrir', []],
  ['%s {nom} <b>le</b> https://exemple.fr/xyz --forcer x86 MAX_SIZE config.yaml 文件', []],
  ['le Kärcher de WiFi, d’Acme', []],
  ['Open le tank', ['Open', 'tank']],
])('in %s, %j is misspelt', (text, words) => {
  const source = plainSegment('Open the Kärcher WiFi tank by Acme');
  const found = findMisspellings(plainSegment(text), source, (word) => KNOWN.has(word.toLowerCase()));
  expect(found.map(({ start, end }) => text.slice(start, end))).toEqual(words);
});
