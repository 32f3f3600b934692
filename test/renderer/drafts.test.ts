import { expect, test } from 'vitest';
import { DraftStore, KEPT_MS } from '../../src-renderer/drafts/draft-store.ts';
import { editedSides } from '../../src-renderer/drafts/example.ts';
import { plainSegment } from '../../src-shared/segment.ts';

/** As in a browser, the entries are the object's own properties. */
const emptyStorage = (): Storage =>
  Object.create({
    getItem(name) {
      return this[name] ?? null;
    },
    setItem(name, value) {
      this[name] = value;
    },
    removeItem(name) {
      delete this[name];
    },
  });
const draft = (memory: string, text: string, at = 0) => ({ memory, key: 'example 1', label: '', typed: { text }, at });

test('a draft outlasts the page, under its own memory only, and leaves nothing when it is dropped', () => {
  const storage = emptyStorage();
  new DraftStore(storage).put(draft('acme', 'vanne'));
  const reloaded = new DraftStore(storage);
  expect(reloaded.get('acme', 'example 1').typed).toEqual({ text: 'vanne' });
  expect(reloaded.get('other', 'example 1')).toBeUndefined();
  reloaded.drop('acme', 'example 1');
  expect(Object.keys(storage)).toEqual([]);
});

test('only the text that a request has stored is dropped', async () => {
  const store = new DraftStore(emptyStorage());
  store.put(draft('acme', 'van'));
  await expect(store.settle('acme', 'example 1', Promise.reject(new Error('Refused')))).rejects.toThrow('Refused');
  const saving = store.settle('acme', 'example 1', Promise.resolve());
  store.put(draft('acme', 'vanne'));
  expect(await saving).toBe(false);
  expect(store.all()).toEqual([draft('acme', 'vanne')]);
  expect(await store.settle('acme', 'example 1', Promise.resolve())).toBe(true);
  expect(store.all()).toEqual([]);
});

test('drafts expire only while their memory is not opened', () => {
  const store = new DraftStore(emptyStorage());
  for (const each of [draft('open', 'a'), draft('old', 'b'), draft('recent', 'c', 2)]) store.put(each);
  store.visit('open', KEPT_MS + 1);
  expect(store.all().map(({ memory }) => memory)).toEqual(['open', 'recent']);
});

test('with a damaged, full or forbidden storage, drafts last as long as the page', () => {
  const full = Object.assign(emptyStorage(), { 'draft acme x': '{' });
  Object.getPrototypeOf(full).setItem = () => {
    throw new Error('Quota exceeded');
  };
  for (const store of [new DraftStore(full), new DraftStore()]) {
    store.put(draft('acme', 'vanne'));
    expect([store.all(), store.isKept]).toEqual([[draft('acme', 'vanne')], false]);
    store.drop('acme', 'example 1');
    expect(store.isKept).toBe(true);
  }
});

test('a side that was not typed in is not saved', () => {
  const source = { text: 'Open ⟨1/⟩', tags: [{ kind: 'empty' as const, id: 1, at: 9, code: '<br/>' }] };
  expect(editedSides({ source, target: plainSegment('Fermez') }, { target: 'Ouvrez⟨1/⟩' })).toEqual({
    target: { text: 'Ouvrez', tags: [{ ...source.tags[0], at: 6 }] },
  });
});
