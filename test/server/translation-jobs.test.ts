import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { afterAll, expect, it } from 'vitest';
import { Workspace } from '../../src-main/library.ts';
import { startServer } from '../../src-main/server/server.ts';
import type { Volume } from '../../src-shared/analysis.ts';
import { MAX_JSON_SIZE } from '../../src-shared/api/protocol.ts';
import { apiAt, upload } from '../support/server.ts';

const folder = mkdtempSync(join(tmpdir(), 'exempla-'));
const workspace = new Workspace(folder);
workspace.create('jobs', { source: 'en', target: 'fr' });
const server = await startServer(workspace);
const { send, call, ended } = apiAt(server.address);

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

it('keeps the choice of text for a kind of XML, and a document keeps the one that it was read with', async () => {
  const files = { 'a.xml': '<shop><item tip="Sold out">Red tap</item><memo>Call Ann</memo></shop>' };
  const choices = [
    { name: 'memo', text: false },
    { name: 'item/@tip', text: true },
  ];
  const rules = { kind: 'shop', choices };
  const sources = (segments) => segments.map(({ source }) => source.text);
  const earlier = await create(files);
  const tried = await call('POST', '/xml-previews', upload({ ...files, 'xml-rules.json': JSON.stringify(rules) }));
  expect(sources(tried.body.shown)).toEqual(['Sold out', 'Red tap']);
  expect((await call('GET', '/xml-rules')).body).toEqual([]);

  await call('PUT', '/xml-rules', rules);
  const later = await create(files);
  await call('PUT', '/xml-rules', { kind: 'shop', choices: [{ name: 'item', text: false }] });
  const exported = async ({ address, segments }) => {
    const typed = (await segments()).map(({ id }, at) => ({ id, target: { text: `Mot ${at}` }, status: 'draft' }));
    await call('PATCH', `${address}/segments`, { segments: typed });
    return (await send('GET', `${address}/export`)).text();
  };
  expect(await exported(earlier)).toBe('<shop><item tip="Sold out">Mot 0</item><memo>Mot 1</memo></shop>');
  expect(await exported(later)).toBe('<shop><item tip="Mot 0">Mot 1</item><memo>Call Ann</memo></shop>');
  expect((await call('POST', '/xml-previews', upload({ 'a.txt': 'One' }))).status).toBe(400);
  for (const { address } of [earlier, later]) await call('DELETE', address);
});

it('checks subtitles against the limits that are set, with the speakers of a cue together', async () => {
  const { address, segments } = await create({ 'a.vtt': 'WEBVTT\n\n00:01.000 --> 00:03.000\n- Stop\n- Never' });
  const targets = ['Arrête-toi tout de suite', 'Jamais de la vie'];
  const typed = (await segments()).map(({ id }, at) => ({ id, target: { text: targets[at] }, status: 'draft' }));
  await call('PATCH', `${address}/segments`, { segments: typed });
  const found = async () =>
    (await call('GET', `${address}/qa`)).body.segments
      .flatMap(({ warnings }) => warnings)
      .flatMap(({ check, message }) => (check === 'length' ? message : []));
  const tooFast =
    'The cue must be read at 20 characters a second, and the limit is 17. There is time for 34 characters.';
  expect(await found()).toEqual([tooFast, tooFast]);
  await call('PUT', '/subtitle-limits', { lineLength: 25, readingSpeed: 20 });
  expect(await found()).toEqual(['Line 1 has 26 characters, and the limit is 25.']);
  await call('DELETE', address);
});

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
    body: expect.objectContaining({ error: expect.stringContaining('deleted') }),
  });
});

