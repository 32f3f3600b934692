import { LRUCache } from 'lru-cache';
import type { Alignments } from '../../alignment/bitext.ts';
import type { ExampleBase } from '../../corpus/example-base.ts';
import { fairSample } from '../../corpus/occurrences.ts';
import { MAX_FRAGMENT_LENGTH, type Occurrences } from '../../corpus/suffix-array.ts';
import { Extractor, type PhrasePair } from './extraction.ts';

/** How many of a fragment's occurrences are looked at. */
export const SAMPLE_SIZE = 300;
/** Rarer fragments are quicker to extract again than to keep. */
const LEAST_CACHED = 16;
/** How many sampled occurrences the cache holds, at about 500 bytes each. */
const MOST_CACHED = 200_000;

/** Phrase pairs, extracted on demand from the suffix arrays (Callison-Burch et al. 2005). */
export class PhraseTable {
  private readonly extractor: Extractor;
  private readonly cache = new LRUCache<number, PhrasePair[]>({ maxSize: MOST_CACHED });
  private version = -1;

  constructor(
    private readonly base: ExampleBase,
    alignments: Alignments,
  ) {
    this.extractor = new Extractor(base, alignments);
  }

  /** The translations of a fragment in the live examples, the most frequent first. */
  pairsOf(fragment: Occurrences): PhrasePair[] {
    if (fragment.frozenEnd - fragment.frozenStart < LEAST_CACHED) return this.extract(fragment);
    if (this.version !== this.base.version) {
      this.cache.clear();
      this.version = this.base.version;
    }
    const key = fragment.frozenStart * (MAX_FRAGMENT_LENGTH + 1) + fragment.length;
    let pairs = this.cache.get(key);
    if (!pairs) {
      pairs = this.extract(fragment);
      this.cache.set(key, pairs, { size: Math.min(fragment.count, SAMPLE_SIZE) });
    }
    return pairs;
  }

  /** The chosen translations of a fragment, and any others that it has at `positions`, as if those had been sampled too. */
  withOccurrences(fragment: Occurrences, chosen: PhrasePair[], positions: readonly number[]): PhrasePair[] {
    const all = this.pairsOf(fragment);
    const known = all[0]?.rivals ?? [];
    const unsampled = positions.filter((position) => !known.some((rival) => rival.position === position));
    const added = this.extractor.extract(unsampled, fragment.length, unsampled.length);
    if (added.length === 0) return chosen;
    const rivals = [...added[0].rivals, ...known];
    const sampled = added[0].sampled + (all[0]?.sampled ?? 0);
    const join = (pair: PhrasePair, twin?: PhrasePair): PhrasePair =>
      pair.joined(twin, rivals, sampled, all[0]?.scale ?? 1);
    const twins = added.map(({ words }) =>
      all.find((pair) => pair.words.length === words.length && pair.words.every((word, at) => word === words[at])),
    );
    return [
      ...added.map((pair, at) => (twins[at] ? join(twins[at], pair) : join(pair))),
      ...chosen.filter((pair) => !twins.includes(pair)).map((pair) => join(pair)),
    ];
  }

  /** A word's linked words, for a word that no example translates on its own. */
  glossesOf(word: Occurrences): PhrasePair[] {
    return this.extractor.extract(fairSample(this.base, word, SAMPLE_SIZE).all, 1, word.count, true);
  }

  private extract(fragment: Occurrences): PhrasePair[] {
    return this.extractor.extract(fairSample(this.base, fragment, SAMPLE_SIZE).all, fragment.length, fragment.count);
  }
}
