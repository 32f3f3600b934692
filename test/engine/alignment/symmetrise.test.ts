import { expect, it } from 'vitest';
import { linkNotation, linksAt, packLink } from '../../../src-main/engine/alignment/bitext.ts';
import { ScoredLinksBuilder } from '../../../src-main/engine/alignment/scored-links.ts';
import { chooseLinks } from '../../../src-main/engine/alignment/symmetrise.ts';

const packed = (text) => text.split(' ').map((link) => packLink(...link.split('-').map(Number)));
const choose = (builder, linking) =>
  linkNotation(linksAt(chooseLinks(builder.build(), { direction: 'both', ...linking }), 0));

it.each([
  [{ direction: 'forward' }, '0-0 0-5 1-1 1-2 7-7'],
  [{ direction: 'reverse' }, '0-0 1-1 2-3 5-0'],
  [{ symmetrisation: 'intersection' }, '0-0 1-1'],
  [{ symmetrisation: 'union' }, '0-0 0-5 1-1 1-2 2-3 5-0 7-7'],
  [{ symmetrisation: 'grow-diag-final-and' }, '0-0 1-1 1-2 2-3 7-7'],
])('combines two best alignments by %o', (linking, links) => {
  const builder = new ScoredLinksBuilder();
  builder.addBest(packed('0-0 1-1 1-2 0-5 7-7'), packed('0-0 1-1 2-3 5-0'));
  expect(choose(builder, linking)).toBe(links);
});

it('holds the mean of the posteriors against the threshold', () => {
  const builder = new ScoredLinksBuilder();
  builder.add(packLink(0, 0), 0.9, 0.7);
  builder.add(packLink(0, 1), 0.8, 0);
  builder.endPair();
  const at = (threshold) => choose(builder, { symmetrisation: 'posterior', threshold });
  expect([0.39, 0.41, 0.81].map(at)).toEqual(['0-0 0-1', '0-0', '']);
});
