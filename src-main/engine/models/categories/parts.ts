import type { Alignments } from '../../alignment/bitext.ts';
import { PairNumbers } from '../../base/pair-numbers.ts';
import { Projection } from '../phrases/projection.ts';
import { BracketList, LONGEST_EXAMPLE, offsetOf, START, STOP, TARGET_START, TARGET_STOP } from './brackets.ts';
import type { Rewriting } from './rewriting.ts';

/** How many words longer than its source a part's translation may be. */
const MOST_GROWTH = 2;
/** Examples that differ little tend to lie together, so they are sampled in runs of this many. */
const RUN = 200;

/** The examples as they have been rewritten so far. */
export interface Corpus {
  source: Rewriting;
  target: Rewriting;
  alignments: Alignments;
  /** The examples to learn from, in rising order. */
  examples: readonly number[];
}

/** Aligned parts of the examples that might be members. Parts with the same symbols on both sides have one number. */
export class Parts extends BracketList {
  private readonly numbers = new PairNumbers();
  private readonly projection: Projection;

  constructor(readonly corpus: Corpus) {
    super();
    this.projection = new Projection(corpus.alignments);
  }

  /** One more than the highest number. */
  get kinds(): number {
    return this.numbers.size;
  }

  /** Adds the source words between two positions, if they have a translation of their own that is words alone. */
  offer(example: number, from: number, to: number): void {
    const { source, target } = this.corpus;
    const { projection } = this;
    const [first, targetFirst] = [source.starts[example], target.starts[example]];
    if (!projection.project(example, from - first, to - first, target.lengthOf(example))) return;
    const { start, end } = projection;
    if (end - start > to - from + MOST_GROWTH) return;
    for (let at = start; at < end; at++) if (!target.isWord(targetFirst + at)) return;
    const number = this.numbers.add(source.hashOf(from, to), target.hashOf(targetFirst + start, targetFirst + end));
    this.add(example, number, from - first, to - first, start, end);
  }

  /** A part's bounds, as positions among all the words of a side. */
  from(part: number): number {
    return this.corpus.source.starts[this.examples[part]] + offsetOf(this, part, START);
  }

  to(part: number): number {
    return this.corpus.source.starts[this.examples[part]] + offsetOf(this, part, STOP);
  }

  targetFrom(part: number): number {
    return this.corpus.target.starts[this.examples[part]] + offsetOf(this, part, TARGET_START);
  }

  targetTo(part: number): number {
    return this.corpus.target.starts[this.examples[part]] + offsetOf(this, part, TARGET_STOP);
  }
}

/** The examples that are short enough. If they have more than `mostWords`, runs of them from all over the memory. */
export function examplesOf(source: Rewriting, target: Rewriting, mostWords: number): number[] {
  const stride = Math.max(Math.ceil(source.symbols.length / mostWords), 1);
  const examples: number[] = [];
  for (let example = 0; example + 1 < source.starts.length; example++) {
    const longer = Math.max(source.lengthOf(example), target.lengthOf(example));
    if (longer <= LONGEST_EXAMPLE && Math.floor(example / RUN) % stride === 0) examples.push(example);
  }
  return examples;
}

/** Every single source word that has a translation of its own. */
export function wordParts(corpus: Corpus): Parts {
  const parts = new Parts(corpus);
  const { source } = corpus;
  for (const example of corpus.examples) {
    for (let at = source.starts[example]; at < source.starts[example + 1] - 1; at++)
      if (source.isWord(at)) parts.offer(example, at, at + 1);
  }
  return parts;
}
