import { sharedArray } from '../arrays.ts';
import { END, type Sentences } from '../corpus/sentences.ts';
import type { Task } from '../job.ts';
import { Exchange } from './exchange.ts';

/** How many times more words each stage takes in than the one before. */
const GROWTH = 3;
const PASSES_A_STAGE = 3;
/** A stage is over once a pass gains less than this, in nats a token. */
const SETTLED = 1e-3;

/**
 * Each word's class, below `classCount`, chosen so that a class tells as much as it can about the next. `END` alone has
 * class 0. An id that is not in the text gets the class that holds the most words seen once.
 */
export function clusterWords(sentences: Sentences, vocabularySize: number, classCount: number): Int32Array {
  if (classCount < 2) throw new RangeError(`Words need at least 2 classes, one of them for END, not ${classCount}.`);
  const text = sentences.words;
  const counts = new Int32Array(vocabularySize);
  for (let at = 0; at < text.length; at++) counts[text[at]]++;
  const ranked = Int32Array.from(counts.keys())
    .filter((word) => word !== END && counts[word] > 0)
    .sort((a, b) => counts[b] - counts[a] || a - b);

  const classes = sharedArray(Int32Array, vocabularySize).fill(classCount - 1, END + 1);
  for (const [rank, word] of ranked.subarray(0, classCount - 1).entries()) classes[word] = rank + 1;

  // Frequent words carry most of the evidence, so they settle first, and rarer ones then need few visits.
  const exchange = new Exchange(text, counts, classes, classCount);
  for (let active = classCount - 1; active < ranked.length; ) {
    active *= GROWTH;
    for (let pass = 0; pass < PASSES_A_STAGE; pass++) {
      const reached = exchange.objective;
      for (const word of ranked.subarray(0, active)) exchange.improve(word);
      if (exchange.objective - reached < SETTLED * text.length) break;
    }
  }
  placeUnseen(classes, counts, classCount);
  return classes;
}

export const clusterWordsTask: Task<{ sentences: Sentences; vocabularySize: number; classCount: number }, Int32Array> =
  {
    name: 'cluster-words',
    run: ({ sentences, vocabularySize, classCount }) => clusterWords(sentences, vocabularySize, classCount),
  };

function placeUnseen(classes: Int32Array, counts: Int32Array, classCount: number): void {
  const singletons = new Int32Array(classCount);
  for (let word = END + 1; word < classes.length; word++) if (counts[word] === 1) singletons[classes[word]]++;
  const openClass = singletons.lastIndexOf(Math.max(...singletons));
  for (let word = END + 1; word < classes.length; word++) if (counts[word] === 0) classes[word] = openClass;
}