it('saves drafts with a confirmation, all or nothing, and tells the version that the models then have', async () => {
  const { address, segments } = await create({ 'a.txt': 'Lift the lid. Drop the lid.' });
  const [first, second] = await segments();
  const changes = [{ id: first.id, target: { text: 'Levez le capot.' }, status: 'draft' }];
  const confirm = (id) => call('POST', `${address}/segments/${id}/confirm`, { changes, next: second.id });
  expect((await confirm(second.id)).body.error).toMatch(/no translation yet/);
  expect((await segments())[0].target.text).toBe('');
  const revisionIn = (version) => version.split('.').slice(2).join();
  const before = (await call('GET', '/memory')).body.models.version;
  const { after, version } = (await confirm(first.id)).body;
  expect(after).toMatchObject([{ target: { text: 'Levez le capot.' }, status: 'confirmed' }]);
  expect(revisionIn(version)).not.toBe(revisionIn(before));
  expect(revisionIn(version)).toBe(revisionIn((await call('GET', '/memory')).body.models.version));
  await call('DELETE', address);
});

it("leaves a message's other form its own draft", async () => {
  await call('POST', '/examples', { source: { text: 'Seated guest' }, target: { text: 'Invité assis' } });
  const message = '{g, select, female {Seated guest} other {Seated guest}}';
  const { address, segments } = await create({ 'a.json': JSON.stringify({ message }) });
  await ended(await call('POST', `${address}/pretranslation`, { min: 75 }));
  const [female] = await segments();
  await call('POST', `${address}/segments/${female.id}/confirm`, { target: { text: 'Invitée assise' } });
  expect((await segments()).map(({ target }) => target.text)).toEqual(['Invitée assise', 'Invité assis']);
});

it('reads a document in the encoding that it is told', async () => {
  const { address, segments } = await create({ 'a.txt': 'One.' });
  const latin = () => upload({ 'b.txt': Buffer.from('Café.', 'latin1') });
  expect((await call('POST', `${address}/documents`, latin())).body.error).toMatch(/b\.txt/);
  expect((await call('POST', `${address}/documents?encoding=windows-1252`, latin())).status).toBe(201);
  expect((await segments()).map(({ source }) => source.text)).toEqual(['One.', 'Café.']);
});

it('previews and opens a document that is larger than any JSON may be', async () => {
  const files = { 'a.html': `<p>One.</p><!--${'x'.repeat(MAX_JSON_SIZE)}-->` };
  expect((await call('POST', '/document-previews', upload(files))).body).toMatchObject([{ segments: 1 }]);
  expect(await (await create(files)).segments()).toHaveLength(1);
});

it('previews documents as the job then holds them, and stores nothing', async () => {
  const xliff = `<xliff version="1.2"><file source-language="de" target-language="fr"><body>
    <trans-unit id="1"><source>Guten Tag</source></trans-unit></body></file></xliff>`;
  const files = { 'a.txt': 'One two. Three.', 'b.xlf': xliff };
  const jobs = async () => (await call('GET', '/translation-jobs')).body;
  const before = await jobs();
  const { body: previews } = await call('POST', '/document-previews', upload(files));
  expect(previews).toMatchObject([
    { name: 'a.txt', segments: 2, words: 3, warnings: [] },
    { name: 'b.xlf', segments: 1, words: 2, warnings: [expect.stringContaining('German')] },
  ]);
  expect(await jobs()).toEqual(before);
  expect((await create(files)).job.documents).toMatchObject(previews);
});

it('refuses in a preview what it would refuse in a job, and goes on', async () => {
  const latin = () => upload({ 'b.txt': Buffer.from('Café.', 'latin1') });
  const refusal = await call('POST', '/document-previews', latin());
  expect(refusal).toMatchObject({ status: 400, body: (await call('POST', '/translation-jobs', latin())).body });
  expect((await call('POST', '/document-previews?encoding=windows-1252', latin())).body).toMatchObject([{ words: 1 }]);
});

