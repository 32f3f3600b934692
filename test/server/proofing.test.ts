import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { zipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { Workspace } from '../../src-main/library.ts';
import { startServer } from '../../src-main/server/server.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import { MANUAL } from '../support/engine.ts';
import { apiAt, upload } from '../support/server.ts';

const folder = mkdtempSync(join(tmpdir(), 'exempla-'));
const workspace = new Workspace(folder);
const server = await startServer(workspace);
const { call, send, ended } = apiAt(server.address);

const get = async (path) => (await call('GET', path)).body;
const post = async (path, body) => (await call('POST', path, body)).body;
const refusal = (words) => ({ status: 400, body: expect.objectContaining({ error: expect.stringContaining(words) }) });
const REVERSE = { direction: 'reverse' };

beforeAll(async () => {
  vi.stubEnv('DICPATH', join(folder, 'no dictionaries'));
  workspace.create('manual', { source: 'en', target: 'fr' });
  const table = [['en', 'fr'], ...MANUAL, ['Have it done.', 'Il faut le faire faire.']];
  await ended(await call('POST', '/imports', upload({ 'manual.tsv': table.map((row) => row.join('\t')).join('\n') })));
  await workspace.lastOpened.models.settled();
});

afterAll(async () => {
  vi.unstubAllEnvs();
  await server.close();
  await workspace.close();
  rmSync(folder, { recursive: true });
});

describe('terms', () => {
  const targets = async (query) => (await get(`/terms?${query}`)).terms.map(({ target }) => target);

  it('are added, found, edited and deleted', async () => {
    const { id } = await post('/terms', { source: 'safety valve', target: 'soupape', note: 'Boilers' });
    await post('/terms', { source: 'safety valve', target: 'valve', status: 'forbidden' });
    expect(await targets('query=valves&status=approved')).toEqual(['soupape']);
    await call('PATCH', `/terms/${id}`, { target: 'soupape de sûreté' });
    expect((await get('/terms?query=surete')).terms).toEqual([
      { id, source: 'safety valve', target: 'soupape de sûreté', status: 'approved', note: 'Boilers' },
    ]);
    const [found] = await post('/term-matches', { source: { text: 'Two safety valves' } });
    expect(found.ranges).toEqual([{ start: 4, end: 17 }]);
    expect(found.terms.map(({ status }) => status)).toEqual(['approved', 'forbidden']);
    const [back] = await post('/term-matches', { view: REVERSE, source: { text: 'Les soupapes de sûreté, la valve' } });
    expect(back.terms.map(({ target }) => target)).toEqual(['safety valve']);

    expect(await call('PATCH', `/terms/${id}`, { target: 'valve' })).toEqual(refusal('already'));
    expect(await call('POST', '/terms', { source: ' ', target: 'x' })).toEqual(refusal('the source is empty'));
    await call('DELETE', `/terms/${id}`);
    expect(await targets('')).toEqual(['valve']);
  });

  it('are offered as candidates until they are accepted or rejected', async () => {
    const open = async () => (await get('/term-candidates')).map(({ source, target }) => `${source} = ${target}`);
    expect(await open()).toEqual(expect.arrayContaining(['drum = tambour', 'tank = réservoir']));
    await post('/terms', { source: 'tank', target: 'réservoir' });
    await call('PUT', '/rejected-terms', { source: 'drum', target: 'tambour', rejected: true });
    expect((await open()).join()).not.toMatch(/drum|tank/);
    expect(await get('/rejected-terms')).toEqual([{ source: 'drum', target: 'tambour' }]);
    await call('PUT', '/rejected-terms', { source: 'drum', target: 'tambour', rejected: false });
    expect(await open()).toContain('drum = tambour');
  });

  it.each(['tbx', 'csv', 'xlsx'])('come back the same from %s', async (format) => {
    await post('/terms', { source: '=SUM(A1)', target: '<script>', note: '+1, "sic"' });
    await post('/terms', { source: '', target: 'svp', status: 'forbidden' });
    const { terms } = await get('/terms');
    const bytes = new Uint8Array(await (await send('GET', `/terms/export?format=${format}`)).arrayBuffer());
    if (format === 'csv') expect(Buffer.from(bytes).toString()).toContain("'=SUM(A1)");
    for (const { id } of terms) await call('DELETE', `/terms/${id}`);
    await ended(await call('POST', '/imports?terms=true', upload({ [`terms.${format}`]: bytes })));
    expect((await get('/terms')).terms).toEqual(terms.map((term) => ({ ...term, id: expect.any(Number) })));
  });
});

it('reads the statuses of a glossary, and names those that it cannot take', async () => {
  await post('/terms', { source: 'lid', target: 'capot' });
  const statuses = ['Preferred', 'Do not use', 'Not recommended', 'À éviter', 'Draft', ''];
  const rows = ['en;fr;Statut', 'lid;capot;Interdit', ...statuses.map((status, at) => `lid;couvercle ${at};${status}`)];
  const { result } = await ended(await call('POST', '/imports?terms=true', upload({ 'g.csv': rows.join('\n') })));
  expect(result.warnings.map(({ places }) => places)).toEqual([['capot']]);
  expect(result.skipped.map(({ places }) => places)).toEqual([['g.csv, row 7']]);
  const { terms } = await get('/terms?query=lid&status=forbidden');
  expect(terms.map(({ target }) => target)).toEqual(['couvercle 1', 'couvercle 2', 'couvercle 3']);
});

describe('the concordance', () => {
  it('ranks translations and names the collection of each hit', async () => {
    const found = await post('/concordance', { text: 'tanks', limit: 1 });
    expect(found).toMatchObject({ total: 3, translations: [{ text: 'réservoir', count: 3 }] });
    expect(found.hits).toEqual([expect.objectContaining({ collection: 2, targetMarks: [{ start: 14, end: 23 }] })]);
  });

  it('keeps to the collections of a view', async () => {
    const hitsIn = async (id) => (await post('/concordance', { text: 'tank', view: { collections: [id] } })).total;
    expect([await hitsIn(1), await hitsIn(2)]).toEqual([0, 3]);
  });
});

describe('QA', () => {
  it('checks a draft and a job, and keeps a dismissal through edits', async () => {
    const text = 'Fill the tank with 2 litres.\n\nClose it.\n\nClose it.\n\nHave it fixed.\n\nWait.\n';
    const job = `/translation-jobs/${(await post('/translation-jobs', upload({ 'a.txt': text }))).id}`;
    const ids = (await get(`${job}/segments`)).map(({ id }) => id);
    const drafts = ['Versez 3 litres dans le bac.', 'Fermez-le.', 'Fermez-la.', 'Le faire faire réparer.'];
    const segments = drafts.map((draft, at) => ({ id: ids[at], target: plainSegment(draft), locked: at === 2 }));
    await call('PATCH', `${job}/segments`, { segments });
    const keys = (warnings) => warnings.map(({ key, dismissed }) => (dismissed ? `(${key})` : key));
    const report = async () =>
      (await get(`${job}/qa`)).segments.map(({ number, warnings }) => [number, keys(warnings)]);
    const live = async (at, draft) => keys(await post(`${job}/qa`, { segment: ids[at], target: { text: draft } }));

    expect(await report()).toEqual([
      [1, ['numbers: 2 as 3', 'terms: missing tank']],
      [2, ['consistency: same source']],
      [5, ['untranslated: empty']],
    ]);
    expect(await live(1, 'Fermez-la.')).toEqual([]);
    expect(await live(4, 'Fermez-le.')).toEqual(['consistency: same translation']);

    const warnings = [{ segment: ids[0], key: 'terms: missing tank' }];
    await call('PUT', `${job}/qa/dismissals`, { warnings, dismissed: true });
    expect(await live(0, 'Mettez 2 litres dans le le bac.')).toEqual(['(terms: missing tank)', 'doubled: le']);
    expect((await report())[0]).toEqual([1, ['numbers: 2 as 3', '(terms: missing tank)']]);
    await call('PUT', `${job}/qa/dismissals`, { warnings, dismissed: false });
    expect(await live(0, 'Mettez 2 litres dans le bac.')).toEqual(['terms: missing tank']);

    await call('PUT', `${job}/qa/dismissals`, { warnings, dismissed: true });
    expect((await call('DELETE', job)).status).toBe(204);
    expect(await call('GET', `${job}/qa`)).toEqual(refusal('no job'));
  });
});

describe('spelling', () => {
  const [aff, dic] = ['aff', 'dic'].map((end) =>
    readFileSync(new URL(`../fixtures/dictionary/fr.${end}`, import.meta.url)),
  );
  const wrong = async (text) => (await post('/spelling', { target: { text } })).misspellings.map(({ word }) => word);
  const importing = (files) => call('POST', '/spelling/dictionaries?language=fr', upload(files));

  it('says when there is no dictionary, and refuses what is none', async () => {
    expect(await post('/spelling', { target: { text: 'xyz' } })).toEqual({ misspellings: [] });
    expect(await importing({ 'fr.dic': dic })).toEqual(refusal('an .aff and a .dic'));
    expect(await importing({ 'fr.aff': aff, 'fr.dic': aff })).toEqual(refusal('fr.dic is not a Hunspell word list'));
    expect(await importing({ 'fr.oxt': 'text' })).toEqual(refusal('fr.oxt is not an archive'));
  });

  it('uses an imported extension, the terms and the user’s words', async () => {
    const oxt = zipSync({ 'dictionaries/fr-classique.aff': aff, 'dictionaries/fr-classique.dic': dic });
    expect((await importing({ 'french.oxt': oxt })).body).toEqual([
      { name: 'fr-classique', language: 'fr', origin: 'imported' },
    ]);
    await post('/terms', { source: 'drum', target: 'tambour' });
    expect(await wrong('Nettoyez l’apareil, les filtres, le tambour, le bac %s.')).toEqual(['apareil', 'bac']);
    expect(await post('/spelling/corrections', { word: 'reservoir' })).toContain('réservoir');

    const job = `/translation-jobs/${(await post('/translation-jobs', upload({ 'a.txt': 'Clean the tank' }))).id}`;
    const [{ id }] = await get(`${job}/segments`);
    await call('PATCH', `${job}/segments`, { segments: [{ id, target: plainSegment('Nettoyez le réservoir bac') }] });
    expect((await get(`${job}/qa`)).segments[0].warnings).toMatchObject([
      { key: 'spelling: bac', target: [{ start: 22, end: 25 }] },
    ]);

    await call('PUT', '/spelling/words', { language: 'fr', word: 'bac', listed: true });
    expect([await wrong('Bac'), await get('/spelling/words?language=fr-CA')]).toEqual([[], ['bac']]);
    await call('PUT', '/spelling/words', { language: 'fr', word: 'bac', listed: false });
    expect(await wrong('Bac')).toEqual(['Bac']);
    expect((await post('/spelling', { view: REVERSE, target: { text: 'xyz' } })).dictionary).toBeUndefined();
    await call('DELETE', '/spelling/dictionaries/fr-classique');
    expect(await get('/spelling/dictionaries')).toEqual([]);
  });

  it('reads a dictionary in an older encoding, with a flag outside ASCII', async () => {
    const latin = (text) => Buffer.from(text, 'latin1');
    await importing({
      'Mine.aff': latin('SET ISO8859-1\r\nSFX é Y 1\r\nSFX é 0 s .\r\n'),
      'Mine.dic': latin('2\r\nclé/é\r\nété/è\r\n'),
    });
    expect(await wrong('clés été étés')).toEqual(['étés']);
  });
});
