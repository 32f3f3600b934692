import { expect, test } from 'vitest';
import { Familiarity } from '../../../src-main/engine/corpus/familiarity.ts';

test('words are scarce until they have 10,000 occurrences in all, and not at all from 80,000', () => {
  const scarcities = [0, 10_000, 45_000, 80_000, 5_000_000].map((count) => new Familiarity(count).scarcity);
  expect(scarcities).toEqual([1, 1, 0.5, 0, 0]);
});
