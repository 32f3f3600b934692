import { expect, onTestFinished, test } from 'vitest';
import { openMemory } from '../src-main/library.ts';
import { createSample } from '../src-main/memory/sample.ts';
import { temporaryFolder } from './support/folder.ts';

/** About a point under the scores in docs/testing.md. A change that raises those should raise these. */
const FLOOR = { bleu: 49, chrf: 70.5 };

/** Each holds out 100 other examples. One sentence moves the score of a single draw by up to a point. */
const SEEDS = [1, 2, 3];

test('`best` keeps its quality on examples held out of the sample', async ({ annotate }) => {
  const path = temporaryFolder().file('Sample.exempla');
  await createSample(path);
  const memory = await openMemory(path, { threads: 1 });
  onTestFinished(() => memory.close());

  const mean = { bleu: 0, chrf: 0 };
  for (const seed of SEEDS) {
    const [{ scores }] = (await memory.evaluate({ engines: ['best'], size: 100, seed })).engines;
    mean.bleu += scores.bleu.value / SEEDS.length;
    mean.chrf += scores.chrf.value / SEEDS.length;
  }
  await annotate(`BLEU ${mean.bleu.toFixed(2)}, chrF ${mean.chrf.toFixed(2)}`);
  expect.soft(mean.bleu, 'BLEU').toBeGreaterThan(FLOOR.bleu);
  expect.soft(mean.chrf, 'chrF').toBeGreaterThan(FLOOR.chrf);
});
