import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { Workspace } from '../../src-main/library.ts';
import { startServer } from '../../src-main/server/server.ts';
import { apiAt, upload } from '../support/server.ts';

const folder = mkdtempSync(join(tmpdir(), 'exempla-'));
const workspace = new Workspace(folder);
const server = await startServer(workspace);
const { send, call, ended } = apiAt(server.address);

const NOUNS = { valve: 'vanne', door: 'porte', pump: 'pompe', box: 'boîte', window: 'fenêtre', hatch: 'trappe' };
const VERBS = { open: 'ouvrez', close: 'fermez', check: 'vérifiez', clean: 'nettoyez', move: 'déplacez' };
const PAIRS = Object.entries(VERBS).flatMap(([verb, verbe]) =>
  Object.entries(NOUNS).flatMap(([noun, nom]) => [
    [`${verb} the ${noun}`, `${verbe} la ${nom}`],
    [`${verb} each ${noun}`, `${verbe} chaque ${nom}`],
  ]),
);
/** Example 61. Nothing in the memory tells which of its words go together. */
const OBSCURE = ['red zinc', 'zorbe mauve'];
const table = (pairs) => ['en\tfr', ...pairs.map((pair) => pair.join('\t'))].join('\n');

const get = async (path) => (await call('GET', path)).body;
const refusal = (words) => ({ status: 400, body: expect.objectContaining({ error: expect.stringContaining(words) }) });
const translate = async (text) => (await call('POST', '/suggestion', { source: { text } })).body.target.text;
const run = async (...request: Parameters<typeof call>) => {
  const activity = await ended(await call(...request));
  await workspace.lastOpened.models.settled();
  return activity;
};
const links = (notation) => notation.split(' ').map((link) => link.split('-').map(Number));

beforeAll(async () => {
  workspace.create('valves', { source: 'en', target: 'fr' });
  await run('POST', '/imports', upload({ 'valves.tsv': table([...PAIRS, OBSCURE]) }));
}, 60_000);

afterAll(async () => {
  await server.close();
  await workspace.close();
  rmSync(folder, { recursive: true });
});

describe('the dictionary', () => {
  it('completes a word, and gives its translations on either side', async () => {
    expect(await get('/dictionary/words?side=target&prefix=FEN')).toEqual([{ word: 'fenêtre', occurrences: 10 }]);
    const { translations, fertilities } = await get('/dictionary/entry?side=target&word=porte');
    expect(translations).toMatchObject([{ label: 'door', count: 10, probability: 1 }]);
    expect(fertilities).toMatchObject([{ label: '1', probability: 1 }]);
    expect(await call('GET', '/dictionary/entry?side=left&word=door')).toEqual(refusal('side'));
    expect(await call('GET', `/dictionary/words?side=source&prefix=${'a'.repeat(501)}`)).toEqual(refusal('500'));
  });
});

describe('downloads', { timeout: 60_000 }, () => {
  it.each([
    ['dictionary', 'valves%20dictionary.tsv', 'door\tporte\t'],
    ['phrase-table', 'valves%20phrase-table.txt.gz', 'the door ||| la porte |||'],
    ['arpa', 'valves%20language-model.arpa.gz', '\\2-grams:'],
  ])('give the %s', async (model, name, excerpt) => {
    const response = await send('GET', `/models/export?model=${model}`);
    const bytes = Buffer.from(await response.arrayBuffer());
    expect(response.headers.get('Content-Disposition')).toContain(name);
    expect(String(name.endsWith('.gz') ? gunzipSync(bytes) : bytes)).toContain(excerpt);
  });
});

describe('the examples to align', () => {
  const find = (words) => get(`/alignments?${new URLSearchParams({ words })}`);
  const ids = async (words) => (await find(words)).map(({ id }) => id);

  it('are found by words of both sides, whatever their case and accents, or by id', async () => {
    expect(await ids('')).toHaveLength(50);
    expect(await ids('BOITE, ouvr each')).toEqual([8]);
    expect(await ids('box vanne')).toEqual([]);
    expect(await find('zinc mauve')).toMatchObject([
      { id: 61, sourceMarks: [{ start: 4, end: 8 }], targetMarks: [{ start: 6, end: 11 }], corrected: false },
    ]);
    expect([await ids('21'), await ids('#3'), await ids('#99')]).toEqual([[21], [3], []]);
  });

  it('leave out a collection that is switched off', async () => {
    const { collection } = workspace.lastOpened.store.examples.get(61);
    await call('PATCH', `/collections/${collection}`, { enabled: false });
    expect(await ids('zinc')).toEqual([]);
    await call('PATCH', `/collections/${collection}`, { enabled: true });
    expect(await ids('zinc')).toEqual([61]);
  });
});

