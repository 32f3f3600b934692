import { existsSync, statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { plainSegment } from '../../../src-shared/segment.ts';
import { toyPairs } from '../../engine/alignment/ladder/toy-language.ts';
import { exempla } from '../../support/cli.ts';
import { memoryFile, temporaryWorkspace } from '../../support/memories.ts';

const { english, french } = toyPairs(200);
const pairs = english.map((source, at) => [source, french[at].replaceAll(' euh', '')]);
const [SOURCE, TARGET] = ['a slow horse hears the green bird', 'un cheval lent entend le oiseau vert'];

test('the command line trains the channel model when it is first needed, and then reads it from the cache', () => {
  const path = memoryFile(pairs);
  const translate = (engine: string) => exempla(['translate', path, '--engine', engine], { input: SOURCE }).lines;
  translate('smt');
  expect(existsSync(`${path}.cache/channel`)).toBe(false);
  expect(translate('channel')).toEqual([TARGET]);
  const { mtimeMs } = statSync(`${path}.cache/channel`);
  expect(translate('channel')).toEqual([TARGET]);
  expect(statSync(`${path}.cache/channel`).mtimeMs).toBe(mtimeMs);
});

test('evaluation on held-out examples trains a model of its own, which is not cached', () => {
  const path = memoryFile(pairs);
  const { stdout } = exempla(['evaluate', path, '--engine', 'channel', '--json']);
  expect(JSON.parse(stdout).engines[0].scores.bleu.value).toBeGreaterThan(80);
  expect(existsSync(`${path}.cache/channel`)).toBe(false);
});

test('an open memory trains the model in the background when a call needs it', async () => {
  const memory = temporaryWorkspace().openPath(memoryFile(pairs));
  const translate = async () => (await memory.ask('translate', plainSegment(SOURCE), 'channel')).target.text;
  await expect.poll(translate, { timeout: 60_000 }).toBe(TARGET);
});
