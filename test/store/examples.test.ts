import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fingerprint, identity } from '../../src-main/store/example-rows.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import { newMemory, pair, reopened, sources } from './support.ts';

test('an example keeps its tags and metadata', () => {
  const memory = newMemory();
  const source = { text: 'Stop', tags: [{ kind: 'empty' as const, id: 1, at: 4, code: '<br/>' }] };
  const metadata = { createdAt: 5, createdBy: 'a', notes: ['n'], contexts: [{ before: 'Go' }] };
  const { id } = memory.examples.add({ source, target: plainSegment('Halte'), metadata });
  expect(reopened(memory).examples.get(id)).toEqual({
    id,
    collection: 1,
    source,
    target: plainSegment('Halte'),
    metadata,
  });
});

test('adding a pair again gives the stored example, with what is new about it', () => {
  const { examples } = newMemory();
  const { id } = examples.add(pair('Open', 'Ouvrir', { contexts: [{ id: 'menu' }] }));
  const again = examples.add(pair('Open', 'Ouvrir', { contexts: [{ id: 'button' }] }));
  expect(again).toMatchObject({ id, metadata: { contexts: [{ id: 'menu' }, { id: 'button' }] } });
  expect(examples.add(pair('Open', 'Ouvert')).id).not.toBe(id);
  expect(examples.add(pair('Ope', 'nOuvrir')).id).not.toBe(id);
});

test('every change is in the history, and an id is never reused', () => {
  const memory = newMemory();
  const { examples } = memory;
  const { id } = examples.add(pair('Open', 'Ouvert'));
  expect(examples.edit(id, { target: plainSegment('Ouvrir') }, 'editor').metadata.changedBy).toBe('editor');
  examples.delete(id);
  expect([examples.get(id), examples.count()]).toEqual([undefined, 0]);
  expect(() => examples.edit(id, {})).toThrow(/no example/);
  expect(examples.add(pair('Close', 'Fermer')).id).toBeGreaterThan(id);
  examples.restore(id);
  expect(sources(memory)).toEqual(['Open', 'Close']);
  expect(examples.history(id).map(({ action, author, before }) => [action, author, before.target.text])).toEqual([
    ['restore', undefined, 'Ouvrir'],
    ['delete', undefined, 'Ouvrir'],
    ['edit', 'editor', 'Ouvert'],
  ]);
});

test('corrected links outlive a note but not a change of text', () => {
  const memory = newMemory();
  const { id } = memory.examples.add(pair('red car', 'voiture rouge'));
  const { revision } = memory;
  memory.links.set(id, [
    [
      [0, 3],
      [8, 13],
    ],
  ]);
  expect(memory.examples.changesSince(revision).added).toMatchObject([{ id }]);
  memory.examples.edit(id, { metadata: { notes: ['checked'] } });
  expect(memory.links.all()).toEqual(
    new Map([
      [
        id,
        [
          [
            [0, 3],
            [8, 13],
          ],
        ],
      ],
    ]),
  );
  memory.examples.edit(id, { target: plainSegment('auto rouge') });
  expect(memory.links.get(id)).toBeUndefined();
});

test('fingerprints stay as stored memories have them', () => {
  expect(fingerprint(identity(pair('Close the valve.', 'Fermez la vanne.')))).toMatchInlineSnapshot(`60364420533099`);
});

test('a follower that applies the changes has what a full read gives', () => {
  const step = fc.record({
    action: fc.constantFrom('add', 'edit', 'delete', 'import', 'abandon', 'follow'),
    n: fc.nat(20),
  });
  fc.assert(
    fc.property(fc.array(step, { minLength: 10, maxLength: 25 }), (steps) => {
      const writer = newMemory();
      const follower = reopened(writer);
      const copy = new Map();
      let revision = 0;
      for (const { action, n } of [...steps, { action: 'follow', n: 0 }]) {
        const all = [...writer.examples.texts()];
        const some = all[n % all.length];
        if (action === 'add') writer.examples.add(pair(`s${n}`, 't'));
        if (action === 'edit' && some) writer.examples.edit(some.id, { target: plainSegment(`t${n}`) });
        if (action === 'delete' && some) writer.examples.delete(some.id);
        if (action === 'import' || action === 'abandon') {
          const pending = writer.beginImport({ name: 'f', collection: 'f', mergeWith: 'memory' });
          for (const k of [n, n + 1]) pending.add(pair(`s${k}`, 't'));
          pending[action === 'import' ? 'commit' : 'abandon']();
        }
        if (action !== 'follow') continue;
        const changes = follower.examples.changesSince(revision);
        const touched = new Set([...changes.removed, ...changes.added.map(({ id }) => id)]).size;
        const count = follower.examples.countChangesSince(revision);
        expect(count >= touched && count > 0 === touched > 0).toBe(true);
        for (const id of changes.removed) copy.delete(id);
        for (const example of changes.added) copy.set(example.id, example);
        revision = changes.revision;
        expect([...copy.values()].sort((a, b) => a.id - b.id)).toEqual(all);
      }
    }),
    { numRuns: 15 },
  );
});
