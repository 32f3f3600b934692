import { existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { plainSegment } from '../../src-shared/segment.ts';
import { manyPairs, memoryFile, pair, temporaryWorkspace, upload, watchThreads } from '../support/memories.ts';

const languages = { source: 'en', target: 'fr' };

describe('a workspace', () => {
  test('creates, lists and switches memories', () => {
    const workspace = temporaryWorkspace();
    expect(workspace.list()).toEqual([]);
    expect(() => workspace.lastOpened).toThrow('No memory is open');

    workspace.create('Über ACME', languages).store.examples.add(pair('Yes', 'Oui'));
    workspace.create(' bolts ', { source: 'de', target: 'it' });
    writeFileSync(join(workspace.folder, 'notes.exempla'), 'not a database, whatever its name says');
    expect(workspace.lastOpened.summary().name).toBe('bolts');
    expect(workspace.list()).toEqual([
      {
        name: 'bolts',
        languages: { source: 'de', target: 'it' },
        examples: 0,
        terms: 0,
        jobs: 0,
        key: workspace.lastOpened.place.key,
      },
      {
        name: 'notes',
        code: 'format',
        values: { file: expect.stringContaining('notes') },
        error: expect.stringContaining('is not an Exempla memory'),
      },
      { name: 'Über ACME', languages, examples: 1, terms: 0, jobs: 0, key: expect.any(String) },
    ]);

    expect(workspace.open('Über ACME').summary().examples).toBe(1);
    expect(() => workspace.open('notes')).toThrow('is not an Exempla memory');
    expect(() => workspace.create('bolts', languages)).toThrow('already');
    expect(workspace.lastOpened.summary().name).toBe('Über ACME');
  });

  test.each(['', ' ', '../out', 'a/b', 'a\\b', '.hidden', 'what?', 'NUL', 'x'.repeat(201)])(
    'refuses the name %j',
    (name) => expect(() => temporaryWorkspace().create(name, languages)).toThrow('needs a short name'),
  );

  test('opens a memory elsewhere by its path, but not by a name', () => {
    const path = memoryFile([['Yes', 'Oui']]);
    const workspace = temporaryWorkspace();
    const name = join('..', '..', path.split(/[\\/]/).at(-2), 'test');
    expect(existsSync(join(workspace.folder, `${name}.exempla`))).toBe(true);
    expect(() => workspace.open(name)).toThrow('There is no memory');
    expect(workspace.openPath(path).summary()).toEqual({ name: 'test', languages, examples: 1 });
  });

  test('lets an import finish after a switch, and then takes back the threads of that memory', async () => {
    const threads = watchThreads();
    const workspace = temporaryWorkspace();
    const first = workspace.create('first', languages);
    const { id } = await first.imports.start([upload('valves.tsv', manyPairs(50))]);
    const second = workspace.create('second', languages);
    first.patience = second.patience = 0;
    expect(await first.activities.ended(id)).toMatchObject({ state: 'done', result: { added: 50 } });
    await vi.waitFor(() => {
      expect(readdirSync(workspace.folder).filter((name) => name.endsWith('-wal'))).toEqual([]);
      expect(threads.filter(({ threadId }) => threadId !== -1)).toEqual([]);
    }, 60_000);
    expect(threads.length).toBeGreaterThan(2);

    first.patience = 60_000;
    expect(first.activities.get(id)).toMatchObject({ result: { added: 50 } });
    const [match] = await first.ask('match', plainSegment('Open valve 7.'), { min: 100, top: 1 });
    expect(match.target.text).toBe('Ouvrez la vanne 7.');
  });

  test('keeps a memory that was left during an upload until its import is done', async () => {
    const workspace = temporaryWorkspace();
    const memory = workspace.create('left', languages);
    const started = memory.imports.start([upload('valves.tsv', manyPairs(3))]);
    workspace.create('next', languages);
    const { id } = await started;
    expect(memory.store.examples.count()).toBe(0);
    expect(await memory.activities.ended(id)).toMatchObject({ state: 'done', result: { added: 3 } });
    const { imports } = memory;
    await workspace.close();
    await expect(imports.start([upload('late.tsv', manyPairs(3))])).rejects.toThrow('closed');
  });

  test('closes in the middle of its activities, and leaves each memory in one file', async () => {
    const workspace = temporaryWorkspace();
    const memory = workspace.create('busy', languages);
    await memory.imports.start([upload('valves.tsv', manyPairs(20_000))]);
    const answer = memory.ask('translate', plainSegment('Open valve 2.'), 'best').catch((error) => error.message);
    await workspace.close();
    expect(await answer).toContain('closed');
    expect(readdirSync(workspace.folder).filter((name) => !name.endsWith('.cache'))).toEqual(['busy.exempla']);
  });
});

describe('the sample memory', () => {
  test('is made once, and keeps what the user does to it', async () => {
    const workspace = temporaryWorkspace();
    const { store } = await workspace.openSample();
    const count = store.examples.count();
    expect(count).toBeGreaterThanOrEqual(500);
    expect(new Set(store.terms.all().map(({ status }) => status))).toEqual(new Set(['approved', 'forbidden']));
    store.examples.delete(1);
    await workspace.close();
    expect((await workspace.openSample()).summary()).toEqual({ name: 'Sample', languages, examples: count - 1 });
  });

  test('has the same tags and placeholders on both sides, French typography, and obeys its terms', async () => {
    const { store } = await temporaryWorkspace().openSample();
    const terms = store.terms.all();
    const codes = ({ text, tags }) => [tags.map(({ code }) => code), text.match(/%\w|\{\d\}/g)];
    for (const { source, target } of store.examples.all()) {
      expect(codes(target)).toEqual(codes(source));
      expect(target.text).not.toMatch(/['"]|[^\u00a0][;!?»]|[^\u00a0]: |«[^\u00a0]/);
      for (const term of terms.filter((term) => source.text.includes(term.source))) {
        expect(target.text.includes(term.target), target.text).toBe(term.status === 'approved');
      }
    }
  });
});
