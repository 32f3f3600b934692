import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { Workspace } from '../../src-main/library.ts';
import { startServer } from '../../src-main/server/server.ts';
import { DUE, TRADOS_PAIR, tradosPackage, unzip, zip } from '../support/packages.ts';
import { apiAt, upload } from '../support/server.ts';
import { tradosMemory } from '../support/trados.ts';

const folder = mkdtempSync(join(tmpdir(), 'exempla-'));
const workspace = new Workspace(folder);
workspace.create('packages', { source: 'en', target: 'fr' });
const server = await startServer(workspace);
const { send, call } = apiAt(server.address);

afterAll(async () => {
  await server.close();
  await workspace.close();
  rmSync(folder, { recursive: true });
});

async function create(files, query = '') {
  const { body: job } = await call('POST', `/translation-jobs${query}`, upload(files));
  const address = `/translation-jobs/${job.id}`;
  const confirm = async (place: number, text: string) => {
    const { id } = (await call('GET', `${address}/segments`)).body[place];
    return call('POST', `${address}/segments/${id}/confirm`, { target: { text } });
  };
  const exported = async (more = '') => {
    const response = await send('GET', `${address}/export?force=true${more}`);
    const name = decodeURIComponent(response.headers.get('Content-Disposition').split("''")[1]);
    return { name, bytes: new Uint8Array(await response.arrayBuffer()) };
  };
  return { job, address, confirm, exported };
}

it('takes a Trados package to its return package, and writes nothing into its memory', async () => {
  const more = { 'Tm/Main.sdltm': tradosMemory(...TRADOS_PAIR), 'Tm/Broken.sdltm': 'Not a memory' };
  const { job, address, confirm, exported } = await create(
    { 'Taps.sdlppx': tradosPackage({ more }) },
    '?memories=true',
  );
  expect(job).toMatchObject({ name: 'Taps', deadline: DUE, documents: [{ name: 'web/a.docx.sdlxliff' }] });
  const [guide, , { collection, entry }, broken] = job.packages[0].files;
  expect(broken.fault).toContain('Broken.sdltm');
  const files = `${address}/packages/${job.packages[0].id}/files`;
  expect(await (await send('GET', `${files}/${guide.entry}`)).text()).toBe('%PDF-1.4\nguide');
  await call('POST', `${files}/${entry}/import`);
  const held = async () => (await call('GET', '/collections')).body.filter(({ readOnly }) => readOnly);
  expect(await held()).toMatchObject([{ id: collection, name: 'Main (2)', examples: 1 }]);

  const before = (await call('GET', '/examples/1/history')).body;
  await confirm(0, 'Ouvrez le robinet.');
  await confirm(0, 'Ouvrez la vanne.');
  const settings = { ...job.settings, receiving: collection };
  expect((await call('PATCH', address, { settings })).body.code).toBe('read-only');
  expect((await call('PUT', '/examples/1', { target: { text: 'Non.' } })).body.code).toBe('read-only');
  const replacement = { find: 'robinet', replace: 'tap', within: 'target' };
  for (const operation of [{ kind: 'replace', ...replacement }, { kind: 'delete' }, { kind: 'swap' }]) {
    const { body } = await call('POST', '/changes', { selection: { query: { collection } }, operation });
    expect(body).toMatchObject({ changed: 0, readOnly: 1 });
  }
  expect((await call('GET', '/examples/1/history')).body).toEqual(before);
  expect(await held()).toMatchObject([{ examples: 1 }]);

  const { name, bytes } = await exported();
  expect(name).toBe('Taps.fr.sdlrpx');
  expect(unzip(bytes)['fr-fr/web/a.docx.sdlxliff']).toContain('Ouvrez la vanne.');
  expect((await exported(`&document=${job.documents[0].id}`)).name).toBe('a.docx.fr.sdlxliff');
  expect((await call('PATCH', address, { deadline: null })).body.deadline).toBeUndefined();
  expect((await call('DELETE', `${address}/documents/${job.documents[0].id}`)).body.packages).toEqual([]);
});

it('finds the direction of a package, and asks for a language only if it must', async () => {
  const preview = async (options, query = '') =>
    (await call('POST', `/job-previews${query}`, upload({ 'a.sdlppx': tradosPackage(options) }))).body;
  expect(await preview({ source: 'fr-FR', targets: ['en-GB'] })).toMatchObject({ direction: 'reverse' });
  const targets = ['fr-FR', 'fr-CA'];
  expect(await preview({ targets })).toMatchObject({ code: 'languages', values: { targets } });
  expect(await preview({ targets }, '?language=fr-CA')).toMatchObject({ packages: [{ language: 'fr-CA' }] });
});

