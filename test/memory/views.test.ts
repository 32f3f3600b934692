import { describe, expect, test } from 'vitest';
import { correctLinks } from '../../src-main/memory/engines/links.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import { MANUAL } from '../support/engine.ts';
import { memoryFile, pair, temporaryWorkspace } from '../support/memories.ts';

const REVERSE = { direction: 'reverse' };

const translate = async (view, text) => (await view.ask('translate', plainSegment(text), 'best')).target.text;
const matches = async (view, text) =>
  (await view.ask('match', plainSegment(text), { min: 100, top: 5 })).map(({ target }) => target.text);
const titles = (memory) => memory.activities.list().map(({ title }) => title);

describe('a view of an open memory', () => {
  test('goes backwards with models of its own, built on demand and cached beside the others', async () => {
    const path = memoryFile(MANUAL);
    const memory = temporaryWorkspace().openPath(path);
    await memory.models.settled();
    expect(memory.reverseState()).toBeUndefined();

    const reverse = memory.view(REVERSE);
    await reverse.models.settled();
    expect(await translate(reverse, 'Nettoyez le réservoir.')).toBe('Clean the tank.');
    expect(titles(memory)).toEqual(['Indexing', 'Training', 'Indexing fr → en', 'Training fr → en']);

    const { id } = memory.store.examples.add(pair('The nurse slept.', 'L’infirmière dormait.'));
    expect(await translate(reverse, 'L’infirmière dormait.')).toBe('The nurse slept.');
    correctLinks(memory.store, id, [
      [1, 2],
      [2, 1],
    ]);
    expect((await reverse.ask('example', id)).links).toEqual([
      [1, 2],
      [2, 1],
    ]);
    correctLinks(memory.store, id, [
      [0, 3],
      [2, 1],
    ]);
    expect((await reverse.ask('example', id)).links).toEqual([
      [1, 2],
      [3, 0],
    ]);

    const again = temporaryWorkspace().openPath(path);
    await again.view(REVERSE).models.settled();
    expect(await translate(again.view(REVERSE), 'Nettoyez le réservoir.')).toBe('Clean the tank.');
    expect(await translate(again, 'Clean the tank.')).toBe('Nettoyez le réservoir.');
    expect(titles(again)).toEqual([]);
  });

  test('keeps to its collections, whatever other views ask at the same time', async () => {
    const memory = temporaryWorkspace().openPath(memoryFile([['Close the tap.', 'Fermez le robinet.']]));
    const { collections, examples } = memory.store;
    const { id } = collections.create('Client');
    examples.add(pair('Close the tap.', 'Fermez la vanne.'), { collection: id });
    const ask = (...scopes) =>
      Promise.all(
        scopes.map((collections) => matches(memory.view({ direction: 'forward', collections }), 'Close the tap.')),
      );
    const [main, client] = ['Fermez le robinet.', 'Fermez la vanne.'];
    expect(await ask([1], [id], undefined, [], [1])).toEqual([[main], [client], [client, main], [], [main]]);

    collections.update(id, { enabled: false });
    expect(await ask([id], [1, id])).toEqual([[], [main]]);
  });
});
