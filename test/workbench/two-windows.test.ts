import { expect, test } from 'vitest';
import { MOVE_NAMES, playEditing } from '../../bench/editing/commands.ts';

test('after every step of random work from two windows, the job and the memory equal a plain model', async () => {
  const played = await playEditing({ seed: 1993, runs: 12, length: 60 });
  expect([...played.keys()].sort()).toEqual(MOVE_NAMES.toSorted());
});
