// A file that is no memory or is from a newer version is in `store/memory.test.ts`, a damaged or missing cache in
// `models/prepare.test.ts`, and a dead engine in `models/keeper.test.ts`.
import { execFile } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { withRemedy } from '../../src-main/background/file-faults.ts';
import { Workspace } from '../../src-main/library.ts';
import { BackupFolder } from '../../src-main/memory/backups/folder.ts';
import { Memory } from '../../src-main/store/memory.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import { cliPath } from '../support/cli.ts';
import { MANUAL } from '../support/engine.ts';
import { canLimitFiles, limitFiles, spoil, whileReadOnly } from '../support/faults.ts';
import { temporaryFolder } from '../support/folder.ts';
import { manyPairs, memoryFile, pair, temporaryWorkspace, withStore } from '../support/memories.ts';
import { apiAt, serve, upload } from '../support/server.ts';

const table = (pairs) => pairs.map((cells) => `${cells.join('\t')}\n`).join('');
const count = (path) => withStore(path, ({ examples }) => examples.count());
const translate = async (memory, text) => (await memory.ask('translate', plainSegment(text), 'best')).target.text;

describe('a full disk', () => {
  test('refuses a write whole, and says so', () => {
    const path = memoryFile(MANUAL);
    withStore(path, (memory) => {
      const addMany = () => memory.write(() => manyPairs(500).map((sides) => memory.examples.add(pair(...sides))));
      memory.db.pragma('max_page_count = 1');
      expect(addMany).toThrow('the disk is full. Free some space');
      expect(memory.examples.count()).toBe(MANUAL.length);
      memory.db.pragma('max_page_count = 100000');
      expect(addMany()).toHaveLength(500);
    });
  });

  test.skipIf(!canLimitFiles)('leaves the app matching, and all goes on once there is room', async () => {
    const path = memoryFile(MANUAL);
    const server = await serve(path, '--dir', dirname(path));
    onTestFinished(() => server.stop('SIGKILL'));
    const { call, ended } = apiAt(server.address);
    const confirm = (n) => call('POST', '/examples', pair(`Yes ${n}`, `Oui ${n}`));
    const importing = async () => ended(await call('POST', '/imports', upload({ 'a.tsv': table(manyPairs(500)) })));
    expect((await confirm(1)).status).toBe(201);

    // Room for the upload, and not for the pages of one write.
    limitFiles(server.pid, 20_000);
    const remedy = expect.stringContaining('Check the disk and its free space');
    expect(await confirm(2)).toEqual({ status: 400, body: expect.objectContaining({ error: remedy }) });
    expect(await importing()).toMatchObject({ state: 'failed', error: remedy });
    expect(await ended(await call('POST', '/backups'))).toMatchObject({ state: 'failed', error: remedy });
    expect(readdirSync(`${path}.backups`)).toEqual([]);
    expect((await call('POST', '/matches', { source: { text: 'Yes 1' }, min: 100 })).body).toHaveLength(1);

    limitFiles(server.pid, 'unlimited');
    expect((await confirm(2)).status).toBe(201);
    expect(await importing()).toMatchObject({ state: 'done' });
    expect([await server.stop(), count(path)]).toEqual([0, MANUAL.length + 502]);
  });

  test('is not filled by a backup', async () => {
    const write = vi.fn();
    await expect(new BackupFolder(memoryFile([])).add('manual', 2 ** 60, write)).rejects.toThrow(
      'too full for a backup',
    );
    expect(write).not.toHaveBeenCalled();
  });
});

test.skipIf(!process.geteuid)('a read-only folder is named with the remedy, and left as it is', async () => {
  const path = memoryFile(MANUAL);
  const folder = dirname(path);
  const before = readFileSync(path);
  const refusalOf = async (work) =>
    withRemedy(
      await Promise.resolve()
        .then(work)
        .catch((error) => error),
    );
  const refusals = await whileReadOnly(folder, () =>
    Promise.all(
      [
        () => Memory.open(path),
        () => new Workspace(folder).create('new', { source: 'en', target: 'fr' }),
        () => new BackupFolder(path).add('manual', 1, vi.fn()),
      ].map(refusalOf),
    ),
  );
  for (const { name, message } of refusals) {
    expect([name, message]).toEqual(['UserError', expect.stringMatching(/folder.* writable|work in another folder/)]);
    expect(message).toContain(folder);
  }
  expect([readdirSync(folder), readFileSync(path).equals(before)]).toEqual([['test.exempla'], true]);
});

describe('a damaged memory', () => {
  test('that still opens is named by whatever meets the damage, and ends nothing', async () => {
    const path = memoryFile(manyPairs(300));
    spoil(path, 'Open valve 150.');
    const memory = temporaryWorkspace().openPath(path);
    expect(() => memory.store.examples.get(151)).toThrow(`${path} is damaged. Restore it from a backup`);
    await expect(translate(memory, 'Open valve 1.')).rejects.toThrow(`${path} is damaged`);
  });

  test('does not keep the app from starting if it is the sample', async () => {
    const workspace = temporaryWorkspace();
    mkdirSync(workspace.folder);
    writeFileSync(join(workspace.folder, 'Sample.exempla'), 'written over');
    expect((await workspace.openSample()).summary().name).toBe('Sample 2');
    expect(readFileSync(join(workspace.folder, 'Sample.exempla'), 'utf8')).toBe('written over');
  });
});

test('an activity whose thread dies fails with the cause, and the old models serve until it is started again', async () => {
  const memory = temporaryWorkspace().openPath(memoryFile(MANUAL));
  await memory.models.settled();
  await translate(memory, 'Clean the tank.');
  process.once('worker', (thread) => thread.terminate());
  const { id } = await memory.models.train();
  expect(await memory.activities.ended(id)).toMatchObject({
    state: 'failed',
    error: expect.stringContaining('thread stopped'),
  });
  await memory.models.settled();
  expect(memory.models.state().halted).toContain('Training failed: A background thread stopped');
  expect(await translate(memory, 'Clean the tank.')).toBe('Nettoyez le réservoir.');
  expect(await memory.activities.ended((await memory.models.train()).id)).toMatchObject({ state: 'done' });
});

test('the command line imports and trains while the app confirms, and each has what the other wrote', async () => {
  const path = memoryFile(MANUAL);
  const memory = temporaryWorkspace().openPath(path);
  const file = temporaryFolder().file('valves.tsv', table(manyPairs(300)));
  const command = (...args) => promisify(execFile)(process.execPath, [cliPath, ...args, '--threads', '1']);
  let confirmed = 0;
  const confirm = () => memory.store.examples.add(pair(`Yes ${++confirmed}`, `Oui ${confirmed}`));
  const confirming = setInterval(confirm, 20);
  onTestFinished(() => clearInterval(confirming));

  await command('import', path, file);
  expect(await memory.ask('match', plainSegment('Open valve 299.'), { min: 100, top: 1 })).toHaveLength(1);
  const known = memory.store.examples.count();
  const { stdout } = await command('train', path, '--no-tune');
  clearInterval(confirming);
  expect(Number(/Trained on (\d+)/.exec(stdout)[1])).toBeGreaterThanOrEqual(known);
  expect(count(path)).toBe(MANUAL.length + 300 + confirmed);
});
