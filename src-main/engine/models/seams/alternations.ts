import { linkSource, linkTarget } from '../../alignment/bitext.ts';
import type { ExampleLinks } from '../../alignment/example-links.ts';
import { tally } from '../../base/grouping.ts';
import type { ExampleBase } from '../../corpus/example-base.ts';
import { END } from '../../corpus/sentences.ts';
import type { Side } from '../../corpus/side.ts';

const SAMPLE = 400;
/** The alternation of a word that occurs this often is found in training. A rarer word's is quick to find. */
const COMMON = 20;
const LEAST_FORM_SHARE = 0.03;
/** To govern a form, a neighbour must predict it this much better than the other neighbour does, and than chance. */
const MARGIN = 0.1;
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

/** Those of the common source words that have one. */
export type AlternationData = [word: number, alternation: Alternation][];

export function trainAlternations(base: ExampleBase, links: ExampleLinks): AlternationData {
  const found: AlternationData = [];
  for (let word = 0; word < base.source.vocabulary.size; word++) {
    const alternation = isCommon(base, word) && findAlternation(base, links, word, false);
    if (alternation) found.push([word, alternation]);
  }
  return found;
}

export function isCommon({ source }: ExampleBase, word: number): boolean {
  return source.suffixes.trained(word).count >= COMMON;
}

/** `isScant` is said of the sentence at hand: see `Familiarity`. */
export function findAlternation(
  base: ExampleBase,
  links: ExampleLinks,
  sourceWord: number,
  isScant: boolean,
): Alternation | undefined {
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
    const wordsAt = (step: number): number[] => some.map((place) => target.words[place + step] ?? END);
    return { before: wordsAt(-1), forms: wordsAt(0), after: wordsAt(1) };
  };
  // A contraction such as *du* depends on both neighbours, and would count against either as the governor.
  const telling = new Set(around(unshared).forms).size > 1 ? unshared : places;
  const governor = isScant ? unrefutedSide(around(telling)) : predictiveSide(around(places));
  const shares = forms.map((form) => (counts.get(form) ?? 0) / places.length);
  return governor && { forms, shares, governor };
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
