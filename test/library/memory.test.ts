import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, linkSync, readdirSync, readFileSync, renameSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { createMemory, openMemory, readLines, UserError } from '../../src-main/library.ts';
import { exempla } from '../support/cli.ts';
import { temporaryFolder } from '../support/folder.ts';
import { manyPairs, memoryFile, pair, watchThreads, withStore } from '../support/memories.ts';
import { samplePairs, sampleSentences } from '../support/sample.ts';

const PAIRS = [
  ['Open the valve slowly.', 'Ouvrez la vanne lentement.'],
  ['Close the valve.', 'Fermez la vanne.'],
  ['Open the door.', 'Ouvrez la porte.'],
  ['Clean the hatch.', 'Nettoyez la trappe.'],
  ['Clean the door.', 'Nettoyez la porte.'],
];

async function open(pairs = PAIRS, threads = 1) {
  const memory = await openMemory(memoryFile(pairs), { threads });
  onTestFinished(() => memory.close());
  return memory;
}

async function all(stream) {
  const items = [];
  for await (const item of stream) items.push(item);
  return items;
}

const tsv = (pairs) => pairs.map((cells) => cells.join('\t')).join('\n');
const revisionOf = ({ path }) => withStore(path, ({ revision }) => revision);

/** Options that abort a call at its first report of this stage. */
function abortingAt(stage?: string) {
  const controller = new AbortController();
  const onProgress = (progress) => (stage ?? progress.stage) === progress.stage && controller.abort('enough');
  return { onProgress, signal: controller.signal };
}

test('a program given to plain Node translates from an untrained memory, and exits with a stream left half read', () => {
  const program = `
    import { openMemory } from 'exempla';
    const memory = await openMemory(process.argv[1]);
    console.log((await memory.translate('Close the door.')).target.text);
    await memory.translateAll(['Open the door.', 'Clean the door.']).next();
    await memory.close();`;
  const args = ['--input-type=module', '-e', program, memoryFile(PAIRS)];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8', timeout: 50_000 });
  expect({ status, stdout, stderr }).toEqual({ status: 0, stdout: 'Fermez la porte.\n', stderr: '' });
});

describe('translating', () => {
  test('gives what the command line gives, alone and in a stream', async () => {
    const memory = await open(PAIRS, 2);
    const lines = ['Open the hatch slowly.', '', 'Close the door.', 'Clean the valve.'];
    const alone = await Promise.all(lines.map((line) => memory.translate(line)));
    expect(await all(memory.translateAll(lines))).toEqual(alone);
    const printed = exempla(['translate', memoryFile(PAIRS)], { input: lines.join('\n') }).lines;
    expect(alone.map(({ target }) => target.text)).toEqual(printed);
  });

  test('calls that come together share one training, and each hears of it', async () => {
    const memory = await open();
    const threads = watchThreads();
    const listeners = [vi.fn(), vi.fn()];
    await Promise.all(listeners.map((onProgress) => memory.translate('Close the door.', { onProgress })));
    expect(listeners[1].mock.calls).toEqual(listeners[0].mock.calls);
    expect(listeners[1]).toHaveBeenCalled();
    expect(threads).toHaveLength(2);
  });

  test('a confirmation counts in the very next call, in either direction and without a training', async () => {
    const memory = await open([...PAIRS, ...manyPairs(100)]);
    await memory.translate('Close the valve.');
    const onProgress = vi.fn();
    const example = await memory.confirm('Close the valve.', 'Refermez la vanne.', { collection: 'Acme', author: 'A' });
    expect(example.metadata.createdBy).toBe('A');
    expect((await memory.translate('Close the valve.', { onProgress })).target.text).toBe('Refermez la vanne.');
    await memory.confirm('Arrêtez.', 'Stop.', { reverse: true });
    expect((await memory.translate('Stop.', { onProgress })).target.text).toBe('Arrêtez.');
    expect(onProgress).not.toHaveBeenCalled();
    expect(await memory.match('Arrêtez.', { reverse: true })).toMatchObject([
      { score: 100, ...pair('Arrêtez.', 'Stop.') },
    ]);
  });

  test('keeps the tags of a segment', async () => {
    const tags = (from, to) => [
      { kind: 'open', id: 1, at: from, code: '<b>' },
      { kind: 'close', id: 1, at: to, code: '</b>' },
    ];
    const { target } = await (await open()).translate({ text: 'Close the door.', tags: tags(10, 14) });
    expect(target).toEqual({ text: 'Fermez la porte.', tags: tags(10, 15) });
  });

  test('matches wait for the index of a large import, and need no models', async () => {
    const memory = await open(manyPairs(1500));
    expect(await memory.match('Shut hatch 5999.', { min: 100 })).toEqual([]);
    const pairs = Array.from({ length: 6000 }, (_, n) => [`Shut hatch ${n}.`, `Fermez la trappe ${n}.`]);
    await memory.import(temporaryFolder().file('more.tsv', tsv(pairs)));
    const [[best]] = await all(memory.matchAll(['Shut hatch 17.']));
    expect(best.target.text).toBe('Fermez la trappe 17.');
    expect(readdirSync(`${memory.path}.cache`)).toEqual(['index']);
  });

  test('a stream answers a source that waits for it, and all that comes before a bad one', async () => {
    const memory = await open(PAIRS, 2);
    const answers = [];
    async function* sources() {
      yield 'Close the valve.';
      await vi.waitUntil(() => answers.length === 1, 60_000);
      yield* ['Open the door.', null];
    }
    const reading = async () => {
      for await (const [best] of memory.matchAll(sources())) answers.push(best.target.text);
    };
    await expect(reading()).rejects.toThrow('sources.2: Give a string or a segment.');
    expect(answers).toEqual(['Fermez la vanne.', 'Ouvrez la porte.']);
  });

  test('learns references in a stream, and leaves the memory as it is', async () => {
    const memory = await open(PAIRS, 2);
    const learn = { lines: ['Bonjour.', 'Salut.'] };
    expect((await all(memory.translateAll(['Hello.', 'Hello.'], { learn })))[1].target.text).toBe('Bonjour.');
    expect(await memory.match('Hello.')).toEqual([]);
  });
});

