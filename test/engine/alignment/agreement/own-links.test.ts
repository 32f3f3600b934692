import { expect, test } from 'vitest';
import { linksOfRareWords } from '../../../../src-main/engine/alignment/agreement/method.ts';
import { prepareLanguage } from '../../../../src-main/engine/alignment/agreement/tally.ts';
import { linksAt, packLink } from '../../../../src-main/engine/alignment/bitext.ts';
import { ScoredLinksBuilder } from '../../../../src-main/engine/alignment/scored-links.ts';
import { bitextOfLines } from '../../../support/bitext.ts';

test('a link is kept, with its scores, unless both of its words are common', () => {
  const bitext = bitextOfLines([...Array(1000).fill('the'), 'the valve'], [...Array(1000).fill('la'), 'la vanne']);
  const languages = [
    prepareLanguage(bitext.source, bitext.sourceWords, []),
    prepareLanguage(bitext.target, bitext.targetWords, []),
  ];
  const scored = new ScoredLinksBuilder();
  scored.addBest([packLink(0, 0)], []);
  scored.addBest([packLink(0, 0), packLink(0, 1), packLink(1, 1)], [packLink(1, 0), packLink(1, 1)]);
  const kept = linksOfRareWords(scored.build(), 999, languages);
  expect([0, 1].map((pair) => linksAt(kept, pair).join(' '))).toEqual(['', '0,1 1,0 1,1']);
  expect([...kept.forward, ...kept.reverse]).toEqual([255, 0, 255, 0, 255, 255]);
});
