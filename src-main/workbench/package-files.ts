// The files of a job's packages that are not translated: saving one, and taking in a Trados memory.

import { writeFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import type { Readable } from 'node:stream';
import { UserError } from '../../src-shared/errors.ts';
import type { ImportReport, Remark } from '../../src-shared/import.ts';
import type { PackageFile } from '../../src-shared/packages.ts';
import type { TranslationJob } from '../../src-shared/translation-job.ts';
import { download } from '../background/download.ts';
import type { MemoryRunner } from '../background/memory-runner.ts';
import { scratchFolder } from '../background/scratch-folder.ts';
import { work } from '../background/work.ts';
import { Archive } from '../formats/zip/archive.ts';
import { importFiles } from '../memory/import/import.ts';
import type { OpenMemory } from '../memory/open-memory.ts';
import type { Memory } from '../store/memory.ts';

export interface PackageEntry {
  job: number;
  package: number;
  entry: number;
}

/** Leaves room in a collection's name for a number. */
const MAX_STEM_LENGTH = 240;

function fileAt(memory: Memory, { job, package: id, entry }: PackageEntry): PackageFile {
  const file = memory.packages.facts(job, id).files.find((each) => each.entry === entry);
  if (!file) throw new UserError('not-found', `The package has no file ${entry} beside its documents.`, { id: entry });
  return file;
}

function unpack(memory: Memory, place: PackageEntry, to: string): Promise<void> {
  const { job, package: id } = place;
  const { name } = memory.packages.facts(job, id);
  const archive = new Archive(memory.packages.bytes(job, id), name, memory.languages.source);
  return writeFile(to, archive.read(fileAt(memory, place)), { mode: 0o600 });
}

export async function savePackageFile(
  open: OpenMemory,
  place: PackageEntry,
): Promise<{ name: string; bytes: Readable }> {
  const name = posix.basename(fileAt(open.store, place).path);
  return { name, bytes: await download<PackageEntry>(open.activities, UNPACKING_FILE, 'bin', place) };
}

/** The background half of `savePackageFile`. */
async function unpackFile(order: PackageEntry & { file: string }, runner: MemoryRunner): Promise<Remark[]> {
  await runner.withMemory((memory) => unpack(memory, order, order.file));
  return [];
}

/** Imports one of a package's memories as a read-only collection, and waits for that. A failure is noted on the file. */
export async function adoptMemory(open: OpenMemory, place: PackageEntry): Promise<TranslationJob> {
  const { store, activities } = open;
  const { path, role, collection } = fileAt(store, place);
  if (role !== 'memory') throw new UserError('invalid', `${path} is not a Trados memory.`, { file: path });
  if (store.collections.all().some(({ id }) => id === collection)) return store.translationJobs.get(place.job);
  try {
    const order = { work: ADOPTING_MEMORY, title: `Importing ${posix.basename(path)}`, input: place };
    await activities.complete(order, 'The import was cancelled.');
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    store.packages.note(place.job, place.package, place.entry, { fault: error.message });
  }
  return store.translationJobs.get(place.job);
}

/**
 * The background half of `adoptMemory`. No collection that exists is touched. Agencies send one memory again and again,
 * so if a read-only collection has its name already, the new one gets only the pairs that are new.
 */
function importMemory(place: PackageEntry, runner: MemoryRunner): Promise<ImportReport> {
  return runner.withMemory(async (memory) => {
    const { base, name } = posix.parse(fileAt(memory, place).path);
    const stem = name.slice(0, MAX_STEM_LENGTH).trim() || 'Package';
    let [collection, onlyNew] = [stem, false];
    for (let n = 2; memory.collections.named(collection); n++) {
      onlyNew ||= !!memory.collections.named(collection)?.readOnly;
      collection = `${stem} (${n})`;
    }
    const { folder, discard } = scratchFolder();
    try {
      const files = [{ path: join(folder, 'memory'), name: base }];
      await unpack(memory, place, files[0].path);
      const request = { memory: memory.path, files, collection, readOnly: true, onlyNew };
      const report = await importFiles(request, runner);
      const outcome = { collection: memory.collections.named(collection)?.id ?? null, fault: undefined };
      const isEmpty = report.added + report.merged === 0;
      const noted = isEmpty ? { fault: `${base} holds no pair to import.` } : outcome;
      memory.packages.note(place.job, place.package, place.entry, noted);
      return report;
    } finally {
      await discard();
    }
  });
}

export const UNPACKING_FILE = work('export', unpackFile, 'unpack-file');

export const ADOPTING_MEMORY = work('import', importMemory, 'adopt-memory');
