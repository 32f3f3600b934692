import { sharedArray } from '../base/arrays.ts';
import { PairCounts, type PairCountsData } from '../base/pair-counts.ts';
import { END, type Sentences, sentenceAt, sentenceCount } from '../corpus/sentences.ts';
import { type Alignments, type Bitext, linkSource, linkTarget } from './bitext.ts';

/** The empty word, which every unlinked word counts as linked to. */
export const NULL_WORD = END;

/** Fertilities from this one up are counted together. */
const MAX_FERTILITY = 7;

export type DictionarySide = 'source' | 'target';

interface SideCounts {
  /** How many links each word has in all, those to `NULL_WORD` included. */
  totals: Float64Array;
  /** For each word, how many of its occurrences have 0, 1, … `MAX_FERTILITY` links. */
  fertilities: Int32Array;
}

/** What the links of a bitext say about its words, as plain data. Words are the bitext's ids. */
export interface DictionaryData extends Record<DictionarySide, SideCounts> {
  /** How often each source word is linked to each target word. */
  links: PairCountsData;
}

export interface WordTranslation {
  word: number;
  count: number;
  probability: number;
}

export function buildDictionary(bitext: Bitext, alignments: Alignments): DictionaryData {
  const links = new PairCounts();
  const source = emptySide(bitext.sourceWords.length);
  const target = emptySide(bitext.targetWords.length);
  const count = (sourceWord: number, targetWord: number): void => {
    links.add(sourceWord, targetWord, 1);
    source.totals[sourceWord]++;
    target.totals[targetWord]++;
  };
  const sourceFertility = new Int32Array(longest(bitext.source));
  const targetFertility = new Int32Array(longest(bitext.target));
  for (let pair = 0; pair < sentenceCount(bitext.source); pair++) {
    const sourceWords = sentenceAt(bitext.source, pair);
    const targetWords = sentenceAt(bitext.target, pair);
    for (let at = alignments.starts[pair]; at < alignments.starts[pair + 1]; at++) {
      const i = linkSource(alignments.links[at]);
      const j = linkTarget(alignments.links[at]);
      count(sourceWords[i], targetWords[j]);
      sourceFertility[i]++;
      targetFertility[j]++;
    }
    for (let i = 0; i < sourceWords.length; i++) if (sourceFertility[i] === 0) count(sourceWords[i], NULL_WORD);
    for (let j = 0; j < targetWords.length; j++) if (targetFertility[j] === 0) count(NULL_WORD, targetWords[j]);
    moveFertilities(sourceFertility, sourceWords, source);
    moveFertilities(targetFertility, targetWords, target);
  }
  return { links: links.freeze(), source, target };
}

function emptySide(words: number): SideCounts {
  return {
    totals: sharedArray(Float64Array, words),
    fertilities: sharedArray(Int32Array, words * (MAX_FERTILITY + 1)),
  };
}

function longest({ starts }: Sentences): number {
  return starts.reduce((most, start, index) => (index === 0 ? 0 : Math.max(most, start - starts[index - 1])), 0);
}

/** Counts one sentence's fertilities, and clears them for the next. */
function moveFertilities(fertility: Int32Array, words: Int32Array, side: SideCounts): void {
  for (let at = 0; at < words.length; at++) {
    side.fertilities[words[at] * (MAX_FERTILITY + 1) + Math.min(fertility[at], MAX_FERTILITY)]++;
    fertility[at] = 0;
  }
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
    return count && count / this.data.source.totals[source];
  }

  /** p(source | target), in constant time. Either word may be `NULL_WORD`. */
  reverse(source: number, target: number): number {
    const count = this.links.get(source, target);
    return count && count / this.data.target.totals[target];
  }

  /** The translations of a word of `side`, `NULL_WORD` among them, likeliest first. */
  translations(side: DictionarySide, word: number): WordTranslation[] {
    const found: WordTranslation[] = [];
    const others = this.data[side === 'source' ? 'target' : 'source'].totals.length;
    for (let other = 0; other < others; other++) {
      const count = side === 'source' ? this.links.get(word, other) : this.links.get(other, word);
      if (count > 0) found.push({ word: other, count, probability: count / this.data[side].totals[word] });
    }
    return found.sort((one, other) => other.count - one.count);
  }

  /** The probabilities that a word of `side` has 0, 1, 2 … links. The last is for that many or more. */
  fertilities(side: DictionarySide, word: number): number[] {
    const { fertilities } = this.data[side];
    const start = word * (MAX_FERTILITY + 1);
    const counts = Array.from({ length: MAX_FERTILITY + 1 }, (_, links) => fertilities[start + links] ?? 0);
    const occurrences = counts.reduce((sum, count) => sum + count);
    return counts.map((count) => count && count / occurrences);
  }
}
