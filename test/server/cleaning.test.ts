import { expect, onTestFinished, test } from 'vitest';
import { Workspace } from '../../src-main/library.ts';
import { startServer } from '../../src-main/server/server.ts';
import { temporaryFolder } from '../support/folder.ts';
import { apiAt, upload } from '../support/server.ts';
import { rivalPairs } from '../support/wordings.ts';

async function audited(pairs) {
  const workspace = new Workspace(temporaryFolder().folder);
  workspace.create('acme', { source: 'en', target: 'fr' });
  const server = await startServer(workspace);
  onTestFinished(() => server.close().then(() => workspace.close()));
  const api = apiAt(server.address);
  const table = ['en\tfr', ...pairs.map((pair) => pair.join('\t'))].join('\n');
  await api.ended(await api.call('POST', '/imports', upload({ 'old.tsv': table })));
  await api.ended(await api.call('POST', '/audit', {}));
  const get = async (path) => (await api.call('GET', path)).body;
  const post = async (path, body = undefined) => (await api.call('POST', path, body)).body;
  return { ...api, get, post, store: workspace.lastOpened.store, finder: workspace.lastOpened.curation.finder };
}

const WRONG = [
  ['Close valve 30.', 'Fermez la vanne 45.'],
  ['Wait for 70 days.', 'Attendez 80 jours.'],
];

test('a quarantined example feeds nothing, outlasts the bin, and follows undo and redo', async () => {
  const { get, post, call, send, ended, finder } = await audited([...WRONG, ...rivalPairs()]);
  const source = { text: 'Close valve 30.' };
  const state = async () => ({
    matched: (await post('/matches', { source, min: 100 })).length,
    quarantined: (await get('/quarantine')).total,
    binned: (await finder.ask('resolve', { query: { inBin: true } })).length,
  });
  expect((await post('/matches', { source }))[0].doubt).toBe('The source has 30, but the target has 45.');
  await post('/translation-jobs', upload({ 'a.txt': 'Wait for 9 days.' }));
  const { id } = await ended(await call('POST', '/translation-jobs/1/feeding'));
  const ordered = async (query) =>
    (await get(`/audit?kind=numbers&${query}`)).findings.map(({ examples }) => examples[0].id);
  expect([await ordered(''), await ordered('offset=1'), await ordered(`feeding=${id}`)]).toEqual([[1, 2], [2], [2, 1]]);

  expect((await post('/quarantine', { kinds: ['numbers'], min: 0.9 })).changed).toBe(0);
  expect((await post('/quarantine', { kinds: ['numbers'], min: 0.5 })).changed).toBe(2);
  expect(await state()).toEqual({ matched: 0, quarantined: 2, binned: 0 });
  expect(await (await send('GET', '/export?format=tsv')).text()).toMatch(/^(?!.*vanne 45).*la pompe/s);
  await post('/changes/undo');
  expect(await state()).toEqual({ matched: 1, quarantined: 0, binned: 0 });
  await post('/changes/redo');
  await post('/quarantine/release', { to: 'bin', ids: [2] });
  expect(await state()).toEqual({ matched: 0, quarantined: 1, binned: 1 });
  await post('/changes/undo');
  expect(await state()).toEqual({ matched: 0, quarantined: 2, binned: 0 });
  await post('/changes/redo');
  expect((await call('DELETE', '/bin')).body.changed).toBe(1);
  await post('/quarantine/release', { to: 'memory' });
  expect(await state()).toEqual({ matched: 1, quarantined: 0, binned: 0 });
  await post('/changes/undo');
  expect(await state()).toEqual({ matched: 0, quarantined: 1, binned: 0 });
  await post('/imports/1/undo');
  expect(await state()).toEqual({ matched: 0, quarantined: 0, binned: 61 });
});

test('stray spaces and half-repaired encodings are mended in bulk, and near-duplicates are folded', async () => {
  const targets = {
    'Use clean water, daily.': ['Utilisez de l’ eau  propre , chaque jour.', 'Utilisez de l’eau propre, chaque jour.'],
    'The "on" key: press it.': ['La touche â€œonâ€ est là, pressée.', 'La touche “on” est là, pressée.'],
    'Warning: the heart.': ['AttentionÂ : le c\u009cur.', 'Attention\u00a0: le cœur.'],
    'Usage:  run  it': ['Usage :  lancez  le', 'Usage :  lancez  le'],
  };
  const near = [
    ['Drain the red tank.', 'Videz la cuve rouge.'],
    ['DRAIN THE RED TANK', 'Videz la cuve rouge'],
  ];
  const { get, post, store } = await audited([
    ...Object.entries(targets).map(([source, [target]]) => [source, target]),
    ...near,
  ]);
  for (const kind of ['spacing', 'garbled']) await post('/audit/fixes', { kind });
  expect([1, 2, 3, 4].map((id) => store.examples.get(id).target.text)).toEqual(
    Object.values(targets).map(([, text]) => text),
  );

  await post('/translation-jobs', upload({ 'a.txt': 'Drain the blue tank.' }));
  expect(await get('/translation-jobs/1/segments/1/matches')).toMatchObject([{ id: 6, alike: 1 }]);
  expect((await get('/audit?kind=near-duplicate')).findings.map(({ examples }) => examples.length)).toEqual([2]);
  expect((await post('/audit/fixes', { kind: 'near-duplicate' })).changed).toBe(1);
  expect((await post('/matches', { source: { text: near[1][0] }, min: 100 })).map(({ id }) => id)).toEqual([6]);
});