it('makes the job of what it is sent, whatever was previewed', async () => {
  const sources = async (text, query) =>
    (await (await create({ 'a.txt': text }, query)).segments()).map(({ source }) => source.text);
  const preview = (text) => call('POST', '/document-previews', upload({ 'a.txt': text }));
  await preview('One.');
  expect(await sources('Two.')).toEqual(['Two.']);
  await preview('Café.');
  expect(await sources('Café.', '?encoding=windows-1252')).toEqual(['CafÃ©.']);
  await preview('See zzq. Four.');
  await call('PUT', '/sentence-exceptions', ['zzq.']);
  expect(await sources('See zzq. Four.')).toEqual(['See zzq. Four.']);
  await call('PUT', '/sentence-exceptions', []);
});

async function teach(pairs) {
  for (const [source, target] of pairs)
    await call('POST', '/examples', { source: { text: source }, target: { text: target } });
}

it('takes up a correction that is confirmed in a job, until it is taken back or withdrawn', async () => {
  await teach([
    ['Lift a lever.', 'Levez un levier.'],
    ['Turn a lever.', 'Tournez un levier.'],
    ['Oil a lever.', 'Huilez un levier.'],
    ['Pull a cable.', 'Tirez un câble.'],
    ['Pull a hook.', 'Tirez un crochet.'],
    ['Grease a hook.', 'Graissez un crochet.'],
  ]);
  const { address, segments } = await create({
    'a.txt': 'Pull a lever. Turn a lever twice. Turn a hook. Oil a lever again.',
  });
  const [, ...others] = await segments();
  const drafts = ['Tournez un levier deux fois.', 'Tournez un levier.', 'Huilez encore un levier.'].map((text, at) => ({
    id: others[at].id,
    target: { text },
    status: 'draft',
    locked: at === 2,
  }));
  await call('PATCH', `${address}/segments`, { segments: drafts });
  await call('POST', `${address}/segments/${(await segments())[0].id}/confirm`, {
    target: { text: 'Tirez un manche.' },
  });
  const suggest = async () => (await call('POST', '/suggestion', { source: { text: 'Grease a lever.' } })).body;
  const { examples, correction } = (await suggest()).spans.find(({ origin }) => origin === 'correction');
  expect(correction).toEqual({ source: 'lever', target: 'manche', was: 'levier' });
  expect((await call('GET', `${address}/segments/${(await segments())[0].id}/corrected-drafts`)).body).toMatchObject([
    { id: others[0].id, after: { text: 'Tournez un manche deux fois.' } },
  ]);
  const [{ id }] = await segments();
  for (const [change, word] of [
    [{ status: 'draft', kind: 'undo' }, 'levier'],
    [{ status: 'confirmed', kind: 'undo' }, 'manche'],
    [{ status: 'draft', target: { text: 'Tirez bien un manche.' } }, 'manche'],
    [{ status: 'confirmed', target: { text: 'Tirez un manche.' }, kind: 'undo' }, 'manche'],
    [{ status: 'draft' }, 'levier'],
  ] as const) {
    await call('PATCH', `${address}/segments`, { segments: [{ id, ...change }] });
    expect((await suggest()).target.text).toBe(`Graissez un ${word}.`);
  }
  await call('POST', `${address}/segments/${id}/confirm`, {});
  expect((await suggest()).target.text).toBe('Graissez un manche.');
  await call('PUT', `/examples/${examples[0]}/correction`, { source: 'lever', target: 'manche', withdrawn: true });
  expect((await suggest()).target.text).toBe('Graissez un levier.');
});

it('analyses each file and all of them, and exports a table in which names stay text', async () => {
  await teach([
    ['Clean the filter.', 'Nettoyez le filtre.'],
    ['Dry the drum with a cloth.', 'Séchez le tambour avec un chiffon.'],
  ]);
  const { address } = await create({
    'a.txt': 'Clean the filter. Dry the door with a cloth. Nothing alike here.\n42',
    '=SUM(A1).txt': 'Nothing alike here. Clean the filter.',
  });
  const { id, result } = await ended(await call('POST', `${address}/analysis`));
  const words = (volumes) =>
    Object.fromEntries(Object.entries<Volume>(volumes).flatMap(([band, { words }]) => (words ? [[band, words]] : [])));
  expect(result.documents.map(({ volumes }) => words(volumes))).toEqual([
    { 100: 3, '75-84': 6, new: 3 },
    { 100: 3, repetition: 3 },
  ]);
  await call('PUT', '/rate-weights', { ...(await call('GET', '/rate-weights')).body, '75-84': 50 });
  const table = await (await send('GET', `/analyses/${id}/export`)).text();
  expect(table).toContain(`"'=SUM(A1).txt",Repetition,1,3,17,25,0.75`);
  expect(table).toContain('All files,Total,5,18,85,,8.25');
});

