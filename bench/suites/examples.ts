import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Activities } from '../../src-main/background/activities.ts';
import { Curation } from '../../src-main/memory/examples/curation.ts';
import { Memory } from '../../src-main/store/memory.ts';
import { type ExampleQuery, SORT_KEYS } from '../../src-shared/browsing.ts';
import type { ChangeRequest } from '../../src-shared/bulk-change.ts';
import { plainSegment } from '../../src-shared/segment.ts';
import { dataLines } from '../data.ts';
import { type Figure, timed } from '../suite.ts';

const SIZE = 1_000_000;
const COLLECTIONS = 4;
const QUERIES = 200;
const PAGE = 100;
const AUTHORS = ['', 'first', 'second', 'third', 'fourth'];
const DAY = 24 * 3600 * 1000;

/** The Hansards in four collections, with made-up dates and authors. Their repeated pairs are numbered to stay apart. */
function createMillion(path: string): void {
  const [sources, targets] = ['en', 'fr'].map((side) =>
    ['train', 'rest'].flatMap((part) => dataLines(`hansards/${part}.${side}.gz`)),
  );
  const memory = Memory.create(path, { source: 'en', target: 'fr' });
  const seen = new Set<string>();
  for (let part = 0; part < COLLECTIONS; part++) {
    const pending = memory.beginImport({ name: 'hansards', collection: `Part ${part}`, mergeWith: 'collection' });
    for (let n = (part * SIZE) / COLLECTIONS; n < ((part + 1) * SIZE) / COLLECTIONS; n++) {
      const [source, target] = [sources, targets].map((lines) => lines[n % lines.length].trim() || '-');
      const label = seen.has(source) ? ` ${n}` : '';
      seen.add(source);
      const metadata = { createdAt: ((n * 7919) % 20_000) * DAY, createdBy: AUTHORS[n % AUTHORS.length] || undefined };
      pending.add({ source: plainSegment(source + label), target: plainSegment(target), metadata });
    }
    pending.commit();
  }
  memory.close();
}

/** Words are drawn as they stand in running text, so the commonest are searched for most often. */
function workloads(): Record<string, (n: number) => ExampleQuery> {
  const lines = ['en', 'fr'].map((side) => dataLines(`hansards/test.${side}`));
  const words = (n: number, count: number): string => {
    const all = lines[n % 2][n].split(' ').filter((word) => /\p{L}/u.test(word));
    const start = (n * 31) % Math.max(1, all.length - count + 1);
    return all.slice(start, start + count).join(' ');
  };
  const filters = (n: number): ExampleQuery => [{ collection: 2 }, { author: 'second' }, { from: n * 50 * DAY }][n % 3];
  const sorting = (n: number): ExampleQuery => ({ sort: SORT_KEYS[n % SORT_KEYS.length], descending: n % 3 === 0 });
  return {
    'One word': (n) => ({ text: words(n, 1) }),
    'One to three letters, as they are typed': (n) => ({ text: words(n, 1).slice(0, 1 + (n % 3)) }),
    'Three words': (n) => ({ text: words(n, 3) }),
    'A phrase of two to five words': (n) => ({ text: words(n, 2 + (n % 4)), mode: 'phrase' }),
    'A filter and a sort': (n) => ({ ...filters(n), ...sorting(n) }),
    'One word, a filter and a sort': (n) => ({ text: words(n, 1), ...filters(n), ...sorting(n) }),
  };
}

async function latency(name: string, ask: (n: number) => Promise<unknown>): Promise<Figure> {
  const runs: { cpu: number; wall: number }[] = [];
  for (let n = 0; n < QUERIES; n++) runs.push(await timed(() => ask(n)));
  const at = (clock: 'cpu' | 'wall', share: number): number =>
    Math.round(1000 * runs.map((run) => run[clock]).sort((a, b) => a - b)[Math.floor(share * QUERIES)]);
  const measured = `median ${at('wall', 0.5)} ms, 95th percentile ${at('wall', 0.95)} ms (${at('cpu', 0.95)} ms of CPU)`;
  return { name, measured, target: '100 ms', met: at('wall', 0.95) <= 100 };
}

async function once(name: string, work: () => Promise<unknown>): Promise<Figure> {
  const { cpu, wall } = await timed(work);
  return { name, measured: `${wall.toFixed(1)} s (${cpu.toFixed(1)} s of CPU)` };
}

async function* measureOn(memory: Memory): AsyncIterable<Figure> {
  const curation = new Curation(memory, new Activities(memory));
  const page = (query: ExampleQuery, offset = 0): Promise<unknown> => curation.finder.ask('page', query, offset, PAGE);
  try {
    yield await once('The first page, before there is an index', () => page({}));
    yield await once('Building the index, once', () => page({ text: 'house' }));
    await page({ text: 'senate' });
    await curation.finder.close();
    yield await once('The first search of a later launch', () => page({ text: 'house' }));
    for (const sort of SORT_KEYS.slice(1)) yield await once(`The first sort by ${sort}`, () => page({ sort }));
    for (const [name, query] of Object.entries(workloads())) yield await latency(name, (n) => page(query(n)));
    yield await latency('Any page of the sorted million', (n) => page({ sort: 'target' }, (n * 104_729) % SIZE));
    yield await latency('A sorted search just after an edit', (n) => {
      memory.examples.edit(1 + n * 4001, { target: plainSegment(`Texte ${n}`) });
      return page({ text: 'government', sort: 'target' });
    });
    for (const text of [String.raw`\d{4}-\d{2}`, String.raw`\b(\w+) \1\b`]) {
      yield await once(`The regular expression \`${text}\``, () => page({ text, mode: 'regex' }));
    }
    const operation = { kind: 'replace', find: 'gouvernement', replace: 'cabinet', wholeWords: true } as const;
    const changes: Record<string, ChangeRequest> = {
      'Replacing a word': { selection: { query: {} }, operation },
      'Deleting a collection’s examples': { selection: { query: { collection: 2 } }, operation: { kind: 'delete' } },
    };
    for (const [name, request] of Object.entries(changes)) {
      const figure = await once(name, () => curation.change(request));
      const [{ id, changed }] = memory.changes.list();
      yield { ...figure, name: `${name}: ${changed.toLocaleString('en')} examples` };
      yield await once('Undoing it', () => curation.step('undo', id));
    }
  } finally {
    await curation.finder.close();
  }
}

export default async function* examplesSuite(): AsyncIterable<Figure> {
  const folder = mkdtempSync(join(tmpdir(), 'exempla-bench-'));
  try {
    createMillion(join(folder, 'million.exempla'));
    const memory = Memory.open(join(folder, 'million.exempla'));
    yield { name: 'Examples', measured: memory.examples.count().toLocaleString('en') };
    yield* measureOn(memory);
    memory.close();
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
