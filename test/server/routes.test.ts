import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it, vi } from 'vitest';
import { Workspace } from '../../src-main/library.ts';
import { startServer } from '../../src-main/server/server.ts';
import { apiAt, upload } from '../support/server.ts';

const folder = mkdtempSync(join(tmpdir(), 'exempla-'));
const workspace = new Workspace(folder);
const server = await startServer(workspace);
const { send, call, ended } = apiAt(server.address);

afterAll(async () => {
  await server.close();
  await workspace.close();
  rmSync(folder, { recursive: true });
});

const create = async (name) =>
  (await call('POST', '/memories', { name, languages: { source: 'en', target: 'fr' } })).body;
const pair = (source, target) => ({ source: { text: source }, target: { text: target } });
const refusal = (status, words) => ({
  status,
  body: expect.objectContaining({ error: expect.stringContaining(words) }),
});
const targetsFor = async (text) =>
  (await call('POST', '/matches', { source: { text } })).body.map(({ target }) => target.text);

describe('memories', () => {
  it('are created, listed and switched by name, never by path', async () => {
    await create('one');
    await create('two');
    expect((await call('PUT', '/memory', { name: 'one' })).body).toMatchObject({ name: 'one', examples: 0 });
    expect((await call('GET', '/memories')).body.map(({ name }) => name)).toEqual(['one', 'two']);
    expect(await call('PUT', '/memory', { name: join(folder, 'two') })).toEqual(refusal(400, 'no memory'));
    expect(await create('../three')).toMatchObject({ code: 'invalid', error: expect.stringContaining('name') });
  });

  it('take an upload by the key in its address, and refuse a key that none has', async () => {
    const { key } = await create('earlier');
    await create('later');
    const earlier = { 'Exempla-Memory': key };
    await call('POST', `/imports?memory=${key}`, upload({ 'a.tsv': 'Yes	Oui' }));
    await vi.waitFor(
      async () => expect((await call('GET', '/memory', undefined, earlier)).body.examples).toBe(1),
      60_000,
    );
    expect(await call('POST', '/examples', pair('Yes', 'Oui'), { 'Exempla-Memory': 'other' })).toEqual(
      refusal(409, 'Nothing was changed'),
    );
    expect((await call('GET', '/memory')).body.examples).toBe(0);
  });
});

describe('the history', () => {
  it('undoes and redoes edits, terms and imports, by id or in turn, and matches follow', async () => {
    await create('history');
    await ended(await call('POST', '/imports', upload({ 'a.tsv': 'Close the valve.\tFermez la valve.' })));
    const { source, target } = pair('Close the valve.', 'Fermez la vanne.');
    expect((await call('PUT', '/examples/1', { target })).body).toMatchObject({ source, target });
    const term = (await send('POST', '/terms', { source: 'tap', target: 'robinet' })).headers.get('Exempla-Change');
    expect((await call('POST', `/changes/${term}/undo`)).body).toMatchObject({ undone: true, terms: 1 });
    expect((await call('POST', '/changes/undo')).body).toMatchObject({ title: 'Edit example 1', changed: 1 });
    expect(await targetsFor('Close the valve.')).toEqual(['Fermez la valve.']);
    await call('POST', '/changes/redo');
    expect(await call('POST', `/changes/${term}/undo`)).toEqual(refusal(400, 'undone already'));

    const { change } = (await call('POST', '/imports/1/undo')).body;
    expect(await targetsFor('Close the valve.')).toEqual([]);
    await call('POST', `/changes/${change}/undo`);
    expect(await targetsFor('Close the valve.')).toEqual(['Fermez la vanne.']);
    expect((await call('GET', '/changes')).body.map(({ undone }) => undone)).toEqual([true, false, false]);
  });
});

describe('examples', () => {
  it('count in the very next match when added, edited, deleted and restored', async () => {
    await create('edits');
    const { id } = (await call('POST', '/examples', pair('Close the valve.', 'Fermez la valve.'))).body;
    expect(await targetsFor('Close the valve.')).toEqual(['Fermez la valve.']);
    await call('PUT', `/examples/${id}`, pair('Close the valve.', 'Fermez la vanne.'));
    expect(await targetsFor('Close the valve.')).toEqual(['Fermez la vanne.']);
    await call('DELETE', `/examples/${id}`);
    expect(await targetsFor('Close the valve.')).toEqual([]);
    await call('POST', `/examples/${id}/restore`);
    expect(await targetsFor('Close the valve.')).toEqual(['Fermez la vanne.']);
  });

  it('are refused in words that name the field', async () => {
    expect(await call('POST', '/examples', pair('a'.repeat(50_001), 'b'))).toEqual(refusal(400, 'source.text'));
    const tags = [{ kind: 'empty', id: 1, at: 9, code: '' }];
    expect(await call('POST', '/examples', { ...pair('a', 'b'), target: { text: 'b', tags } })).toEqual(
      refusal(400, 'target: Tags'),
    );
    expect(await call('POST', '/suggestion', { source: { text: 'a' }, engine: 'neural' })).toEqual(
      refusal(400, 'engine'),
    );
  });
});