test('a phrase with rival wordings is listed, counted, and reworded by its links', async () => {
  const more = [
    ['Filter', 'Tamis'],
    ['Fit the filter.', 'Posez la crépine.'],
    ['Shake the filter.', 'Secouez la crépine.'],
  ];
  const { get, post } = await audited([...rivalPairs(), ...more]);
  const [{ source, wordings }, ...others] = await get('/wordings');
  expect([source, wordings.map(({ text }) => text), others]).toEqual(['filter', ['filtre', 'tamis', 'crépine'], []]);
  expect((await post('/wordings/counts', { phrase: 'Filter' }))[1]).toMatchObject({
    text: 'tamis',
    count: 5,
    collections: [[2, 5]],
  });
  const [chosen, ...rivals] = wordings.map(({ key }) => key);
  const edits = await post('/wordings/edits', { phrase: 'filter', chosen, rivals });
  const shown = edits.map(({ after, doubt = 'sure' }) => `${after.text} (${doubt})`);
  expect(shown).toEqual(
    expect.arrayContaining(['Posez le filtre. (agreement)', 'Ouvrez le filtre. (sure)', 'Filtre (sure)']),
  );
  expect(shown).toHaveLength(7);
  expect(await post('/wordings/counts', { phrase: 'unheard' })).toEqual([]);
});

test('a rewording mends the article, and doubts a plural and a part of a longer phrase', async () => {
  const { post } = await audited([
    ...rivalPairs(),
    ['The filter.', 'Du tamis.'],
    ['Fit the filter.', "Posez l'épurateur."],
    ['Shake the filter.', "Secouez l'épurateur."],
    ['Fit a filter.', 'Posez des épurateurs.'],
    ['Clean filter.', 'Nettoyez le tamis.'],
    ['Of the filter.', "De l'épurateur."],
  ]);
  const wordings = await post('/wordings/counts', { phrase: 'filter' });
  expect(wordings.map(({ text }) => text).sort()).toEqual(['filtre', 'tamis', 'épurateur']);
  const rivals = wordings.map(({ key }) => key);
  const edits = async (wanted) => {
    const chosen = wordings.find(({ text }) => text === wanted).key;
    const all = await post('/wordings/edits', { phrase: 'filter', chosen, rivals });
    return all.map(({ after, doubt }) => `${after.text} (${doubt})`);
  };
  expect(await edits('épurateur')).toEqual(
    expect.arrayContaining([
      'Ouvrez l’épurateur. (agreement)',
      'De l’épurateur. (agreement)',
      'Nettoyez l’épurateur. (compound)',
    ]),
  );
  expect(await edits('filtre')).toContainEqual(expect.stringMatching(/^Posez des .*\(agreement\)$/));
});

test('a finding outlasts the repair of stray spaces, and one that is released as sound stays closed', async () => {
  const { get, post, call, ended } = await audited([
    ['Close valve 30.', 'Fermez  la vanne 45.'],
    WRONG[1],
    ...rivalPairs(),
  ]);
  const open = async (kind) => (await get(`/audit?kind=${kind}`)).findings.map(({ examples }) => examples[0].id);
  expect((await post('/audit/fixes', { kind: 'spacing' })).changed).toBe(1);
  expect([await open('spacing'), await open('numbers')]).toEqual([[], [1, 2]]);

  await post('/quarantine', { kinds: ['numbers'], min: 0.5 });
  await post('/quarantine/release', { to: 'memory', ids: [1] });
  await post('/quarantine/release', { to: 'memory' });
  expect(await open('numbers')).toEqual([2]);
  await ended(await call('POST', '/audit', {}));
  expect(await open('numbers')).toEqual([2]);
  for (const _ of ['all', 'one']) await post('/changes/undo');
  expect([(await get('/quarantine')).total, (await get('/audit')).kept]).toEqual([2, 0]);
});
