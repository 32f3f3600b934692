import { expect, test } from 'vitest';
import { plainSegment } from '../../../../src-shared/segment.ts';
import { engineOf } from '../../../support/engine.ts';
import { samplePairs } from '../../../support/sample.ts';

const engine = await engineOf(samplePairs());

test.each([
  'Clean the element.',
  'Check the level of oil.',
  'Remove the accessory from the drawer.',
  'Read the installation label.',
])('a seam that the memory rules out loses to one that it allows: %s', (source) => {
  const { target, alternatives } = engine.translate(plainSegment(source), 'best', { alternatives: 60 });
  const unelided = /\b(de|le|la) [aeéio]/;
  const barred = ({ features }) => features.find(({ name }) => name === 'barred seam').value > 0;
  expect(target.text).not.toMatch(unelided);
  expect(alternatives.filter((each) => / de [aeé]| l[ae] [aeé]/.test(each.target.text) && !barred(each))).toEqual([]);
});