it('pre-translates what is neither locked nor begun, and by machine only where the job allows it', async () => {
  await teach([
    ['Open the tap.', 'Ouvrez le robinet.'],
    ['Open the lid.', 'Ouvrez le capot.'],
    ['Shut the tap.', 'Fermez le robinet.'],
  ]);
  const { job, address, segments } = await create(
    { 'a.txt': 'Open the tap. Open the lid. Shut the tap. Shut the lid.' },
    '?machineTranslation=false',
  );
  const [, second, third] = await segments();
  const changes = [
    { id: second.id, locked: true },
    { id: third.id, target: { text: 'Coupez' }, status: 'draft' },
  ];
  await call('PATCH', `${address}/segments`, { segments: changes });
  const run = (plan) => call('POST', `${address}/pretranslation`, plan);
  expect((await run({ engine: 'best' })).body.error).toMatch(/forbids machine translation/);
  expect((await ended(await run({ min: 75, confirm: 100 }))).result).toEqual({
    matched: 1,
    fuzzy: 0,
    machine: 0,
    left: 1,
  });
  await call('PATCH', address, { settings: { ...job.settings, machineTranslation: true } });
  expect((await ended(await run({ min: 75, engine: 'best' }))).result).toEqual({
    matched: 0,
    fuzzy: 0,
    machine: 1,
    left: 0,
  });
  expect(await segments()).toMatchObject([
    { target: { text: 'Ouvrez le robinet.' }, status: 'confirmed', origin: 'match', match: 100 },
    { target: { text: '' } },
    { target: { text: 'Coupez' } },
    { target: { text: 'Fermez le capot.' }, status: 'draft', origin: 'machine' },
  ]);
});

it('leaves a match that lacks a negation as a draft with an error, whatever rate may confirm', async () => {
  await teach([['The spare seal is kept in the drawer.', 'Le joint de rechange est rangé dans le tiroir.']]);
  const { address, segments } = await create({ 'a.txt': 'The spare seal is not kept in the drawer.' });
  await ended(await call('POST', `${address}/pretranslation`, { min: 75, confirm: 75 }));
  const [segment] = await segments();
  expect(segment).toMatchObject({ status: 'draft', origin: 'match' });
  expect((await call('GET', `${address}/segments/${segment.id}/matches`)).body[0].clashes).toEqual([
    { kind: 'negation', example: [], segment: [{ start: 18, end: 21 }] },
  ]);
  expect((await call('GET', `${address}/qa`)).body.segments[0].warnings).toMatchObject([
    { key: 'meaning: lost negation' },
  ]);
});

it('flags a draft whose match differs in meaning, for as long as it stands unedited and unconfirmed', async () => {
  await teach([
    ['Turn the small red knob two times to the left.', 'Tournez le petit bouton rouge deux fois à gauche.'],
  ]);
  const { address, segments } = await create({ 'a.txt': 'Turn the small red knob three times to the left.' });
  await ended(await call('POST', `${address}/pretranslation`, { min: 75, confirm: 75 }));
  const [{ id, target, status, match, flag }] = await segments();
  expect([status, flag.kinds]).toEqual(['draft', ['quantity']]);
  const flagAfter = async (change) => {
    await call('PATCH', `${address}/segments`, { segments: [{ id, ...change }] });
    return (await segments())[0].flag;
  };
  expect(await flagAfter({ target: { text: 'Tournez-le trois fois.' } })).toBeUndefined();
  expect(await flagAfter({ target, origin: 'match', match, kind: 'undo' })).toEqual(flag);
  expect(await flagAfter({ status: 'confirmed' })).toBeUndefined();
});

