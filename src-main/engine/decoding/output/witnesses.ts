import { shapeOf } from '../../../../src-shared/casing.ts';
import { spread } from '../../corpus/occurrences.ts';
import { END } from '../../corpus/sentences.ts';
import type { Occurrences } from '../../corpus/suffix-array.ts';
import type { Models } from '../../models/models.ts';
import type { Input } from '../input.ts';
import { Regions } from '../neighbourhood/regions.ts';

const SAMPLE = 24;
/** Where the style is a habit of a client more than of a word, it takes a larger sample to reach that client. */
export const WIDE_SAMPLE = 300;

/** How many imported examples one of the user's own counts for. Chosen on two clients of `software`. */
const CONFIRMED = 100;
/** What an example that a reference has lent counts for, so that it is heard only where the memory's own are silent. */
const LENT = 0.01;
/** Beside references, a sample is taken at most this many times as large, to find enough of the memory's own in it. */
const MOST_OVERSAMPLED = 64;

/** Caches what `agreeOnKey` finds in the trained examples, which do not change. */
const plainWords = new WeakMap<Models, Map<number, boolean>>();

/** A place in the examples' targets that shows how something is written. */
export interface Witness {
  position: number;
  example: number;
  weight: number;
}

/**
 * Finds a word's witnesses, which vote on its capitals and spaces. The more like the input an example is, the more it
 * weighs.
 */
export class Witnesses {
  private readonly near = new Map<number, number[]>();
  /**
   * An engine that has no neighbourhood weighs witnesses by the region of the memory that the input seems to belong to.
   */
  private regions?: Regions;

  constructor(private readonly input: Input) {
    const { words, starts } = input.models.base.target;
    for (const { example } of input.neighbourhood?.neighbours ?? []) {
      for (let position = starts[example]; words[position] !== END; position++) {
        const known = this.near.get(words[position]);
        if (known) known.push(position);
        else this.near.set(words[position], [position]);
      }
    }
  }

  /**
   * Occurrences of `word`: those in the nearest examples, a sample of all, and a sample of those that follow the last
   * word of `before`, its last two words, and so on.
   */
  of(word: number, before: number[] = [END], sample: number = SAMPLE): Witness[] {
    const { base } = this.input.models;
    const { suffixes } = base.target;
    const all = suffixes.find([word]);
    const positions = new Set(this.near.get(word));
    for (const position of this.sample(all, sample)) positions.add(position);
    for (let length = 1, { count } = all; length <= before.length && count > sample; length++) {
      const found = suffixes.find([...before.slice(-length), word]);
      for (const position of this.sample(found, Math.min(sample, 2 * SAMPLE))) positions.add(position + length);
      count = found.count;
    }
    const witnesses: Witness[] = [];
    for (const position of positions) {
      const example = base.target.sentenceAt(position);
      if (base.isLive(example)) witnesses.push({ position, example, weight: this.weightOf(example) });
    }
    return witnesses;
  }

  /**
   * Whether the word is nearly always written just as its key is, capitals owed to the source apart. It then needs no
   * vote.
   */
  agreeOnKey(word: number): boolean {
    const { models } = this.input;
    const { source, target } = models.base;
    const differs = (position: number): boolean => {
      if (target.formAt(position) === target.vocabulary.words[word]) return false;
      const example = target.sentenceAt(position);
      if (position === target.starts[example] && target.kinds[word] === 'word') return false;
      const linked = this.sourceOf({ position, example, weight: 1 });
      return linked <= source.starts[example] || shapeOf(source.formAt(linked)) === 'lower';
    };
    if (this.near.get(word)?.some(differs)) return false;
    if (models.base.count > models.base.frozenCount) {
      const found = target.suffixes.find([word]);
      if (target.suffixes.sample({ ...found, frozenEnd: found.frozenStart }, SAMPLE).some(differs)) return false;
    }
    const known = plainWords.get(models) ?? new Map<number, boolean>();
    plainWords.set(models, known);
    if (!known.has(word)) {
      const sample = this.sample(target.suffixes.trained(word), 2 * SAMPLE);
      known.set(
        word,
        sample.length >= SAMPLE / 4 &&
          sample.filter(differs).length <= sample.length / 25 &&
          sample.some((at) => target.formAt(at) === target.vocabulary.words[word]),
      );
    }
    return known.get(word) === true;
  }

  /** What the user has confirmed counts for more than what was imported, and that for more than what was lent. */
  weightOf(example: number): number {
    const { neighbourhood, models } = this.input;
    if (!neighbourhood) this.regions ??= new Regions(models.base, this.input.fragments);
    return (
      (neighbourhood?.affinity(example) ?? this.regions?.weightOf(example) ?? 1) *
      (example >= models.base.frozenCount || models.base.handwork.has(example) ? CONFIRMED : 1) *
      (example < models.base.lentCount ? LENT : 1)
    );
  }

  /** About `size` positions in the targets. Lent ones only fill up a sample that is less than half full. */
  private sample(found: Occurrences, size: number): number[] {
    const { target, lentCount, frozenCount } = this.input.models.base;
    if (lentCount === 0) return target.suffixes.sample(found, size);
    const [start, end] = [target.starts[lentCount], target.starts[frozenCount]];
    const all = target.suffixes.sample(found, size * Math.min(Math.ceil(end / (end - start + 1)), MOST_OVERSAMPLED));
    const own = spread(
      all.filter((position) => position >= start && position < end),
      size,
    );
    const added = spread(
      all.filter((position) => position >= end),
      size,
    );
    const lent = 2 * own.length < size ? all.filter((position) => position < start) : [];
    return [...spread(lent, size - own.length), ...own, ...added];
  }

  /** The position of the source word that the witness is linked to, or -1. */
  sourceOf({ position, example }: Witness): number {
    const { base, links } = this.input.models;
    const offset = links.sourceOf(example, position - base.target.starts[example]);
    return offset < 0 ? -1 : base.source.starts[example] + offset;
  }
}
