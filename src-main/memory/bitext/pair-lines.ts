import type { SentenceLink } from '../../../src-shared/pairing.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import type { DocumentSentence } from '../../engine/curation/pairing/endings.ts';
import { type Both, both, SIDES } from '../../engine/curation/wordbook.ts';
import { readLines } from '../../formats/text.ts';
import { linkSentences, type PairingRunner } from './pair.ts';
import type { TextFile } from './sentences.ts';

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
export async function pairLines(
  files: Both<TextFile>,
  encoding: string | undefined,
  runner: PairingRunner,
): Promise<LineLink[]> {
  const lines = [await read(files[0], encoding), await read(files[1], encoding)];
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
