import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import readWorkbook from 'read-excel-file/node';
import { afterAll, expect, test } from 'vitest';
import { Workspace } from '../../src-main/library.ts';
import { startServer } from '../../src-main/server/server.ts';
import { apiAt, upload } from '../support/server.ts';

const folder = mkdtempSync(join(tmpdir(), 'exempla-'));
const workspace = new Workspace(folder);
workspace.create('acme', { source: 'en', target: 'fr' });
const server = await startServer(workspace);
const { send, call, ended } = apiAt(server.address);

afterAll(async () => {
  await server.close();
  await workspace.close();
  rmSync(folder, { recursive: true });
});

async function create(files) {
  const address = `/translation-jobs/${(await call('POST', '/translation-jobs', upload(files))).body.id}`;
  const { body: segments } = await call('GET', `${address}/segments`);
  const at = (index, action) => `${address}/segments/${segments[index].id}/${action}`;
  const confirm = (index, text, tags = []) => call('POST', at(index, 'confirm'), { target: { text, tags } });
  return { address, segments, at, confirm };
}

test('a quote has a price for each band, and a minimum charge', async () => {
  const { address } = await create({ 'a.txt': 'Drain the tank.\nDrain the tank.\n' });
  const { id } = await ended(await call('POST', `${address}/analysis`));
  const table = async () => (await send('GET', `/analyses/${id}/export`)).text();
  expect(await table()).not.toContain('Price');
  await call('PUT', '/prices', { perWord: 0.335, minimum: 30, currency: 'EUR' });
  const lines = (await table()).trim().split('\r\n');
  expect(lines[0]).toMatch(/,Price \(EUR\)$/);
  expect(lines).toContain('a.txt,Repetition,1,3,13,25,0.75,0.25');
  expect(lines.slice(-3)).toEqual([
    'a.txt,New,1,3,13,100,3,1.01',
    'a.txt,Total,2,6,26,,3.75,1.26',
    ',Minimum charge,,,,,,30.00',
  ]);
  await call('PUT', '/prices', { perWord: 15, currency: 'JPY' });
  expect(await table()).toMatch(/Total,2,6,26,,3.75,56\r\n$/);
});

test('the user’s patterns are checked, and the report to send has them and no notes', async () => {
  const { address, segments, confirm } = await create({ 'b.txt': 'Send an email.\nSee Fig. 3 and Fig. 4.\n' });
  await confirm(0, '=Envoyez un E-mail.');
  await confirm(1, 'Voir la figure 3 et la fig. 4.');
  await call('PATCH', `${address}/segments`, { segments: [{ id: segments[0].id, note: 'A slow payer' }] });
  const patterns = [
    { message: 'Write courriel', target: 'e-mail' },
    { message: 'Write figure', source: 'Fig\\. (\\d+)', when: 'missing', target: 'figure $1\\b', isRegex: true },
    { message: 'Slow elsewhere', target: '^(.*)*(.*)*(.*)*!$', isRegex: true },
    { message: 'Another case', target: 'e-mail', matchCase: true },
  ];
  expect((await call('PUT', '/qa-patterns', patterns)).status).toBe(204);
  for (const target of ['(open', 'figure $1']) {
    const refused = await call('PUT', '/qa-patterns', [{ message: 'Broken', target, isRegex: true }]);
    expect(refused.body.error).toContain('“Broken” cannot be read');
  }
  expect((await call('GET', '/qa-patterns?direction=reverse')).body).toEqual([]);

  const { body: report } = await call('GET', `${address}/qa`);
  const found = report.segments.flatMap(({ warnings }) => warnings.filter(({ check }) => check === 'patterns'));
  expect(found).toMatchObject([
    { message: 'Write courriel', source: [], target: [{ start: 12, end: 18 }] },
    { message: 'Write figure', source: [{ start: 15, end: 21 }], target: [] },
  ]);
  await call('PUT', `${address}/qa/dismissals`, {
    warnings: [{ segment: segments[1].id, key: found[1].key }],
    dismissed: true,
  });
  const [{ data: rows }] = await readWorkbook(
    Buffer.from(await (await send('GET', `${address}/qa/export`)).arrayBuffer()),
  );
  expect(rows).toContainEqual([
    'b.txt',
    '1',
    'Your patterns',
    'Warning',
    'Write courriel',
    'Send an email.',
    '=Envoyez un E-mail.',
  ]);
  expect(rows.find((row) => row[4] === 'Write figure')[3]).toBe('Dismissed');
  expect(JSON.stringify(rows)).not.toContain('payer');
});

test('a corrected source replaces its example, and leaves the file’s other sentences in place', async () => {
  const page = '<p>Clse the <b>vlve</b> now. Open the hatch. Then wait.</p>';
  const { address, segments, at, confirm } = await create({ 'c.html': page });
  const [{ source: was }] = segments;
  const moved = (...places) => was.tags.map((tag, index) => ({ ...tag, at: places[index] }));
  await confirm(0, 'Fermez la vanne.', moved(10, 15));
  const source = { text: 'Close the valve now.', tags: moved(10, 15) };
  expect((await call('PUT', at(0, 'source'), { source: { text: source.text } })).body.error).toContain('all its tags');
  const { body: corrected } = await call('PUT', at(0, 'source'), { source, was });
  expect(corrected).toMatchObject({ source, original: was, status: 'draft', target: { text: 'Fermez la vanne.' } });
  expect((await call('PUT', at(0, 'source'), { source: was, was })).body.code).toBe('conflict');
  expect((await call('POST', at(0, 'join'))).body.error).toContain('source is corrected');

  await confirm(0, 'Fermez la vanne.', moved(10, 15));
  const sources = Array.from(workspace.lastOpened.store.examples.texts(), ({ source }) => source.text);
  expect(sources.filter((text) => text.endsWith('now.'))).toEqual(['Close the valve now.']);
  await call('POST', at(1, 'split'), { at: 5 });
  await call('POST', at(1, 'join'));
  await confirm(2, 'Puis attendez.');
  const exported = await (await send('GET', `${address}/export?force=true`)).text();
  expect(exported).toContain('<p>Fermez la <b>vanne</b>. Open the hatch. Puis attendez.</p>');
  expect((await call('PUT', at(0, 'source'), { source: was })).body).not.toHaveProperty('original');
});
