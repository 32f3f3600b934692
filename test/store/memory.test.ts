import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { openDatabase } from '../../src-main/store/driver.ts';
import { Memory } from '../../src-main/store/memory.ts';
import { temporaryFolder } from '../support/folder.ts';
import { newMemory, pair, reopened, sources } from './support.ts';

function withSql(path: string, sql: string) {
  openDatabase(path, {}).exec(sql).close();
  return path;
}

function expectRefusedUntouched(path: string, message: RegExp) {
  const state = () => [readFileSync(path, 'hex'), readdirSync(dirname(path))];
  const before = state();
  expect(() => Memory.open(path)).toThrow(message);
  expect(state()).toEqual(before);
}

test('a closed memory is whole in one file, and keeps its id and languages', () => {
  const { folder, file } = temporaryFolder();
  const memory = Memory.create(file('a.exempla'), { source: 'EN_us', target: 'fr' });
  memory.examples.add(pair('Open', 'Ouvrir'));
  memory.close();
  expect(readdirSync(folder)).toEqual(['a.exempla']);
  copyFileSync(file('a.exempla'), file('b.exempla'));
  const copy = Memory.open(file('b.exempla'));
  expect([copy.id, copy.languages, sources(copy)]).toEqual([memory.id, { source: 'en-US', target: 'fr' }, ['Open']]);
  copy.close();
  expect(newMemory().id).not.toBe(memory.id);
});

test('a file that is no memory is refused untouched', () => {
  const { file } = temporaryFolder();
  for (const path of [
    file('text', 'hello '.repeat(200)),
    file('empty', ''),
    withSql(file('db'), 'CREATE TABLE t (x)'),
  ]) {
    expectRefusedUntouched(path, /is not an Exempla memory/);
  }
  expect(() => Memory.open(file('none'))).toThrow(/There is no memory/);
});

test('a memory from a newer version is refused untouched', () => {
  const memory = newMemory();
  memory.close();
  expectRefusedUntouched(withSql(memory.path, 'PRAGMA user_version = 999'), /newer version/);
});

test('a damaged memory is named as such', () => {
  const memory = newMemory();
  memory.close();
  const cut = temporaryFolder().file('cut.exempla', readFileSync(memory.path).subarray(0, 9000));
  expect(() => Memory.open(cut)).toThrow(/cut.exempla is damaged/);
});

test('creating refuses a taken name, a bad code and one language twice', () => {
  const { folder, file } = temporaryFolder();
  expect(() => Memory.create(file('a', 'x'), { source: 'en', target: 'fr' })).toThrow(/exists already/);
  expect(() => Memory.create(file('b'), { source: 'English', target: 'fr' })).toThrow(/not a language code/);
  expect(() => Memory.create(file('c'), { source: 'fr', target: 'FR' })).toThrow(/two languages/);
  expect(readdirSync(folder)).toEqual(['a']);
});

test('a read sees one state while another connection writes', () => {
  const memory = newMemory();
  const other = reopened(memory);
  memory.examples.add(pair('a', 'b'));
  memory.read(() => {
    const { revision } = memory;
    other.examples.add(pair('c', 'd'));
    expect([memory.revision, sources(memory)]).toEqual([revision, ['a']]);
  });
  expect(sources(memory)).toEqual(['a', 'c']);
});

test('a failed write leaves nothing', () => {
  const memory = newMemory();
  expect(() => memory.write(() => [pair('a', 'b'), pair('c', ' ')].map((p) => memory.examples.add(p)))).toThrow(
    /empty/,
  );
  expect([memory.revision, memory.examples.count()]).toEqual([0, 0]);
});

test('collections are unique by name, and the receiving one stays writable', () => {
  const { collections, examples } = newMemory();
  const acme = collections.create(' Acme ');
  expect(() => collections.create('ACME')).toThrow(/already/);
  expect(() => collections.update(acme.id, { name: 'main' })).toThrow(/already/);
  expect(() => collections.update(acme.id, { penalty: 101 })).toThrow(/0 to 100/);
  expect(() => collections.update(1, { readOnly: true })).toThrow(/receives confirmations/);
  const old = examples.add(pair('a', 'b'));
  collections.setReceiving(acme.id);
  collections.update(1, { readOnly: true, enabled: false, penalty: 5 });
  expect(collections.all()).toEqual([
    { id: 1, name: 'Main', enabled: false, penalty: 5, readOnly: true, receiving: false },
    { id: acme.id, name: 'Acme', enabled: true, penalty: 0, readOnly: false, receiving: true },
  ]);
  const fresh = examples.add(pair('a', 'b'));
  expect(fresh.collection).toBe(acme.id);
  for (const change of [
    () => collections.setReceiving(1),
    () => examples.add(pair('c', 'd'), { collection: 1 }),
    () => examples.edit(old.id, { collection: acme.id }),
    () => examples.edit(fresh.id, { collection: 1 }),
    () => examples.delete(old.id),
  ]) {
    expect(change).toThrow(/"Main" is read-only/);
  }
});

test('terms are added, changed and deleted, under their own revision', () => {
  const memory = newMemory();
  const { terms } = memory;
  const valve = terms.add({ source: ' valve ', target: 'vanne', status: 'approved', note: 'water' });
  const other = terms.add({ source: 'valve', target: 'valve', status: 'approved' });
  expect(terms.add({ source: 'valve', target: 'valve', status: 'forbidden' })).toEqual({
    ...other,
    status: 'forbidden',
  });
  expect(() => terms.edit(other.id, { target: 'vanne' })).toThrow(/already/);
  expect(() => terms.add({ source: 'Valve', target: 'VALVE', status: 'approved' })).toThrow(/is forbidden for/);
  expect(() => terms.add({ source: '', target: 'x', status: 'approved' })).toThrow(/source is empty/);
  terms.edit(valve.id, { target: 'robinet' });
  terms.delete(other.id);
  expect(terms.all()).toEqual([
    { id: valve.id, source: 'valve', target: 'robinet', status: 'approved', note: 'water' },
  ]);
  expect([memory.revisionOf('terms'), memory.revisionOf('examples')]).toEqual([5, 0]);
});

test('a setting is kept by its schema', () => {
  const memory = newMemory();
  const weights = { key: 'weights', schema: z.record(z.string(), z.number()) };
  memory.settings.set(weights, { lm: 0.5 });
  expect(reopened(memory).settings.get(weights)).toEqual({ lm: 0.5 });
  expect(memory.settings.get({ key: 'weights', schema: z.string() })).toBeUndefined();
  memory.settings.set(weights, undefined);
  expect(memory.settings.get(weights)).toBeUndefined();
});

test('an extra text replaces one of its name', () => {
  const { extraTexts } = newMemory();
  extraTexts.add('news', ['un']);
  const book = extraTexts.add('book', ['deux', ' ']);
  extraTexts.add('news', ['trois', 'quatre']);
  expect([...extraTexts.lines()]).toEqual(['deux', 'trois', 'quatre']);
  extraTexts.delete(book.id);
  expect(extraTexts.all()).toMatchObject([{ name: 'news', lines: 2 }]);
  expect([...extraTexts.lines()]).toEqual(['trois', 'quatre']);
});
