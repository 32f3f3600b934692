// Which paragraphs or sentences of a document's new version are which of the old.

import { UNSPACED, WORD_CHARACTER } from '../../../src-shared/scripts.ts';
import { groupBy } from '../../engine/base/grouping.ts';

export interface Item {
  /** Equal for items that are the same. */
  print: string;
  /** The string id. */
  key?: string;
}

/** The places of the items that belong together, in both directions. */
export class Pairs {
  readonly oldOf = new Map<number, number>();
  readonly newOf = new Map<number, number>();
  /** The new items that are one of several alike, where nothing tells which. */
  readonly guessed = new Set<number>();

  add(old: number, fresh: number): void {
    this.oldOf.set(fresh, old);
    this.newOf.set(old, fresh);
  }
}

/**
 * Pairs the items that are the same, wherever they have moved: first by their keys, then those that occur once, and from
 * these outwards to their neighbours (Heckel, "A technique for isolating differences between files", 1978). Repetitions
 * that are left go by the texts around them, and last by their order.
 */
export function pairSame(olds: Item[], news: Item[], pairs: Pairs = new Pairs()): Pairs {
  const { oldOf, newOf } = pairs;

  function pairBy(nameOf: (items: Item[], at: number) => string | undefined, when: 'single' | 'even' | 'any'): void {
    const free = (items: Item[], taken: Map<number, number>): Map<string | undefined, number[]> =>
      groupBy(
        [...items.keys()].filter((at) => !taken.has(at)),
        (at) => nameOf(items, at),
      );
    const candidates = free(olds, newOf);
    for (const [name, places] of free(news, oldOf)) {
      const others = (name !== undefined && candidates.get(name)) || [];
      const isEven = others.length === places.length;
      if (when !== 'any' && !(isEven && (when === 'even' || places.length === 1))) continue;
      for (const [rank, at] of places.slice(0, others.length).entries()) {
        pairs.add(others[rank], at);
        if (!isEven) pairs.guessed.add(at);
      }
    }
  }

  function join(old: number, at: number): void {
    if (olds[old] && olds[old].print === news[at]?.print && !newOf.has(old) && !oldOf.has(at)) pairs.add(old, at);
  }

  function spread(): void {
    for (let at = 1; at < news.length; at++) join((oldOf.get(at - 1) ?? NaN) + 1, at);
    for (let at = news.length - 2; at >= 0; at--) join((oldOf.get(at + 1) ?? NaN) - 1, at);
  }

  const around =
    (...steps: number[]) =>
    (items: Item[], at: number): string =>
      [0, ...steps].map((step) => items[at + step]?.print).join('\0');

  pairBy((items, at) => items[at].key && `${items[at].key}\0${items[at].print}`, 'even');
  pairBy(around(), 'single');
  spread();
  for (const steps of [[-1, 1], [-1], [1], []]) {
    pairBy(around(...steps), 'even');
    spread();
  }
  pairBy(around(), 'any');
  return pairs;
}

/** The share of their words that two sentences must have in common, as for the lowest match. */
const LEAST_LIKENESS = 0.5;

/** How many candidates are taken from the sentence's place, and from each of its rarest words. It keeps the work linear. */
const REACH = 8;
const RARE_WORDS = 3;

/** A character of a script without spaces counts as a word. */
const WORD = new RegExp(`${UNSPACED}|${WORD_CHARACTER}+`, 'gu');

const wordsOf = (text: string): Set<string> => new Set(text.toLowerCase().match(WORD));

/** Dice's coefficient. */
function likeness(a: Set<string>, b: Set<string>): number {
  let common = 0;
  for (const word of a) if (b.has(word)) common++;
  return (2 * common) / (a.size + b.size || 1);
}

/**
 * For each new sentence that has no pair, the old one that it was made from: the likest with its key, else the likest of
 * all that are gone, else the only one that stood in its place. Two may come from one.
 */
export function pairChanged(
  olds: { text: string; key?: string }[],
  news: { text: string; key?: string }[],
  { oldOf, newOf }: Pairs,
): Map<number, number> {
  const gone = [...olds.keys()].filter((at) => !newOf.has(at));
  const words = new Map(gone.map((at) => [at, wordsOf(olds[at].text)]));
  const byKey = groupBy(gone, (at) => olds[at].key);
  const byWord = new Map<string, number[]>();
  for (const [at, own] of words)
    for (const word of own) {
      const places = byWord.get(word) ?? [];
      if (places.push(at) === 1) byWord.set(word, places);
    }

  const found = new Map<number, number>();
  let last = -1;
  for (const [at, { text, key }] of news.entries()) {
    last = oldOf.get(at) ?? last;
    if (oldOf.has(at)) continue;
    const own = wordsOf(text);
    const likest = (candidates: number[], least: number): number | undefined => {
      let [best, top]: [number | undefined, number] = [undefined, -1];
      for (const old of candidates) {
        const score = likeness(own, words.get(old) ?? new Set());
        if (score >= least && score > top) [best, top] = [old, score];
      }
      return best;
    };
    const near = Array.from({ length: REACH }, (_, step) => last + 1 + step).filter((old) => words.has(old));
    const rarest = [...own].map((word) => byWord.get(word) ?? []).filter(({ length }) => length > 0);
    const sharing = rarest.sort((a, b) => a.length - b.length).slice(0, RARE_WORDS);
    const keyed = (key !== undefined && byKey.get(key)?.slice(0, REACH)) || [];
    const fillsGap = words.has(last + 1) && (oldOf.get(at + 1) ?? (at + 1 === news.length && olds.length)) === last + 2;
    const old =
      likest(keyed, LEAST_LIKENESS) ??
      likest([...near, ...sharing.flatMap((places) => places.slice(0, REACH))], LEAST_LIKENESS) ??
      likest(keyed, 0) ??
      (fillsGap && key === undefined ? last + 1 : undefined);
    if (old === undefined) continue;
    found.set(at, old);
    last = old;
  }
  return found;
}
