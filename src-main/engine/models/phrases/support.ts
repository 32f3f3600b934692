import type { Side } from '../../corpus/side.ts';

/** A place in the examples' sources. */
export interface Occurrence {
  readonly example: number;
  /** The position of the fragment's first word among all source words. */
  readonly position: number;
}

/** What the examples say for one translation of a source fragment. */
export interface Support {
  /** The sampled occurrences that are translated this way. */
  readonly occurrences: readonly Occurrence[];
  /** For each of them, the position of the translation's first word among all target words. */
  readonly targetPositions: readonly number[];
  /** The sampled occurrences that have any translation of their own. Shared by all translations of the fragment. */
  readonly rivals: readonly Occurrence[];
  /** How many occurrences were sampled, and how many each of them stands for. */
  readonly sampled: number;
  readonly scale: number;
  /** How often the translation occurs in the examples' targets. */
  readonly targetCount: number;
  /** How many occurrences had each `Orientation` toward what comes before, and then toward what comes after. */
  readonly orientations: readonly number[];
}

/** An occurrence with what stands around it, kept here so that weighing it need not reach into the whole text. */
export interface OccurrenceInContext extends Occurrence {
  readonly before: number;
  readonly after: number;
  /** The fragment's forms, folded by `spellingOf`. */
  readonly spelling: number;
}

export function spellingOf(forms: Pick<Int32Array, 'at'>, start: number, end: number): number {
  let spelling = 0;
  for (let at = start; at < end; at++) spelling = (Math.imul(spelling, 0x2c9277b5) + (forms.at(at) ?? 0)) & 0x3fffffff;
  return spelling;
}

/** The occurrences of a fragment that its translations were read from. */
export interface Sample {
  readonly rivals: readonly OccurrenceInContext[];
  readonly sampled: number;
  readonly scale: number;
}

/** A translation of a source fragment, with the examples' support for it. */
export class PhrasePair implements Support {
  readonly rivals: readonly OccurrenceInContext[];
  readonly sampled: number;
  readonly scale: number;
  private knownTargetCount = 0;
  /** How many sentences the side had when that was counted. */
  private countedAt = -1;

  /** `links` are packed offsets within the pair. */
  constructor(
    private readonly side: Side,
    readonly words: readonly number[],
    readonly links: readonly number[],
    readonly occurrences: readonly OccurrenceInContext[],
    readonly targetPositions: readonly number[],
    readonly orientations: readonly number[],
    sample: Sample,
  ) {
    this.rivals = sample.rivals;
    this.sampled = sample.sampled;
    this.scale = sample.scale;
  }

  get targetCount(): number {
    if (this.countedAt !== this.side.count) {
      this.knownTargetCount = this.side.suffixes.find(this.words).count;
      this.countedAt = this.side.count;
    }
    return this.knownTargetCount;
  }

  /** The same pair in a larger sample, in which its `twin` has further occurrences. */
  within(sample: Sample, twin?: PhrasePair): PhrasePair {
    const { side, words, links, occurrences, targetPositions, orientations } = this;
    const pair = twin
      ? new PhrasePair(
          side,
          words,
          twin.links,
          occurrences.concat(twin.occurrences),
          targetPositions.concat(twin.targetPositions),
          orientations.map((count, at) => count + twin.orientations[at]),
          sample,
        )
      : new PhrasePair(side, words, links, occurrences, targetPositions, orientations, sample);
    pair.knownTargetCount = this.targetCount;
    pair.countedAt = this.countedAt;
    return pair;
  }
}
