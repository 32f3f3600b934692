import { existsSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Workspace } from '../../src-main/library.ts';
import { startServer } from '../../src-main/server/server.ts';
import { temporaryFolder } from '../support/folder.ts';
import { apiAt, upload } from '../support/server.ts';

// The tests must not fill the trash of whoever runs them, or open windows.
const system = vi.hoisted(() => ({ trash: vi.fn(), open: vi.fn() }));
vi.mock('trash', () => ({ default: system.trash }));
vi.mock('open', () => ({ default: system.open }));

const languages = { source: 'en', target: 'fr' };
const example = (text) => ({ source: { text }, target: { text: `${text} (fr)` } });

async function start() {
  const { folder } = temporaryFolder();
  const workspace = new Workspace(folder);
  const server = await startServer(workspace);
  onTestFinished(() => server.close().then(() => workspace.close()));
  const api = apiAt(server.address);
  const window = (key) => {
    const headers = { 'Exempla-Memory': key };
    const call = (method, path, body = undefined) => api.call(method, path, body, headers);
    return Object.assign(call, { send: (path) => api.send('GET', path, undefined, headers) });
  };
  const create = async (name, pair = languages) =>
    window((await api.call('POST', '/memories', { name, languages: pair })).body.key);
  const listed = async () => (await api.call('GET', '/memories')).body;
  const names = async () => (await listed()).map(({ name }) => name);
  return { ...api, folder, window, create, listed, names };
}

test('a renamed memory keeps its windows, its backups and every write around the rename', async () => {
  const { create, folder, names, ended } = await start();
  await create('other');
  const acme = await create('acme');
  await acme('POST', '/examples', example('One'));
  await ended(await acme('POST', '/backups'));
  const [renamed] = await Promise.all([acme('PATCH', '/memory', { name: ' Bolts ' }), acme('GET', '/memory')]);
  expect(renamed.status).toBe(204);
  await acme('POST', '/examples', example('Two'));
  expect((await acme('GET', '/memory')).body).toMatchObject({ name: 'Bolts', examples: 2 });
  expect((await acme('GET', '/backups')).body.backups).toHaveLength(1);
  expect(readdirSync(folder).filter((name) => name.startsWith('acme'))).toEqual([]);

  expect((await acme('PATCH', '/memory', { name: 'other' })).body.code).toBe('exists');
  expect((await acme('PATCH', '/memory', { name: '../up' })).body.code).toBe('invalid');
  expect(await names()).toEqual(['Bolts', 'other']);
});

test('a renamed reference is followed, and is taken neither for its copy nor for the one whose name it takes', async () => {
  const { create, call, folder, listed } = await start();
  const [old, fresh, acme] = [await create('terms'), await create('new terms'), await create('acme')];
  await fresh('POST', '/terms', { source: 'pump', target: 'pompe', status: 'approved' });
  const packed = new Uint8Array(await (await old.send('/memory/packed')).arrayBuffer());
  await call('POST', '/memories/packed', upload({ 'a copy.exempla': packed }));
  for (const name of ['terms', 'new terms']) await acme('POST', '/references', { name });
  const attached = async () => (await acme('GET', '/references')).body.map(({ name, fault }) => fault?.code ?? name);
  expect([(await old('GET', '/memory/borrowers')).body, (await acme('GET', '/memory/borrowers')).body]).toEqual([
    ['acme'],
    [],
  ]);

  await old('PATCH', '/memory', { name: 'old terms' });
  await fresh('PATCH', '/memory', { name: 'terms' });
  expect(await attached()).toEqual(['old terms', 'terms']);
  expect((await listed()).at(-1)).toMatchObject({ name: 'terms', examples: 0, terms: 1, jobs: 0 });

  // The same in a file manager.
  const other = await create('other');
  for (const name of ['acme', 'terms']) await other('POST', '/references', { name });
  for (const [from, to] of [
    ['acme', 'bolts'],
    ['terms', 'acme'],
  ])
    renameSync(join(folder, `${from}.exempla`), join(folder, `${to}.exempla`));
  expect((await other('GET', '/references')).body.map(({ name, fault }) => fault?.code ?? name)).toEqual([
    'bolts',
    'acme',
  ]);
});

