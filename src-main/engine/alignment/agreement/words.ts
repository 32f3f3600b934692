import { sharedArray, sharedCopy } from '../../base/arrays.ts';
import { youthOf } from '../../corpus/maturity.ts';
import { END, packSentences, type Sentences } from '../../corpus/sentences.ts';
import { Vocabulary } from '../../corpus/vocabulary.ts';
import { lettersOf, spellingHash } from './spelling.ts';

/** The words and stems of one language that a model knows. Id 0 stands for any that it does not. */
export interface KnownWords {
  words: string[];
  stems: string[];
  /** In letters. */
  stemLength: number;
}

/** What the aligner reads off each of a list of words. */
export interface WordTraits {
  word: Int32Array;
  stem: Int32Array;
  hash: Int32Array;
  /** 1 for a punctuation mark. */
  mark: Int32Array;
  letters: Sentences;
}

/** One side of a pair, as indices into its traits. */
export interface Side {
  tokens: Int32Array;
  traits: WordTraits;
}

const SHORTEST_STEM = 2;
const LONGEST_STEM = 5;
/** The share of the words' entropy that their stems must keep. */
const STEM_ENTROPY = 0.95;

function stemOf(word: string, length: number): string {
  return /^\p{L}/u.test(word) ? word.slice(0, length) : word;
}

/** How often each word id occurs. */
export function frequenciesOf(sentences: Sentences, size: number): Float32Array {
  const frequencies = new Float64Array(size);
  const { words } = sentences;
  for (let at = 0; at < words.length; at++) frequencies[words[at]]++;
  frequencies[END] = 0;
  return sharedCopy(Float32Array.from(frequencies));
}

/**
 * A stem is a word's first letters: as few as still carry nearly all the words' entropy. So its length suits the
 * script, be it an alphabet, a syllabary or Han. A small text gets longer stems: two letters may tell its few words
 * apart, but those that share them are seldom forms of one word.
 */
export function learnStems(words: readonly string[], frequencies: Float32Array): KnownWords {
  const total = frequencies.reduce((sum, frequency) => sum + frequency, 0);
  const entropy = (length: number): number => {
    const counts = new Map<string, number>();
    words.forEach((word, id) => {
      const stem = stemOf(word, length);
      counts.set(stem, (counts.get(stem) ?? 0) + frequencies[id]);
    });
    let sum = 0;
    for (const count of counts.values()) if (count > 0) sum += count * Math.log(total / count);
    return sum;
  };
  const wanted = STEM_ENTROPY * entropy(Number.POSITIVE_INFINITY);
  let stemLength = Math.round(SHORTEST_STEM + (LONGEST_STEM - SHORTEST_STEM) * youthOf(total));
  while (stemLength < LONGEST_STEM && entropy(stemLength) < wanted) stemLength++;
  const stems = new Set(['', ...words.map((word) => stemOf(word, stemLength))]);
  return { words: [...words], stems: [...stems], stemLength };
}

export class WordReader {
  private readonly words: Vocabulary;
  private readonly stems: Vocabulary;

  constructor(private readonly known: KnownWords) {
    this.words = new Vocabulary(known.words);
    this.stems = new Vocabulary(known.stems);
  }

  traits(words: readonly string[]): WordTraits {
    const column = (read: (word: string) => number): Int32Array => {
      const values = sharedArray(Int32Array, words.length);
      values.set(words.map(read));
      return values;
    };
    return {
      word: column((word) => Math.max(0, this.words.find(word))),
      stem: column((word) => Math.max(0, this.stems.find(stemOf(word, this.known.stemLength)))),
      hash: column(spellingHash),
      mark: column((word) => Number(/^\p{P}+$/u.test(word))),
      letters: packSentences(words.map(lettersOf)),
    };
  }

  side(words: readonly string[]): Side {
    return { tokens: Int32Array.from(words.keys()), traits: this.traits(words) };
  }
}
