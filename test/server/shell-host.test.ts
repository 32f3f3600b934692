import { EventEmitter, once } from 'node:events';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { Workspace } from '../../src-main/library.ts';
import { serveShell } from '../../src-main/server/shell-host.ts';
import { Memory } from '../../src-main/store/memory.ts';
import { apiAt } from '../support/server.ts';

const folder = mkdtempSync(join(tmpdir(), 'exempla-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function launch(wanted) {
  const port = Object.assign(new EventEmitter(), {
    postMessage: (news) => port.emit(Object.keys(news)[0], Object.values(news)[0]),
  });
  const shown = once(port, 'show');
  const served = serveShell(new Workspace(join(folder, 'memories')), port, wanted);
  const { call } = apiAt((await shown)[0]);
  return {
    openName: async () => (await call('GET', '/memory')).body.name,
    openKey: async () => encodeURIComponent((await call('GET', '/memory')).body.key),
    async open(path, answer) {
      const answered = once(port, answer);
      port.emit('message', { data: { open: path } });
      return (await answered)[0];
    },
    quit: () => port.emit('message', { data: 'quit' }) && served,
  };
}

it('serves the sample first, then the file that the shell names, and comes back to it', async () => {
  const path = join(folder, 'acme.exempla');
  Memory.create(path, { source: 'de', target: 'en' }).close();

  const first = await launch();
  expect(await first.open(join(folder, 'missing.exempla'), 'failure')).toContain('missing.exempla');
  expect(await first.openName()).toBe('Sample');
  const address = new URL(await first.open(path, 'show'));
  const entry = await fetch(address, { redirect: 'manual' });
  expect(entry.headers.get('Location')).toBe(`/?memory=${await first.openKey()}`);
  expect(await first.openName()).toBe('acme');
  await first.quit();
  expect(readdirSync(folder).filter((file) => file.endsWith('-wal'))).toEqual([]);

  const second = await launch();
  expect(await second.openName()).toBe('acme');
  await second.quit();

  const other = join(folder, 'other.exempla');
  Memory.create(other, { source: 'de', target: 'en' }).close();
  for (const [wanted, name] of [
    [join(folder, 'missing.exempla'), 'acme'],
    [other, 'other'],
  ]) {
    const doubleClicked = await launch(wanted);
    expect(await doubleClicked.openName()).toBe(name);
    await doubleClicked.quit();
  }

  rmSync(other);
  const third = await launch();
  expect(await third.openName()).toBe('Sample');
  await third.quit();
});
