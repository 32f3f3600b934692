import { type Alignments, linkSource, linkTarget, packLink } from '../../alignment/bitext.ts';
import type { ExampleBase } from '../../corpus/example-base.ts';
import { END } from '../../corpus/sentences.ts';
import type { Side } from '../../corpus/side.ts';
import { isPlaceable } from '../../text/tokens.ts';
import { ORIENTATIONS, Projection } from './projection.ts';

/** How many unlinked target words a phrase may take in at either edge. */
const MOST_LOOSE_WORDS = 2;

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

/** A translation of a source fragment, with the examples' support for it. */
export class PhrasePair implements Support {
  readonly occurrences: OccurrenceInContext[] = [];
  readonly targetPositions: number[] = [];
  readonly orientations = [0, 0, 0, 0, 0, 0];
  sampled = 0;
  scale = 1;
  private knownTargetCount = -1;

  /** `links` are packed offsets within the pair. */
  constructor(
    private readonly side: Side,
    readonly words: readonly number[],
    public links: readonly number[],
    readonly rivals: readonly OccurrenceInContext[],
  ) {}

  get targetCount(): number {
    if (this.knownTargetCount < 0) this.knownTargetCount = this.side.suffixes.find(this.words).count;
    return this.knownTargetCount;
  }

  /** The same pair among more rivals, with the occurrences of its twin from another sample. */
  joined(
    twin: PhrasePair | undefined,
    rivals: readonly OccurrenceInContext[],
    sampled: number,
    scale: number,
  ): PhrasePair {
    const joined = new PhrasePair(this.side, this.words, twin?.links ?? this.links, rivals);
    for (const pair of twin ? [this, twin] : [this]) {
      joined.occurrences.push(...pair.occurrences);
      joined.targetPositions.push(...pair.targetPositions);
      for (let at = 0; at < joined.orientations.length; at++) joined.orientations[at] += pair.orientations[at];
    }
    joined.sampled = sampled;
    joined.scale = scale;
    joined.knownTargetCount = this.targetCount;
    return joined;
  }
}

/** Finds the translations of a source fragment in its occurrences. */
export class Extractor {
  private readonly projection: Projection;

  constructor(
    private readonly base: ExampleBase,
    private readonly alignments: Alignments,
  ) {
    this.projection = new Projection(alignments);
  }

  /**
   * The consistent phrase pairs at the given positions of a fragment that occurs `count` times, the most frequent first.
   * With `loosely`, a single word gets the words that it is linked to even where others are linked to them too.
   */
  extract(positions: readonly number[], length: number, count: number, loosely = false): PhrasePair[] {
    const { source, target } = this.base;
    const { projection } = this;
    const pairs = new Map<number, PhrasePair>();
    const rivals: OccurrenceInContext[] = [];
    let sampled = 0;
    for (const position of positions) {
      const example = source.sentenceAt(position);
      if (!this.base.isLive(example)) continue;
      sampled++;
      const from = position - source.starts[example];
      const targetLength = target.lengthOf(example);
      const consistent = projection.project(example, from, from + length, targetLength);
      const { start, end } = projection;
      const whole = length === source.lengthOf(example) && targetLength > 0;
      if (!consistent && !whole && !(loosely && start < end && end - start <= 3)) continue;

      const occurrence = {
        example,
        position,
        before: from > 0 ? source.words[position - 1] : END,
        after: source.words[position + length],
        spelling: spellingOf(source.forms, position, position + length),
      };
      let found = whole && this.collect(pairs, rivals, occurrence, length, 0, targetLength);
      if (!consistent) found ||= start < end && this.collect(pairs, rivals, occurrence, length, start, end);
      else {
        const widestStart = Math.max(projection.widestStart, start - MOST_LOOSE_WORDS);
        const widestEnd = Math.min(projection.widestEnd, end + MOST_LOOSE_WORDS);
        for (let first = start; first >= widestStart; first--) {
          for (let last = end; last <= widestEnd; last++) {
            if (whole && last - first === targetLength) continue;
            found = this.collect(pairs, rivals, occurrence, length, first, last) || found;
          }
        }
      }
      if (found) rivals.push(occurrence);
    }
    for (const pair of pairs.values()) {
      pair.sampled = sampled;
      pair.scale = count / positions.length;
    }
    return [...pairs.values()].sort((a, b) => b.occurrences.length - a.occurrences.length);
  }

  /** Counts the example's target words from `first` up to `last` as a translation, unless that breaks a placeable. */
  private collect(
    pairs: Map<number, PhrasePair>,
    rivals: OccurrenceInContext[],
    occurrence: OccurrenceInContext,
    length: number,
    first: number,
    last: number,
  ): boolean {
    const { target } = this.base;
    const { projection } = this;
    const at = target.starts[occurrence.example] + first;
    const size = last - first;
    let key = size;
    for (let offset = 0; offset < size; offset++)
      key = (Math.imul(key, 0x2c9277b5) + target.words[at + offset]) & 0x3fffffff;
    let pair = pairs.get(key);
    while (pair && !standsAt(pair.words, target.words, at, size)) pair = pairs.get(++key);

    // Take the fullest links among a pair's first few occurrences. Later ones would only add the aligner's mistakes.
    if (!pair || (pair.occurrences.length < 3 && projection.endLink - projection.firstLink > pair.links.length)) {
      const words = pair?.words ?? wordsAt(target.words, at, size);
      const links = this.ownLinks(occurrence, first);
      const sound = this.keepsPlaceables(occurrence.position, length, words, links);
      if (!pair && !sound) return false;
      pair ??= new PhrasePair(target, words, links, rivals);
      if (sound) pair.links = links;
      pairs.set(key, pair);
    }
    pair.occurrences.push(occurrence);
    pair.targetPositions.push(at);
    pair.orientations[projection.before]++;
    pair.orientations[ORIENTATIONS + projection.after]++;
    return true;
  }

  private ownLinks({ example, position }: Occurrence, first: number): number[] {
    const origin = packLink(position - this.base.source.starts[example], first);
    const links: number[] = [];
    for (let at = this.projection.firstLink; at < this.projection.endLink; at++)
      links.push(this.alignments.links[at] - origin);
    return links;
  }

  /** Whether the placeables of the two sides pair off, so that none would be lost or made up. */
  private keepsPlaceables(position: number, length: number, words: readonly number[], links: number[]): boolean {
    const { source, target } = this.base;
    let inSource = 0;
    let inTarget = 0;
    for (let offset = 0; offset < length; offset++)
      if (isPlaceable(source.kinds[source.words[position + offset]])) inSource++;
    for (const word of words) if (isPlaceable(target.kinds[word])) inTarget++;
    if (inSource !== inTarget) return false;
    if (inSource === 0) return true;
    const paired = links.filter((link) => {
      const kind = source.kinds[source.words[position + linkSource(link)]];
      return isPlaceable(kind) && kind === target.kinds[words[linkTarget(link)]];
    });
    return (
      paired.length === inSource &&
      new Set(paired.map(linkSource)).size === inSource &&
      new Set(paired.map(linkTarget)).size === inSource
    );
  }
}

function wordsAt(text: Int32Array, at: number, size: number): number[] {
  const words: number[] = [];
  for (let offset = 0; offset < size; offset++) words.push(text[at + offset]);
  return words;
}

function standsAt(words: readonly number[], text: Int32Array, at: number, size: number): boolean {
  if (words.length !== size) return false;
  for (let offset = 0; offset < size; offset++) if (words[offset] !== text[at + offset]) return false;
  return true;
}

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