describe('files', () => {
  it('come in as two line-aligned texts and leave as a download', async () => {
    await create("l'été; 100%");
    const files = upload({ 'été.en': 'Yes\nNo\nYes\n', 'été.fr': Buffer.from('Oui\nNon, désolé\nOui\n', 'latin1') });
    const { result } = await ended(await call('POST', '/imports?parallel=true&encoding=windows-1252', files));
    expect(result).toMatchObject({ added: 2, merged: 1, collection: 'été' });

    const response = await send('GET', '/export?format=tsv');
    expect(response.headers.get('Content-Disposition')).toBe(
      "attachment; filename*=UTF-8''l%27%C3%A9t%C3%A9%3B%20100%25.tsv",
    );
    expect(await response.text()).toContain('No\tNon, désolé');
  });

  it('add nothing if one of them is broken', async () => {
    await create('broken');
    const activity = await ended(
      await call('POST', '/imports', upload({ 'good.tsv': 'Yes\tOui', 'bad.tmx': '<tmx><body><tu>' })),
    );
    expect(activity).toMatchObject({
      state: 'failed',
      code: 'malformed',
      values: { file: 'bad.tmx' },
      error: expect.stringContaining('bad.tmx'),
    });
    const lone = await ended(await call('POST', '/imports?parallel=true', upload({ 'only.en': 'Yes' })));
    expect(lone.error).toContain('two files');
    expect((await call('GET', '/memory')).body.examples).toBe(0);
  });
});

describe('an evaluation', () => {
  it('takes a bilingual file or two texts alike, and is exported without formulas', async () => {
    await create('scores');
    await call('POST', '/examples', pair('Open the door of the oven', 'Ouvrez la porte du four'));
    const [sources, references] = [
      ['Open the door of the oven', '=SUM(A1)'],
      ['Ouvrez la porte du four', '=SOMME(A1)'],
    ];
    const table = `fr\ten\n${references.map((reference, i) => `${reference}\t${sources[i]}`).join('\n')}`;
    const fromTable = await ended(await call('POST', '/evaluations?engines=tm', upload({ 'test.tsv': table })));
    const texts = upload({ 'test.en': sources.join('\n'), 'test.fr': references.join('\n') });
    const fromTexts = await ended(await call('POST', '/evaluations?engines=tm&parallel=true', texts));
    expect(fromTable.result.segments.map(({ source, match }) => [source, match])).toEqual([
      [sources[0], 100],
      [sources[1], 0],
    ]);
    expect(fromTexts.result).toEqual(fromTable.result);
    expect(await (await send('GET', `/evaluations/${fromTable.id}/export?format=csv`)).text()).toContain("'=SUM(A1)");
  });

  it("refuses a test file in other languages than the memory's", async () => {
    const tmx =
      '<tmx><body><tu><tuv xml:lang="de"><seg>Ja</seg></tuv><tuv xml:lang="it"><seg>Sì</seg></tuv></tu></body></tmx>';
    expect(await call('POST', '/evaluations?engines=tm', upload({ 'test.tmx': tmx }))).toEqual(
      refusal(400, 'from en to fr'),
    );
  });
});

it('keeps preferences, and survives a damaged file of them', async () => {
  writeFileSync(join(folder, 'preferences.json'), '{"theme": "sepia", "lastMemory": "/private.exempla"}');
  await call('PATCH', '/preferences', { compareEngines: ['smt'] });
  expect((await call('GET', '/preferences')).body).toMatchObject({ theme: 'system', compareEngines: ['smt'] });
  expect(await call('PATCH', '/preferences', { compareEngines: [] })).toEqual(refusal(400, 'compareEngines'));
  writeFileSync(join(folder, 'preferences.json'), '{');
  expect((await call('GET', '/preferences')).body.compareEngines).toContain('best');
});
