import { linkSource, linkTarget } from '../../alignment/bitext.ts';
import type { ExampleLinks } from '../../alignment/example-links.ts';
import { tally } from '../../base/grouping.ts';
import type { ExampleBase } from '../../corpus/example-base.ts';
import { END } from '../../corpus/sentences.ts';
import type { Side } from '../../corpus/side.ts';
import type { NgramModel } from '../../lm/ngram-model.ts';

const SAMPLE = 400;
const LETTER_SAMPLE = 5000;
/** Enough of a word's occurrences to show that even a rare letter never follows it. */
const NEXT_LETTER_SAMPLE = 2000;
const LEAST_FORM_SHARE = 0.03;
/** To govern a form, a neighbour must predict it this much better than the other neighbour does, and than chance. */
const MARGIN = 0.1;
const LEAST_LETTER_EVIDENCE = 30;
/**
 * Among rare words, a side cannot govern if more than this share of the pairs with the same neighbour differ in form.
 */
const MOST_CONFLICT = 0.4;

/** The target words that translate a source word in its occurrences, and their neighbours. */
interface Occurrences {
  before: number[];
  forms: number[];
  after: number[];
}

/**
 * The forms that a source word's translation takes, such as *le*, *la* and *l'*. The governor is the neighbour that
 * decides among them: here the word after, since the examples have only *la* before *table*.
 */
export interface Alternation {
  forms: number[];
  /** How often each form is the one taken. */
  shares: number[];
  governor: 'before' | 'after';
}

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
  ) {}

  /** `isScant` is said of the sentence at hand: see `Familiarity`. */
  alternationOf(sourceWord: number, isScant: boolean): Alternation | undefined {
    const key = 2 * sourceWord + Number(isScant);
    if (!this.alternations.has(key)) this.alternations.set(key, this.findAlternation(sourceWord, isScant));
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

  private findAlternation(sourceWord: number, isScant: boolean): Alternation | undefined {
    const { base, links } = this;
    const { source, target } = base;
    if (source.kinds[sourceWord] !== 'word') return undefined;
    const places: number[] = [];
    const unshared: number[] = [];
    for (const position of trainedSample(source, sourceWord)) {
      const example = source.sentenceAt(position);
      const [first, end] = [links.starts[example], links.starts[example + 1]];
      let [linked, count] = [0, 0];
      for (let at = first; at < end; at++) {
        if (linkSource(links.links[at]) !== position - source.starts[example]) continue;
        linked = linkTarget(links.links[at]);
        count++;
      }
      if (count !== 1) continue;
      places.push(target.starts[example] + linked);
      for (let at = first; isScant && at < end; at++) if (linkTarget(links.links[at]) === linked) count--;
      if (count === 0) unshared.push(target.starts[example] + linked);
    }
    const counts = tally(places.map((place) => target.words[place]));
    const forms = [...counts.keys()].filter((form) => (counts.get(form) ?? 0) >= LEAST_FORM_SHARE * places.length);
    if (forms.length < 2) return undefined;

    const around = (some: number[]): Occurrences => {
      const [before, forms, after] = [-1, 0, 1].map((step) => some.map((place) => target.words[place + step] ?? END));
      return { before, forms, after };
    };
    // A contraction such as *du* depends on both neighbours, and would count against either as the governor.
    const telling = new Set(around(unshared).forms).size > 1 ? unshared : places;
    const governor = isScant ? unrefutedSide(around(telling)) : predictiveSide(around(places));
    const shares = forms.map((form) => (counts.get(form) ?? 0) / places.length);
    return governor && { forms, shares, governor };
  }
}

/** Of the pairs of occurrences with the same neighbour, how many there are and how many have the same form. */
function agreementOf(forms: number[], neighbours: number[]): { pairs: number; alike: number } {
  const size = Math.max(...forms) + 1;
  return { pairs: pairsAmong(neighbours), alike: pairsAmong(forms.map((form, at) => neighbours[at] * size + form)) };
}

/** The side whose word predicts the form better than the other side's and than chance. */
function predictiveSide({ forms, before, after }: Occurrences): Alternation['governor'] | undefined {
  const [byBefore, byAfter, byChance] = [before, after, forms.map(() => END)].map((neighbours) => {
    const { pairs, alike } = agreementOf(forms, neighbours);
    return (alike + 0.5) / (pairs + 1);
  });
  if (Math.max(byBefore, byAfter) < Math.max(Math.min(byBefore, byAfter), byChance) + MARGIN) return undefined;
  return byAfter > byBefore ? 'after' : 'before';
}

/**
 * The governor among rare words. A few examples can only rule a side out, by having two forms beside the same neighbour
 * on that side. If neither is ruled out, a word that can open a sentence is governed by the next word, and any other by
 * the side that has more different words.
 */
function unrefutedSide({ forms, before, after }: Occurrences): Alternation['governor'] | undefined {
  const [byBefore, byAfter] = [before, after].map((neighbours) => {
    const { pairs, alike } = agreementOf(forms, neighbours);
    return (pairs - alike) / (pairs + 1);
  });
  if (Math.min(byBefore, byAfter) > MOST_CONFLICT) return undefined;
  if (byBefore !== byAfter) return byAfter < byBefore ? 'after' : 'before';
  return before.includes(END) || new Set(after).size >= new Set(before).size ? 'after' : 'before';
}

/** Positions of a word among the examples that the models were trained on. */
export function trainedSample(side: Side, word: number, size = SAMPLE): number[] {
  return side.suffixes.sample(side.suffixes.trained(word), size);
}

function letterOf(word: string): string {
  const first = word.charAt(0);
  return first < '\x80' ? first : first.normalize('NFD').charAt(0);
}

/** How many pairs of the values are equal. */
function pairsAmong(values: number[]): number {
  const sorted = new Float64Array(values).sort();
  let pairs = 0;
  for (let at = 1, equal = 0; at < sorted.length; at++) {
    equal = sorted[at] === sorted[at - 1] ? equal + 1 : 0;
    pairs += equal;
  }
  return pairs;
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
