import { LRUCache } from 'lru-cache';
import type { Alignments } from '../../alignment/bitext.ts';
import type { ExampleBase } from '../../corpus/example-base.ts';
import { fairSample } from '../../corpus/occurrences.ts';
import { MAX_FRAGMENT_LENGTH, type Occurrences } from '../../corpus/suffix-array.ts';
import type { Soundness } from '../soundness.ts';
import { Extractor } from './extraction.ts';
import type { Renderings } from './renderings.ts';
import type { PhrasePair } from './support.ts';

/** How many of a fragment's occurrences are looked at. Three times as many gain nothing on the dev sets. */
export const SAMPLE_SIZE = 100;
/** Rarer fragments are quicker to extract again than to keep. */
const LEAST_CACHED = 3;
/** How many sampled occurrences the cache holds, at about 200 bytes each. */
const MOST_CACHED = 400_000;
/** What a fragment takes besides, in occurrences. */
const ENTRY_SIZE = 6;

interface Cached {
  renderings: Renderings;
  /** The live positions that they were read from, and the base's version when those were last found to be the sample. */
  positions: readonly number[];
  version: number;
}

/** Phrase pairs, extracted on demand from the suffix arrays (Callison-Burch et al. 2005). */
export class PhraseTable {
  private readonly extractor: Extractor;
  private readonly cache = new LRUCache<number, Cached>({ maxSize: MOST_CACHED });

  constructor(
    private readonly base: ExampleBase,
    alignments: Alignments,
    soundness?: Soundness,
  ) {
    this.extractor = new Extractor(base, alignments, soundness);
  }

  /**
   * The translations of a fragment in the live examples. Neither an example nor its links ever change, so what was read
   * from a sample serves until a change to the base gives the fragment another sample.
   */
  renderingsOf(fragment: Occurrences): Renderings {
    const { version } = this.base;
    const isFrequent = fragment.frozenEnd - fragment.frozenStart >= LEAST_CACHED;
    const key = fragment.frozenStart * (MAX_FRAGMENT_LENGTH + 1) + fragment.length;
    const cached = isFrequent ? this.cache.get(key) : undefined;
    if (cached?.version === version) return cached.renderings;
    const { all, live } = fairSample(this.base, fragment, SAMPLE_SIZE);
    const scale = fragment.count / all.length;
    if (cached?.renderings.scale === scale && areEqual(cached.positions, live)) {
      cached.version = version;
      return cached.renderings;
    }
    const renderings = this.extractor.extract(live, fragment.length, scale);
    if (isFrequent) this.cache.set(key, { renderings, positions: live, version }, { size: live.length + ENTRY_SIZE });
    return renderings;
  }

  /** The `most` frequent of those, or all. */
  pairsOf(fragment: Occurrences, most?: number): PhrasePair[] {
    return this.renderingsOf(fragment).first(most);
  }

  /** The chosen translations of a fragment, and any others that it has at live `positions`, as if those had been sampled too. */
  withOccurrences(fragment: Occurrences, chosen: PhrasePair[], positions: readonly number[]): PhrasePair[] {
    const all = this.renderingsOf(fragment);
    const unsampled = positions.filter((position) => !all.rivals.some((rival) => rival.position === position));
    if (unsampled.length === 0) return chosen;
    const added = this.extractor.extract(unsampled, fragment.length, 1);
    if (added.size === 0) return chosen;
    const { sampled, scale } = all.size > 0 ? all : { sampled: 0, scale: 1 };
    const sample = { rivals: added.rivals.concat(all.rivals), sampled: added.sampled + sampled, scale };
    const twins: PhrasePair[] = [];
    const pairs: PhrasePair[] = [];
    for (const pair of added.first()) {
      const rank = all.rankOf(pair.words);
      if (rank >= 0) twins.push(all.pairAt(rank));
      pairs.push(rank >= 0 ? all.pairAt(rank).within(sample, pair) : pair.within(sample));
    }
    for (const pair of chosen) if (!twins.includes(pair)) pairs.push(pair.within(sample));
    return pairs;
  }

  /** A word's linked words, for a word that no example translates on its own. */
  glossesOf(word: Occurrences): PhrasePair[] {
    const { all, live } = fairSample(this.base, word, SAMPLE_SIZE);
    return this.extractor.extract(live, 1, word.count / all.length, true).first();
  }
}

function areEqual(some: readonly number[], others: readonly number[]): boolean {
  return some.length === others.length && some.every((position, at) => position === others[at]);
}
