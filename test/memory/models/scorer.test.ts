import { chmodSync, existsSync, readFileSync, statSync, truncateSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { expect, onTestFinished, test, vi } from 'vitest';
import { ATTENDANCE } from '../../../src-main/background/attendance.ts';
import { inForeground } from '../../../src-main/background/memory-runner.ts';
import { ScorerFiles } from '../../../src-main/memory/models/scorer-files.ts';
import { storedWeights } from '../../../src-main/memory/models/settings.ts';
import { trainMemory } from '../../../src-main/memory/models/training.ts';
import { trainScorer } from '../../../src-main/memory/scorer/training.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import { agreementPairs, TINY_RECIPE } from '../../support/agreement.ts';
import { exempla } from '../../support/cli.ts';
import { manyPairs, memoryFile, temporaryWorkspace, withStore } from '../../support/memories.ts';

const PATIENT = { timeout: 100_000, interval: 50 };
const [[SOURCE]] = agreementPairs(1, 2);
const SECRET = 'zanzibarite';
const pairs = [...manyPairs(6).map(([source]) => [source, `${SECRET} ${source}`]), ...agreementPairs(1100)];

const filesOf = <T>(path: string, read: (files: ScorerFiles) => T) =>
  withStore(path, (memory) => read(new ScorerFiles(memory, 'forward')));
const usesScorer = ({ features }) => features.some(({ name }) => name === 'neural scorer');

/** Starts a tiny network, and is cut off as soon as that has been saved with this share of its training. */
async function begin(path: string, firstShare: number) {
  const report = ({ stage }) => {
    if (stage === 'Weighing the scorer') throw new Error('Cut off');
  };
  const training = inForeground(path, { threads: 1, report }, async (runner) =>
    trainScorer({ snapshot: await trainMemory({}, runner), recipe: TINY_RECIPE, firstShare }, runner),
  );
  await expect(training).rejects.toThrow('Cut off');
}

test('the app goes on with a training while the user rests, and uses the scorer once it helps', async () => {
  const path = memoryFile(pairs);
  chmodSync(path, 0o600);
  await begin(path, 0.2);
  const memory = temporaryWorkspace().openPath(path);
  await memory.models.settled();
  const translate = () => memory.ask('translate', plainSegment(SOURCE), 'best');
  const before = await translate();
  const { progress: begun } = memory.neural.state();
  expect(memory.neural.state()).toMatchObject({ phase: 'waiting', record: undefined });
  expect(begun.done).toBeGreaterThan(0);

  let isResting = true;
  const user = setInterval(() => (isResting ? ATTENDANCE.clock.fill(0) : ATTENDANCE.note()), 5);
  onTestFinished(() => clearInterval(user));
  await vi.waitUntil(() => memory.neural.state().phase === 'learning', { ...PATIENT, interval: 5 });
  isResting = false;
  await vi.waitUntil(() => filesOf(path, ({ studyNote }) => studyNote.done) > begun.done, PATIENT);
  const paused = memory.neural.state();
  await setTimeout(300);
  expect(memory.neural.state()).toMatchObject({ phase: 'waiting', record: undefined });
  expect(memory.neural.state().progress.done).toBeLessThanOrEqual(paused.progress.done + 1);
  expect(memory.activities.isIdle).toBe(true);

  isResting = true;
  await vi.waitUntil(() => memory.neural.state().phase === 'done', PATIENT);
  expect(memory.neural.state().record).toMatchObject({ helps: true, weighedOn: 'held-out' });
  expect(usesScorer(await translate())).toBe(true);
  const { weights } = await memory.training.report();
  expect(weights.filter(usesScorer).map(({ engine }) => engine)).toEqual(['best']);

  memory.neural.switchTo(false);
  expect(memory.neural.state()).toMatchObject({ isOn: false, phase: 'off' });
  expect(await translate()).toEqual(before);
  memory.neural.switchTo(true);

  isResting = false;
  await memory.erasing(() => {
    const { store } = memory;
    for (let id = 1; id <= 6; id++) store.examples.delete(id);
    store.bin.empty();
  });
  expect(usesScorer(await translate())).toBe(true);
  for (const file of ['scorer', 'scorer-training'].map((name) => `${path}.cache/${name}`)) {
    expect(['utf8', 'utf16le'].filter((encoding) => readFileSync(file, encoding).includes(SECRET.slice(0, 6)))).toEqual(
      [],
    );
    if (process.platform !== 'win32') expect(statSync(file).mode & 0o077).toBe(0);
  }

  truncateSync(`${path}.cache/scorer`, 5000);
  expect(filesOf(path, (files) => [files.inUse(), files.scorerNote])).toEqual([undefined, undefined]);
  expect(memory.neural.state().phase).toBe('waiting');

  // Of the commands, only this one works on it.
  const train = (...flags: string[]) => exempla(['train', path, '--no-tune', '--threads', '1', ...flags]).lines.at(-1);
  train();
  expect(filesOf(path, ({ scorerNote }) => scorerNote)).toBeUndefined();
  expect(train('--neural')).toMatch(
    /^Trained the neural scorer: \+[\d.]+ BLEU on \d+ held-out examples\. Suggestions use it\.$/,
  );
  expect(storedWeights(memory.store)).toEqual({});
  expect(usesScorer(await translate())).toBe(true);
});

test('a small memory has no scorer', async () => {
  const path = memoryFile(pairs.slice(0, 20));
  expect(exempla(['train', path, '--neural', '--no-tune', '--threads', '1']).lines.at(-1)).toMatch(/^No neural scorer/);
  expect(existsSync(`${path}.cache/scorer-training`)).toBe(false);
  expect(temporaryWorkspace().openPath(path).neural.state().phase).toBe('too-small');
});
