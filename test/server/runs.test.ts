import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { Workspace } from '../../src-main/library.ts';
import { startServer } from '../../src-main/server/server.ts';
import { tally } from '../../src-shared/judging.ts';
import { apiAt, upload } from '../support/server.ts';

const folder = mkdtempSync(join(tmpdir(), 'exempla-'));
const workspace = new Workspace(folder);
const server = await startServer(workspace);
const { call, ended } = apiAt(server.address);

afterAll(async () => {
  await server.close();
  await workspace.close();
  rmSync(folder, { recursive: true });
});

async function memoryWith(name, target, pairs) {
  workspace.create(name, { source: 'en', target });
  for (const [source, target] of pairs)
    await call('POST', '/examples', { source: { text: source }, target: { text: target } });
}

async function evaluate(query, files = undefined) {
  const started = await call(
    'POST',
    `/evaluations?${new URLSearchParams({ engines: 'tm', ...query })}`,
    files && upload(files),
  );
  return started.status === 202 ? ended(started) : started.body;
}

const lines = (...texts) => `${texts.join('\n')}\n`;

test('each system’s faults are counted, and a run is saved, judged, repeated and erased', async () => {
  await memoryWith('pumps', 'fr', [['Drain the sluice.', 'Videz le bief.']]);
  await call('POST', '/terms', { source: 'valve', target: 'vanne', status: 'approved' });
  const rows = [
    ['Drain the sluice.', 'Videz le bief.', 'Videz le bief.'],
    ['', '', ''],
    ['Do not open it.', 'Ne l’ouvrez pas.', 'Ouvrez-le.'],
    ['Wait 20 minutes.', 'Attendez 20 minutes.', 'Attendez 30 minutes.'],
    ['Close the valve.', 'Fermez la vanne.', 'Fermez le robinet.'],
    ['Delete %s now.', 'Supprimez %s.', 'Supprimez.'],
    ['Check the gasket.', 'Vérifiez le joint.', 'Vérifiez le gasket.'],
  ];
  const [source, right, wrong] = [0, 1, 2].map((column) => lines(...rows.map((row) => row[column])));
  const files = { 't.en': source, 't.fr': right, 'a.txt': right, 'b.txt': wrong };
  const { result } = await evaluate({ parallel: true, name: 'Before', systems: 'right\nwrong' }, files);
  expect(result.faults.right).toEqual({ negation: 0, numbers: 0, terms: 0, placeholders: 0, untranslated: 0 });
  expect(result.faults.wrong).toEqual({ negation: 1, numbers: 1, terms: 1, placeholders: 1, untranslated: 1 });
  expect(result.inMemory).toBe(1);
  expect(result.segments.map(({ translations }) => translations[1].scores.bleu)).toEqual(Array(6).fill(100));
  expect((await evaluate({ parallel: true, systems: 'a\nb' }, { ...files, 'b.txt': 'One.\n' })).error).toContain(
    'b.txt has 1 lines',
  );
  expect((await evaluate({ parallel: true, systems: 'a\nBest' }, files)).error).toContain('name of an engine');

  const judge = (number, winner) => call('PUT', '/runs/1/judgements', { number, engines: ['wrong', 'right'], winner });
  for (const number of [2, 3, 4, 5, 6]) await judge(number, 'right');
  await judge(5, null);
  expect((await judge(2, 'tm')).status).toBe(400);
  expect(tally((await judge(6, undefined)).body, 'right', 'wrong')).toEqual({
    wins: 3,
    losses: 0,
    ties: 1,
    rate: { value: 100, low: expect.closeTo(43.85, 1), high: 100 },
  });

  await call('DELETE', '/examples/1');
  expect((await evaluate({ again: 1 })).result.inMemory).toBe(0);
  const { body: runs } = await call('GET', '/runs');
  expect(runs.map(({ name, size }) => [name, size])).toEqual([
    ['Run 2', 6],
    ['Before', 6],
  ]);
  expect(runs[0].testSet).toBe(runs[1].testSet);

  await call('DELETE', '/runs/2');
  await call('DELETE', '/bin');
  expect((await call('GET', '/runs/1')).body.segments.map(({ number }) => number)).not.toContain(1);
  expect(readFileSync(join(folder, 'pumps.exempla')).includes('le bief')).toBe(false);
});

test('a repeated run holds out the same examples, and Chinese is scored by characters', async () => {
  const things = [
    ['door', '门'],
    ['window', '窗户'],
    ['valve', '阀门'],
    ['box', '盒子'],
  ];
  await memoryWith(
    'zh',
    'zh',
    things.map(([en, zh]) => [`Please open the ${en} now.`, `请现在打开${zh}。`]),
  );
  const { result: first } = await evaluate({ size: 2 });
  expect(first.units).toBe('characters');
  expect(first.engines[0].scores.bleu.value).toBeGreaterThan(40);
  await call('POST', '/examples', { source: { text: 'Stop.' }, target: { text: '停止。' } });
  const references = lines(...first.segments.map(({ references }) => references[0]));
  const { result: second } = await evaluate({ again: 1, systems: 'perfect' }, { 'out.txt': references });
  expect(second).toMatchObject({ heldOut: true, examples: 3, inMemory: 0 });
  expect(second.segments.map(({ id }) => id)).toEqual(first.segments.map(({ id }) => id));
  expect(second.engines[1].scores.bleu.value).toBe(100);
});

test('what the user keeps is measured against what was offered before the first confirmation', async () => {
  await memoryWith('effort', 'fr', [['Open the red door now', 'Ouvrez la porte rouge vite']]);
  await call('POST', '/translation-jobs', upload({ 'a.txt': 'Open the blue door now' }));
  const address = '/translation-jobs/1/segments/1';
  const visit = async () => {
    await call('GET', `${address}/matches`);
    await call('POST', '/suggestion', {
      source: { text: 'Open the blue door now' },
      engine: 'best',
      place: { job: 1, segment: 1 },
    });
  };
  const kept = async () =>
    Object.fromEntries((await call('GET', '/effort')).body.map(({ maker, kept }) => [maker, kept]));
  await visit();
  await call('POST', `${address}/confirm`, { target: { text: 'Ouvrez la porte bleue vite' } });
  expect(await kept()).toEqual({ 'match 75-84': expect.closeTo(80), best: expect.any(Number) });
  await visit();
  await call('POST', `${address}/confirm`, { target: { text: 'Ouvrez la porte bleue maintenant' } });
  await call('DELETE', '/translation-jobs/1');
  expect(await kept()).toEqual({ 'match 75-84': expect.closeTo(60), best: expect.any(Number) });
  expect((await kept()).best).toBeLessThan(100);
});
