import { expect, it } from 'vitest';
import { alignmentErrorRate, parseGoldLinks } from '../../../bench/aer.ts';

it('takes recall from sure links and precision from possible ones too', () => {
  const gold = ['0-0 1-1 1?2', '0-1'].map(parseGoldLinks);
  const { aer, precision, recall } = alignmentErrorRate(
    [
      [
        [0, 0],
        [1, 2],
        [2, 2],
      ],
      [[0, 1]],
    ],
    gold,
  );
  expect(precision).toBe(75);
  expect(recall).toBeCloseTo(200 / 3);
  expect(aer).toBeCloseTo(100 * (1 - (2 + 3) / (4 + 3)));
});

it('names what is not a link', () => {
  expect(() => parseGoldLinks('0-0 1:2')).toThrow('"1:2" is not a link');
});
