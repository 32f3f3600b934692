import type { Side } from '../../corpus/side.ts';
import { NO_SUPPORT, type Option } from '../../decoding/option.ts';
import type { TargetWord } from '../../models/ngrams/target-model.ts';
import type { OccurrenceInContext, Support } from '../../models/phrases/support.ts';

/** The most words that a rule with gaps may cover, in an example and in the input alike. */
export const LONGEST_SPAN = 10;

/** Whether a rule's source side has a gap before its first word, and after its last. */
export interface Edges {
  readonly before: boolean;
  readonly after: boolean;
}

/** A symbol of a rule's target side is a word id, or stands for the source side's first or second gap. */
export function gapSymbol(gap: number): number {
  return -1 - gap;
}

export function isGap(symbol: number): boolean {
  return symbol < 0;
}

export function gapOf(symbol: number): number {
  return -1 - symbol;
}

/** A translation of a source side with one or two gaps, with the examples' support for it. */
export class Rule implements Support {
  readonly occurrences: OccurrenceInContext[] = [];
  readonly targetPositions: number[] = [];
  readonly orientations = NO_SUPPORT.orientations;
  sampled = 0;
  scale = 1;
  private knownTargetCount = -1;

  /** `links` are packed, and count words alone on both sides. */
  constructor(
    private readonly side: Side,
    readonly edges: Edges,
    readonly symbols: readonly number[],
    public links: readonly number[],
    readonly rivals: readonly OccurrenceInContext[],
  ) {}

  /** An upper bound: how often the rarest unbroken run of its target words occurs. */
  get targetCount(): number {
    if (this.knownTargetCount >= 0) return this.knownTargetCount;
    const { symbols, side } = this;
    let least = Infinity;
    for (let start = 0, end = 0; end <= symbols.length; end++) {
      if (end < symbols.length && !isGap(symbols[end])) continue;
      if (end > start) least = Math.min(least, side.suffixes.find(symbols, start, end).count);
      start = end + 1;
    }
    this.knownTargetCount = least;
    return least;
  }
}

export function gapCount({ symbols }: Rule): number {
  return symbols.reduce((count, symbol) => count + Number(isGap(symbol)), 0);
}

/** How many gaps at an edge of the source side are not at that edge of the target side. */
export function movedGaps(rule: Rule): number {
  const { edges, symbols } = rule;
  const first = edges.before && symbols[0] !== gapSymbol(0);
  const last = edges.after && symbols[symbols.length - 1] !== gapSymbol(gapCount(rule) - 1);
  return Number(first) + Number(last);
}

/** A rule or a phrase, with its words tied to the input's. */
export interface Production {
  /** The target side, where a number stands for that gap of the source side. */
  readonly target: readonly (TargetWord | number)[];
  /** Its own words, rated. */
  readonly option: Option;
}
