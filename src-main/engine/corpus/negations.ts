import type { LanguageSide } from '../../../src-shared/models.ts';
import { IdMemo } from '../base/id-memo.ts';
import { type Cue, type CueReader, cueReaderFor, withSense } from '../text/meaning/cues.ts';
import { unanswered } from '../text/meaning/shifts.ts';
import type { ExampleBase } from './example-base.ts';
import { END } from './sentences.ts';

/** How many of a word's examples are read. */
const SAMPLE = 24;
/** A word stands for a negation if in this share of its examples, and in two at least, nothing else does. */
const STANDS_FOR = 0.4;
/** A word is bound to negation if the other side has something negative in this share of its examples. */
const BOUND = 0.85;
/** A negation needs a particle if this share of its examples have one. */
const WITH_PARTICLE = 0.7;

/** Signs that one side of an example may show. A word has the habit of the same bit if enough of its examples do. */
const [STANDS_FOR_NEGATION, IS_BOUND, NEEDS_PARTICLE] = [1, 2, 4];
/** Where each side's signs lie among an example's. */
const SHIFTS = { source: 0, target: 3 };

function bySide<T>(make: (side: LanguageSide) => T): Record<LanguageSide, T> {
  return { source: make('source'), target: make('target') };
}

/**
 * The cues of both languages: those of the word lists, and the negative words that the examples show. If "introuvable"
 * keeps turning up where only the source has a negation, it is one. Only the indexed examples count, so that the
 * answers do not depend on when they were first asked for.
 */
export class Negations {
  readonly readers: Record<LanguageSide, CueReader>;
  /** By word. */
  private readonly habits = bySide((side) => new IdMemo((word) => this.learn(side, word)));
  private readonly inCues = bySide((side) => this.wordsPassing(side, 'mayBeInCue'));
  private readonly inNegations = bySide((side) => this.wordsPassing(side, 'mayBeInNegation'));
  /** By example. */
  private readonly signs = new IdMemo((example) => this.signsIn(example));

  constructor(private readonly base: ExampleBase) {
    this.readers = { source: cueReaderFor(base.source.language), target: cueReaderFor(base.target.language) };
  }

  /** Whether both languages have a word list, so that a negation on one side only is a sign of a fault. */
  get areListed(): boolean {
    return this.readers.source.hasList && this.readers.target.hasList;
  }

  /** The listed and the learned cues among a side's token keys. */
  cuesIn(side: LanguageSide, keys: readonly string[]): Cue[] {
    const cues = this.readers[side].cuesIn(keys);
    keys.forEach((key, at) => {
      if (!this.hasHabit(side, key, STANDS_FOR_NEGATION)) return;
      const listed = withSense(cues, 'negation', 'particle', 'negative');
      if (!listed.some(({ start, end }) => start <= at && at < end))
        cues.push({ sense: 'negative', start: at, end: at + 1, learned: true });
    });
    return cues;
  }

  /** Every cue, listed or learned, has a word of which this is true. */
  mayBeInCue(side: LanguageSide, word: number): boolean {
    return word < 0 || this.inCues[side].of(word) === 1 || (this.habits[side].of(word) & STANDS_FOR_NEGATION) !== 0;
  }

  /** Whether the examples hardly ever have this word without something negative on their other side. */
  isBound(side: LanguageSide, key: string): boolean {
    return this.hasHabit(side, key, IS_BOUND);
  }

  /** Whether a negation of the target language mostly comes after a particle, as "pas" comes after "ne". */
  needsParticle(key: string): boolean {
    return this.hasHabit('target', key, NEEDS_PARTICLE);
  }

  private hasHabit(side: LanguageSide, key: string, habit: number): boolean {
    const word = this.base[side].vocabulary.find(key);
    return word >= 0 && (this.habits[side].of(word) & habit) !== 0;
  }

  private learn(side: LanguageSide, word: number): number {
    const text = this.base[side];
    if (text.kinds[word] !== 'word' || !this.readers[side === 'source' ? 'target' : 'source'].hasList) return 0;
    const places = text.suffixes.sample(text.suffixes.trained(word), SAMPLE);
    const habitIf = (sign: number, share: number): number => {
      let spare = places.length - Math.max(2, share * places.length);
      for (let at = 0; at < places.length && spare >= 0; at++)
        if (((this.signs.of(text.sentenceAt(places[at])) >> SHIFTS[side]) & sign) === 0) spare--;
      return spare >= 0 ? sign : 0;
    };
    return habitIf(STANDS_FOR_NEGATION, STANDS_FOR) | habitIf(IS_BOUND, BOUND) | habitIf(NEEDS_PARTICLE, WITH_PARTICLE);
  }

  private signsIn(example: number): number {
    if (!this.mayNegate('source', example) && !this.mayNegate('target', example)) return 0;
    const { source, target } = bySide((side) => this.readers[side].cuesIn(this.base[side].keysOf(example)));
    const signs = (own: Cue[], other: Cue[]): number =>
      (unanswered(other, own) > 0 ? STANDS_FOR_NEGATION : 0) |
      (other.some(({ sense }) => sense === 'negation' || sense === 'negative') ? IS_BOUND : 0) |
      (withSense(own, 'particle', 'negation')[0]?.sense === 'particle' ? NEEDS_PARTICLE : 0);
    return (signs(source, target) << SHIFTS.source) | (signs(target, source) << SHIFTS.target);
  }

  private mayNegate(side: LanguageSide, example: number): boolean {
    const { words, starts } = this.base[side];
    const inNegations = this.inNegations[side];
    for (let at = starts[example]; words[at] !== END; at++) if (inNegations.of(words[at]) === 1) return true;
    return false;
  }

  private wordsPassing(side: LanguageSide, test: 'mayBeInCue' | 'mayBeInNegation'): IdMemo {
    return new IdMemo((word) => Number(this.readers[side][test](this.base[side].vocabulary.words[word])));
  }
}

const known = new WeakMap<ExampleBase, Negations>();

/** What has been learned of a base is kept for as long as its languages stay. */
export function negationsOf(base: ExampleBase): Negations {
  const last = known.get(base);
  const sides = ['source', 'target'] as const;
  if (last && sides.every((side) => last.readers[side] === cueReaderFor(base[side].language))) return last;
  const negations = new Negations(base);
  known.set(base, negations);
  return negations;
}
