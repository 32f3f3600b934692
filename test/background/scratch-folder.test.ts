import { spawnSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Workspace } from '../../src-main/library.ts';
import { startServer } from '../../src-main/server/server.ts';
import { temporaryFolder } from '../support/folder.ts';

const KILLED_UPLOAD = `
  const { receiveUploads } = await import('./src-main/background/upload.ts');
  await receiveUploads([{ name: 'a.tmx', bytes: [Buffer.from('secret')] }]);
  process.kill(process.pid, 'SIGKILL');`;

test.runIf(process.platform !== 'win32')(
  'a killed import’s upload is private, and gone at the next start',
  async () => {
    const [temporary, data] = [temporaryFolder().folder, temporaryFolder().folder];
    vi.stubEnv('TMPDIR', temporary);
    onTestFinished(() => void vi.unstubAllEnvs());
    spawnSync(process.execPath, ['--import', 'tsx', '--input-type=module', '-e', KILLED_UPLOAD]);
    const left = () => readdirSync(temporary).filter((name) => name.includes('exempla'));
    const folder = join(temporary, left()[0]);
    expect([folder, join(folder, '0')].map((path) => statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);

    await (await startServer(new Workspace(data))).close();
    expect(left()).toEqual([]);
  },
);