it('returns a zip file with its structure, also after a change of direction', async () => {
  const files = {
    'a/read.txt': 'One.',
    'b/read.txt': 'Two.',
    'b/logo.png': 'PNG',
    'old.rtf': '{\\rtf1 A}',
    'broken.docx': 'No zip',
    '__MACOSX/a/._read.txt': 'Fork',
    'a/~$lock.docx': 'Lock',
  };
  const { job, address, confirm, exported } = await create({ 'Site.zip': zip(files) });
  expect(job.documents.map(({ name }) => name)).toEqual(['a/read.txt', 'b/read.txt']);
  expect(job.packages[0].files.map(({ path, fault }) => [path, !!fault])).toEqual([
    ['b/logo.png', false],
    ['old.rtf', true],
    ['broken.docx', true],
  ]);
  expect((await exported()).bytes.length).toBe(zip(files).length);
  await call('PATCH', address, { settings: { ...job.settings, direction: 'reverse' } });
  await confirm(1, 'Deux.');
  const { name, bytes } = await exported();
  expect([name, unzip(bytes)]).toEqual(['Site.en.zip', { ...files, 'b/read.txt': 'Deux.' }]);
});

it('makes one job of a folder, and applies an encoding to the files that need one', async () => {
  const files = { 'v1.2/a/x.txt': 'Café.', 'v1.2/b/x.txt': Buffer.from('Thé.', 'latin1'), 'v1.2/é.png': 'PNG' };
  expect((await call('POST', '/job-previews?folder=true', upload(files))).body.code).toBe('encoding');
  const { job, address, confirm, exported } = await create(files, '?folder=true&encoding=windows-1252');
  expect(job.name).toBe('v1.2');
  expect((await call('GET', `${address}/segments`)).body.map(({ source }) => source.text)).toEqual(['Café.', 'Thé.']);
  await confirm(1, 'Tea.');
  const { name, bytes } = await exported();
  expect([name, unzip(bytes)]).toEqual(['v1.2.fr.zip', { ...files, 'v1.2/b/x.txt': 'Tea.' }]);
});

it('puts the documents of a folder in the order of their names', async () => {
  const files = { 'book/10.txt': 'Ten.', 'book/2.txt': 'Two.' };
  const { body } = await call('POST', '/document-previews?folder=true', upload(files));
  expect(body.map(({ name }) => name)).toEqual(['book/2.txt', 'book/10.txt']);
});

it('takes only the last part of a name unless it is told of a folder', async () => {
  const { job, exported } = await create({ 'docs/a.txt': 'One.' });
  expect(job).toMatchObject({ name: 'a', packages: [], documents: [{ name: 'a.txt' }] });
  expect((await exported()).name).toBe('a.fr.txt');
});

it('knows a Trados package that has been renamed to .zip', async () => {
  const { job, exported } = await create({ 'Taps.zip': tradosPackage() });
  expect(job.packages).toMatchObject([{ kind: 'trados', language: 'fr-FR' }]);
  expect((await exported()).name).toBe('Taps.fr.sdlrpx');
});

it('copies the job of a Trados package into its other language, with the due date of that', async () => {
  const files = unzip(tradosPackage());
  files['Taps.sdlproj'] = files['Taps.sdlproj'].replace('"task-pl-PL" DueDate="2031', '"task-pl-PL" DueDate="2032');
  const { address } = await create({ 'Taps.sdlppx': zip(files) });
  const { key } = (await call('GET', '/memory')).body;
  const copy = async (target: string) =>
    (await call('POST', `${address}/copies?memory=${key}`, { name: target, target })).body;
  expect((await copy('de')).error).toBe('Taps.sdlppx has no work into German. Ask the client for a package that has.');
  expect((await copy('pl')).job).toMatchObject({
    deadline: Date.UTC(2032, 2, 14, 16),
    packages: [{ language: 'pl-PL' }],
  });
});

it('updates a document of a zip file from a new zip file, and has it reviewed', async () => {
  const { job, address, confirm, exported } = await create({
    'kit.zip': zip({ 'doc/a.txt': 'Hold on.', 'b.txt': 'Bye.' }),
  });
  await confirm(0, 'Tenez.');
  const { id } = job.documents.find(({ name }) => name === 'doc/a.txt');
  const next = upload({ 'kit 2.zip': zip({ 'b.txt': 'Bye.', 'doc/a.txt': 'Look. Hold on.' }) });
  const update = await call('POST', `${address}/documents/${id}/versions`, next);
  expect(update.body).toMatchObject({ version: 2, unchanged: 1, added: 1 });

  const sent = await (await send('POST', `${address}/review/export?format=xliff`)).text();
  await call('POST', `${address}/review`, upload({ 'kit.xlf': sent.replace('Tenez.', 'Tenez bon.') }));
  const [finding] = (await call('GET', `${address}/review`)).body;
  await call('PATCH', `${address}/review`, { decisions: [{ id: finding.id, decision: 'accepted' }] });
  expect(unzip((await exported()).bytes)['doc/a.txt']).toBe('Look. Tenez bon.');
  await call('PUT', `${address}/documents/${id}/version`, { version: 1 });
  expect(unzip((await exported()).bytes)['doc/a.txt']).toBe('Tenez bon.');
});
