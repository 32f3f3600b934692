import { readFileSync } from 'node:fs';
import type { Worker } from 'node:worker_threads';
import { onTestFinished } from 'vitest';
import { Workspace } from '../../src-main/library.ts';
import { Memory } from '../../src-main/store/memory.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import { temporaryFolder } from './folder.ts';

export const pair = (source: string, target: string) => ({
  source: plainSegment(source),
  target: plainSegment(target),
});

/** The pairs of a file in `fixtures/examples`. */
export const fixturePairs = (name: string) =>
  readFileSync(new URL(`../fixtures/examples/${name}.tsv`, import.meta.url), 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => line.split('\t'));

/** As many different pairs as are asked for, where only their number matters. */
export const manyPairs = (count: number) =>
  Array.from({ length: count }, (_, n) => [`Open valve ${n}.`, `Ouvrez la vanne ${n}.`]);

/** Writes an English-French memory that lasts for the running test, and gives its path. */
export function memoryFile(pairs: string[][]) {
  return memoryAt(temporaryFolder().file('test.exempla'), pairs);
}

export function memoryAt(path: string, pairs: string[][], languages = { source: 'en', target: 'fr' }) {
  const memory = Memory.create(path, languages);
  memory.write(() => pairs.map(([source, target]) => memory.examples.add(pair(source, target))));
  memory.close();
  return memory.path;
}

/** Runs `work` on a connection of its own, as another process would. */
export function withStore<T>(path: string, work: (memory: Memory) => T) {
  const memory = Memory.open(path);
  try {
    return work(memory);
  } finally {
    memory.close();
  }
}

/** A workspace in a folder of its own, closed when the running test ends. */
export function temporaryWorkspace() {
  const workspace = new Workspace(temporaryFolder().file('memories'));
  onTestFinished(() => workspace.close());
  return workspace;
}

export const upload = (name: string, pairs: string[][]) => ({
  name,
  bytes: (async function* () {
    yield Buffer.from(pairs.map((cells) => `${cells.join('\t')}\n`).join(''));
  })(),
});

/** Collects the threads that are started from now until the running test ends. */
export function watchThreads() {
  const threads: Worker[] = [];
  const collect = (thread: Worker) => threads.push(thread);
  process.on('worker', collect);
  onTestFinished(() => void process.off('worker', collect));
  return threads;
}
