import { Heap } from '../../base/heap.ts';
import { mix } from '../../base/random.ts';
import type { Input } from '../../decoding/input.ts';
import type { Option } from '../../decoding/option.ts';
import type { Scoring } from '../../decoding/scoring.ts';
import type { Path } from '../../decoding/search/n-best.ts';
import type { TargetWord } from '../../models/ngrams/target-model.ts';
import type { Item } from './chart.ts';

/** An item, with the derivation of each of its parts given by its rank. */
interface Choice {
  item: Item;
  ranks: number[];
}

/** The derivations of some items and their rivals: those found so far, best first, and the next to be tried. */
interface Ranking {
  found: Path[];
  wordings: Set<number>;
  choices: Choice[];
  heap: Heap;
  /** The choice last taken. Its neighbours are offered only when another derivation is needed. */
  taken?: Choice;
}

/**
 * The best derivations in a chart, found lazily (Huang and Chiang 2005). Most differ only in how the same words were
 * bracketed, so each item lists only the best for each wording. A derivation is the options that were glued together,
 * each with its fillers inside it.
 */
export class Derivations {
  private readonly rankings = new Map<Item, Ranking>();

  constructor(
    private readonly input: Input,
    private readonly scoring: Scoring,
  ) {}

  /** The best derivations of any of the items, with different words. */
  best(items: readonly Item[], count: number): Path[] {
    const ranking = rankingOf(items);
    this.nth(ranking, count - 1);
    return ranking.found;
  }

  private nthOf(item: Item, rank: number): Path | undefined {
    let ranking = this.rankings.get(item);
    if (!ranking) {
      ranking = rankingOf([item]);
      this.rankings.set(item, ranking);
    }
    return this.nth(ranking, rank);
  }

  private nth(ranking: Ranking, rank: number): Path | undefined {
    const { found, wordings, choices, heap } = ranking;
    while (found.length <= rank) {
      if (ranking.taken) this.offerNeighbours(ranking, ranking.taken);
      ranking.taken = undefined;
      if (heap.size === 0) return undefined;
      const score = heap.topPriority;
      const choice = choices[heap.pop()];
      ranking.taken = choice;
      const parts = choice.item.parts.flatMap((part, at) => this.nthOf(part, choice.ranks[at])?.options ?? []);
      const words = wordsOf(choice.item, parts);
      const wording = wordingOf(words);
      if (wordings.has(wording)) continue;
      wordings.add(wording);
      found.push({ options: this.optionsOf(choice.item, words, parts), score });
    }
    return found[rank];
  }

  /** Offers the choices that take the next derivation of one part. Each is offered by one neighbour only. */
  private offerNeighbours({ choices, heap }: Ranking, { item, ranks: taken }: Choice): void {
    for (let changed = taken.length - 1; changed >= 0; changed--) {
      const ranks = taken.with(changed, taken[changed] + 1);
      const score = item.parts.reduce(
        (sum, part, at) => sum - part.score + (this.nthOf(part, ranks[at])?.score ?? -Infinity),
        item.score,
      );
      if (score > -Infinity) heap.push(choices.push({ item, ranks }) - 1, score);
      if (taken[changed] > 0) break;
    }
  }

  private optionsOf({ production }: Item, words: TargetWord[], parts: Option[]): Option[] {
    if (!production) return parts;
    if (parts.length === 0) return [production.option];
    const { kind, start, end, support } = production.option;
    const [from, to] = [Math.min(start, parts[0].start), Math.max(end, parts[parts.length - 1].end)];
    return [this.scoring.rate(this.input.frame(kind, from, to, words, support, parts))];
  }
}

function rankingOf(items: readonly Item[]): Ranking {
  const choices = items
    .flatMap((item) => [item, ...(item.rivals ?? [])])
    .map((item) => ({ item, ranks: item.parts.map(() => 0) }));
  const heap = new Heap();
  for (const [at, { item }] of choices.entries()) heap.push(at, item.score);
  return { found: [], wordings: new Set(), choices, heap };
}

function wordsOf({ production }: Item, parts: readonly Option[]): TargetWord[] {
  const words: TargetWord[] = [];
  if (!production) for (const part of parts) words.push(...part.words);
  for (const symbol of production?.target ?? []) {
    if (typeof symbol === 'number') words.push(...parts[symbol].words);
    else words.push(symbol);
  }
  return words;
}

/** A hash of the words, where one that is copied is told by its place in the input. */
function wordingOf(words: readonly TargetWord[]): number {
  let hash = 0;
  for (const { word, sources, text } of words) hash = mix(hash + (text === undefined ? word : ~sources[0]));
  return hash;
}
