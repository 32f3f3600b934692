import { statSync } from 'node:fs';
import { basename } from 'node:path';
import { UserError } from '../../../src-shared/errors.ts';
import type { FoundPairs } from '../../../src-shared/library.ts';
import type { Pair } from '../../../src-shared/memory.ts';
import {
  DOCUMENT_PROPERTY,
  MAX_MINED_SENTENCES,
  type MiningReport,
  REVIEW_COLLECTION,
  SCORE_PROPERTY,
} from '../../../src-shared/mining.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import type { MemoryRunner } from '../../background/memory-runner.ts';
import { work } from '../../background/work.ts';
import { Miner } from '../../engine/curation/mining/miner.ts';
import { type Both, both, SOURCE, TARGET } from '../../engine/curation/wordbook.ts';
import { readLines } from '../../formats/text.ts';
import { SENTENCE_EXCEPTIONS } from '../documents/reading.ts';
import { filesUnder } from '../import/files.ts';
import { addAligned } from './adding.ts';
import { trustedTexts } from './consulting.ts';
import { namesFormat, type Reading, readSentences, reversed, type TextFile } from './sentences.ts';

/** The text of one language: documents, or one file whose lines are taken as they are. */
export interface Corpus {
  name: string;
  files: TextFile[];
  byLine?: boolean;
}

export interface MiningOrder {
  corpora: Both<Corpus>;
  /** The least probability of a pair. */
  least: number;
  encoding?: string;
}

export interface Mining extends Pick<MiningReport, 'sentences' | 'warnings'> {
  /** Best first, each with the names of its two files. */
  pairs: { source: string; target: string; score: number; files: Both<string> }[];
}

/** A memory with fewer examples knows too few words to find most translations. */
const FEW_EXAMPLES = 500;

function corpusAt(path: string): Corpus {
  const isFolder = statSync(path, { throwIfNoEntry: false })?.isDirectory();
  const files = (isFolder ? filesUnder(path) : [path]).map((each) => ({ name: each, path: each }));
  return { name: path, files, byLine: !isFolder && !namesFormat(path) };
}

/** The sentences of each file. One of several that cannot be read is passed over, with a warning. */
async function readCorpus(
  corpus: Corpus,
  reading: Reading,
  warnings: string[],
  runner: MemoryRunner,
): Promise<string[][]> {
  const { name, files, byLine } = corpus;
  const documents: string[][] = [];
  let size = 0;
  const take = (sentence: string): void => {
    documents[documents.length - 1].push(sentence);
    if (++size <= MAX_MINED_SENTENCES) return;
    throw new UserError(
      'too-large',
      `${name} has more than ${MAX_MINED_SENTENCES.toLocaleString('en')} sentences. Mine it in parts.`,
      { file: name, limit: MAX_MINED_SENTENCES },
    );
  };
  for (const [done, file] of files.entries()) {
    runner.report({ stage: 'Reading the texts', done, total: files.length });
    documents.push([]);
    if (byLine) {
      for await (const line of readLines({ ...file, encoding: reading.encoding })) take(line);
      continue;
    }
    const read = await readSentences(file, reading).catch((error) => {
      if (files.length === 1 || !(error instanceof UserError)) throw error;
      warnings.push(`Passed over: ${error.message}`);
    });
    for (const { segment } of read?.sentences ?? []) take(segment.text);
  }
  if (size === 0)
    throw new UserError('empty', `No text was found in ${name}. ${warnings.at(-1) ?? 'Choose other files.'}`, {
      file: name,
    });
  return documents;
}

export async function mine({ corpora, least, encoding }: MiningOrder, runner: MemoryRunner): Promise<Mining> {
  const { languages, exceptions } = await runner.withMemory((memory) => ({
    languages: memory.languages,
    exceptions: memory.settings.get(SENTENCE_EXCEPTIONS),
  }));
  const warnings: string[] = [];
  const miner = new Miner([
    await readCorpus(corpora[SOURCE], { languages, encoding, exceptions }, warnings, runner),
    await readCorpus(corpora[TARGET], { languages: reversed(languages), encoding, exceptions }, warnings, runner),
  ]);
  const known = await runner.withMemory((memory) => miner.consult(trustedTexts(memory, runner)));
  if (known === 0)
    throw new UserError('empty', 'Mining learns from the memory, which has no example switched on. Import some.');
  if (known < FEW_EXAMPLES)
    warnings.push(`The memory has under ${FEW_EXAMPLES} examples, so translations will be missed.`);
  const pairs = (await miner.mine(least, runner)).map(({ source, target, score }) => ({
    source: miner.sentences[SOURCE][source],
    target: miner.sentences[TARGET][target],
    score: Number(score.toFixed(4)),
    files: both((side) => corpora[side].files[miner.homes[side][[source, target][side]]].name),
  }));
  return { pairs, sentences: both((side) => miner.sentences[side].length), warnings };
}

/** Puts mined pairs in the review collection, the least sure first. No engine uses them while they are there. */
function queueMined(mining: Mining, { corpora }: MiningOrder, runner: MemoryRunner): Promise<MiningReport> {
  const { pairs, ...report } = mining;
  const examples = pairs.toReversed().map(({ source, target, score, files }): Pair => {
    const documents = files.map((file): [string, string] => [DOCUMENT_PROPERTY, basename(file)]);
    const metadata: Pair['metadata'] = { properties: [[SCORE_PROPERTY, `${score}`], ...documents] };
    return { source: plainSegment(source.trim()), target: plainSegment(target.trim()), metadata };
  });
  return runner.withMemory((memory) => {
    if (examples.length === 0) return { ...report, added: 0, merged: 0 };
    const name = `Mined from ${corpora.map((corpus) => basename(corpus.name)).join(' and ')}`;
    const { added, merged } = addAligned(
      memory,
      examples,
      { name, collection: REVIEW_COLLECTION, isForReview: true },
      runner,
    );
    return { ...report, added, merged };
  });
}

export async function mineForReview(order: MiningOrder, runner: MemoryRunner): Promise<MiningReport> {
  return queueMined(await mine(order, runner), order, runner);
}

async function minePaths(
  request: { source: string; target: string; min: number; add?: boolean; encoding?: string },
  runner: MemoryRunner,
): Promise<FoundPairs> {
  const { min: least, encoding } = request;
  const order: MiningOrder = { corpora: [corpusAt(request.source), corpusAt(request.target)], least, encoding };
  const mining = await mine(order, runner);
  const queued = request.add ? await queueMined(mining, order, runner) : undefined;
  return {
    pairs: mining.pairs.map(({ source, target, score }) => ({ source, target, score })),
    warnings: mining.warnings,
    stored: queued && { added: queued.added, merged: queued.merged },
  };
}

export const MINING_PATHS = work('mine', minePaths, 'mine-paths');
export const MINING = work('mine', mineForReview);
