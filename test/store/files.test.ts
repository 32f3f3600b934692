import { spawnSync } from 'node:child_process';
import { chmodSync, chownSync, existsSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { hostname } from 'node:os';
import { describe, expect, test } from 'vitest';
import { type Access, accessOf, makeFolder, replaceFile, replaceFileSync } from '../../src-main/store/files.ts';
import { temporaryFolder } from '../support/folder.ts';

const modeOf = (path: string) => statSync(path).mode & 0o777;
const isPosix = process.platform !== 'win32';

describe.each([
  ['replaceFile', replaceFile],
  ['replaceFileSync', async (path: string, text: string, access?: Access) => replaceFileSync(path, text, access)],
])('%s', (_name, replace) => {
  test.runIf(isPosix)('writes through a link, also to a file that does not exist yet', async () => {
    const { file } = temporaryFolder();
    file('real/old', 'old');
    for (const name of ['old', 'new']) {
      symlinkSync(`real/${name}`, file(name));
      await replace(file(name), 'text');
      expect(lstatSync(file(name)).isSymbolicLink()).toBe(true);
      expect(readFileSync(file(`real/${name}`), 'utf8')).toBe('text');
    }
  });

  test.runIf(isPosix)('allows no more than the old file or the source does', async () => {
    const { file } = temporaryFolder();
    for (const [old, source, expected] of [
      [0o600, 0o644, 0o600],
      [0o664, 0o640, 0o640],
      [0o664, 0o666, 0o664],
      [undefined, 0o400, 0o600],
    ] as const) {
      const path = file(`${old}-${source}`, old && 'old');
      if (old) chmodSync(path, old);
      chmodSync(file(`source-${source}`, ''), source);
      await replace(path, 'text', accessOf(file(`source-${source}`)));
      expect(modeOf(path)).toBe(expected);
    }
  });

  test.runIf(process.getuid?.() === 0)('gives the group’s permissions to the source’s group', async () => {
    const { file } = temporaryFolder();
    chmodSync(file('source', ''), 0o640);
    chownSync(file('source'), 0, 4321);
    await replace(file('out'), 'text', accessOf(file('source')));
    expect([modeOf(file('out')), statSync(file('out')).gid]).toEqual([0o640, 4321]);
  });

  test('names the file, not its draft, in an error', async () => {
    const path = temporaryFolder().file('missing/out');
    await expect(replace(path, '')).rejects.toMatchObject({ code: 'ENOENT', path });
  });
});

test('a stream that fails leaves the old file and no draft', async () => {
  const { folder, file } = temporaryFolder();
  async function* failing() {
    yield 'half';
    throw new Error('broken');
  }
  await expect(replaceFile(file('out', 'old'), failing())).rejects.toThrow('broken');
  expect([readdirSync(folder), readFileSync(file('out'), 'utf8')]).toEqual([['out'], 'old']);
});

test('the drafts of dead processes are swept away, and those of live ones stay', async () => {
  const { file } = temporaryFolder();
  const [dead, live] = [spawnSync(process.execPath, ['--version']).pid, process.pid].map((pid) =>
    file(`.exempla-draft_${pid}_${hostname()}_${crypto.randomUUID()}`, 'half'),
  );
  await replaceFile(file('out'), '');
  expect([existsSync(dead), existsSync(live)]).toEqual([false, true]);
});

test.runIf(isPosix)('a folder can be entered only by those who may read the source', () => {
  const { file } = temporaryFolder();
  makeFolder(file('folder'), { mode: 0o640 });
  expect(modeOf(file('folder')) & 0o727).toBe(0o700);
});
