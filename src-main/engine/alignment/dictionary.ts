import { sharedArray } from '../base/arrays.ts';
import { PairCounts, type PairCountsData } from '../base/pair-counts.ts';
import { END, sentenceAt, sentenceCount } from '../corpus/sentences.ts';
import { type Alignments, type Bitext, linkSource, linkTarget } from './bitext.ts';

/** The empty word, which every unlinked word counts as linked to. */
export const NULL_WORD = END;

export type DictionarySide = 'source' | 'target';

/** What the links of a bitext say about its words, as plain data. Words are the bitext's ids. */
export interface DictionaryData {
  /** How often each source word is linked to each target word. */
  links: PairCountsData;
  /** How many links each word has in all, those to `NULL_WORD` included. */
  totals: Record<DictionarySide, Float64Array>;
}

export interface WordTranslation {
  word: number;
  count: number;
  probability: number;
}

/** Of all pairs, or of those that `counts`. */
export function buildDictionary(
  bitext: Bitext,
  alignments: Alignments,
  counts?: (pair: number) => boolean,
): DictionaryData {
  const links = new PairCounts();
  const [source, target] = [bitext.sourceWords, bitext.targetWords].map(({ length }) =>
    sharedArray(Float64Array, length),
  );
  const count = (sourceWord: number, targetWord: number): void => {
    links.add(sourceWord, targetWord, 1);
    source[sourceWord]++;
    target[targetWord]++;
  };
  // For each position that a link can have, one more than the last pair in which it was linked.
  const [sourceLinked, targetLinked] = [new Int32Array(0x10000), new Int32Array(0x10000)];
  for (let pair = 0; pair < sentenceCount(bitext.source); pair++) {
    if (counts && !counts(pair)) continue;
    const sourceWords = sentenceAt(bitext.source, pair);
    const targetWords = sentenceAt(bitext.target, pair);
    for (let at = alignments.starts[pair]; at < alignments.starts[pair + 1]; at++) {
      const i = linkSource(alignments.links[at]);
      const j = linkTarget(alignments.links[at]);
      count(sourceWords[i], targetWords[j]);
      sourceLinked[i] = targetLinked[j] = pair + 1;
    }
    for (let i = 0; i < sourceWords.length; i++) if (sourceLinked[i] !== pair + 1) count(sourceWords[i], NULL_WORD);
    for (let j = 0; j < targetWords.length; j++) if (targetLinked[j] !== pair + 1) count(NULL_WORD, targetWords[j]);
  }
  return { links: links.freeze(), totals: { source, target } };
}

/** The learned dictionary, both ways. An id that it has never seen has probability 0 and no translations. */
export class Dictionary {
  private readonly links: PairCounts;

  constructor(private readonly data: DictionaryData) {
    this.links = new PairCounts(data.links);
  }

  /** p(target | source), in constant time. Either word may be `NULL_WORD`. */
  forward(source: number, target: number): number {
    const count = this.links.get(source, target);
    return count && count / this.data.totals.source[source];
  }

  /** p(source | target), in constant time. Either word may be `NULL_WORD`. */
  reverse(source: number, target: number): number {
    const count = this.links.get(source, target);
    return count && count / this.data.totals.target[target];
  }

  linksBetween(source: number, target: number): number {
    return this.links.get(source, target);
  }

  /** How many links a word has, those to `NULL_WORD` included. */
  countOf(side: DictionarySide, word: number): number {
    return this.data.totals[side][word] ?? 0;
  }

  /** For each target word, the source word that it is linked to most often, or `NULL_WORD`. */
  usualSources(): Int32Array {
    const usual = new Int32Array(this.data.totals.target.length);
    const most = new Float32Array(usual.length);
    this.links.forEach((source, target, count) => {
      if (count <= most[target]) return;
      most[target] = count;
      usual[target] = source;
    });
    return usual;
  }

  /** The translations of a word of `side`, `NULL_WORD` among them, likeliest first. */
  translations(side: DictionarySide, word: number): WordTranslation[] {
    const found: WordTranslation[] = [];
    const others = this.data.totals[side === 'source' ? 'target' : 'source'].length;
    for (let other = 0; other < others; other++) {
      const count = side === 'source' ? this.links.get(word, other) : this.links.get(other, word);
      if (count > 0) found.push({ word: other, count, probability: count / this.data.totals[side][word] });
    }
    return found.sort((one, other) => other.count - one.count);
  }
}
