import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { Memory } from '../../src-main/store/memory.ts';
import { exempla } from '../support/cli.ts';
import { memoryFile } from '../support/memories.ts';
import { apiAt, holdPort, serve } from '../support/server.ts';

const folder = mkdtempSync(join(tmpdir(), 'exempla-'));
afterAll(() => rmSync(folder, { recursive: true }));

it('serves the memory named, refuses a busy port, and leaves the memory in one file when stopped', async () => {
  const path = join(folder, 'acme.exempla');
  Memory.create(path, { source: 'de', target: 'en' }).close();
  const { address, stop } = await serve(path, '--dir', folder);
  try {
    const { call } = apiAt(address);
    await call('POST', '/examples', { source: { text: 'Ja' }, target: { text: 'Yes' } });
    expect((await call('GET', '/memory')).body).toMatchObject({ name: 'acme', examples: 1 });
    const second = exempla(['serve', path, '--dir', folder, '--port', new URL(address).port]);
    expect(second).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('is in use') });
  } finally {
    expect(await stop()).toBe(0);
  }
  expect(readdirSync(folder).filter((file) => /-(wal|shm)$/.test(file))).toEqual([]);
});

it('names a memory that is not there', () => {
  const { status, stderr } = exempla(['serve', join(folder, 'missing.exempla'), '--dir', folder]);
  expect([status, stderr]).toEqual([1, expect.stringContaining('missing.exempla')]);
});

it('serves other tools for one launch with --tools-port, and refuses a busy one', async () => {
  const path = memoryFile([['Close the valve.', 'Fermez la vanne.']]);
  const { nextLine, stop } = await serve(path, '--dir', folder, '--tools-port', '0');
  try {
    const [, address, key] = /^Other tools: (\S+) with the key (\w+)$/.exec((await nextLine())[0]) ?? [];
    const ask = async () => (await fetch(`${address}/translate?q=Close the valve.&langpair=en|fr&key=${key}`)).json();
    // Requests are refused until the models are trained.
    await expect
      .poll(async () => (await ask()).responseData, { timeout: 100_000 })
      .toEqual({ translatedText: 'Fermez la vanne.' });
    const second = exempla(['serve', path, '--dir', folder, '--tools-port', new URL(address).port]);
    expect(second).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('is in use') });
  } finally {
    expect(await stop()).toBe(0);
  }
  expect(JSON.parse(readFileSync(join(folder, 'preferences.json'), 'utf8')).tools.enabled).toBe(false);
});

it('comes back on its port with a new token, and takes a second one only while that is busy', async () => {
  const path = join(folder, 'ports.exempla');
  Memory.create(path, { source: 'de', target: 'en' }).close();
  const launch = async () => {
    const { address, stop } = await serve(path, '--dir', folder);
    await stop('SIGKILL');
    return new URL(address);
  };
  const first = await launch();
  const holder = await holdPort(Number(first.port));
  const [second, third] = [await launch(), await launch()];
  await holder.release();
  const last = await launch();
  expect(second.port).not.toBe(first.port);
  expect([third.port, last.port]).toEqual([second.port, first.port]);
  expect(last.search).not.toBe(first.search);
});
