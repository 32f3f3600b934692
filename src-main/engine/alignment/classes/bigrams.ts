import { END } from '../../corpus/sentences.ts';

const TABLED = 1 << 16;

/** Word `w` has the different neighbours from `starts[w]` up to `starts[w + 1]`, each with how often it stood there. */
export interface Neighbours {
  starts: Int32Array;
  words: Int32Array;
  counts: Int32Array;
}

/** All that clustering needs of a text. */
export interface Bigrams {
  wordCounts: Int32Array;
  after: Neighbours;
  before: Neighbours;
}

/** Counts words and their neighbours. `END` stands before the first sentence too. */
export function countBigrams(text: Int32Array, vocabularySize: number): Bigrams {
  const wordCounts = new Int32Array(vocabularySize);
  for (let at = 0; at < text.length; at++) wordCounts[text[at]]++;
  return {
    wordCounts,
    after: neighboursIn(text, wordCounts, 'after'),
    before: neighboursIn(text, wordCounts, 'before'),
  };
}

function neighboursIn(text: Int32Array, wordCounts: Int32Array, side: 'after' | 'before'): Neighbours {
  const vocabularySize = wordCounts.length;
  const free = new Int32Array(vocabularySize);
  for (let word = 1; word < vocabularySize; word++) free[word] = free[word - 1] + wordCounts[word - 1];
  const words = new Int32Array(text.length);
  for (let at = 0, previous = END; at < text.length; previous = text[at++]) {
    if (side === 'after') words[free[previous]++] = text[at];
    else words[free[text[at]]++] = previous;
  }

  // Each word's list is now rid of repeats, in place.
  const starts = new Int32Array(vocabularySize + 1);
  const counts = new Int32Array(text.length);
  const places = new Int32Array(vocabularySize).fill(-1);
  let length = 0;
  for (let word = 0, at = 0; word < vocabularySize; starts[++word] = length) {
    for (; at < free[word]; at++) {
      const neighbour = words[at];
      if (places[neighbour] < starts[word]) {
        places[neighbour] = length;
        words[length++] = neighbour;
      }
      counts[places[neighbour]]++;
    }
  }
  return { starts, words: words.slice(0, length), counts: counts.slice(0, length) };
}

const TABLE = Float64Array.from({ length: TABLED }, (_, x) => (x === 0 ? 0 : x * Math.log(x)));

/** x log x of a count, of which mutual information is a sum. */
export function xLogX(count: number): number {
  return count < TABLED ? TABLE[count] : count * Math.log(count);
}
