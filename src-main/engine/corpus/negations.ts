import type { LanguageSide } from '../../../src-shared/models.ts';
import { type Cue, type CueReader, cueReaderFor, withSense } from '../text/meaning/cues.ts';
import { unanswered } from '../text/meaning/shifts.ts';
import type { ExampleBase } from './example-base.ts';

/** How many of a word's examples are read. */
const SAMPLE = 24;
/** A word stands for a negation if in this share of its examples, and in two at least, nothing else does. */
const STANDS_FOR = 0.4;
/** A word is bound to negation if the other side has something negative in this share of its examples. */
const BOUND = 0.85;
/** A negation needs a particle if this share of its examples have one. */
const WITH_PARTICLE = 0.7;
const MOST_CACHED = 200_000;

interface Habit {
  standsForNegation: boolean;
  isBound: boolean;
  needsParticle: boolean;
}

const NO_HABIT: Habit = { standsForNegation: false, isBound: false, needsParticle: false };

/**
 * The cues of both languages: those of the word lists, and the negative words that the examples show. If "introuvable"
 * keeps turning up where only the source has a negation, it is one. Only the indexed examples count, so that the
 * answers do not depend on when they were first asked for.
 */
export class Negations {
  readonly readers: Record<LanguageSide, CueReader>;
  private readonly habits = { source: new Map<number, Habit>(), target: new Map<number, Habit>() };
  private readonly examples = new Map<number, Record<LanguageSide, Cue[]>>();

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
      if (!this.habitOf(side, key).standsForNegation) return;
      const listed = withSense(cues, 'negation', 'particle', 'negative');
      if (!listed.some(({ start, end }) => start <= at && at < end))
        cues.push({ sense: 'negative', start: at, end: at + 1, learned: true });
    });
    return cues;
  }

  /** Whether the examples hardly ever have this word without something negative on their other side. */
  isBound(side: LanguageSide, key: string): boolean {
    return this.habitOf(side, key).isBound;
  }

  /** Whether a negation of the target language mostly comes after a particle, as "pas" comes after "ne". */
  needsParticle(key: string): boolean {
    return this.habitOf('target', key).needsParticle;
  }

  private habitOf(side: LanguageSide, key: string): Habit {
    const word = this.base[side].vocabulary.find(key);
    if (word < 0 || this.base[side].kinds[word] !== 'word') return NO_HABIT;
    let habit = this.habits[side].get(word);
    if (!habit) {
      habit = this.learn(side, word);
      this.habits[side].set(word, habit);
    }
    return habit;
  }

  private learn(side: LanguageSide, word: number): Habit {
    const other = side === 'source' ? 'target' : 'source';
    if (!this.readers[other].hasList) return NO_HABIT;
    const text = this.base[side];
    const examples = text.suffixes
      .sample({ ...text.suffixes.find([word]), addedStart: 0, addedEnd: 0 }, SAMPLE)
      .map((position) => this.listedIn(text.sentenceAt(position)));
    const alone = examples.filter((cues) => unanswered(cues[other], cues[side]) > 0).length;
    const beside = examples.filter((cues) => withSense(cues[other], 'negation', 'negative').length > 0).length;
    const withParticle = examples.filter(
      (cues) => withSense(cues[side], 'particle', 'negation')[0]?.sense === 'particle',
    );
    return {
      needsParticle: withParticle.length >= Math.max(2, WITH_PARTICLE * examples.length),
      standsForNegation: alone >= Math.max(2, STANDS_FOR * examples.length),
      isBound: beside >= Math.max(2, BOUND * examples.length),
    };
  }

  private listedIn(example: number): Record<LanguageSide, Cue[]> {
    let cues = this.examples.get(example);
    if (!cues) {
      const read = (side: LanguageSide): Cue[] =>
        this.readers[side].cuesIn(
          Array.from(this.base[side].sentence(example), (word) => this.base[side].vocabulary.words[word]),
        );
      if (this.examples.size > MOST_CACHED) this.examples.clear();
      cues = { source: read('source'), target: read('target') };
      this.examples.set(example, cues);
    }
    return cues;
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
