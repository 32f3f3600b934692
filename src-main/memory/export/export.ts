import { UserError } from '../../../src-shared/errors.ts';
import type { ExportReport } from '../../../src-shared/library.ts';
import type { Collection, Example, Term } from '../../../src-shared/memory.ts';
import type { Watcher } from '../../background/memory-runner.ts';
import { extensionOf } from '../../formats/bytes.ts';
import { jsonlWriter } from '../../formats/jsonl.ts';
import type { MemoryWriter, Writing } from '../../formats/memory-format.ts';
import { csvWriters } from '../../formats/table/csv.ts';
import { tsvWriter } from '../../formats/table/tsv.ts';
import { xlsxWriters } from '../../formats/table/xlsx.ts';
import { tbxWriter } from '../../formats/tbx.ts';
import { tmxWriter } from '../../formats/tmx/tmx.ts';
import { Memory } from '../../store/memory.ts';
import { Remarks } from '../remarks.ts';
import { Output } from './output.ts';

export const EXAMPLE_WRITERS = [tmxWriter, xlsxWriters.examples, csvWriters.examples, tsvWriter, jsonlWriter];
export const TERM_WRITERS = [tbxWriter, xlsxWriters.terms, csvWriters.terms];

export const EXPORT_EXTENSIONS = EXAMPLE_WRITERS.map(({ extension }) => extension);

/** How many examples pass between reports. */
const REPORT_INTERVAL = 2000;

export interface ExportRequest {
  /** The path of the memory. */
  memory: string;
  /** Its extension tells the format, and a further `.gz` compresses it. */
  file: string;
  /** The name of the one collection to export. By default all are, those switched off too. */
  collection?: string;
  /** The examples to export, in this order, in place of all or a collection's. */
  ids?: Int32Array;
  /** Exports the terms in place of the examples, as TBX does in any case. */
  terms?: boolean;
}

function writerFor<Entry extends Example | Term>(file: string, writers: MemoryWriter<Entry>[]): MemoryWriter<Entry> {
  const writer = writers.find(({ extension }) => extension === extensionOf(file));
  if (writer) return writer;
  const known = writers.map(({ extension }) => `.${extension}`).join(', ');
  throw new UserError('format', `The name ${file} tells no format for this export. End it in one of: ${known}.`, {
    file,
  });
}

export function collectionId(memory: Memory, name: string): number {
  const collection = memory.collections.named(name);
  if (collection) return collection.id;
  const names = memory.collections.all().map((each) => each.name);
  throw new UserError('not-found', `There is no collection "${name}". Choose from: ${names.join(', ')}.`, { name });
}

/** The export of one client's collection must not name the others. */
function exportedCollections(memory: Memory, { collection, ids }: ExportRequest): Collection[] {
  if (collection !== undefined) return [memory.collections.get(collectionId(memory, collection))];
  const held = new Set<number>();
  if (ids) for (const example of memory.examples.each(ids)) held.add(example.collection);
  return memory.collections.all().filter(({ id }) => !ids || held.has(id));
}

async function exportExamples(
  memory: Memory,
  request: ExportRequest,
  output: Output,
  writing: Writing,
  watcher: Watcher,
): Promise<number> {
  const writer = writerFor(request.file, EXAMPLE_WRITERS);
  const only = request.collection === undefined ? undefined : collectionId(memory, request.collection);
  const total = request.ids?.length ?? memory.examples.count(only);
  if (total === 0) output.refuseEmpty('examples');
  const stored = request.ids ? memory.examples.each(request.ids) : memory.examples.all();
  let done = 0;
  function* examples(): Generator<Example> {
    for (const example of stored) {
      watcher.signal?.throwIfAborted();
      if (only !== undefined && example.collection !== only) continue;
      if (done++ % REPORT_INTERVAL === 0) watcher.report?.({ stage: 'Exporting', done, total });
      yield example;
    }
  }
  // A query left half read would keep the memory from closing.
  await output.write(writer.write(examples(), writing)).finally(() => stored.return(undefined));
  return done;
}

async function exportTerms(memory: Memory, output: Output, writing: Writing): Promise<number> {
  const writer = writerFor(output.file, TERM_WRITERS);
  const terms = memory.terms.all();
  if (terms.length === 0) output.refuseEmpty('terms');
  await output.write(writer.write(terms, writing));
  return terms.length;
}

/** Writes the examples or the terms in id order, as they stood when it began. It has a connection of its own. */
export async function exportMemory(request: ExportRequest, watcher: Watcher = {}): Promise<ExportReport> {
  const output = new Output(request.file, request.memory);
  const memory = Memory.open(request.memory);
  try {
    const warnings = new Remarks();
    const writing: Writing = {
      languages: memory.languages,
      collections: new Map(exportedCollections(memory, request).map((collection) => [collection.id, collection])),
      warn: (reason, place = request.file) => warnings.add(reason, place),
    };
    const kind = request.terms || extensionOf(request.file) === tbxWriter.extension ? 'term' : 'example';
    const exported = await (kind === 'term'
      ? exportTerms(memory, output, writing)
      : exportExamples(memory, request, output, writing, watcher));
    return { kind, exported, warnings: warnings.all() };
  } finally {
    memory.close();
  }
}
