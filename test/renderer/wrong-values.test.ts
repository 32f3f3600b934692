import { expect, test } from 'vitest';
import { wrongValues } from '../../src-renderer/screens/translate/jobs/wrong-values.ts';

const warned = (number, check, dismissed?) => ({
  id: 10 + number,
  number,
  source: { text: 'a' },
  warnings: [{ check, dismissed, message: check }],
});
const report = {
  segments: [
    warned(1, 'spaces'),
    warned(2, 'numbers'),
    warned(3, 'placeholders'),
    warned(4, 'numbers', true),
    warned(5, 'tags'),
  ],
};
const job = {
  documents: [
    { id: 7, segments: 2 },
    { id: 9, segments: 3 },
  ],
};

test.each([
  [undefined, [2, 3]],
  [7, [2]],
  [9, [3]],
])('an export of document %s names the open faults of numbers and placeholders in %o', (only, numbers) => {
  expect(wrongValues(report, job, only).map(({ number }) => number)).toEqual(numbers);
});
