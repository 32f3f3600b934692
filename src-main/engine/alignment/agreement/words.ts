import { highest, sharedArray, sharedCopy } from '../../base/arrays.ts';
import { mix } from '../../base/random.ts';
import { Familiarity } from '../../corpus/familiarity.ts';
import { END, packSentences, type Sentences } from '../../corpus/sentences.ts';
import { Vocabulary } from '../../corpus/vocabulary.ts';

const SHORTEST_STEM = 2;
const LONGEST_STEM = 5;
/** So many of a text's commonest words stand for its best known sentence. */
const SENTENCE = 5;
/** The share of the words' entropy that their stems must keep. */
const STEM_ENTROPY = 0.95;
/** Only this many of a word's letters are compared, so that one bit of an integer can stand for each. */
const COMPARED = 30;
/** Shorter words are alike by chance too often. */
const SHORTEST = 4;
/** The share of the longer word that two words must have in common to count as alike at all. */
const LEAST_SHARE = 0.5;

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
  const commonest = highest(words.length, SENTENCE, (word) => frequencies[word]);
  const { youth } = new Familiarity(commonest.reduce((sum, word) => sum + frequencies[word], 0));
  let stemLength = Math.round(SHORTEST_STEM + (LONGEST_STEM - SHORTEST_STEM) * youth);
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

/** A word's code units without accents. */
export function lettersOf(word: string): number[] {
  const bare = word.slice(0, COMPARED).normalize('NFD').replace(/\p{M}/gu, '');
  const letters: number[] = [];
  for (let at = 0; at < Math.min(bare.length, COMPARED); at++) letters.push(bare.charCodeAt(at));
  return letters;
}

function spellingHash(word: string): number {
  let hash = word.length;
  for (let at = 0; at < word.length; at++) hash = mix(hash + word.charCodeAt(at));
  return hash;
}

/** How alike two words are spelt, from 0 to 1, by their longest common subsequence (Melamed's LCSR, rescaled). */
export function likeness(ones: Sentences, one: number, others: Sentences, other: number): number {
  const start = ones.starts[one];
  const length = ones.starts[one + 1] - 1 - start;
  const otherStart = others.starts[other];
  const otherLength = others.starts[other + 1] - 1 - otherStart;
  const longer = Math.max(length, otherLength);
  if (Math.min(length, otherLength) < Math.max(SHORTEST, LEAST_SHARE * longer)) return 0;
  // Bit-parallel LCS: a cleared bit marks a letter at which the common subsequence grows.
  let row = -1;
  for (let at = 0; at < otherLength; at++) {
    const letter = others.words[otherStart + at];
    let matches = 0;
    for (let bit = 0; bit < length; bit++) if (ones.words[start + bit] === letter) matches |= 1 << bit;
    row = (row + (row & matches)) | (row & ~matches);
  }
  let common = 0;
  for (let cleared = ~row & ((1 << length) - 1); cleared !== 0; cleared &= cleared - 1) common++;
  return Math.max(0, (common / longer - LEAST_SHARE) / (1 - LEAST_SHARE));
}
