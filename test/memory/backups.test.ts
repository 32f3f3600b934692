import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { Activities } from '../../src-main/background/activities.ts';
import { inForeground } from '../../src-main/background/memory-runner.ts';
import { backUp } from '../../src-main/memory/backups/back-up.ts';
import { BackupFolder } from '../../src-main/memory/backups/folder.ts';
import { BackupKeeper } from '../../src-main/memory/backups/keeper.ts';
import { restoreBackup } from '../../src-main/memory/backups/restore.ts';
import { expired, isDue } from '../../src-main/memory/backups/rotation.ts';
import { Memory } from '../../src-main/store/memory.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import { exempla } from '../support/cli.ts';
import { spoil } from '../support/faults.ts';
import { manyPairs, memoryFile, pair, temporaryWorkspace, withStore } from '../support/memories.ts';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

const backedUp = (path, report = undefined) =>
  inForeground(path, { threads: 1, report }, (runner) => backUp('automatic', runner));
const sourcesIn = (path) =>
  withStore(path, ({ examples }) => Array.from(examples.texts(), ({ source }) => source.text));
const add = (path, source) => withStore(path, ({ examples }) => examples.add(pair(source, 'Oui')));
const backupPath = (path, { name }) => join(`${path}.backups`, name);

describe('a backup', () => {
  test('holds the state in which it began, whatever is written meanwhile', async () => {
    const path = memoryFile([['Yes', 'Oui']]);
    let writes = 0;
    const backup = await backedUp(path, () => add(path, `Later ${writes++}`));
    expect(readdirSync(`${path}.backups`)).toEqual([backup.name]);
    expect([backup.examples, sourcesIn(backupPath(path, backup))]).toEqual([1, ['Yes']]);
    expect(sourcesIn(path)).toContain('Later 0');
  });

  test('leaves nothing if it is cancelled, or if the memory is damaged, and the older ones stay', async () => {
    const path = memoryFile(manyPairs(300));
    const good = await backedUp(path);
    const cancel = () => {
      throw new Error('Cancelled');
    };
    await expect(backedUp(path, cancel)).rejects.toThrow('Cancelled');
    spoil(path, 'Open valve 150.');
    await expect(backedUp(path)).rejects.toThrow(`${path} is damaged`);
    expect(readdirSync(`${path}.backups`)).toEqual([good.name]);
  });

  test('is made unasked a minute after opening, and then only when an hour has passed and something has changed', async () => {
    const path = memoryFile([['Yes', 'Oui']]);
    vi.useFakeTimers({ toFake: ['setInterval', 'Date'] });
    onTestFinished(() => void vi.useRealTimers());
    const memory = withStore(path, ({ id, place }) => ({ id, place }));
    const activities = new Activities(memory);
    new BackupKeeper(memory, activities);
    const backupsAfter = async (time) => {
      vi.advanceTimersByTime(time);
      const ended = await Promise.all(activities.list().map(({ id }) => activities.ended(id)));
      return ended.map(({ state }) => state);
    };
    expect(await backupsAfter(59_000)).toEqual([]);
    expect(await backupsAfter(1000)).toEqual(['done']);
    expect(await backupsAfter(2 * HOUR)).toEqual(['done']);
    utimesSync(path, new Date(), new Date());
    expect(await backupsAfter(60_000)).toEqual(['done', 'done']);
  });
});

describe('rotation', () => {
  function afterWorking(days, size) {
    let backups = [];
    for (let now = 0; now < days * DAY; now += HOUR / 2) {
      if (!isDue(backups, { size, changedAt: now }, now)) continue;
      backups.unshift({ kind: 'automatic', at: now, size });
      const gone = expired(backups, now);
      backups = backups.filter((backup) => !gone.includes(backup));
    }
    return backups.map(({ at }) => (backups[0].at - at) / HOUR);
  }

  test('keeps the last hours, days and weeks, and fewer of a large memory', () => {
    expect(afterWorking(59, 1e6)).toEqual([0, 1, 2, 24, 48, 72, 96, 120, 144, 240, 408]);
    expect(afterWorking(59, 1e9)).toEqual([0, 24, 72]);
  });

  test('spares those made by hand, and what a restore replaced for a month', () => {
    const backups = [1, 29, 31].flatMap((days) =>
      ['manual', 'replaced'].map((kind) => ({ kind, at: (100 - days) * DAY })),
    );
    expect(expired(backups, 100 * DAY)).toEqual([{ kind: 'replaced', at: 69 * DAY }]);
    expect(expired(backups.slice(4), 100 * DAY)).toEqual([]);
  });

  test('is not held off by a backup from the future, and leaves other files alone', () => {
    expect(isDue([{ kind: 'automatic', at: 9 * DAY }], { size: 1, changedAt: DAY }, DAY)).toBe(true);
    const path = memoryFile([]);
    const folder = new BackupFolder(path);
    mkdirSync(folder.path);
    const names = [1, 2, 3, 4].map((hour) => `2020-01-01T0${hour}.00.00.000Z_automatic_5.exempla`);
    for (const name of [...names, 'mine.exempla']) writeFileSync(join(folder.path, name), '');
    folder.rotate();
    expect(readdirSync(folder.path)).toEqual([...names.slice(1), 'mine.exempla']);
  });
});

