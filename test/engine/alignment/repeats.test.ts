import { expect, test } from 'vitest';
import { trainAligner } from '../../../src-main/engine/alignment/aligner.ts';
import { linksAt } from '../../../src-main/engine/alignment/bitext.ts';
import { alignText } from '../../../src-main/engine/alignment/plain-text.ts';
import { inlineRunner } from '../../../src-main/engine/base/runner.ts';
import { bitextOfLines } from '../../support/bitext.ts';
import { sampleSentences } from '../../support/sample.ts';

const bitext = (pairs) => bitextOfLines(...[0, 1].map((side) => pairs.map((pair) => pair[side])));

test('repeating pairs changes no link, and every copy gets those of the first', async () => {
  const pairs = [...sampleSentences('oven'), ['', ''], ['oven', ''], ['', 'four']];
  const order = [...pairs.keys(), ...Array.from({ length: 200 }, (_, n) => (n * n) % pairs.length)];
  const once = (await trainAligner(bitext(pairs), {}, inlineRunner())).alignments;
  const repeated = (await alignText(bitext(order.map((at) => pairs[at])), {}, inlineRunner())).alignments;
  expect(order.map((_, at) => linksAt(repeated, at))).toEqual(order.map((at) => linksAt(once, at)));
});
