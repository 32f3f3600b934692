import { expect, onTestFinished, test, vi } from 'vitest';
import lock from '../../package-lock.json' with { type: 'json' };
import { downloadElectron, findElectron, sandboxRemedy } from '../../scripts/electron.ts';
import { holdPort } from '../support/server.ts';

test('the lock file tells npm not to compile the SQLite driver, though `npm install` takes that out', () => {
  expect(lock.packages['node_modules/better-sqlite3']).toMatchObject({ gypfile: false });
});

test.skipIf(findElectron())('a failed download of Electron gives its cause', async () => {
  const { port, release } = await holdPort();
  await release();
  vi.stubEnv('ELECTRON_MIRROR', `http://127.0.0.1:${port}/`);
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(downloadElectron()).toMatch(/^[^\n]*ECONNREFUSED.*\.zip$/);
});

test.skipIf(process.platform === 'win32')(
  'a sandbox that cannot start gets its remedy, and no other fault does',
  () => {
    const stderr =
      '[1:FATAL:setuid_sandbox_host.cc(158)] The SUID sandbox helper binary was found, but is not configured';
    expect(sandboxRemedy(stderr, '/my apps/electron')).toContain("sudo chmod 4755 '/my apps/chrome-sandbox'");
    expect(sandboxRemedy('libnss3.so: cannot open shared object file', '/electron')).toBeUndefined();
  },
);
