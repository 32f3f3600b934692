import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { startServer } from '../../src-main/server/server.ts';
import { Workspace } from '../../src-main/workspace/workspace.ts';
import { apiAt, upload } from '../support/server.ts';

const folder = mkdtempSync(join(tmpdir(), 'exempla-'));
const workspace = new Workspace(folder);
workspace.create('jobs', { source: 'en', target: 'fr' });
const server = await startServer(workspace);
const { call } = apiAt(server.address);

afterAll(async () => {
  await server.close();
  await workspace.close();
  rmSync(folder, { recursive: true });
});

async function create(files, query = '') {
  const { body: job } = await call('POST', `/translation-jobs${query}`, upload(files));
  const address = `/translation-jobs/${job.id}`;
  const segments = async () => (await call('GET', `${address}/segments`)).body;
  return { job, address, segments };
}

it('carries a job from its upload to a match for what was confirmed', async () => {
  const { job, address, segments } = await create({ 'a.txt': 'Wait 5 days. Wait 12 days.' }, '?name=Acme');
  expect(job).toMatchObject({ name: 'Acme', open: true, settings: { direction: 'forward', machineTranslation: true } });
  const [first, second] = await segments();
  const draft = { id: second.id, target: { text: 'Att' }, status: 'draft' };
  expect((await call('PATCH', `${address}/segments`, { segments: [draft] })).status).toBe(204);
  const confirmed = await call('POST', `${address}/segments/${first.id}/confirm`, {
    target: { text: 'Attendez 5 jours.' },
  });
  expect(confirmed.body).toMatchObject({ before: [{ status: 'untranslated' }], after: [{ status: 'confirmed' }] });
  expect((await call('GET', `${address}/segments/${second.id}/matches`)).body).toMatchObject([
    { score: 99, band: '95-99', insert: { text: 'Attendez 12 jours.' } },
  ]);
  const joined = await call('POST', `${address}/segments/${first.id}/join`);
  expect(joined.body.after).toMatchObject([{ target: { text: 'Attendez 5 jours. Att' } }]);
  await call('POST', `${address}/segments/${first.id}/split`, { at: joined.body.at, id: second.id });
  expect((await segments()).map(({ id }) => id)).toEqual([first.id, second.id]);
  expect((await call('DELETE', address)).status).toBe(204);
  expect(await call('GET', `${address}/segments`)).toMatchObject({
    status: 400,
    body: { error: expect.stringContaining('deleted') },
  });
});

it('reads a document in the encoding that it is told', async () => {
  const { address, segments } = await create({ 'a.txt': 'One.' });
  const latin = () => upload({ 'b.txt': Buffer.from('Café.', 'latin1') });
  expect((await call('POST', `${address}/documents`, latin())).body.error).toMatch(/b\.txt/);
  expect((await call('POST', `${address}/documents?encoding=windows-1252`, latin())).status).toBe(201);
  expect((await segments()).map(({ source }) => source.text)).toEqual(['One.', 'Café.']);
});
