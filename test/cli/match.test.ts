import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { exempla } from '../support/cli.ts';
import { memoryFile } from '../support/memories.ts';

test('exempla match gives the best matches for each line, without training', () => {
  const path = memoryFile([
    ['Open valve 2 slowly.', 'Ouvrez lentement la vanne 2.'],
    ['Close valve 3 slowly.', 'Fermez lentement la vanne 3.'],
  ]);
  const match = (...options) =>
    exempla(['match', path, ...options], { input: 'Close valve 2 slowly.\n\nGood night\n' }).lines.map((line) =>
      JSON.parse(line),
    );
  const close = { id: 2, score: 99, source: 'Close valve 3 slowly.', target: 'Fermez lentement la vanne 3.' };

  expect(match()).toEqual([[close, expect.objectContaining({ id: 1, score: 75 })], [], []]);
  expect(match('--top', '1', '--threads', '1')[0]).toEqual([close]);
  expect(match('--min', '76')[0]).toEqual([close]);
  expect(readdirSync(`${path}.cache`)).toEqual(['index']);
});