test('creates, imports, trains, evaluates, audits, exports, translates a document and backs up', async () => {
  const { file } = temporaryFolder();
  const memory = await createMemory(file('new.exempla'), { source: 'EN', target: 'fr_ca' }, { threads: 1 });
  onTestFinished(() => memory.close());
  expect(memory.languages).toEqual({ source: 'en', target: 'fr-CA' });
  await expect(createMemory(memory.path, memory.languages)).rejects.toThrow('exists already');
  expect(await memory.import(file('a.tsv', tsv(PAIRS)))).toMatchObject({ added: 5, collection: 'a' });
  expect(await memory.train({ alignment: 'hmm' })).toEqual({ examples: 5, alignment: 'hmm', tuned: [] });
  const test = [{ source: PAIRS[0][0], references: [PAIRS[0][1]] }];
  expect((await memory.evaluate({ engines: ['tm'], test })).engines[0].scores.wer.value).toBe(0);
  await memory.confirm('Wait 5 minutes.', 'Attendez 7 minutes.');
  expect(await memory.audit({ kinds: ['numbers'] })).toMatchObject([{ examples: [{ id: 6 }] }]);
  expect(await memory.export(file('a.tmx'))).toEqual({ kind: 'example', exported: 6, warnings: [] });
  const { lines } = await memory.exportModel('dictionary', file('words.tsv'));
  expect(readFileSync(file('words.tsv'), 'utf8').split('\n')).toHaveLength(lines + 1);
  expect(await memory.translateDocument(file('en.md', '# Open the door.\n'), file('fr.md'))).toMatchObject({
    matched: 1,
  });
  expect(readFileSync(file('fr.md'), 'utf8')).toBe('# Ouvrez la porte.\n');
  expect(withStore((await memory.backUp()).path, ({ examples }) => examples.count())).toBe(6);
});

test('a text that training replaces is erased, and the models are not trained twice', async () => {
  const path = memoryFile(PAIRS);
  for (const line of ['Le zyzzogeton.', 'La porte.']) {
    const memory = await openMemory(path, { threads: 1 });
    await memory.train({ lmText: [{ name: 'news', lines: [line] }] });
    await memory.close();
  }
  const files = [path, ...readdirSync(`${path}.cache`).map((name) => join(`${path}.cache`, name))];
  expect(files.filter((file) => readFileSync(file).includes('zyzzogeton'))).toEqual([]);
  const memory = await openMemory(path, { threads: 1 });
  const onProgress = vi.fn();
  await memory.translate('Close the door.', { onProgress }).finally(() => memory.close());
  expect(onProgress).not.toHaveBeenCalled();
});