test('a duplicate and a packed memory have the jobs too, and go their own way', async () => {
  const { create, listed, window, call, names, folder } = await start();
  const acme = await create('acme');
  await acme('POST', '/examples', example('One'));
  await acme('POST', '/translation-jobs', upload({ 'Steps.txt': 'First step.' }));
  expect((await acme('POST', '/memory/duplicates', { name: 'twin' })).status).toBe(204);
  expect((await acme('POST', '/memory/duplicates', { name: 'twin' })).body.code).toBe('exists');
  const packed = new Uint8Array(await (await acme.send('/memory/packed')).arrayBuffer());
  expect((await call('POST', '/memories/packed', upload({ 'acme.exempla': packed }))).body).toEqual(['acme 2']);
  await acme('POST', '/examples', example('Two'));

  const all = await listed();
  expect(all.map(({ name, examples }) => `${name}: ${examples}`)).toEqual(['acme: 2', 'acme 2: 1', 'twin: 1']);
  for (const { key } of all) expect((await window(key)('GET', '/translation-jobs')).body[0].name).toBe('Steps');

  for (const bytes of ['some notes', '', packed.slice(0, 5000)]) {
    const refused = await call('POST', '/memories/packed', upload({ 'bad.exempla': bytes }));
    expect(refused.body.error).toMatch(/^bad\.exempla /);
  }
  expect(await names()).toEqual(['acme', 'acme 2', 'twin']);
  expect(readdirSync(folder).filter((name) => name.startsWith('.'))).toEqual([]);
});

test('a memory goes to the trash whole, with its backups, and only when it is named', async () => {
  const { create, call, folder, ended } = await start();
  const bin = temporaryFolder();
  await create('other');
  const acme = await create('acme');
  await acme('POST', '/examples', example('Close the sluice'));
  await ended(await acme('POST', '/backups'));
  expect((await call('DELETE', '/memory')).status).toBe(400);

  system.trash.mockRejectedValueOnce(new Error('This disk has no trash.'));
  expect((await acme('DELETE', '/memory')).body.error).toContain('This disk has no trash.');
  expect((await acme('GET', '/memory')).body.examples).toBe(1);

  system.trash.mockImplementation((paths) => {
    for (const path of paths.filter(existsSync)) renameSync(path, path.replace(folder, bin.folder));
  });
  expect((await acme('DELETE', '/memory')).status).toBe(204);
  expect(readdirSync(folder).filter((name) => name.startsWith('acme'))).toEqual([]);
  expect(readdirSync(bin.folder).sort()).toEqual(['acme.exempla', 'acme.exempla.backups']);
  expect(readFileSync(bin.file('acme.exempla')).includes('Close the sluice')).toBe(true);
  expect((await acme('POST', '/examples', example('Late'))).body.code).toBe('replaced');
  expect((await call('GET', '/memory')).body).toMatchObject({ name: 'other', examples: 0 });

  expect((await call('POST', '/memory/shown')).body.path).toBe(join(folder, 'other.exempla'));
  expect(system.open).toHaveBeenCalledWith(folder);
});

test('a job is made again in another language, without its translations', async () => {
  const { create, call, window, names } = await start();
  await create('backwards', { source: 'it', target: 'en-GB' });
  const acme = await create('acme');
  const text = (words) => new TextEncoder().encode(words);
  const zip = zipSync({ 'a/one.txt': text('One.'), 'a/two.txt': text('Two.') });
  const files = upload({ 'Steps.txt': 'First step.', 'more.zip': zip });
  const { body: job } = await acme('POST', '/translation-jobs?machineTranslation=false', files);
  const address = `/translation-jobs/${job.id}`;
  await acme('DELETE', `${address}/documents/${job.documents[2].id}`);
  await acme('PATCH', address, { deadline: 2e12, settings: { ...job.settings, receiving: 1, propagate: false } });
  await acme('POST', `${address}/segments/1/confirm`, { target: { text: 'Première étape.' } });

  const { body: german } = await acme('POST', `${address}/copies`, { name: 'acme de', target: 'de' });
  expect(german.memory).toMatchObject({ languages: { source: 'en', target: 'de' }, examples: 0 });
  expect(german.job).toMatchObject({ name: 'Steps', deadline: 2e12, packages: [{ name: 'more.zip' }] });
  expect(german.job.settings).toEqual({ direction: 'forward', machineTranslation: false, propagate: false });
  const { body: segments } = await window(german.memory.key)('GET', `/translation-jobs/${german.job.id}/segments`);
  expect(segments.map(({ source, target }) => source.text + target.text)).toEqual(['First step.', 'One.']);

  const { body: italian } = await acme('POST', `${address}/copies`, { name: 'backwards' });
  expect(italian.job.settings.direction).toBe('reverse');
  expect((await acme('POST', `${address}/copies`, { name: 'acme' })).status).toBe(400);
  const { body: all } = await call('GET', '/memories/jobs');
  expect(all.map(({ memory, jobs }) => [memory.name, jobs[0].documents[0].confirmed])).toEqual([
    ['acme', 1],
    ['acme de', 0],
    ['backwards', 0],
  ]);

  const { body: catalog } = await acme(
    'POST',
    '/translation-jobs',
    upload({ 'app.po': 'msgid "Yes"\nmsgstr "Oui"\n' }),
  );
  const refused = await acme('POST', `/translation-jobs/${catalog.id}/copies`, { name: 'acme es', target: 'es' });
  expect(refused.body.error).toContain('app.po is a bilingual file for another language');
  expect(await names()).toEqual(['acme', 'acme de', 'backwards']);
});
