import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { Workspace } from '../../src-main/library.ts';
import { startServer } from '../../src-main/server/server.ts';
import { workedExample } from '../support/engine.ts';
import { apiAt, upload } from '../support/server.ts';

const folder = mkdtempSync(join(tmpdir(), 'exempla-'));
const workspace = new Workspace(folder);
const server = await startServer(workspace);
const { call, ended } = apiAt(server.address);

const get = async (path) => (await call('GET', path)).body;
const refusal = (words) => ({ status: 400, body: expect.objectContaining({ error: expect.stringContaining(words) }) });

beforeAll(async () => {
  workspace.create('doctor', { source: 'en', target: 'es' });
  const table = [['en', 'es'], ...workedExample('doctor-es')].map((pair) => pair.join('\t')).join('\n');
  await ended(await call('POST', '/imports', upload({ 'doctor.tsv': table })));
  await workspace.lastOpened.models.settled();
}, 60_000);

afterAll(async () => {
  await server.close();
  await workspace.close();
  rmSync(folder, { recursive: true });
});

it('keeps a ruling in the memory, through training, until it is undone', async () => {
  const [{ id }] = await get('/categories?query=treated');
  const { body: ruling } = await call('POST', `/categories/${id}/rulings`, { kind: 'name', name: ' Care ' });
  expect(await get(`/categories/${id}`)).toMatchObject({ name: 'Care', size: 3 });

  await workspace.lastOpened.models.train();
  await workspace.lastOpened.models.settled();
  expect(await get('/categories?query=care')).toMatchObject([{ name: 'Care', size: 3 }]);
  expect(await get('/category-rulings')).toEqual([ruling]);

  await call('DELETE', `/category-rulings/${ruling.id}`);
  expect(await get('/categories?query=care')).toEqual([]);
}, 60_000);

it('refuses what it cannot do, and stores nothing', async () => {
  expect(await call('GET', '/categories/99/details')).toEqual(refusal('no category 99'));
  expect(await call('POST', '/categories/0/rulings', { kind: 'name', name: ' ' })).toEqual(refusal('name'));
  expect(await call('POST', '/categories/0/rulings', { kind: 'merge', other: 0 })).toEqual(refusal('with itself'));
  expect(await call('DELETE', '/category-rulings/99')).toEqual(refusal('no ruling 99'));
  expect(await get('/category-rulings')).toEqual([]);
});