describe('links', { timeout: 60_000 }, () => {
  it('count in the next suggestion once corrected, outlast a training, and can be reset', async () => {
    const correct = (notation) => call('PUT', '/alignments/61/correction', { links: links(notation) });
    await correct('0-0 1-1');
    expect(await translate('red')).toBe('zorbe');
    await correct('1-0 0-1 1-0');
    expect(await translate('red')).toBe('mauve');

    await run('POST', '/training');
    expect(await get('/alignments/61')).toMatchObject({ corrected: true, notation: 'red(2) zinc(1)' });
    expect(await translate('red')).toBe('mauve');
    expect(await get('/alignments?corrected=true')).toMatchObject([{ id: 61 }]);

    await call('PUT', '/alignments/1/correction', { links: [] });
    expect(await get('/alignments/1')).toMatchObject({ links: [], models: { best: { links: links('0-0 1-1 2-2') } } });
    await call('DELETE', '/alignments/1/correction');
    expect(await get('/alignments/1')).toMatchObject({ corrected: false, links: links('0-0 1-1 2-2') });
  });

  it('are refused outside the example, and for an example that is not there', async () => {
    expect(await call('PUT', '/alignments/2/correction', { links: [[0, 3]] })).toEqual(refusal('0-3 lies outside'));
    expect(await call('PUT', '/alignments/2/correction', { links: [[-1, 0]] })).toEqual(refusal('links'));
    expect(await call('PUT', '/alignments/99/correction', { links: [] })).toEqual(refusal('no example 99'));
    expect(await call('GET', '/alignments/99')).toEqual(refusal('no example 99'));
    expect(await get('/alignments/2')).toMatchObject({ corrected: false });
  });

  it('are compared with the whole ladder after one activity, which can be cancelled, and is cached', async () => {
    const trained = async () => Object.keys((await get('/alignments/2')).models).sort();
    const { body: first } = await call('POST', '/aligners', { model: '3' });
    expect((await call('POST', '/aligners', { model: 'hmm' })).body.id).toBe(first.id);
    expect((await call('POST', `/jobs/${first.id}/cancel`)).body.state).toBe('cancelled');
    expect(await trained()).toEqual(['best']);

    await run('POST', '/aligners', { model: '3' });
    expect((await get('/alignments/2')).models['4'].notation).toBe('open(1) each(2) valve(3)');
    await workspace.close();
    workspace.open('valves');
    expect(await trained()).toEqual(['1', '2', '3', '4', '5', 'best', 'hmm']);
  });
});

describe('training', { timeout: 60_000 }, () => {
  it('uses the alignment model that was chosen, and tells of its iterations', async () => {
    expect(await get('/models')).toMatchObject({ alignment: 'best', trained: { alignment: 'best', examples: 61 } });
    const { iterations } = await run('PUT', '/models/alignment', { model: '2' });
    expect([...new Set(iterations.map(({ model }) => model))]).toEqual(['1', '2']);
    expect(await get('/models')).toMatchObject({
      alignment: '2',
      trained: { alignment: '2', words: { source: 15, target: 15 }, iterations },
    });
    await run('POST', '/aligners', { model: 'best' });
    expect(await get('/alignments/2')).toMatchObject({
      trainedWith: '2',
      models: { best: { links: links('0-0 1-1 2-2') } },
    });
    expect(await call('PUT', '/models/alignment', { model: '6' })).toEqual(refusal('model'));
  });

  it('tunes the chosen engines on a file, and can forget that', async () => {
    const tuned = async () => (await get('/models')).weights.filter(({ tunedOn }) => tunedOn);
    expect(await call('POST', '/tuning?engines=smt')).toEqual(refusal('too few to hold out'));
    expect(await call('POST', '/tuning?engines=channel')).toEqual(refusal('engines'));
    const set = [
      ['open the door clean each pump', 'nettoyez chaque pompe ouvrez la porte'],
      ['move the box check the valve', 'vérifiez la vanne déplacez la boîte'],
    ];
    await run('POST', '/tuning?engines=smt', upload({ 'set.tsv': table(set) }));
    const [smt, ...others] = await tuned();
    expect([smt.engine, smt.tunedOn, others]).toEqual(['smt', 'given', []]);
    expect(smt.features.some(({ weight, usual }) => weight !== usual)).toBe(true);
    await call('DELETE', '/tuning/smt');
    expect(await tuned()).toEqual([]);
  });

  it('gives extra text to the language model until it is removed', async () => {
    const fluency = async () => {
      const { body } = await call('POST', '/suggestion', { source: { text: 'door' }, engine: 'smt' });
      return body.features.find(({ name }) => name === 'language model').value;
    };
    const before = await fluency();
    await run('POST', '/extra-texts', upload({ 'notes.txt': `${'porte\r\n\r\n'.repeat(20)}` }));
    const { extraTexts } = await get('/models');
    expect(extraTexts).toMatchObject([{ name: 'notes.txt', lines: 20 }]);
    expect(await fluency()).toBeGreaterThan(before);

    await call('DELETE', `/extra-texts/${extraTexts[0].id}`);
    await workspace.lastOpened.models.settled();
    expect(await fluency()).toBe(before);
  });

  it.each([
    ['a.tmx', '<tmx/>', 'a.tmx is not plain text'],
    ['a.txt', '\n \n', 'a.txt holds no text'],
    ['a.txt', Uint8Array.of(0x61, 0x0a, 0xe9, 0x61), 'a.txt, line 2'],
  ])('adds none of the texts if %s is refused', async (name, content, words) => {
    const { error } = await run('POST', '/extra-texts', upload({ 'good.txt': 'la porte', [name]: content }));
    expect(error).toContain(words);
    expect((await get('/models')).extraTexts).toEqual([]);
  });
});
