import { spawnSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { copyFileSync, existsSync, readdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { inForeground } from '../../../src-main/background/memory-runner.ts';
import { prepareEngine } from '../../../src-main/memory/engines/prepare.ts';
import { createEngine } from '../../../src-main/memory/engines/update.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import { fixturePairs, manyPairs, memoryFile, pair, withStore } from '../../support/memories.ts';

const pairs = [...fixturePairs('doctor-es'), ...manyPairs(100)];

/** `built` tells whether anything had to be indexed or trained. */
async function prepare(path, readiness = 'models') {
  const report = vi.fn();
  const engine = createEngine(
    await inForeground(path, { threads: 1, report }, (runner) => prepareEngine(readiness, runner)),
  );
  const built = report.mock.calls.length > 0;
  return { built, translate: (text, name = 'best') => engine.translate(plainSegment(text), name).target.text };
}

async function trainedMemory() {
  const path = memoryFile(pairs);
  await prepare(path);
  return path;
}

describe('the model cache', () => {
  test('serves with the changes made since', async () => {
    const path = await trainedMemory();
    withStore(path, ({ examples }) => examples.edit(1, { target: plainSegment('La médica trató al paciente.') }));
    const { built, translate } = await prepare(path);
    expect([built, translate(pairs[0][0])]).toEqual([false, 'La médica trató al paciente.']);
  });

  test('holds only the index if matching was all that was needed', async () => {
    const path = memoryFile(pairs);
    expect((await prepare(path, 'index')).built).toBe(true);
    expect((await prepare(path, 'index')).built).toBe(false);
    expect(readdirSync(`${path}.cache`)).toEqual(['index']);
  });

  test.each([
    ['deleted', (path) => rmSync(`${path}.cache`, { recursive: true })],
    ['without its index', (path) => rmSync(join(`${path}.cache`, 'index'))],
    ['cut short', (path) => truncateSync(join(`${path}.cache`, 'models'), 500)],
    ['far behind', (path) => withStore(path, ({ examples }) => [9, 8, 7, 6, 5, 10].map((id) => examples.delete(id)))],
    ['without new extra text', (path) => withStore(path, ({ extraTexts }) => extraTexts.add('more', ['El niño.']))],
  ])('is built again, once, when it is %s', async (_, spoil) => {
    const path = await trainedMemory();
    spoil(path);
    const { built, translate } = await prepare(path);
    expect([built, translate('The doctor treated the child.')]).toEqual([true, 'El médico trató al niño.']);
    expect((await prepare(path)).built).toBe(false);
  });

  test('is not taken for a restored copy that has reached the same revision', async () => {
    const path = memoryFile(pairs);
    copyFileSync(path, `${path}.backup`);
    withStore(path, ({ examples }) => examples.add(pair('Good night.', 'Secreto.')));
    await prepare(path, 'index');
    copyFileSync(`${path}.backup`, path);
    withStore(path, ({ examples }) => examples.add(pair('Good night.', 'Buenas noches.')));
    expect((await prepare(path, 'index')).translate('Good night.', 'tm')).toBe('Buenas noches.');
  });

  test('is done without where it cannot be written', async () => {
    const path = memoryFile(pairs);
    writeFileSync(`${path}.cache`, 'a file in the way');
    expect((await prepare(path)).translate('The doctor treated the child.')).toBe('El médico trató al niño.');
  });

  test('is swept of what a dead writer left, but not of what a live one is writing', async () => {
    const path = memoryFile(pairs);
    await prepare(path, 'index');
    const [dead, live] = [spawnSync(process.execPath, ['-v']).pid, process.pid].map((pid) =>
      join(`${path}.cache`, `.exempla-draft_${pid}_${hostname()}_${randomUUID()}`),
    );
    for (const file of [dead, live]) writeFileSync(file, '');
    await prepare(path);
    expect([dead, live].map(existsSync)).toEqual([false, true]);
  });
});
