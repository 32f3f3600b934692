import { sharedArray, sharedCopy } from '../../base/arrays.ts';
import { type Sentences, sentenceCount } from '../../corpus/sentences.ts';
import { Vocabulary } from '../../corpus/vocabulary.ts';
import { jumpClasses } from './jumps.ts';
import type { Census, Text } from './model.ts';
import { companyOf } from './twins.ts';
import { frequenciesOf, type KnownWords, learnStems, WordReader } from './words.ts';

/** One language of a bitext, made ready for training. */
export interface Language {
  known: KnownWords;
  text: Text;
  census: Census;
  /** This side of each term, as word ids. */
  terms: number[][];
}

/** The terms may bring words that the sentences lack. */
export function prepareLanguage(
  sentences: Sentences,
  spellings: readonly string[],
  phrases: readonly (readonly string[])[],
): Language {
  const vocabulary = new Vocabulary(spellings);
  const terms = phrases.map((phrase) => phrase.map((word) => vocabulary.add(word)));
  const wordOccurrences = frequenciesOf(sentences, vocabulary.size);
  const known = learnStems(vocabulary.words, wordOccurrences);
  const traits = new WordReader(known).traits(known.words);
  const stemOccurrences = sharedArray(Float32Array, known.stems.length);
  for (const [word, count] of wordOccurrences.entries()) stemOccurrences[traits.stem[word]] += count;
  // Flatter than the stems' frequencies, since a new translation is more often a rare word than a token is.
  const weights = stemOccurrences.map((count) => Math.sqrt(Math.max(1, count)));
  const total = weights.reduce((sum, weight) => sum + weight);
  const census = {
    tokens: sentences.words.length - sentenceCount(sentences),
    wordOccurrences,
    stemOccurrences,
    novelty: sharedCopy(weights.map((weight) => weight / total)),
    company: companyOf({ sentences, traits }),
    jumpClasses: jumpClasses(stemOccurrences),
  };
  return { known, text: { sentences, traits }, census, terms };
}
