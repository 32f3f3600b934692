import { chmodSync, copyFileSync, existsSync, linkSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { exportMemory } from '../../src-main/memory/export/export.ts';
import { Output } from '../../src-main/memory/export/output.ts';
import { Memory } from '../../src-main/store/memory.ts';
import { exempla } from '../support/cli.ts';
import { temporaryFolder } from '../support/folder.ts';
import { imported } from '../support/importing.ts';

const isPosix = process.platform !== 'win32';

async function setUp() {
  const { memory } = await imported(
    'pairs.tsv',
    'Open the valve.\tOuvrez la vanne.\nClose the tap.\tFermez le robinet.\n',
  );
  const { file } = temporaryFolder();
  const [source, reference] = [file('t.csv', 'Open the valve.\n'), file('r.csv', 'Ouvrez la vanne.\n')];
  const document = file('d.txt', 'Open the valve.\n');
  /** Every command that writes a file, less the file's name. */
  const commands = [
    ['export', memory],
    ['export-model', '--threads', '1', memory, 'arpa'],
    ['evaluate', memory, '--threads', '1', '--engine', 'tm', '--test', source, reference, '-o'],
    ['translate', memory, document, '--threads', '1', '--engine', 'tm', '-o'],
  ];
  return { memory, file, commands, source, reference, document };
}

test('no command replaces another memory, whatever its name, and none starts its work', async () => {
  const { memory, file, commands } = await setUp();
  copyFileSync(memory, file('other.csv'));
  for (const command of commands) {
    expect(exempla([...command, file('other.csv')])).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringContaining('is a memory'),
    });
  }
  expect(readFileSync(file('other.csv')).equals(readFileSync(memory))).toBe(true);
  expect(existsSync(`${memory}.cache`)).toBe(false);
});

test('no command replaces one of its inputs', async () => {
  const { commands, source, reference, document } = await setUp();
  const [, , evaluate, translate] = commands;
  for (const args of [
    [...evaluate, source],
    [...evaluate, reference],
    [...translate, document],
  ]) {
    expect(exempla(args)).toMatchObject({ status: 1, stderr: expect.stringContaining('an input') });
  }
  expect(readFileSync(reference, 'utf8')).toBe('Ouvrez la vanne.\n');
});

test.runIf(isPosix)('memories, their logs and inputs are known by any path', async () => {
  const { memory, file, document } = await setUp();
  copyFileSync(memory, file('other'));
  symlinkSync(file('other'), file('link'));
  symlinkSync(`${memory}-wal`, file('link to a log'));
  linkSync(memory, file('hard link'));
  linkSync(document, file('same document'));
  for (const [name, fault] of [
    ['link', 'is a memory'],
    ['other-wal', 'part of a memory'],
    ['other-shm', 'part of a memory'],
    ['link to a log', 'part of a memory'],
    ['hard link', 'the memory itself'],
    ['same document', 'an input'],
    ['new.EXEMPLA', 'a name for a memory'],
    ['missing/out.tmx', 'does not exist'],
  ]) {
    expect(() => new Output(file(name), memory, [document]), name).toThrow(fault);
  }
});

test('a memory that takes the name during the work is kept', async () => {
  const { memory, file } = await setUp();
  const output = new Output(file('out'), memory);
  copyFileSync(memory, file('out'));
  await expect(output.write(['text'])).rejects.toThrow('is a memory');
});

test('an empty export is written only where nothing is lost', async () => {
  const { file } = temporaryFolder();
  const memory = file('empty.exempla');
  Memory.create(memory, { source: 'en', target: 'fr' }).close();
  const old = file('old.csv', 'door,porte\n');
  await expect(exportMemory({ memory, file: old, terms: true })).rejects.toThrow('no terms to export');
  await expect(exportMemory({ memory, file: old, collection: 'Main' })).rejects.toThrow('no examples to export');
  expect(exempla(['export-model', memory, 'dictionary', old, '--threads', '1']).status).toBe(1);
  expect(readFileSync(old, 'utf8')).toBe('door,porte\n');
  expect(await exportMemory({ memory, file: file('new.csv'), terms: true })).toMatchObject({ exported: 0 });
});

test.runIf(isPosix)('what a command makes from a private memory is private', async () => {
  const { memory, file, commands } = await setUp();
  chmodSync(memory, 0o600);
  for (const [index, command] of commands.entries()) {
    const output = file(command[0] === 'translate' ? 'out.txt' : `${index}.csv`, index % 2 ? 'older' : undefined);
    expect(exempla([...command, output]).status).toBe(0);
    expect(statSync(output).mode & 0o777).toBe(0o600);
  }
});
