import type { LanguageSide } from '../../../src-shared/models.ts';
import { type Dictionary, NULL_WORD } from '../alignment/dictionary.ts';
import { positions } from '../base/arrays.ts';
import type { ExampleBase } from '../corpus/example-base.ts';
import type { Negations } from '../corpus/negations.ts';
import { END } from '../corpus/sentences.ts';
import { withSense } from '../text/meaning/cues.ts';
import type { Sense } from '../text/meaning/word-lists.ts';
import type { ClassModel } from './ngrams/classes.ts';

const SAMPLE = 300;
/** A source word is a plain negation if this share of its links go to negations or to nothing. "Cannot" says more. */
const PLAIN = 0.6;
/** A helper, such as "do", has a negation after it this often. */
const HELPS = 0.4;
/** A particle stands at most this many words before its negation. */
const REACH = 3;
/** A class of words takes the negation if this share of the negation's places are beside it, and two at least. */
const HOSTS = 0.015;

/** How the examples negate a word: *ne* before it and *pas* after it, or *nicht* on either side. */
export interface Pattern {
  negation: number;
  /** How often each class of words stands before the negation, and after it. */
  before: Map<number, number>;
  after: Map<number, number>;
  /** Where the negation needs a particle: those that were seen, each with the first letters of the words after it. */
  particles: Map<number, Set<string>>;
  places: number;
}

/** Learns how the target language negates, so that a fragment which no example negates can be negated. */
export class Negating {
  private readonly commonest: Partial<Record<LanguageSide, number>> = {};
  private readonly patterns = new Map<number, Pattern | undefined>();

  constructor(
    private readonly base: ExampleBase,
    private readonly dictionary: Dictionary,
    private readonly classes: ClassModel,
    private readonly negations: Negations,
  ) {}

  /** Undefined unless the source word is a plain negation. */
  patternFor(word: number): Pattern | undefined {
    if (!this.patterns.has(word)) this.patterns.set(word, this.learn(word));
    return this.patterns.get(word);
  }

  /** Whether a source word mostly serves to carry this negation, and has no translation of its own. */
  isHelper(word: number, negation: number): boolean {
    const { suffixes } = this.base.source;
    return word >= 0 && suffixes.find([word, negation]).count >= Math.max(2, HELPS * suffixes.find([word]).count);
  }

  /** The ways to negate a verb, as the words that go before it and after it. Unless it `isVerb` for sure, none if its class is never negated. */
  around(verb: readonly number[], pattern: Pattern, isVerb: boolean): [before: number[], after: number[]][] {
    const { negation, particles, places } = pattern;
    const isSeen = (side: 'before' | 'after'): boolean =>
      (pattern[side].get(this.classOf(verb[side === 'before' ? verb.length - 1 : 0])) ?? 0) >=
      Math.max(2, HOSTS * places);
    const ways: [number[], number[]][] = [];
    if (particles.size === 0) {
      if (isSeen('before')) ways.push([[], [negation]]);
      if (isSeen('after')) ways.push([[negation], []]);
    } else if (isVerb || isSeen('before')) {
      const [letter] = this.base.target.vocabulary.words[verb[0]];
      const fitting = [...particles].filter(([, letters]) => letters.has(letter));
      for (const [particle] of fitting.length > 0 ? fitting : particles) ways.push([[particle], [negation]]);
    }
    return ways;
  }

  /** Whether a negation of the target comes after a particle, as "pas" comes after "ne". */
  needsParticle(word: number): boolean {
    return word >= 0 && this.negations.needsParticle(this.base.target.vocabulary.words[this.modelFor(word)]);
  }

  /** "Never" is rare, and goes where the commonest negation goes. */
  private modelFor(negation: number): number {
    return this.has(negation, 'never') && this.commonestOf('target') >= 0 ? this.commonestOf('target') : negation;
  }

  /** -1 if the side has no negation. */
  private commonestOf(side: LanguageSide): number {
    const count = (word: number): number => this.dictionary.countOf(side, word);
    this.commonest[side] ??= positions(0, this.base[side].vocabulary.size).reduce(
      (best, word) => (count(word) > count(best) && this.has(word, 'negation', side) ? word : best),
      -1,
    );
    return this.commonest[side];
  }

  private has(word: number, sense: Sense, side: LanguageSide = 'target'): boolean {
    return withSense(this.negations.readers[side].cuesIn([this.base[side].vocabulary.words[word]]), sense).length > 0;
  }

  /** The target's negation for a plain one of the source. The commonest two belong together, whatever their links say. */
  private negationFor(source: number): number {
    const plain = this.dictionary
      .translations('source', source)
      .filter(({ word }) => word === NULL_WORD || this.has(word, 'negation') || this.has(word, 'particle'));
    if (plain.reduce((sum, { probability }) => sum + probability, 0) < PLAIN)
      return source === this.commonestOf('source') ? this.commonestOf('target') : -1;
    return plain.find(({ word }) => word !== NULL_WORD && this.has(word, 'negation'))?.word ?? -1;
  }

  private learn(source: number): Pattern | undefined {
    const { target } = this.base;
    const negation = this.negationFor(source);
    if (negation < 0) return undefined;
    const pattern: Pattern = { negation, before: new Map(), after: new Map(), particles: new Map(), places: 0 };
    const needsParticle = this.needsParticle(negation);
    const count = (side: 'before' | 'after', word: number): void => {
      if (word === END || target.kinds[word] !== 'word' || this.has(word, 'particle')) return;
      pattern[side].set(this.classOf(word), (pattern[side].get(this.classOf(word)) ?? 0) + 1);
    };
    for (const place of target.suffixes.sample(target.suffixes.trained(this.modelFor(negation)), SAMPLE)) {
      const first = Math.max(place - REACH, target.starts[target.sentenceAt(place)]);
      const particle = first + target.words.subarray(first, place).findLastIndex((word) => this.has(word, 'particle'));
      if (needsParticle && particle < first) continue;
      pattern.places++;
      count('before', target.words[place - 1] ?? END);
      count('after', target.words[place + 1]);
      if (!needsParticle) continue;
      const letters = pattern.particles.get(target.words[particle]) ?? new Set();
      pattern.particles.set(
        target.words[particle],
        letters.add(target.vocabulary.words[target.words[particle + 1]][0]),
      );
    }
    return pattern;
  }

  private classOf(word: number): number {
    return this.classes.tokenOf({ word, sources: [] });
  }
}
