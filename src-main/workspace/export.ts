import { randomUUID } from 'node:crypto';
import { createWriteStream, existsSync, renameSync, rmSync, statSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { UserError } from '../../src-shared/errors.ts';
import type { Remark } from '../../src-shared/import.ts';
import type { Example } from '../../src-shared/memory.ts';
import { jsonlWriter } from '../formats/jsonl.ts';
import type { MemoryWriter } from '../formats/memory-format.ts';
import { csvWriter } from '../formats/table/csv.ts';
import { tsvWriter } from '../formats/table/tsv.ts';
import { xlsxWriter } from '../formats/table/xlsx.ts';
import { tmxWriter } from '../formats/tmx/tmx.ts';
import { Memory } from '../store/memory.ts';
import type { Watcher } from './import.ts';
import { Remarks } from './remarks.ts';

const WRITERS: MemoryWriter[] = [tmxWriter, tsvWriter, csvWriter, xlsxWriter, jsonlWriter];

export const EXPORT_EXTENSIONS = WRITERS.map(({ extension }) => extension);

/** How many characters are gathered for one write, and how many examples pass between reports. */
const WRITE_LENGTH = 1 << 16;
const REPORT_INTERVAL = 2000;

export interface ExportRequest {
  /** The path of the memory. */
  memory: string;
  /** Its extension tells the format, and a further `.gz` compresses it. */
  file: string;
  /** The name of the one collection to export. By default all are, those switched off too. */
  collection?: string;
}

export interface ExportReport {
  exported: number;
  warnings: Remark[];
}

function writerFor(file: string): MemoryWriter {
  const extension = extname(file.replace(/\.gz$/i, '')).slice(1).toLowerCase();
  const writer = WRITERS.find((candidate) => candidate.extension === extension);
  if (writer) return writer;
  throw new UserError(`The name ${file} tells no format to export to. End it in .${EXPORT_EXTENSIONS.join(', .')}.`);
}

function checkDestination({ memory, file }: ExportRequest): void {
  if (!existsSync(dirname(file))) throw new UserError(`The folder ${dirname(file)} does not exist. Create it first.`);
  const [old, own] = [file, memory].map((path) => statSync(path, { throwIfNoEntry: false, bigint: true }));
  if (old?.isDirectory()) throw new UserError(`${file} is a folder. Choose another name.`);
  if (old && old.ino === own?.ino && old.dev === own.dev) {
    throw new UserError(`${file} is the memory itself. Choose another name.`);
  }
}

async function* gathered(pieces: ReturnType<MemoryWriter['write']>): AsyncGenerator<string | Uint8Array> {
  if (Symbol.asyncIterator in pieces) return yield* pieces;
  let text = '';
  for (const piece of pieces) {
    text += piece;
    if (text.length < WRITE_LENGTH) continue;
    yield text;
    text = '';
  }
  yield text;
}

/** An older file of the name stays as it is until the new one is whole. */
async function replaceFile(file: string, content: AsyncIterable<string | Uint8Array>): Promise<void> {
  const draft = join(dirname(file), `.exempla-export-${randomUUID()}`);
  try {
    const output = createWriteStream(draft, { flush: true });
    await (/\.gz$/i.test(file) ? pipeline(content, createGzip(), output) : pipeline(content, output));
    renameSync(draft, file);
  } catch (cause) {
    rmSync(draft, { force: true });
    const { syscall, code } = cause as NodeJS.ErrnoException;
    if (!syscall) throw cause;
    const remedy =
      code === 'ENOSPC' ? 'The disk is full.' : 'Check that its folder is writable and that it is not open.';
    throw new UserError(`${file} could not be written (${code}). ${remedy}`, { cause });
  }
}

/** Writes the examples in id order, as they stood when it began. */
export async function exportMemory(request: ExportRequest, { report, signal }: Watcher = {}): Promise<ExportReport> {
  const writer = writerFor(request.file);
  checkDestination(request);
  const memory = Memory.open(request.memory);
  const stored = memory.examples.all();
  try {
    const names = new Map(memory.collections.all().map(({ id, name }) => [id, name]));
    const only = request.collection === undefined ? undefined : memory.collections.named(request.collection);
    if (request.collection !== undefined && !only) {
      throw new UserError(
        `There is no collection "${request.collection}". Choose from: ${[...names.values()].join(', ')}.`,
      );
    }
    const total = memory.examples.count(only?.id);
    let exported = 0;
    function* examples(): Generator<Example> {
      for (const example of stored) {
        signal?.throwIfAborted();
        if (only && example.collection !== only.id) continue;
        if (exported++ % REPORT_INTERVAL === 0) report?.({ stage: 'Exporting', done: exported, total });
        yield example;
      }
    }
    const warnings = new Remarks();
    const pieces = writer.write(examples(), {
      languages: memory.languages,
      collectionName: (id) => names.get(id) ?? memory.collections.get(id).name,
      warn: (reason, place = request.file) => warnings.add(reason, place),
    });
    await replaceFile(request.file, gathered(pieces));
    return { exported, warnings: warnings.all() };
  } finally {
    stored.return(undefined);
    memory.close();
  }
}