describe('an abort', () => {
  test('leaves the memory and the files as they were, however short the work, and the memory usable', async () => {
    const { file, folder } = temporaryFolder();
    const memory = await open();
    const before = revisionOf(memory);
    const choices = { alignment: '2', lmText: [{ name: 'news', lines: ['La porte.'] }] };
    const calls = [
      () => memory.train({ ...choices, ...abortingAt('Saving the models') }),
      () => memory.import(file('more.tsv', tsv(manyPairs(3))), abortingAt()),
      () => memory.translate('Close the door.', abortingAt()),
      () => memory.export(file('out.tmx'), abortingAt()),
      () => memory.exportModel('arpa', file('out.arpa'), abortingAt('Exporting')),
      () => memory.translateDocument(file('en.md', 'Close the door.'), file('fr.md'), abortingAt()),
      () => memory.evaluate({ signal: AbortSignal.abort('enough') }),
    ];
    for (const call of calls) await expect(call(), `${call}`).rejects.toBe('enough');
    expect(readdirSync(folder)).toEqual(['en.md', 'more.tsv']);
    expect(revisionOf(memory)).toBe(before);
    expect((await memory.translate('Close the door.')).target.text).toBe('Fermez la porte.');
  });

  test('does not fail a call that shared the training', async () => {
    const memory = await open();
    const [aborted, other] = await Promise.allSettled([
      memory.translate('Close the door.', abortingAt()),
      memory.translate('Close the door.'),
    ]);
    expect(aborted).toEqual({ status: 'rejected', reason: 'enough' });
    expect(other.value.target.text).toBe('Fermez la porte.');
  });

  test.each([0, 1])('by an error in the onProgress of call %i fails that call alone', async (failing) => {
    const memory = await open();
    const onProgress = () => {
      throw new RangeError('mine');
    };
    const calls = [0, 1].map((at) => memory.translate('Close the door.', at === failing ? { onProgress } : {}));
    const outcomes = await Promise.allSettled(calls);
    expect(outcomes[failing].reason).toBeInstanceOf(RangeError);
    expect(outcomes[1 - failing].value.target.text).toBe('Fermez la porte.');
  });

  test('of mining leaves no collection for its pairs', async () => {
    const memory = await open(samplePairs());
    const { file } = temporaryFolder();
    const pairs = sampleSentences('oven');
    const [source, target] = [0, 1].map((side) => file(`${side}`, pairs.map((pair) => `${pair[side]} 7`).join('\n')));
    const before = revisionOf(memory);
    await expect(memory.mine(source, target, { add: true, ...abortingAt('Adding examples') })).rejects.toBe('enough');
    expect(revisionOf(memory)).toBe(before);
  });

  test('ends a stream that is waiting for its source', async () => {
    const memory = await open();
    const controller = new AbortController();
    async function* silent() {
      yield 'Close the valve.';
      await new Promise(() => {});
    }
    const stream = memory.matchAll(silent(), { signal: controller.signal });
    await stream.next();
    const waiting = stream.next();
    controller.abort('enough');
    await expect(waiting).rejects.toBe('enough');
  });

  test('is also what an error in onProgress does', async () => {
    const onProgress = () => {
      throw new RangeError('mine');
    };
    await expect((await open()).train({ onProgress })).rejects.toThrow(RangeError);
  });
});

test('closing rejects the calls under way and later ones, and ends every thread', async () => {
  const threads = watchThreads();
  const memory = await open();
  await memory.match('Open the valve.');
  const training = memory.train({ onProgress: () => void memory.close() });
  await expect(training).rejects.toThrow('The memory has been closed.');
  await memory.close();
  await expect(memory.translate('Stop.')).rejects.toThrow('The memory has been closed.');
  await expect(memory.matchAll(['Stop.']).next()).rejects.toThrow(UserError);
  expect(threads.filter(({ threadId }) => threadId !== -1)).toEqual([]);
  expect(existsSync(`${memory.path}-wal`)).toBe(false);
});

