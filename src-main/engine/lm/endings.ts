import { sharedCopy } from '../base/arrays.ts';
import { END, type Sentences } from '../corpus/sentences.ts';
import { Vocabulary } from '../corpus/vocabulary.ts';

/** So many of the most frequent words stand for themselves. */
const WHOLE_WORDS = 150;
const ENDING_LENGTH = 2;

function endingOf(key: string): string {
  return ` ${key.slice(-ENDING_LENGTH)}`;
}

/** A word's token in the model of endings. `tokens` comes from `endingText`. */
export function endingToken(key: string, tokens: Vocabulary): number {
  const whole = tokens.find(key);
  return whole >= END ? whole : tokens.find(endingOf(key));
}

/**
 * The text with all but its most frequent words cut down to their last letters. An n-gram model of that sees agreement
 * in gender, number and case between words that it has never seen together.
 */
export function endingText(text: Sentences, keys: readonly string[]): { sentences: Sentences; tokens: string[] } {
  const counts = new Int32Array(keys.length);
  for (const word of text.words) counts[word]++;
  const tokens = new Vocabulary();
  const frequent = [...keys.keys()]
    .sort((a, b) => counts[b] - counts[a])
    .slice(0, Math.min(WHOLE_WORDS, Math.sqrt(keys.length)));
  for (const word of frequent) tokens.add(keys[word]);
  const tokenOf = keys.map((key) => (tokens.find(key) >= END ? tokens.find(key) : tokens.add(endingOf(key))));
  return {
    sentences: { words: sharedCopy(text.words.map((word) => tokenOf[word])), starts: text.starts },
    tokens: tokens.words,
  };
}
