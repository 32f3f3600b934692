import { sharedArray } from '../base/arrays.ts';
import type { Task } from '../base/runner.ts';
import { END, type Sentences } from '../corpus/sentences.ts';
import { countNgrams, type NgramCounts } from './counts.ts';
import type { NgramData } from './ngram-model.ts';
import {
  asFloats,
  BACKOFF,
  CELL,
  claimEntry,
  findEntry,
  LOG_PROBABILITY,
  NEXT,
  nodeEnd,
  ROOT,
  rootEntry,
  SLOTS,
  SUFFIX,
  slotsFor,
  VACANT,
  WORD,
} from './trie.ts';

const HIGHEST_ORDER = 9;
/** A count of counts below this is mostly noise. */
const ENOUGH_NGRAMS = 5;
/** A discount below this share of its count is a sign of duplicated text, and would starve unseen words. */
const LEAST_SHARE = 0.1;

export interface NgramOptions {
  /** From 1 to 9. */
  order: number;
  /** More than every word id in the text. */
  vocabularySize: number;
  /** N-grams of this many words or more (at least 2) are dropped if seen only once. By default all are kept. */
  pruneFrom?: number;
}

/** Estimates an interpolated modified Kneser-Ney model (Chen and Goodman 1998), in time linear in the text. */
export function estimateNgrams(sentences: Sentences, options: NgramOptions): NgramData {
  const { order, vocabularySize, pruneFrom = HIGHEST_ORDER + 1 } = options;
  if (!Number.isInteger(order) || order < 1 || order > HIGHEST_ORDER) {
    throw new RangeError(`The order of an n-gram model must be from 1 to ${HIGHEST_ORDER}, not ${order}.`);
  }
  if (pruneFrom < 2) throw new RangeError(`Pruning can start at order 2 or above, not at ${pruneFrom}.`);
  if (vocabularySize <= END || sentences.words.some((word) => word < 0 || word >= vocabularySize)) {
    throw new RangeError(`The text has word ids outside a vocabulary of ${vocabularySize}.`);
  }
  return new Interpolation(countNgrams(sentences.words, vocabularySize, order, pruneFrom), vocabularySize).run();
}

export const estimateNgramsTask: Task<NgramOptions & { sentences: Sentences }, NgramData> = {
  name: 'estimate-ngrams',
  run: ({ sentences, ...options }) => estimateNgrams(sentences, options),
};

/** Fills the trie from unigrams up, so that each order finds the finished probabilities of the one below. */
class Interpolation {
  private readonly orderStarts: number[];
  private readonly cells: Int32Array;
  private readonly logs: Float32Array;
  private readonly occurrences: Int32Array;
  /** Where the next node goes. */
  private free: number;
  /** The adjusted counts of the current context, summed. */
  private total = 0;

  constructor(
    private readonly counts: NgramCounts[],
    private readonly vocabularySize: number,
  ) {
    this.free = rootEntry(vocabularySize) + CELL;
    this.orderStarts = [ROOT, this.free];
    for (let n = 2; n <= counts.length; n++) this.orderStarts.push(this.orderStarts[n - 1] + roomFor(counts[n - 1]));
    this.cells = sharedArray(Int32Array, this.orderStarts[counts.length]).fill(VACANT);
    this.logs = asFloats(this.cells);
    this.occurrences = sharedArray(Int32Array, this.orderStarts[Math.min(2, counts.length)] / CELL);
  }

  run(): NgramData {
    this.fillRoot();
    for (let n = 2; n <= this.counts.length; n++) this.fillOrder(n);
    const { vocabularySize, cells, orderStarts, occurrences } = this;
    return { order: this.counts.length, vocabularySize, cells, orderStarts, occurrences };
  }

  /** Unigrams are interpolated with a uniform choice among the words seen, `END` and the unknown word. */
  private fillRoot(): void {
    const { cells, logs } = this;
    const [unigrams] = this.counts;
    const { words, adjusted, occurrences } = unigrams;
    const discounts = discountsFor(unigrams.countsOfCounts);
    const floor = words.length === 0 ? 1 / 2 : this.backoffWeight(unigrams, 0, discounts) / (words.length + 1);
    cells[ROOT + SLOTS] = this.vocabularySize + 1;
    for (let word = 0; word <= this.vocabularySize; word++) {
      logs[rootEntry(word) + LOG_PROBABILITY] = Math.log(floor);
      cells[rootEntry(word) + NEXT] = ROOT;
    }
    for (let ngram = 0; ngram < words.length; ngram++) {
      const entry = rootEntry(words[ngram]);
      const discounted = adjusted[ngram] - discounts[Math.min(adjusted[ngram], 3)];
      cells[entry + WORD] = words[ngram];
      logs[entry + LOG_PROBABILITY] = Math.log(discounted / this.total + floor);
      cells[entry + NEXT] = this.stateAfter(1, ngram, ROOT);
      this.occurrences[entry / CELL] = occurrences[ngram];
    }
  }

