import { expect, test } from 'vitest';
import { scarcityOf } from '../../../../src-main/engine/models/categories/habits.ts';

test('categories count in full in a small memory, and fade as it grows', () => {
  expect([0, 50_000, 225_000, 400_000, 5_000_000].map(scarcityOf)).toEqual([1, 1, 0.5, 0, 0]);
});
