// The library's calls that need no open memory.
import { basename } from 'node:path';
import type { Backup } from '../../src-shared/backups.ts';
import { UserError } from '../../src-shared/errors.ts';
import type { ImportReport } from '../../src-shared/import.ts';
import type {
  AlignOptions,
  Decoding,
  FoundPairs,
  ImportOptions,
  Many,
  PairLinesOptions,
  PairOptions,
  ScoreOptions,
  ScoreReport,
  Threading,
  Watching,
} from '../../src-shared/library.ts';
import type { Link } from '../../src-shared/suggestion.ts';
import type { Work } from '../background/work.ts';
import { linksAt } from '../engine/alignment/bitext.ts';
import { sentenceCount } from '../engine/corpus/sentences.ts';
import { readLines as linesOf } from '../formats/text.ts';
import { BackupFolder } from '../memory/backups/folder.ts';
import { restoreBackup as putBack } from '../memory/backups/restore.ts';
import { type FileOrder, PAIRING_FILES, PAIRING_LINES } from '../memory/bitext/pair-files.ts';
import { ALIGNING_WORDS, readBitext } from '../memory/bitext/words.ts';
import { backupsHoldingErased } from '../memory/erasing.ts';
import { SCORING } from '../memory/evaluation/scoring.ts';
import { IMPORTING_INTO } from '../memory/import/background.ts';
import { OpenMemory } from '../memory/open-memory.ts';
import { Memory as Store } from '../store/memory.ts';
import * as input from './input.ts';
import { checked } from './input.ts';
import { parted, perform, type Running } from './running.ts';

/** Imports into the memory at a path. If there is none, it is created with the files' languages, once all is read. */
export async function importFiles(
  memory: string,
  files: string | string[],
  options: ImportOptions & Threading = {},
): Promise<ImportReport> {
  const [request, running] = parted(checked(input.importingAlone, options));
  const paths = checked(input.paths, files, 'files').map((path) => ({ path }));
  const order = { ...request, memory: checked(input.path, memory, 'memory'), files: paths };
  return perform(undefined, IMPORTING_INTO, order, running);
}

/** The backups of a memory, newest first, even if it is damaged or gone. */
export async function listBackups(memory: string): Promise<{ folder: string; backups: Backup[] }> {
  const folder = new BackupFolder(checked(input.path, memory, 'memory'));
  const holding = new Map(backupsHoldingErased(memory).map((backup) => [backup.name, backup]));
  return { folder: folder.path, backups: folder.list().map((backup) => holding.get(backup.name) ?? backup) };
}

/** Puts a backup, given by name or path, in the place of a memory that nobody has open. What was there becomes a backup. */
export async function restoreBackup(
  memory: string,
  backup: string,
  options: Watching = {},
): Promise<{ replaced?: Backup }> {
  const { onProgress: report, signal } = checked(input.watching, options);
  const name = basename(checked(input.string, backup, 'backup'));
  return { replaced: await putBack(checked(input.path, memory, 'memory'), name, { report, signal }) };
}

/** Streams the lines of a file, which may be gzipped, or of standard input for `-`. */
export async function* readLines(file: string, options: Decoding = {}): AsyncGenerator<string> {
  const [path, { encoding }] = [checked(input.path, file, 'file'), checked(input.decoding, options)];
  yield* linesOf(path === '-' ? { name: 'Standard input', encoding } : { name: path, path, encoding });
}

/** Links the words of two line-aligned texts, whose words are parted by spaces. Gives the links of each line in turn. */
export async function alignWords(
  source: Many<string>,
  target: Many<string>,
  options: AlignOptions = {},
): Promise<Iterable<Link[]>> {
  const [{ names, ...chosen }, running] = parted(checked(input.aligning, options));
  const aligner = input.alignerFor(chosen);
  const sides = [checked(input.many, source, 'source'), checked(input.many, target, 'target')];
  const bitext = await readBitext(sides, names, running.signal);
  const pairs = sentenceCount(bitext.source);
  const alignments = await perform(undefined, ALIGNING_WORDS, { bitext, aligner }, running);
  return {
    *[Symbol.iterator]() {
      for (let pair = 0; pair < pairs; pair++) yield linksAt(alignments, pair);
    },
  };
}

/** Aligns a document with its translation, and gives the pairs of sentences in reading order. */
export async function pairDocuments(source: string, target: string, options: PairOptions): Promise<FoundPairs> {
  return pair(PAIRING_FILES, source, target, ...parted(checked(input.pairing, options)));
}

/** Links the lines of two files that have one sentence a line, by their numbers from 0. Every line is in one link. */
export async function pairLines(
  source: string,
  target: string,
  options: PairLinesOptions,
): Promise<{ source: number[]; target: number[] }[]> {
  return pair(PAIRING_LINES, source, target, ...parted(checked(input.pairingLines, options)));
}

async function pair<Result>(
  work: Work<'pair', FileOrder, Result>,
  source: string,
  target: string,
  request: Omit<FileOrder, 'paths'>,
  running: Running,
): Promise<Result> {
  const paths = [checked(input.path, source, 'source'), checked(input.path, target, 'target')] as const;
  const memory = request.memory === undefined ? undefined : new OpenMemory(Store.open(request.memory));
  const run = (): Promise<Result> => perform(memory, work, { ...request, paths }, running);
  return memory ? memory.use(run).finally(() => memory.close()) : run();
}

/** Scores translations by BLEU, chrF, TER and WER. Each has one reference, or a list of them. */
export async function score(
  translations: string[],
  references: (string | string[])[],
  options: ScoreOptions = {},
): Promise<ScoreReport> {
  const [request, running] = parted(checked(input.scoring, options));
  const order = {
    ...request,
    translations: checked(input.translations, translations, 'translations'),
    references: checked(input.references, references, 'references'),
  };
  for (const name of ['references', 'baseline'] as const) {
    const { length } = order[name] ?? translations;
    if (length === translations.length) continue;
    throw new UserError(
      'line-counts',
      `${name}: Give one for each of the ${translations.length} translations, not ${length}.`,
      { field: name, count: translations.length },
    );
  }
  return perform(undefined, SCORING, order, running);
}
