import { chmodSync, copyFileSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { openMemory } from '../../src-main/library.ts';
import { Memory } from '../../src-main/store/memory.ts';
import { exempla } from '../support/cli.ts';
import { temporaryFolder } from '../support/folder.ts';
import { memoryAt, withStore } from '../support/memories.ts';

const OWN = [
  ['Open the valve slowly.', 'Ouvrez la vanne lentement.'],
  ['Close the valve.', 'Fermez la vanne.'],
  ['Open the door.', 'Ouvrez la porte.'],
  ['Close the door.', 'Fermez la porte.'],
];
const THINGS = { door: 'porte', hatch: 'trappe', valve: 'soupape', pump: 'pompe', chain: 'chaîne' };
const ACTIONS = { Clean: 'Nettoyez', Close: 'Fermez', Check: 'Vérifiez', Replace: 'Remplacez' };
/** It has "soupape" for "valve", and lacks "Check the hatch." and "Replace the valve." */
const LENT = Object.entries(ACTIONS)
  .flatMap(([en, fr]) => Object.entries(THINGS).map((thing) => [`${en} the ${thing[0]}.`, `${fr} la ${thing[1]}.`]))
  .filter(([source]) => source !== 'Check the hatch.' && source !== 'Replace the valve.');
const FR_EN = { source: 'fr', target: 'en' };

async function opened(path: string) {
  const memory = await openMemory(path, { threads: 1, foreground: true });
  onTestFinished(() => memory.close());
  return memory;
}

async function attached(lent = LENT, languages = undefined) {
  const { folder, file } = temporaryFolder();
  const other = memoryAt(file('Big.exempla'), lent, languages);
  const memory = await opened(memoryAt(file('client.exempla'), OWN));
  await memory.attach(other);
  return { folder, file, memory, other };
}

const translated = async (memory, source, options = {}) => (await memory.translate(source, options)).target.text;
const exact = async (memory, source) =>
  (await memory.match(source, { min: 90 })).map(({ target, score, reference }) => [target.text, score, reference]);
const cacheHolds = ({ path }, word) =>
  readdirSync(`${path}.cache`).some((name) => readFileSync(join(`${path}.cache`, name)).includes(word));
const stateOf = (path) => [readFileSync(path).toString('base64'), statSync(path).mtimeMs, readdirSync(dirname(path))];

describe('a reference', () => {
  test.each([
    ['the same way round', LENT, undefined],
    ['the other way round', LENT.map((pair) => pair.toReversed()), FR_EN],
  ])('%s gives matches and words to every engine, behind the memory’s own', async (_, lent, languages) => {
    const { memory } = await attached(lent, languages);
    const expected = [
      ['Fermez la vanne.', 100, undefined],
      ['Fermez la soupape.', 99, 'Big'],
    ];
    expect(await exact(memory, 'Close the valve.')).toEqual(expected);
    for (const engine of ['best', 'ebmt', 'smt', 'hiero', 'channel'])
      expect(await translated(memory, 'Check the hatch.', { engine })).toBe('Vérifiez la trappe.');
    for (const engine of ['best', 'ebmt', 'smt', 'hiero'])
      expect.soft(await translated(memory, 'Replace the valve.', { engine }), engine).toBe('Remplacez la vanne.');
    expect(await exact(memory, 'Close the valve.')).toEqual(expected);
    expect(await translated(memory, 'Nettoyez la pompe.', { reverse: true, engine: 'tm' })).toBe('Clean the pump.');
    expect((await memory.translate('Clean the door.')).spans).toMatchObject([
      { examples: [], references: [{ name: 'Big', examples: [1] }] },
    ]);
  });

  test('leaves nothing in the memory’s file, exports or backups, nor in its cache once detached', async () => {
    const { memory, file } = await attached();
    expect(await memory.train()).toMatchObject({ examples: OWN.length });
    await memory.export(file('out.tmx'));
    for (const kind of ['arpa', 'phrase-table', 'dictionary'] as const) await memory.exportModel(kind, file(kind));
    const written = ['out.tmx', 'arpa', 'phrase-table', 'dictionary'].map((name) => file(name));
    for (const path of [...written, memory.path, (await memory.backUp()).path])
      expect(readFileSync(path).includes('trappe'), path).toBe(false);

    expect(cacheHolds(memory, 'trappe')).toBe(true);
    await memory.detach('Big');
    expect(cacheHolds(memory, 'trappe')).toBe(false);
    expect(await exact(memory, 'Clean the hatch.')).toEqual([]);
    expect(await translated(memory, 'Close the hatch.')).toBe('Fermez la hatch.');
  });

  test('counts with its changes at once, and what it erases leaves the cache', async () => {
    const { memory, other } = await attached([...LENT, ['Call Zebulon.', 'Appelez Zebulon.']]);
    await memory.train();
    const id = LENT.length + 1;
    withStore(other, ({ examples }) => examples.edit(1, { target: { text: 'Lavez la porte.', tags: [] } }));
    expect(await exact(memory, 'Clean the door.')).toEqual([['Lavez la porte.', 99, 'Big']]);
    withStore(other, ({ examples }) => examples.delete(id));
    expect(await exact(memory, 'Call Zebulon.')).toEqual([]);
    expect(cacheHolds(memory, 'zebulon')).toBe(true);
    withStore(other, ({ bin }) => bin.empty());
    expect(await exact(memory, 'Clean the pump.')).toHaveLength(1);
    expect(cacheHolds(memory, 'zebulon')).toBe(false);
  });

  test.each([0o644, 0o444])('of format 1 and mode %d is read, and not touched', async (mode) => {
    const { file } = temporaryFolder();
    const bytes = gunzipSync(readFileSync(new URL('../fixtures/formats/1.exempla.gz', import.meta.url)));
    const [{ source, target }] = withStore(file('copy.exempla', bytes), ({ examples }) => [...examples.texts()]);
    const other = file('shelf/old.exempla', bytes);
    chmodSync(other, mode);
    chmodSync(dirname(other), mode | 0o111);
    const before = stateOf(other);
    const memory = await opened(memoryAt(file('client.exempla'), OWN));
    await memory.attach(other);
    expect((await memory.translate(source)).target.text).toBe(target.text);
    await memory.close();
    expect(stateOf(other)).toEqual(before);
    chmodSync(dirname(other), 0o755);
  });

  test('that is indexed is matched from its own cache, and passes on none of its own references', async () => {
    const { memory, file } = await attached();
    await memory.train();
    const outer = await opened(memoryAt(file('outer.exempla'), []));
    await outer.attach(memory.path, { penalty: 5 });
    expect(await exact(outer, 'Close the valve.')).toEqual([['Fermez la vanne.', 95, 'client']]);
    expect(readdirSync(`${outer.path}.cache`)).toEqual(['index']);
    expect(await translated(outer, 'Close the hatch.')).toBe('Fermez la hatch.');
  });

  test('is found again after a rename or a move, and is named while it is missing', async () => {
    const { memory, other, folder, file } = await attached();
    await memory.close();
    renameSync(other, file('Huge.exempla'));
    const moved = temporaryFolder().file('moved');
    renameSync(folder, moved);
    const again = await opened(join(moved, 'client.exempla'));
    expect(await exact(again, 'Clean the pump.')).toEqual([['Nettoyez la pompe.', 99, 'Huge']]);

    mkdirSync(folder);
    renameSync(join(moved, 'Huge.exempla'), file('aside'));
    expect(await again.references()).toMatchObject([{ name: 'Big', fault: { code: 'no-memory' } }]);
    expect(await exact(again, 'Close the valve.')).toHaveLength(1);
    memoryAt(other, [['Clean the pump.', 'Secret.']]);
    expect(await again.references()).toMatchObject([{ fault: { code: 'replaced' } }]);
    expect(await exact(again, 'Clean the pump.')).toEqual([]);
    copyFileSync(file('aside'), other);
    expect(await exact(again, 'Clean the pump.')).toEqual([['Nettoyez la pompe.', 99, 'Big']]);
  });

  test('cannot be the memory itself, of other languages, or no memory', async () => {
    const { memory, file } = await attached();
    Memory.create(file('de.exempla'), { source: 'en', target: 'de' }).close();
    const refused = { 'client.exempla': 'invalid', 'de.exempla': 'languages', 'none.exempla': 'no-memory' };
    for (const [name, code] of Object.entries(refused))
      await expect(memory.attach(file(name))).rejects.toMatchObject({ code });
    await expect(memory.attach(file('text.exempla', 'text '.repeat(200)))).rejects.toMatchObject({ code: 'format' });
    await expect(memory.detach('de')).rejects.toMatchObject({ code: 'not-found' });
    expect(await memory.references()).toHaveLength(1);
  });

  test('of terms alone binds the engines, unless the memory has a term of its own', async () => {
    const { memory, file } = await attached();
    const glossary = memoryAt(file('Glossary.exempla'), [], FR_EN);
    withStore(glossary, ({ terms }) => terms.add({ source: 'turbine', target: 'pump', status: 'approved' }));
    await memory.attach(glossary);
    expect(await translated(memory, 'Clean the pump.')).toBe('Nettoyez la turbine.');
    await memory.addTerm({ source: 'Pump', target: 'motopompe' });
    expect(await translated(memory, 'Clean the pump.')).toBe('Nettoyez la motopompe.');
    expect(await memory.terms()).toHaveLength(1);
  });
});

test('the command line attaches, lists and detaches, and names origins and what is missing', () => {
  const { file, folder: cwd } = temporaryFolder();
  memoryAt(file('client.exempla'), OWN);
  memoryAt(file('Big.exempla'), LENT);
  const run = (line: string, input = '') => exempla(line.split(' '), { cwd, input });
  expect(run('attach client.exempla Big.exempla --penalty 3').lines).toEqual([
    expect.stringMatching(/^1\. .*Big\.exempla \(penalty 3\): en → fr, 18 examples, 0 terms$/),
  ]);
  expect(JSON.parse(run('match client.exempla --top 1', 'Clean the hatch.').stdout)).toEqual([
    { id: 2, score: 97, source: 'Clean the hatch.', target: 'Nettoyez la trappe.', reference: 'Big' },
  ]);
  rmSync(file('Big.exempla'));
  expect(run('translate client.exempla --engine tm', 'Close the valve.')).toMatchObject({
    status: 0,
    lines: ['Fermez la vanne.'],
    stderr: expect.stringMatching(/Big\.exempla is missing/),
  });
  expect(run('detach client.exempla Big.exempla').stdout).toMatch(/^Detached /);
});
