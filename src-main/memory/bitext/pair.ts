import { UserError } from '../../../src-shared/errors.ts';
import type { ImportReport } from '../../../src-shared/import.ts';
import type { Pair } from '../../../src-shared/memory.ts';
import { DOCUMENT_PROPERTY } from '../../../src-shared/mining.ts';
import {
  isDoubtful,
  isPair,
  isReviewed,
  MAX_PAIRED_SENTENCES,
  type Pairing,
  type SentenceLink,
} from '../../../src-shared/pairing.ts';
import type { MemoryRunner } from '../../background/memory-runner.ts';
import { work } from '../../background/work.ts';
import type { Runner } from '../../engine/base/runner.ts';
import type { DocumentSentence } from '../../engine/curation/pairing/endings.ts';
import { exampleOf } from '../../engine/curation/pairing/examples.ts';
import { SentencePairer } from '../../engine/curation/pairing/pair-sentences.ts';
import { type Both, both, SOURCE, TARGET } from '../../engine/curation/wordbook.ts';
import { SENTENCE_EXCEPTIONS } from '../documents/reading.ts';
import { type Addition, addAligned } from './adding.ts';
import { trustedTexts } from './consulting.ts';
import { type Reading, type ReadSentences, readSentences, reversed, type TextFile } from './sentences.ts';

/** A runner, and the memory that it may consult: forwards or backwards. */
export type PairingRunner = Runner & Partial<Pick<MemoryRunner, 'withMemory'>> & { reverse?: boolean };

/** Documents with a smaller share of sure links are unlikely to be translations. */
const LEAST_SURE_SHARE = 0.25;

export async function linkSentences(
  names: Both<string>,
  sentences: Both<DocumentSentence[]>,
  runner: PairingRunner,
): Promise<SentenceLink[]> {
  const long = sentences.findIndex(({ length }) => length > MAX_PAIRED_SENTENCES);
  if (long >= 0) {
    const limit = MAX_PAIRED_SENTENCES.toLocaleString('en');
    throw new UserError('too-large', `${names[long]} has more than ${limit} sentences. Align it in parts.`, {
      file: names[long],
      limit: MAX_PAIRED_SENTENCES,
    });
  }
  const pairer = new SentencePairer(sentences);
  await runner.withMemory?.((memory) => pairer.consult(trustedTexts(memory, runner, runner.reverse)));
  return pairer.links(runner);
}

/** Translated resource files often list their strings in another order. A string without a twin follows its neighbour. */
function inOrderOf(source: ReadSentences['sentences'], target: ReadSentences['sentences']): DocumentSentence[] {
  const places = new Map(source.map(({ key }, at) => [key, at]));
  places.delete(undefined);
  let place = -1;
  const placed = target.map((sentence) => {
    place = places.get(sentence.key) ?? place;
    return { sentence, place };
  });
  return placed.sort((a, b) => a.place - b.place).map(({ sentence }) => sentence);
}

export async function pairDocuments(files: Both<TextFile>, reading: Reading, runner: PairingRunner): Promise<Pairing> {
  const exceptions = await runner.withMemory?.(({ settings }) => settings.get(SENTENCE_EXCEPTIONS));
  const read: Both<ReadSentences> = [
    await readSentences(files[SOURCE], { ...reading, exceptions }),
    await readSentences(files[TARGET], { ...reading, exceptions, languages: reversed(reading.languages) }),
  ];
  const names = both((side) => files[side].name);
  const empty = read.findIndex(({ sentences }) => sentences.length === 0);
  if (empty >= 0)
    throw new UserError('empty', `No text was found in ${names[empty]}. Choose another document.`, {
      file: names[empty],
    });
  const [source, target] = [read[SOURCE].sentences, inOrderOf(read[SOURCE].sentences, read[TARGET].sentences)];
  const rows = (await linkSentences(names, [source, target], runner)).map((link) => ({
    source: link.source.map((at) => source[at].segment),
    target: link.target.map((at) => target[at].segment),
    confidence: Number(link.confidence.toFixed(3)),
  }));
  const warnings = read.flatMap(({ warnings }) => warnings);
  const sure = rows.filter((row) => isPair(row) && !isDoubtful(row));
  if (sure.length < LEAST_SURE_SHARE * Math.min(source.length, target.length)) {
    warnings.push('Few sentences could be linked with confidence. Check that the documents translate each other.');
  }
  return { source: names[SOURCE], target: names[TARGET], rows, warnings };
}

/** Gives the id of the alignment, which is kept in the memory until it is reviewed. */
export async function pairForReview(
  { files, encoding }: { files: Both<TextFile>; encoding?: string },
  runner: MemoryRunner,
): Promise<number> {
  const languages = await runner.withMemory((memory) => memory.languages);
  const pairing = await pairDocuments(files, { languages, encoding }, runner);
  return runner.withMemory(({ pairings }) => pairings.add(pairing));
}

/** The examples of the rows that the user has confirmed or corrected, and of those that have at least a confidence. */
export function examplesOf({ rows, source }: Pairing, least: number): (Pair & { score: number })[] {
  return rows.flatMap((row, at) => {
    if (!isPair(row) || (!isReviewed(row) && row.confidence < least)) return [];
    const example = exampleOf(rows, at);
    const properties: [string, string][] = [[DOCUMENT_PROPERTY, source]];
    return { ...example, metadata: { ...example.metadata, properties }, score: row.confidence };
  });
}

/** Ends a review: the alignment's pairs become examples. */
export function adoptPairing(
  { id, least, ...addition }: Omit<Addition, 'name'> & { id: number; least: number },
  runner: MemoryRunner,
): Promise<ImportReport> {
  return runner.withMemory((memory) => {
    const pairing = memory.pairings.get(id);
    const name = `${pairing.source} aligned with ${pairing.target}`;
    const report = addAligned(memory, examplesOf(pairing, least), { ...addition, name }, runner);
    memory.pairings.delete(id);
    return report;
  });
}

export const PAIRING = work('pair', pairForReview);

export const ADOPTING = work('adopt', adoptPairing);
