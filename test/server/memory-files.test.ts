// What ordinary use of the files does to a running server: renaming, deleting, copying, restoring, erasing.
import {
  chmodSync,
  copyFileSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { exempla } from '../support/cli.ts';
import { temporaryFolder } from '../support/folder.ts';
import { manyPairs, memoryFile, withStore } from '../support/memories.ts';
import { apiAt, serve, upload } from '../support/server.ts';

const languages = { source: 'en', target: 'fr' };
const example = (text) => ({ source: { text }, target: { text: `${text} (fr)` } });
const sourcesIn = (path) =>
  withStore(path, ({ examples }) => Array.from(examples.texts(), ({ source }) => source.text));
const refusal = (status, words) => ({
  status,
  body: expect.objectContaining({ error: expect.stringContaining(words) }),
});
const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((name) => join(folder, name))
    .filter((path) => statSync(path, { throwIfNoEntry: false })?.isFile());

async function start(folder, ...args) {
  const server = await serve(...args, '--dir', folder);
  let stopped: Promise<number> | undefined;
  const stop = (signal = undefined) => {
    stopped ??= server.stop(signal);
    return stopped;
  };
  onTestFinished(() => stop());
  const api = apiAt(server.address);
  const window =
    (key) =>
    (method, path, body = undefined) =>
      api.call(method, path, body, { 'Exempla-Memory': key });
  const create = async (name) => window((await api.call('POST', '/memories', { name, languages })).body.key);
  return { ...api, stop, window, create };
}

async function startOnAcme(pairs = []) {
  const { folder, file } = temporaryFolder();
  const path = file('acme.exempla');
  renameSync(memoryFile(pairs), path);
  const server = await start(folder, path);
  const { key } = (await server.call('GET', '/memory')).body;
  const backUp = async () => (await server.ended(await server.call('POST', '/backups'))).result;
  return { ...server, folder, file, path, key, acme: server.window(key), backUp };
}

describe.skipIf(process.platform === 'win32')('the file of an open memory', () => {
  test('is whole after each write, and takes its writes and backups along when it is renamed', async () => {
    const { acme, path, file, folder, backUp, stop } = await startOnAcme();
    const backup = await backUp();
    await acme('POST', '/examples', example('Before'));
    await vi.waitFor(() => expect(statSync(`${path}-wal`).size).toBe(0), 30_000);
    copyFileSync(path, file('copy'));
    expect(sourcesIn(file('copy'))).toEqual(['Before']);

    renameSync(path, file('bolts.exempla'));
    expect((await acme('POST', '/examples', example('After'))).status).toBe(201);
    expect((await acme('GET', '/memory')).body.name).toBe('bolts');
    expect((await acme('GET', '/backups')).body.backups).toEqual([backup]);
    await stop('SIGKILL');
    expect(sourcesIn(file('bolts.exempla'))).toEqual(['Before', 'After']);
    expect(readdirSync(folder).filter((name) => name.startsWith('acme'))).toEqual([]);
    expect((await (await start(folder)).call('GET', '/memory')).body.name).toBe('bolts');
  });

  test('refuses writes while it is elsewhere or deleted, and takes them again once it is back', async () => {
    const { acme, path, file, create } = await startOnAcme();
    await acme('POST', '/examples', example('Before'));
    mkdirSync(file('trash'));
    renameSync(path, file('trash/acme.exempla'));
    expect(await acme('POST', '/examples', example('Lost'))).toEqual(refusal(400, 'moved, deleted or replaced'));
    expect(sourcesIn(file('trash/acme.exempla'))).toEqual(['Before']);
    renameSync(file('trash/acme.exempla'), path);
    expect((await acme('POST', '/examples', example('Back'))).status).toBe(201);

    rmSync(path);
    expect(await acme('POST', '/examples', example('Lost'))).toEqual(refusal(400, 'moved, deleted or replaced'));
    await create('acme');
    expect((await acme('POST', '/examples', example('Misfiled'))).status).toBe(409);
    expect(sourcesIn(path)).toEqual([]);
  });

  test.each(['another memory', 'an older copy of itself'])('is not ruined when %s is copied over it', async (what) => {
    const { acme, path, file, call } = await startOnAcme([['Old', 'Vieux']]);
    copyFileSync(what === 'another memory' ? memoryFile(manyPairs(2000)) : path, file('copy'));
    await acme('POST', '/examples', example('Before'));
    await vi.waitFor(() => expect(statSync(`${path}-wal`).size).toBe(0), 30_000);
    copyFileSync(file('copy'), path);
    expect((await acme('POST', '/examples', example('Stale'))).status).toBe(409);
    expect((await call('POST', '/examples', example('After'))).status).toBe(201);
    expect(sourcesIn(path)).toEqual([...sourcesIn(file('copy')), 'After']);
    expect(exempla(['backup', path]).status).toBe(0);
  });

  test('is not opened under a second name, until it is closed under the first', async () => {
    const { path, file, stop } = await startOnAcme();
    linkSync(path, file('link.exempla'));
    const importing = (memory) => exempla(['import', memory, file('a.tsv', 'en\tfr\nStop.\tArrêtez.')]);
    expect(importing(file('link.exempla')).stderr).toContain('is open under another name');
    expect(importing(path).status).toBe(0);
    await stop();
    expect(importing(file('link.exempla')).status).toBe(0);
  });

  test('refuses a write that is under way when the file goes', () => {
    const path = memoryFile([]);
    withStore(path, (memory) => {
      const write = () =>
        memory.write(() => {
          memory.terms.add({ source: 'tap', target: 'robinet', status: 'approved' });
          renameSync(path, `${path}.moved`);
        });
      expect(write).toThrow('has been moved');
    });
    expect(readdirSync(join(path, '..'))).toEqual(['test.exempla.moved']);
    expect(withStore(`${path}.moved`, ({ terms }) => terms.all())).toEqual([]);
  });
});

describe('a key', () => {
  test('leads each window to its own memory, also after a restart, while a request without one gets the last opened', async () => {
    const { folder } = temporaryFolder();
    const outside = memoryFile([]);
    const server = await start(folder, outside);
    const keys = [(await server.call('GET', '/memory')).body.key];
    for (const name of ['a', 'b']) keys.push((await server.call('POST', '/memories', { name, languages })).body.key);
    for (const key of keys) await server.window(key)('POST', '/examples', example(key));
    await server.call('POST', '/examples', example('No key'));
    await server.stop('SIGKILL');

    const again = await start(folder);
    for (const key of keys) await again.window(key)('POST', '/examples', example('Again'));
    expect((await again.call('GET', '/memory')).body.name).toBe('b');
    expect([outside, join(folder, 'a.exempla'), join(folder, 'b.exempla')].map(sourcesIn)).toEqual([
      [keys[0], 'Again'],
      [keys[1], 'Again'],
      [keys[2], 'No key', 'Again'],
    ]);
  });

  test('from before a restore cannot confirm into the job that has taken its ids', async () => {
    const { acme, call, backUp } = await startOnAcme();
    const backup = await backUp();
    const a = (await acme('POST', '/translation-jobs', upload({ 'a.txt': 'Secret of A.' }))).body;
    const [segment] = (await acme('GET', `/translation-jobs/${a.id}/segments`)).body;
    await call('POST', '/backups/restore', { name: backup.name });
    const b = (await call('POST', '/translation-jobs', upload({ 'b.txt': 'Text of B.' }))).body;
    expect(b.id).toBe(a.id);
    const route = `/translation-jobs/${a.id}/segments`;
    expect(await acme('POST', `${route}/${segment.id}/confirm`, { target: { text: 'Secret de A.' } })).toEqual(
      refusal(409, 'restored'),
    );
    expect((await call('GET', route)).body[0].target.text).toBe('');
  });

  test('is not that of a copy, nor of a backup that was written over the memory by hand', async () => {
    const { key, path, file, folder, backUp, stop } = await startOnAcme();
    const backup = await backUp();
    await stop();
    copyFileSync(path, file('copy.exempla'));
    copyFileSync(join(`${path}.backups`, backup.name), path);
    expect((await (await start(folder)).window(key)('GET', '/memory')).status).toBe(409);
  });
});

describe('backups', () => {
  test('of an earlier memory of the same name are not offered, and are kept', () => {
    const path = memoryFile([['Old', 'Vieux']]);
    const [old] = exempla(['backup', path]).lines;
    renameSync(memoryFile([['New', 'Neuf']]), path);
    const [own] = exempla(['backup', path]).lines;
    expect(exempla(['restore', path]).lines).toEqual([basename(own)]);
    expect(exempla(['restore', path, old]).stderr).toContain('an earlier memory of this name');
    expect([sourcesIn(path), sourcesIn(old)]).toEqual([['New'], ['Old']]);
  });

  test.skipIf(process.platform === 'win32')('are restored through a symbolic link, which stays', () => {
    const path = memoryFile([['Yes', 'Oui']]);
    const link = temporaryFolder().file('link.exempla');
    symlinkSync(path, link);
    const [backup] = exempla(['backup', path]).lines;
    // Where the first release kept the backups of a memory that was opened through a link.
    renameSync(`${path}.backups`, `${link}.backups`);
    withStore(link, ({ examples }) => examples.delete(1));
    expect(exempla(['restore', link, backup]).status).toBe(0);
    expect([lstatSync(link).isSymbolicLink(), sourcesIn(path)]).toEqual([true, ['Yes']]);
  });
});

test.skipIf(process.platform === 'win32')(
  'nothing beside a memory is more readable than it, and a new one is private',
  () => {
    const path = memoryFile(manyPairs(20));
    const modes = () => {
      const paths = [...filesIn(join(path, '..')), `${path}.cache`, `${path}.backups`];
      return new Set(paths.map((each) => statSync(each).mode & 0o077));
    };
    expect(statSync(path).mode & 0o777).toBe(0o600);
    chmodSync(path, 0o644);
    exempla(['train', path, '--no-tune']);
    const [backup] = exempla(['backup', path]).lines;
    expect(statSync(backup).mode & 0o044).toBe(0o044 & ~process.umask());

    chmodSync(path, 0o600);
    expect(exempla(['restore', path, backup]).status).toBe(0);
    expect(modes()).toEqual(new Set([0]));
    exempla(['backup', path]);
    exempla(['match', path, '--reverse'], { input: 'Ouvrez\n' });
    expect(modes()).toEqual(new Set([0]));
  },
);

describe('erased text', () => {
  /** The models are being trained again meanwhile, so a draft in the cache may go before it is read. */
  const bytesOf = (path) => {
    try {
      return readFileSync(path);
    } catch (error) {
      if (error.code !== 'ENOENT') throw error;
      return Buffer.alloc(0);
    }
  };
  const holders = (folder, word) =>
    filesIn(folder).filter((path) => ['utf8', 'utf16le'].some((encoding) => bytesOf(path).includes(word, 0, encoding)));

  test('is gone from the file, the cache, later backups and exported models, and older backups that hold it are named', async () => {
    const { acme, folder, path, backUp, send, call, ended } = await startOnAcme(manyPairs(400));
    const before = await backUp();
    const { id } = (await acme('POST', '/examples', example('the zyzzogeton dossier'))).body;
    await ended(await call('POST', '/training'));
    await ended(await call('POST', '/training?direction=reverse'));
    const holding = await backUp();
    expect(holders(`${path}.cache`, 'zyzzogeton').length).toBeGreaterThan(1);

    await acme('DELETE', `/examples/${id}`);
    expect((await acme('DELETE', '/bin')).body.backups).toEqual([holding.name]);
    expect(holders(folder, 'zyzzogeton')).toEqual([join(`${path}.backups`, holding.name)]);
    const later = await backUp();
    const arpa = gunzipSync(await (await send('GET', '/models/export?model=arpa')).arrayBuffer());
    expect([arpa.includes('vanne'), arpa.includes('zyzzogeton')]).toEqual([true, false]);
    await ended(await call('POST', '/training'));
    expect((await acme('GET', '/backups')).body.backups).toEqual([later, { ...holding, holdsErased: true }, before]);
    expect(exempla(['restore', path]).stderr).toContain(holding.name);
    // The command held this thread, and the server may have closed the idle connection meanwhile.
    await setTimeout(100);

    await acme('DELETE', `/backups?name=${holding.name}`);
    expect(holders(folder, 'zyzzogeton')).toEqual([]);
  });

  test('includes a deleted job, a removed document and removed extra text', async () => {
    const { acme, folder, ended, backUp } = await startOnAcme(manyPairs(50));
    const files = { 'a.txt': 'The quokka merger. '.repeat(500), 'b.txt': 'The axolotl patent. Sign here.' };
    const job = (await acme('POST', '/translation-jobs', upload(files))).body;
    // The example of a confirmed segment quotes its neighbour, which is never confirmed.
    const segments = `/translation-jobs/${job.id}/segments`;
    const { id } = (await acme('GET', segments)).body.at(-1);
    expect((await acme('POST', `${segments}/${id}/confirm`, { target: { text: 'Signez.' } })).status).toBe(200);
    await ended(await acme('POST', '/extra-texts', upload({ 'more.txt': 'le pangolin secret\n' })));
    await ended(await acme('POST', '/training'));
    const routes = {
      axolotl: `/translation-jobs/${job.id}/documents/${job.documents[1].id}`,
      quokka: `/translation-jobs/${job.id}`,
      pangolin: '/extra-texts/1',
    };
    for (const [word, route] of Object.entries(routes)) {
      expect(holders(folder, word)).not.toEqual([]);
      await acme('DELETE', route);
      expect(holders(folder, word)).toEqual([]);
    }
    expect((await backUp()).holdsErased).toBeUndefined();
  });

  test('is wiped at the next start if the erasing was cut short', async () => {
    const path = memoryFile([...manyPairs(50), ['The okapi file', 'Le dossier okapi']]);
    withStore(path, ({ examples, bin }) => {
      examples.delete(51);
      bin.empty();
    });
    expect(readFileSync(path).includes('okapi')).toBe(true);
    await start(temporaryFolder().folder, path);
    await vi.waitFor(() => expect(holders(join(path, '..'), 'okapi')).toEqual([]), 60_000);
  });
});
