import type { LanguageSide } from '../../../src-shared/models.ts';
import { IdMemo } from '../base/id-memo.ts';
import { type Cue, type CueReader, cueAt, cueReaderFor, withSense } from '../text/meaning/cues.ts';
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

/** The cues that a word may be part of, or that an example has, as bits. */
const [NEGATION, NEGATIVE] = [1, 2];
const OTHER = { source: 'target', target: 'source' } as const;

/** Something that an example may show of the words on its `own` side. */
interface Sign {
  /** The share of a word's examples that must show it. */
  share: number;
  /** No example shows it unless its other side has such a cue, which is quick to see. That may be all that it takes. */
  needs?: number;
  isShown?(own: Cue[], other: Cue[]): boolean;
}

const SIGNS = {
  standsForNegation: { share: STANDS_FOR, needs: NEGATION, isShown: (own, other) => unanswered(other, own) > 0 },
  isBound: {
    share: BOUND,
    needs: NEGATION | NEGATIVE,
  },
  needsParticle: {
    share: WITH_PARTICLE,
    isShown: (own) => withSense(own, 'particle', 'negation')[0]?.sense === 'particle',
  },
} satisfies Record<string, Sign>;

/** The answers that every translation needs, for each word. To find one takes a look at many examples. */
export interface NegationData {
  /** The word lists that they were found by. */
  lists: string;
  inCues: Record<LanguageSide, Uint8Array>;
  standing: Record<LanguageSide, Uint8Array>;
  bound: { target: Uint8Array };
}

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
  private readonly standing: Record<LanguageSide, IdMemo>;
  private readonly bound: Record<LanguageSide, IdMemo>;
  private readonly withParticle = this.habitsOf(SIGNS.needsParticle);
  private readonly inCues: Record<LanguageSide, IdMemo>;
  private readonly wordBits = bySide((side) => new IdMemo((word) => this.bitsOfWord(side, word)));
  /** By example. */
  private readonly exampleBits = bySide((side) => new IdMemo((example) => this.bitsOfExample(side, example)));

  static train(base: ExampleBase): NegationData {
    const { lists, inCues, standing, bound } = new Negations(base);
    const tables = (memos: Record<LanguageSide, IdMemo>): Record<LanguageSide, Uint8Array> =>
      bySide((side) => memos[side].tabulated(base[side].vocabulary.size));
    const target = bound.target.tabulated(base.target.vocabulary.size);
    return { lists, inCues: tables(inCues), standing: tables(standing), bound: { target } };
  }

  /** What `trained` lacks, or has for other word lists, is found when it is asked for. */
  constructor(
    private readonly base: ExampleBase,
    trained?: NegationData,
  ) {
    this.readers = bySide((side) => cueReaderFor(base[side].language));
    const data = trained?.lists === this.lists ? trained : undefined;
    this.standing = this.habitsOf(SIGNS.standsForNegation, data?.standing);
    this.bound = this.habitsOf(SIGNS.isBound, data?.bound);
    this.inCues = bySide(
      (side) =>
        new IdMemo(
          (word) => Number(this.readers[side].mayBeInCue(base[side].vocabulary.words[word])),
          data?.inCues[side],
        ),
    );
  }

  private get lists(): string {
    return JSON.stringify(bySide((side) => this.readers[side].list));
  }

  /** Whether both languages have a word list, so that a negation on one side only is a sign of a fault. */
  get areListed(): boolean {
    return this.readers.source.hasList && this.readers.target.hasList;
  }

  /** The listed and the learned cues among a side's token keys. */
  cuesIn(side: LanguageSide, keys: readonly string[]): Cue[] {
    const cues = this.readers[side].cuesIn(keys);
    keys.forEach((key, at) => {
      if (!this.hasHabit(side, key, this.standing)) return;
      const listed = withSense(cues, 'negation', 'particle', 'negative');
      if (!listed.some(({ start, end }) => start <= at && at < end)) cues.push(cueAt('negative', at, 1, true));
    });
    return cues;
  }

  /** Every cue, listed or learned, has a word of which this is true. */
  mayBeInCue(side: LanguageSide, word: number): boolean {
    return word < 0 || this.inCues[side].of(word) === 1 || this.standing[side].of(word) === 1;
  }

  /** Whether the examples hardly ever have this word without something negative on their other side. */
  isBound(side: LanguageSide, key: string): boolean {
    return this.hasHabit(side, key, this.bound);
  }

  /** Whether a negation of the target language mostly comes after a particle, as "pas" comes after "ne". */
  needsParticle(key: string): boolean {
    return this.hasHabit('target', key, this.withParticle);
  }

  /** Whether one side of an example has a negation that nothing on the other side answers. */
  isOneSided(example: number): boolean {
    if (!this.areListed || ((this.wordBitsIn('source', example) | this.wordBitsIn('target', example)) & NEGATION) === 0)
      return false;
    const { source, target } = bySide((side) => this.readers[side].cuesIn(this.base[side].keysOf(example)));
    return unanswered(source, target) > 0 || unanswered(target, source) > 0;
  }

  private hasHabit(side: LanguageSide, key: string, habits: Record<LanguageSide, IdMemo>): boolean {
    const word = this.base[side].vocabulary.find(key);
    return word >= 0 && habits[side].of(word) === 1;
  }

  /** For each word, whether enough of its examples show the sign. */
  private habitsOf(
    { share, needs, isShown }: Sign,
    tables?: Partial<Record<LanguageSide, Uint8Array>>,
  ): Record<LanguageSide, IdMemo> {
    return bySide((side) => {
      const other = OTHER[side];
      const listed = (of: LanguageSide, example: number): Cue[] =>
        this.readers[of].cuesIn(this.base[of].keysOf(example));
      const mayShow = (example: number): boolean => !needs || (this.exampleBits[other].of(example) & needs) !== 0;
      const shows = new IdMemo((example) =>
        Number(mayShow(example) && (isShown?.(listed(side, example), listed(other, example)) ?? true)),
      );
      return new IdMemo((word) => {
        const text = this.base[side];
        if (text.kinds[word] !== 'word' || !this.readers[other].hasList) return 0;
        const places = text.suffixes.sample(text.suffixes.trained(word), SAMPLE);
        const enough = (test: (example: number) => boolean): boolean => {
          let spare = places.length - Math.max(2, share * places.length);
          for (let at = 0; at < places.length && spare >= 0; at++) if (!test(text.sentenceAt(places[at]))) spare--;
          return spare >= 0;
        };
        return Number(enough(mayShow) && enough((example) => shows.of(example) === 1));
      }, tables?.[side]);
    });
  }

  private bitsOfWord(side: LanguageSide, word: number): number {
    const [reader, key] = [this.readers[side], this.base[side].vocabulary.words[word]];
    return (reader.mayBeInNegation(key) ? NEGATION : 0) | (reader.mayBeInNegative(key) ? NEGATIVE : 0);
  }

  private wordBitsIn(side: LanguageSide, example: number): number {
    const { words, starts } = this.base[side];
    const wordBits = this.wordBits[side];
    let bits = 0;
    for (let at = starts[example]; words[at] !== END; at++) bits |= wordBits.of(words[at]);
    return bits;
  }

  private bitsOfExample(side: LanguageSide, example: number): number {
    if (this.wordBitsIn(side, example) === 0) return 0;
    const cues = this.readers[side].cuesIn(this.base[side].keysOf(example));
    return (
      (withSense(cues, 'negation').length > 0 ? NEGATION : 0) | (withSense(cues, 'negative').length > 0 ? NEGATIVE : 0)
    );
  }
}

const known = new WeakMap<ExampleBase, Negations>();

/** What has been learned of a base is kept for as long as its languages stay. */
export function negationsOf(base: ExampleBase, trained?: NegationData): Negations {
  const last = known.get(base);
  const sides = ['source', 'target'] as const;
  if (last && sides.every((side) => last.readers[side] === cueReaderFor(base[side].language))) return last;
  const negations = new Negations(base, trained);
  known.set(base, negations);
  return negations;
}
