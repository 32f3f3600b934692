// Aligns two files on the disk, with a memory's lexicon or without. Nothing is kept for review.
import { basename } from 'node:path';
import { UserError } from '../../../src-shared/errors.ts';
import { languageFit } from '../../../src-shared/language.ts';
import type { FoundPairs, PairOptions, Threading, Watching } from '../../../src-shared/library.ts';
import type { LanguagePair } from '../../../src-shared/memory.ts';
import { DOUBTFUL, type SentenceLink } from '../../../src-shared/pairing.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import type { MemoryRunner } from '../../background/memory-runner.ts';
import { work } from '../../background/work.ts';
import type { DocumentSentence } from '../../engine/curation/pairing/endings.ts';
import { type Both, both, SIDES } from '../../engine/curation/wordbook.ts';
import { readLines } from '../../formats/text.ts';
import { addAligned } from './adding.ts';
import { examplesOf, linkSentences, type PairingRunner, pairDocuments } from './pair.ts';
import { reversed, type TextFile } from './sentences.ts';

export interface FileOrder extends Omit<PairOptions, keyof Watching | keyof Threading> {
  paths: readonly [source: string, target: string];
}

/** The files with their languages, and a runner that consults the memory, if there is one, in their direction. */
async function setUp(
  { paths, memory, from, to }: FileOrder,
  runner: MemoryRunner,
): Promise<{ files: Both<TextFile>; languages: LanguagePair; runner: PairingRunner }> {
  const files = both((side) => ({ name: paths[side], path: paths[side] }));
  if (!memory)
    return { files, languages: { source: `${from}`, target: `${to}` }, runner: { ...runner, withMemory: undefined } };
  const own = await runner.withMemory(({ languages }) => languages);
  const [forward, backward] = [own, reversed(own)].map(
    ({ source, target }) => languageFit(source, from ?? source) * languageFit(target, to ?? target),
  );
  if (forward === 0 && backward === 0)
    throw new UserError(
      'languages',
      `${memory} is from ${own.source} to ${own.target}. Name a memory in the documents' languages.`,
      { file: memory, source: own.source, target: own.target },
    );
  const reverse = backward > forward;
  return { files, languages: reverse ? reversed(own) : own, runner: { ...runner, reverse } };
}

async function pairFiles(order: FileOrder, lent: MemoryRunner): Promise<FoundPairs> {
  const { encoding, add: collection, min = collection === undefined ? 0 : DOUBTFUL } = order;
  const { files, languages, runner } = await setUp(order, lent);
  const pairing = await pairDocuments(files, { languages, encoding }, runner);
  const pairs = examplesOf(pairing, min).map(({ source, target, score }) => ({
    source: source.text,
    target: target.text,
    score,
  }));
  const found = { pairs, warnings: pairing.warnings };
  if (collection === undefined) return found;
  const [one, other] = order.paths.map((path) => basename(path));
  const rows = pairing.rows.map((row) => (runner.reverse ? { ...row, source: row.target, target: row.source } : row));
  const examples = examplesOf({ ...pairing, source: one, rows }, min);
  const addition = { name: `${one} aligned with ${other}`, collection };
  const { added, merged } = await lent.withMemory((memory) => addAligned(memory, examples, addition, runner));
  return { ...found, stored: { added, merged } };
}

type LineLink = Omit<SentenceLink, 'confidence'>;

interface Lines {
  /** Those that have text, each with its place. A blank line ends a paragraph. */
  sentences: (DocumentSentence & { line: number })[];
  count: number;
}

async function read(file: TextFile, encoding?: string): Promise<Lines> {
  const lines: Lines = { sentences: [], count: 0 };
  for await (const text of readLines({ ...file, encoding })) {
    const previous = lines.sentences.at(-1);
    if (text.trim()) lines.sentences.push({ segment: plainSegment(text), last: false, line: lines.count });
    else if (previous) previous.last = true;
    lines.count++;
  }
  return lines;
}

/** Links the lines of two files. Every line is in one link: a blank one is unmatched, unless it lies inside a link. */
async function pairLines(order: FileOrder, lent: MemoryRunner): Promise<LineLink[]> {
  const { files, runner } = await setUp(order, lent);
  const lines = [await read(files[0], order.encoding), await read(files[1], order.encoding)];
  const found = await linkSentences(
    both((side) => files[side].name),
    both((side) => lines[side].sentences),
    runner,
  );
  const links: LineLink[] = [];
  const next = [0, 0];
  const take = (side: number, end: number): number[] => Array.from({ length: end - next[side] }, () => next[side]++);
  const skipTo = (side: number, end: number): void => {
    for (const line of take(side, end)) links.push({ source: side ? [] : [line], target: side ? [line] : [] });
  };
  for (const link of found) {
    const [source, target] = both((side) => {
      const places = [link.source, link.target][side].map((at) => lines[side].sentences[at].line);
      if (places.length === 0) return [];
      skipTo(side, places[0]);
      return take(side, places[places.length - 1] + 1);
    });
    links.push({ source, target });
  }
  for (const side of SIDES) skipTo(side, lines[side].count);
  return links;
}

export const PAIRING_FILES = work('pair', pairFiles, 'pair-files');
export const PAIRING_LINES = work('pair', pairLines, 'pair-lines');
