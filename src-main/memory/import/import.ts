import { existsSync } from 'node:fs';
import { UserError } from '../../../src-shared/errors.ts';
import type { DateOrder, ImportReport } from '../../../src-shared/import.ts';
import { parseLanguage } from '../../../src-shared/language.ts';
import type { Watcher } from '../../background/memory-runner.ts';
import type { Reading } from '../../formats/memory-format.ts';
import { createFilled } from '../../store/draft.ts';
import { Memory } from '../../store/memory.ts';
import { dictionarySources, storeDictionaries } from './dictionaries.ts';
import { type ImportFiles, listSources, type Source, stemOf, titleOf } from './files.ts';
import { Intake } from './intake.ts';
import { inferLanguages, orient } from './languages.ts';

/** Plain data, so that it can be sent to a worker. */
export interface ImportRequest extends ImportFiles, Pick<Reading, 'columns' | 'fields' | 'firstRow' | 'terms'> {
  /** The path of the memory, which is created if there is none. */
  memory: string;
  /** The languages of the files, where they or an existing memory do not settle them. */
  from?: string;
  to?: string;
  /** How to read 01/02/2024. By default the other dates of its column tell. */
  dates?: DateOrder;
  /**
   * By default those that an export names, or else one named after the first file. They get only the pairs that no
   * switched-on collection has.
   */
  collection?: string;
  /** Has a `collection` that is named get only those pairs, too. */
  onlyNew?: boolean;
  /** Takes the files as general dictionaries. */
  dictionary?: boolean;
  /** Leaves the collection read-only. */
  readOnly?: boolean;
  /** What the list of imports calls it, by default the names of the files. */
  title?: string;
}

function givenLanguages({ from, to }: ImportRequest): Reading['languages'] {
  return { source: from ? parseLanguage(from) : undefined, target: to ? parseLanguage(to) : undefined };
}

async function fill(
  memory: Memory,
  sources: Source[],
  request: ImportRequest,
  watcher: Watcher,
): Promise<ImportReport> {
  const { files, folder, columns, fields, firstRow, terms, dates } = request;
  const { collection = folder ? titleOf({ files: [files[0]], folder }) : stemOf(files[0]) } = request;
  const { inFile, inMemory } = orient(givenLanguages(request), memory.languages, request.memory);
  const reading = { languages: inFile, columns, fields, firstRow, terms, dates };
  const total = sources.reduce((sum, { size }) => sum + size, 0);
  let done = 0;
  const onRead = (bytes: number): void => {
    watcher.signal?.throwIfAborted();
    done = Math.min(done + bytes, total);
    watcher.report?.({ stage: 'Importing', done, total });
  };
  if (request.dictionary) return storeDictionaries(memory, sources, inMemory, reading, onRead);

  const pending = memory.beginImport({
    name: request.title ?? titleOf(request),
    collection,
    mergeWith: request.collection === undefined || request.onlyNew ? 'memory' : 'collection',
    readOnly: request.readOnly,
  });
  const intake = new Intake(pending, inMemory, reading, watcher.signal);
  try {
    await intake.takeAll(sources, onRead);
    watcher.signal?.throwIfAborted();
    const { languages } = memory;
    const [skipped, warnings] = [intake.skipped.all(), intake.warnings.all()];
    const counts = pending.commit({ languages, collection, skipped, warnings });
    return { languages, collection, ...counts, skipped, warnings };
  } catch (error) {
    pending.abandon();
    throw error;
  }
}

/**
 * Imports all of the files or nothing. It has a connection of its own and keeps its thread busy, so a server runs it
 * on a worker.
 */
export async function importFiles(request: ImportRequest, watcher: Watcher = {}): Promise<ImportReport> {
  if (request.dictionary && (request.terms || request.collection !== undefined))
    throw new UserError('invalid', 'A dictionary holds no terms and is in no collection. Leave out those options.');
  const sources = request.dictionary ? dictionarySources(request) : listSources(request);
  if (existsSync(request.memory)) {
    const memory = Memory.open(request.memory);
    return fill(memory, sources, request, watcher).finally(() => memory.close());
  }
  const { columns, firstRow, terms } = request;
  const reading = { languages: givenLanguages(request), columns, firstRow, terms, warn() {} };
  const languages = await inferLanguages(sources[0], reading);
  return createFilled(request.memory, languages, (memory) => fill(memory, sources, request, watcher));
}