it('exports only when forced while a segment is untranslated: one file, a zip of all, or TMX', async () => {
  const { job, address, segments } = await create({ 'a.txt': 'Yes.', 'A.txt': 'No.' }, '?name=Acme');
  await call('POST', `${address}/segments/${(await segments())[0].id}/confirm`, { target: { text: 'Oui.' } });
  expect((await call('GET', `${address}/export`)).body.error).toMatch('2 (untranslated)');
  const one = await send('GET', `${address}/export?document=${job.documents[0].id}`);
  expect([one.headers.get('Content-Disposition'), await one.text()]).toEqual([
    expect.stringMatching(/'a\.fr\.txt$/),
    'Oui.',
  ]);
  const zip = unzipSync(new Uint8Array(await (await send('GET', `${address}/export?force=true`)).arrayBuffer()));
  expect(Object.entries(zip).map(([name, bytes]) => `${name} ${Buffer.from(bytes)}`)).toEqual([
    'a.txt Oui.',
    'A (2).txt No.',
  ]);
  expect((await (await send('GET', `${address}/export?format=tmx`)).text()).match(/(?<=<seg>)[^<]*/g)).toEqual([
    'Yes.',
    'Oui.',
  ]);
});

it('keeps the translator’s notes out of all that a job exports', async () => {
  const unit = '<trans-unit id="1"><source>Yes.</source></trans-unit>';
  const { address, segments } = await create({
    'a.xlf': `<xliff version="1.2"><file source-language="en"><body>${unit}</body></file></xliff>`,
    'b.po': 'msgid "Sure."\nmsgstr ""\n',
  });
  for (const { id } of await segments()) {
    await call('PATCH', `${address}/segments`, { segments: [{ id, note: 'They pay late.' }] });
    await call('POST', `${address}/segments/${id}/confirm`, { target: { text: 'Oui.' } });
  }
  expect(await segments()).toMatchObject([{ note: 'They pay late.' }, { note: 'They pay late.' }]);
  const documents = unzipSync(new Uint8Array(await (await send('GET', `${address}/export`)).arrayBuffer()));
  const tmx = await (await send('GET', `${address}/export?format=tmx`)).text();
  for (const text of [tmx, ...Object.values(documents).map((bytes) => `${Buffer.from(bytes)}`)]) {
    expect(text).toContain('Oui.');
    expect(text).not.toContain('pay late');
  }
});

it('tells what is new since a version, and joins without a body', async () => {
  const { address, segments } = await create({ 'a.txt': 'One. Two. Three.' });
  const [first, second] = await segments();
  const { version } = (await call('GET', `${address}/news`)).body;
  await call('PATCH', `${address}/segments`, { segments: [{ id: second.id, note: 'Ask' }] });
  expect((await call('GET', `${address}/news?since=${version}`)).body).toMatchObject({
    count: 3,
    changed: [{ id: second.id, note: 'Ask' }],
  });
  for (const headers of [{}, { 'Content-Type': 'application/json' }]) {
    expect((await call('POST', `${address}/segments/${first.id}/join`, undefined, headers)).status).toBe(200);
  }
  expect((await call('GET', `${address}/news?since=${version}`)).body.count).toBe(1);
});

it('reports a translation that is longer than its file allows', async () => {
  const { address, segments } = await create({ 'a.po': '#, max-length:5\nmsgid "Stop"\nmsgstr "Arrêter"\n' });
  expect(await segments()).toMatchObject([{ limits: [{ unit: 'characters', max: 5 }] }]);
  const { body } = await call('GET', `${address}/qa`);
  expect(body.segments[0].warnings).toContainEqual(
    expect.objectContaining({ check: 'length', target: [{ start: 5, end: 7 }] }),
  );
});
