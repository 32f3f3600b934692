import type { Link } from '../../../src-shared/suggestion.ts';
import { sharedCopy, withRoom } from '../base/arrays.ts';
import type { BaseData } from '../corpus/example-base.ts';
import type { Sentences } from '../corpus/sentences.ts';

/** Sentence pairs to align, with the lower-cased spelling of every word id. */
export interface Bitext {
  source: Sentences;
  target: Sentences;
  sourceWords: readonly string[];
  targetWords: readonly string[];
}

/** The links of every pair. Pair `p` has the packed links from `starts[p]` up to `starts[p + 1]`, in rising order. */
export interface Alignments {
  links: Uint32Array;
  starts: Int32Array;
}

export function packLink(source: number, target: number): number {
  return source * 0x10000 + target;
}

export function linkSource(link: number): number {
  return link >>> 16;
}

export function linkTarget(link: number): number {
  return link & 0xffff;
}

export function linksAt(alignments: Alignments, pair: number): Link[] {
  const packed = alignments.links.subarray(alignments.starts[pair], alignments.starts[pair + 1]);
  return Array.from(packed, (link) => [linkSource(link), linkTarget(link)]);
}

/** Collects the links of one pair after another. */
export class AlignmentsBuilder {
  private links: Uint32Array = new Uint32Array(0);
  private starts: Int32Array = new Int32Array(1);
  private count = 0;

  /** Takes the next pair's packed links, in any order. */
  add(packed: ArrayLike<number>): void {
    const start = this.starts[this.count];
    const end = start + packed.length;
    this.links = withRoom(this.links, end);
    this.links.set(packed, start);
    this.links.subarray(start, end).sort();
    this.starts = withRoom(this.starts, this.count + 2);
    this.starts[++this.count] = end;
  }

  build(): Alignments {
    return { links: sharedCopy(this.links, this.starts[this.count]), starts: sharedCopy(this.starts, this.count + 1) };
  }
}

export function bitextOf({ source, target }: BaseData): Bitext {
  return {
    source: sentencesOf(source),
    target: sentencesOf(target),
    sourceWords: source.keys,
    targetWords: target.keys,
  };
}

function sentencesOf({ words, starts }: Sentences): Sentences {
  return { words, starts };
}

/** `0-0 1-2`: positions from 0, the source's first. */
export function linkNotation(links: readonly Link[]): string {
  return links.map(([source, target]) => `${source}-${target}`).join(' ');
}

/** The notation of Brown et al. (1993): each source word with its target positions from 1, as in `not(2,4)`. */
export function paperNotation(sourceWords: readonly string[], links: readonly Link[]): string {
  const cepts = sourceWords.map((): number[] => []);
  for (const [source, target] of links) cepts[source].push(target + 1);
  return sourceWords.map((word, at) => (cepts[at].length > 0 ? `${word}(${cepts[at].join(',')})` : word)).join(' ');
}