test('goes on in a file that was touched, or overwritten by a later copy, but not by an earlier one', async () => {
  const memory = await open();
  const { file } = temporaryFolder();
  const [earlier, later] = [file('earlier'), file('later')];
  copyFileSync(memory.path, earlier);
  utimesSync(memory.path, 1, 1);
  await memory.confirm('Stop.', 'Arrêtez.');
  copyFileSync(memory.path, later);
  withStore(later, ({ examples }) => examples.add(pair('Go.', 'Allez.')));
  copyFileSync(later, memory.path);
  expect((await memory.confirm('Wait.', 'Attendez.')).id).toBe(8);
  copyFileSync(earlier, memory.path);
  await expect(memory.confirm('Run.', 'Courez.')).rejects.toMatchObject({ code: 'moved' });
  expect(withStore(memory.path, ({ examples }) => examples.count())).toBe(5);
});

test('keeps its locks when it is named as an input, or under another name as an output', async () => {
  const [memory, other] = [await open(), await open()];
  const { file } = temporaryFolder();
  const { path } = await memory.backUp();
  linkSync(memory.path, file('link.tmx'));
  for (const input of [memory.path, `${memory.path}-shm`]) {
    await expect(readLines(input).next()).rejects.toThrow('is a memory, or part of one');
  }
  await expect(other.export(file('link.tmx'))).rejects.toThrow('is a memory');
  expect(exempla(['restore', memory.path, path]).stderr).toContain('is open in another window or program');
});

test('follows a rename', async () => {
  const memory = await open();
  const renamed = join(dirname(memory.path), 'renamed.exempla');
  renameSync(memory.path, renamed);
  await memory.confirm('Stop.', 'Arrêtez.');
  expect(memory.path).toBe(renamed);
  expect(withStore(renamed, ({ examples }) => examples.count())).toBe(6);
});

test.each([
  [() => openMemory(), 'path: Invalid input: expected string, received undefined.'],
  [() => openMemory('missing.exempla'), 'There is no memory'],
  [() => createMemory('new.exempla', { source: 'English', target: 'fr' }), 'languages.source: Give a code'],
  [(memory) => memory.import(`${memory.path}/a.tmx`), /A file is in the way|does not exist/],
  [(memory) => memory.translate(42), 'source: Give a string or a segment.'],
  [(memory) => memory.translate('a'.repeat(50_001)), 'A segment can have at most 50000 characters.'],
  [(memory) => memory.translate('Stop.', { engin: 'tm' }), 'options: Unrecognized key: "engin".'],
  [(memory) => memory.translate('Stop.', { engine: 'neural' }), 'options.engine: Invalid option'],
  [(memory) => memory.translateAll('Stop.').next(), 'sources: Give an array, or another iterable.'],
  [(memory) => memory.match('Stop.', { signal: new AbortController() }), 'options.signal: Give an AbortSignal.'],
  [(memory) => memory.confirm('Stop.', ' ', { collection: 'New' }), 'target is empty'],
  [(memory) => memory.import([]), 'files: Too small'],
  [(memory) => memory.import('missing.tmx'), 'missing.tmx does not exist.'],
  [(memory) => memory.export(memory.path), 'is the memory itself'],
  [(memory) => memory.train({ tune: false, engines: ['smt'] }), 'cannot go with tune: false'],
])('refuses bad input, and changes nothing: %#', async (call, message) => {
  const memory = await open();
  const before = revisionOf(memory);
  const error = await call(memory).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(UserError);
  expect(error.message).toMatch(message);
  expect(revisionOf(memory)).toBe(before);
});

test('a forbidden translation outlasts retraining and reopening, and can be taken back', async () => {
  const first = await open([...PAIRS, ['Lock the valve.', 'Bloquez la soupape.']]);
  const term = await first.addTerm({ source: 'valve', target: 'vanne', status: 'forbidden' });
  await first.train({ tune: false });
  await first.close();
  const memory = await openMemory(first.path, { threads: 1 });
  onTestFinished(() => memory.close());
  expect(await memory.terms()).toEqual([term]);
  for (const engine of ['best', 'smt', 'channel'] as const)
    expect((await memory.translate('Clean the valve.', { engine })).target.text).not.toContain('vanne');
  await memory.deleteTerm(term.id);
  expect((await memory.translate('Clean the valve.')).target.text).toBe('Nettoyez la vanne.');
  await expect(memory.addTerm({ source: 'valve', target: ' ' })).rejects.toThrow('the target is empty');
});