describe('restoring', () => {
  test('in the app takes the matches back too, and can be undone', async () => {
    const path = memoryFile([['Yes', 'Oui']]);
    const backup = await backedUp(path);
    add(path, 'Certainly');
    const workspace = temporaryWorkspace();
    const matches = () => workspace.lastOpened.ask('match', plainSegment('Certainly'), { min: 100, top: 1 });
    workspace.openPath(path);
    expect(await matches()).toHaveLength(1);

    const restoring = workspace.restore(workspace.lastOpened, backup.name);
    expect(() => workspace.lastOpened).toThrow('being restored');
    const replaced = await restoring;
    expect(await matches()).toEqual([]);
    expect(replaced).toMatchObject({ kind: 'replaced', examples: 2 });
    await workspace.restore(workspace.lastOpened, replaced.name);
    expect(sourcesIn(path)).toEqual(['Yes', 'Certainly']);
  });

  test('changes nothing if the backup is missing or no memory, or another program has the memory open', async () => {
    const path = memoryFile([['Yes', 'Oui']]);
    const [good, bad] = [await backedUp(path), await backedUp(path)];
    writeFileSync(backupPath(path, bad), 'no memory');
    const workspace = temporaryWorkspace();
    workspace.openPath(path).store.examples.add(pair('Certainly', 'Oui'));

    await expect(workspace.restore(workspace.lastOpened, '../test.exempla')).rejects.toThrow('There is no backup');
    await expect(workspace.restore(workspace.lastOpened, bad.name)).rejects.toThrow('cannot be opened. Choose another');
    expect(exempla(['restore', path, good.name]).stderr).toContain('is open in another window or program');
    const other = Memory.open(path);
    await expect(workspace.restore(workspace.lastOpened, good.name)).rejects.toThrow(
      'is open in another window or program',
    );
    other.close();
    expect(workspace.lastOpened.summary().examples).toBe(2);
    expect(workspace.backupsOf(workspace.lastOpened).backups).toEqual([{ ...bad, size: 9 }, good]);
  });

  test('is offered for a memory that will not open, whose bytes are kept', async () => {
    const path = memoryFile([['Yes', 'Oui']]);
    const backup = await backedUp(path);
    const cut = readFileSync(path).subarray(0, 9000);
    writeFileSync(path, cut);
    const workspace = temporaryWorkspace();
    expect(() => workspace.openPath(path)).toThrow('is damaged');
    expect(workspace.unopened).toEqual({ name: 'test', error: expect.stringContaining('is damaged') });

    const replaced = await workspace.restore('unopened', backup.name);
    expect([workspace.unopened, workspace.lastOpened.summary().examples]).toEqual([undefined, 1]);
    expect(readFileSync(backupPath(path, replaced)).equals(cut)).toBe(true);
  });

  test('keeps the writes that a crash left in the log, and lets none of them into the restored memory', async () => {
    const path = memoryFile([['Yes', 'Oui']]);
    const backup = await backedUp(path);
    withStore(path, ({ examples }) => {
      examples.add(pair('Certainly', 'Oui'));
      for (const suffix of ['', '-wal']) copyFileSync(path + suffix, `${path}.crashed${suffix}`);
    });
    for (const suffix of ['', '-wal']) copyFileSync(`${path}.crashed${suffix}`, path + suffix);
    const replaced = await restoreBackup(path, backup.name);
    expect([sourcesIn(path), sourcesIn(backupPath(path, replaced))]).toEqual([['Yes'], ['Yes', 'Certainly']]);
  });

  test('on the command line brings back a memory that was deleted', () => {
    const path = memoryFile([['Yes', 'Oui']]);
    const [copy] = exempla(['backup', path]).lines;
    rmSync(path);
    expect(exempla(['restore', path]).lines.map((name) => backupPath(path, { name }))).toEqual([copy]);
    expect(exempla(['restore', path, copy]).status).toBe(0);
    expect(sourcesIn(path)).toEqual(['Yes']);
  });
});
