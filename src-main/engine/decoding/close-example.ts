import { linkSource, linkTarget } from '../alignment/bitext.ts';
import { positions } from '../base/arrays.ts';
import type { Meaning } from '../models/meaning.ts';
import type { TargetWord } from '../models/ngrams/target-model.ts';
import { type Cue, isPole } from '../text/meaning/cues.ts';
import { isStopWord } from '../text/stemmers.ts';
import { sharedStem } from '../text/word-forms.ts';
import type { Input } from './input.ts';

// These were chosen on the probes of `bench/suites/meaning.ts`, and checked on probes with other words.
/** An example is close from this similarity on. */
const CLOSE = 0.6;
/** A target word belongs to a source word that has this share of its links. */
const BELONGS = 0.2;
/** A word's translation is a usual one if it is among this many, and has this share of the most usual one's examples. */
const [USUAL_PAIRS, USUAL] = [8, 0.25];

/** Where an input departs from a close example. That example pulls the translation toward its own meaning just there. */
export class CloseExample {
  /** The example's target words that translate words which the input lacks. */
  readonly leftovers = new Set<number>();
  /** The input positions whose words the example lacks. */
  private readonly own: number[] = [];
  /** The input's words that have an opposite, where the target's word list has their sense. */
  private readonly poles: Cue[] = [];

  constructor(
    private readonly input: Input,
    { negations }: Meaning,
    cues: readonly Cue[],
  ) {
    const [nearest] = input.neighbourhood?.neighbours ?? [];
    if (!nearest || nearest.similarity < CLOSE) return;
    const { base, links, dictionary } = input.models;
    const { example } = nearest;
    const [source, target] = [base.source.sentence(example), base.target.sentence(example)];
    const keys = base.source.keysOf(example);
    const sourceCues = negations.readers.source.cuesIn(keys);
    this.own = positions(0, input.length).filter((at) => !source.includes(input.words[at]));
    this.poles = cues.filter(({ sense }) => isPole(sense) && negations.readers.target.senses.has(sense));
    for (const link of links.of(example)) {
      const [at, word] = [linkSource(link), target[linkTarget(link)]];
      const share = dictionary.reverse(source[at], word);
      if (share < BELONGS || base.target.kinds[word] !== 'word' || input.words.includes(source[at])) continue;
      const isTurn = sourceCues.some(({ start, sense }) => start === at && isPole(sense));
      if (!isTurn && isStopWord(keys[at], base.source.language)) continue;
      // A shared word, such as the "than" of "more than", cannot answer for the translation of an opposite.
      const isOwn = (isTurn ? this.own : positions(0, input.length)).some(
        (place) =>
          sharedStem(input.tokens[place].key, keys[at]) > 0 || dictionary.forward(input.words[place], word) >= BELONGS,
      );
      if (!isOwn) this.leftovers.add(word);
    }
  }

  /**
   * The input's own words whose translation is not to be trusted: an opposite that has no word of its sense, and a word
   * of content that has none of its usual translations. Where few examples have the input's words, nothing is usual yet.
   */
  doubtedIn(words: readonly TargetWord[], cues: readonly Cue[], isContent: (position: number) => boolean): number[] {
    return this.own.filter((at) => {
      const turns = this.poles.filter(({ start }) => start === at);
      if (turns.length > 0) return !turns.some((turn) => cues.some(({ sense }) => sense === turn.sense));
      if (
        this.input.familiarity.isScant ||
        !isContent(at) ||
        /\p{Lu}/u.test(this.input.tokens[at].text.slice(at === 0 ? 1 : 0))
      )
        return false;
      return words.some(({ sources }) => sources.includes(at)) && !this.hasUsualTranslation(at, words);
    });
  }

  private hasUsualTranslation(position: number, words: readonly TargetWord[]): boolean {
    const { base, phrases, dictionary } = this.input.models;
    const [fragment] = this.input.fragments[position];
    const pairs = fragment ? phrases.pairsOf(fragment, USUAL_PAIRS) : [];
    const least = Math.max(2, USUAL * (pairs[0]?.occurrences.length ?? 0));
    const given = this.input.keysOf(words);
    const source = this.input.words[position];
    const bond = (word: number): number => dictionary.forward(source, word) * dictionary.reverse(source, word);
    return pairs.some((pair) => {
      const main = pair.words.reduce((best, word) => (bond(word) > bond(best) ? word : best));
      return (
        pair.occurrences.length >= least && given.some((key) => sharedStem(key, base.target.vocabulary.words[main]) > 0)
      );
    });
  }
}
