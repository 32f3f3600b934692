import { mix } from '../../base/random.ts';
import type { Sentences } from '../../corpus/sentences.ts';

/** Only this many of a word's letters are compared, so that one bit of an integer can stand for each. */
const COMPARED = 30;
/** Shorter words are alike by chance too often. */
const SHORTEST = 4;
/** The share of the longer word that two words must have in common to count as alike at all. */
const LEAST_SHARE = 0.5;

/** A word's code units without accents. */
export function lettersOf(word: string): number[] {
  const bare = word.slice(0, COMPARED).normalize('NFD').replace(/\p{M}/gu, '');
  const letters: number[] = [];
  for (let at = 0; at < Math.min(bare.length, COMPARED); at++) letters.push(bare.charCodeAt(at));
  return letters;
}

export function spellingHash(word: string): number {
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
