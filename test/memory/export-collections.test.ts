import { readFileSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { exportMemory } from '../../src-main/memory/export/export.ts';
import { importFiles } from '../../src-main/memory/import/import.ts';
import { Memory } from '../../src-main/store/memory.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import { temporaryFolder } from '../support/folder.ts';

const VALVE = ['Open the valve.', 'Ouvrez la vanne.'];
const TAP = ['Close the tap.', 'Fermez le robinet.'];
const DOOR = ['Clean the door.', 'Nettoyez la porte.'];

const COLLECTIONS = {
  Main: { pairs: [VALVE], penalty: 2 },
  Obsolete: { pairs: [VALVE, TAP, DOOR, ['Wait here.', 'Attendez ici.']], enabled: false },
  '=R&D; "été"': { pairs: [TAP], penalty: 15, readOnly: true },
  Inbox: { pairs: [DOOR], receiving: true },
};

function memoryWith(collections: Record<string, object>): Memory {
  const memory = Memory.create(temporaryFolder().file('m.exempla'), { source: 'en', target: 'fr' });
  onTestFinished(() => memory.close());
  for (const [name, { pairs = [], receiving, ...settings }] of Object.entries(collections)) {
    const { id } = memory.collections.named(name) ?? memory.collections.create(name);
    for (const [source, target] of pairs) {
      memory.examples.add({ source: plainSegment(source), target: plainSegment(target) }, { collection: id });
    }
    if (receiving) memory.collections.setReceiving(id);
    memory.collections.update(id, settings);
  }
  return memory;
}

/** Each collection's settings and sources, by its name. */
function contents(memory: Memory) {
  const examples = [...memory.examples.all()];
  const sourcesIn = (id) => examples.filter(({ collection }) => collection === id).map(({ source }) => source.text);
  return Object.fromEntries(
    memory.collections.all().map(({ id, ...own }) => [own.name, { ...own, sources: sourcesIn(id) }]),
  );
}

async function exported({ path }: Memory, extension: string, options = {}) {
  const file = temporaryFolder().file(`all.${extension}`);
  await exportMemory({ memory: path, file, ...options });
  return file;
}

const importing = ({ path }: Memory, file: string, options = {}) =>
  importFiles({ memory: path, files: [{ name: file, path: file }], ...options });

describe.each(['tmx', 'csv', 'xlsx', 'jsonl'])('an export to %s', (extension) => {
  test('brings back the collections with their settings, and adds nothing the second time', async () => {
    const [first, second] = [memoryWith(COLLECTIONS), memoryWith({})];
    const file = await exported(first, extension);
    expect(await importing(second, file)).toMatchObject({
      added: 7,
      collections: Object.keys(COLLECTIONS),
      warnings: [],
    });
    expect(contents(second)).toEqual(contents(first));
    expect([...second.examples.all()].flatMap(({ metadata }) => metadata.properties ?? [])).toEqual([]);
    expect(await importing(second, file)).toMatchObject({ added: 0, merged: 7 });
    expect(contents(second)).toEqual(contents(first));
  });

  test('goes whole to a collection that the user names', async () => {
    const second = memoryWith({});
    await importing(second, await exported(memoryWith(COLLECTIONS), extension), { collection: 'Chosen' });
    expect(second.collections.all().map(({ name, enabled }) => [name, enabled])).toEqual([
      ['Main', true],
      ['Chosen', true],
    ]);
  });

  test('of one collection, or of a selection, names no other', async () => {
    const memory = memoryWith(COLLECTIONS);
    for (const options of [{ collection: 'Main' }, { ids: Int32Array.of(1) }]) {
      const second = memoryWith({});
      const file = await exported(memory, extension, options);
      await importing(second, file);
      expect([Object.keys(contents(second)), readFileSync(file).includes('Obsolete')]).toEqual([['Main'], false]);
    }
  });
});

test('a memory in use keeps its own settings, and says so', async () => {
  const second = memoryWith({ Main: { pairs: [['Stop.', 'Halte.']] } });
  const { warnings } = await importing(second, await exported(memoryWith(COLLECTIONS), 'tmx'));
  expect(warnings).toMatchObject([{ places: ['Main'] }]);
  expect(contents(second)).toMatchObject({ Main: { penalty: 0, receiving: true }, Obsolete: { enabled: false } });
});

test('a read-only collection gets no pair from a file that names it, and nothing is left behind', async () => {
  const second = memoryWith({ Inbox: { readOnly: true } });
  const before = contents(second);
  await expect(importing(second, await exported(memoryWith(COLLECTIONS), 'tmx'))).rejects.toThrow('read-only');
  expect(contents(second)).toEqual(before);
});

test('undoing takes the collections away, empty ones too, and redoing brings those with examples back', async () => {
  const [first, second] = [memoryWith({ Obsolete: COLLECTIONS.Obsolete, Empty: { penalty: 3 } }), memoryWith({})];
  await importing(second, await exported(first, 'tmx'));
  expect(contents(second)).toEqual(contents(first));
  const [{ change }] = second.imports.all();
  second.undoing.step(change, 'undo');
  expect(Object.keys(contents(second))).toEqual(['Main']);
  second.undoing.step(change, 'redo');
  expect(contents(second).Obsolete).toEqual(contents(first).Obsolete);
});