  /** p(word | context) = (adjusted count − discount) / total + backoff weight × p(word | shorter context). */
  private fillOrder(n: number): void {
    const { cells, logs } = this;
    const ngrams = this.counts[n - 1];
    const { starts, words, adjusted, occurrences } = ngrams;
    const discounts = discountsFor(ngrams.countsOfCounts);
    let node = this.orderStarts[n - 1];
    for (let context = 0; context + 1 < starts.length; context++) {
      if (starts[context] === starts[context + 1]) continue;
      const backoff = this.backoffWeight(ngrams, context, discounts);
      logs[node + BACKOFF] = Math.log(backoff);
      for (let ngram = starts[context]; ngram < starts[context + 1]; ngram++) {
        const word = words[ngram];
        const entry = claimEntry(cells, node, word);
        const shorter = n === 2 ? rootEntry(word) : findEntry(cells, cells[node + SUFFIX], word);
        const discounted = adjusted[ngram] - discounts[Math.min(adjusted[ngram], 3)];
        const probability = discounted / this.total + backoff * Math.exp(logs[shorter + LOG_PROBABILITY]);
        logs[entry + LOG_PROBABILITY] = Math.log(probability);
        cells[entry + NEXT] = this.stateAfter(n, ngram, cells[shorter + NEXT]);
        if (n === 2) this.occurrences[entry / CELL] = occurrences[ngram];
      }
      node = nodeEnd(cells, node);
    }
  }

  /** The share of a context's counts that goes to the order below: discounts and pruned n-grams. Sets `total`. */
  private backoffWeight({ starts, pruned, adjusted }: NgramCounts, context: number, discounts: Float64Array): number {
    let total = pruned[context];
    let freed = pruned[context];
    for (let ngram = starts[context]; ngram < starts[context + 1]; ngram++) {
      total += adjusted[ngram];
      freed += discounts[Math.min(adjusted[ngram], 3)];
    }
    this.total = total;
    return freed / total;
  }

  /** Opens a node for an n-gram that some word continues. Any other n-gram leaves the state that its suffix does. */
  private stateAfter(n: number, ngram: number, suffixState: number): number {
    if (n === this.counts.length) return suffixState;
    const { starts } = this.counts[n];
    if (starts[ngram] === starts[ngram + 1]) return suffixState;
    const node = this.free;
    this.cells[node + SLOTS] = slotsFor(starts[ngram + 1] - starts[ngram]);
    this.cells[node + SUFFIX] = suffixState;
    this.free = nodeEnd(this.cells, node);
    return node;
  }
}

/** How many numbers the nodes that hold these n-grams take. */
function roomFor({ starts }: NgramCounts): number {
  let cells = 0;
  for (let context = 0; context + 1 < starts.length; context++) {
    const words = starts[context + 1] - starts[context];
    if (words > 0) cells += 1 + slotsFor(words);
  }
  return CELL * cells;
}

/**
 * What modified Kneser-Ney takes from an adjusted count of 0, 1, 2, and 3 or more, by the closed form of Chen and
 * Goodman (1998). That form assumes the long tail of natural text. Where the counts of counts lack it (little text,
 * repeated text, a small closed vocabulary), a discount is half of its count, or the one before it if that is more.
 */
export function discountsFor(countsOfCounts: ArrayLike<number>): Float64Array {
  const n = countsOfCounts;
  const y = n[1] / (n[1] + 2 * n[2]);
  const discounts = new Float64Array(4);
  for (let count = 1; count <= 3; count++) {
    const estimate = count - ((count + 1) * y * n[count + 1]) / n[count];
    const isSound = Math.min(n[1], n[count], n[count + 1]) >= ENOUGH_NGRAMS && estimate >= LEAST_SHARE * count;
    discounts[count] = isSound ? estimate : Math.max(count / 2, discounts[count - 1]);
  }
  return discounts;
}
