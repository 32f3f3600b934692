import { linkSource, linkTarget } from '../../alignment/bitext.ts';
import type { ExampleLinks } from '../../alignment/example-links.ts';
import { tally } from '../../base/grouping.ts';
import type { ExampleBase } from '../../corpus/example-base.ts';
import { END } from '../../corpus/sentences.ts';
import type { NgramModel } from '../../lm/ngram-model.ts';
import { type Alternation, type AlternationData, findAlternation, isCommon, trainedSample } from './alternations.ts';

const LETTER_SAMPLE = 5000;
/** Enough of a word's occurrences to show that even a rare letter never follows it. */
const NEXT_LETTER_SAMPLE = 2000;
const LEAST_LETTER_EVIDENCE = 30;

/** A seam is where two pieces of a translation meet. This tells from the examples which target words can meet there. */
export class Seams {
  private readonly alternations = new Map<number, Alternation | undefined>();
  private readonly nextLetters = new Map<number, Map<string, number>>();
  private readonly letters = new Map<number, string>();
  private allLetters?: Map<string, number>;

  constructor(
    readonly base: ExampleBase,
    readonly links: ExampleLinks,
    readonly language: NgramModel,
    private readonly common?: AlternationData,
  ) {
    for (const [word, alternation] of common ?? []) this.alternations.set(2 * word, alternation);
  }

  /** `isScant` is said of the sentence at hand: see `Familiarity`. */
  alternationOf(sourceWord: number, isScant: boolean): Alternation | undefined {
    const key = 2 * sourceWord + Number(isScant);
    if (!this.alternations.has(key) && (isScant || !this.common || !isCommon(this.base, sourceWord)))
      this.alternations.set(key, findAlternation(this.base, this.links, sourceWord, isScant));
    return this.alternations.get(key);
  }

  /** The log of how much rarer than by chance `first` is before the letter that `second` starts with. At most 0. */
  letterMisfit(first: number, second: string): number {
    const { base, language } = this;
    const count = language.count(first);
    if (first === END || count < LEAST_LETTER_EVIDENCE) return 0;
    const stride = base.target.starts[base.frozenCount] / LETTER_SAMPLE;
    this.allLetters ??= this.letterShares(Array.from({ length: LETTER_SAMPLE }, (_, at) => Math.floor(at * stride)));
    let shares = this.nextLetters.get(first);
    if (!shares) {
      shares = this.letterShares(trainedSample(base.target, first, NEXT_LETTER_SAMPLE).map((position) => position + 1));
      this.nextLetters.set(first, shares);
    }
    const letter = letterOf(second);
    const seen = Math.min(count, NEXT_LETTER_SAMPLE);
    return Math.min(
      Math.log(((shares.get(letter) ?? 0) * seen + 0.5) / ((this.allLetters.get(letter) ?? 0) * seen + 0.5)),
      0,
    );
  }

  private letterShares(positions: number[]): Map<string, number> {
    const { words, vocabulary } = this.base.target;
    const shares = new Map<string, number>();
    for (const [word, count] of tally(positions.map((position) => words[position]))) {
      const letter = this.letters.get(word) ?? letterOf(vocabulary.words[word]);
      this.letters.set(word, letter);
      shares.set(letter, (shares.get(letter) ?? 0) + count / positions.length);
    }
    return shares;
  }
}

function letterOf(word: string): string {
  const first = word.charAt(0);
  return first < '\x80' ? first : first.normalize('NFD').charAt(0);
}

// Evidence against a seam from one or two examples, for rare words. Of commoner ones, counts of word pairs say it
// better.

/**
 * Whether two forms have both been seen beside the same word, as *du* and *le* before *livre*. Then neither rules the
 * other out.
 */
export function shareGovernor(
  { base, language }: Seams,
  one: number,
  other: number,
  side: Alternation['governor'],
): boolean {
  const { words } = base.target;
  return trainedSample(base.target, one).some((place) =>
    side === 'after'
      ? language.pairCount(other, words[place + 1]) > 0
      : language.pairCount(words[place - 1] ?? END, other) > 0,
  );
}

/**
 * Whether, after the source word `first`, the examples put another word in place of `form` as the translation of
 * `second`. If *of the garden* is *du jardin* while *le jardin* is attested, then *le* gives way to *du* after *of*.
 */
export function givesWay({ base, links, language }: Seams, first: number, second: number, form: number): boolean {
  const { source, target } = base;
  return trainedSample(source, first).some((position) => {
    if (source.words[position + 1] !== second) return false;
    const example = source.sentenceAt(position);
    const linked = links.of(example).findLast((link) => linkSource(link) === position + 1 - source.starts[example]);
    if (linked === undefined) return false;
    const place = target.starts[example] + linkTarget(linked);
    return target.words[place] !== form && language.pairCount(form, target.words[place + 1]) > 0;
  });
}

/**
 * Whether a target word is seen more than once, and always before the same unlinked word. It is incomplete without
 * that.
 */
export function needsSequel({ base, links }: Seams, word: number): boolean {
  const { target } = base;
  const places = trainedSample(target, word);
  return (
    places.length > 1 &&
    places.every((place) => {
      const example = target.sentenceAt(place);
      const next = place + 1 - target.starts[example];
      const same = target.words[place + 1] === target.words[places[0] + 1];
      return same && next < target.lengthOf(example) && links.sourceOf(example, next) < 0;
    })
  );
}
