import { sharedArray } from '../base/arrays.ts';
import type { Task } from '../base/runner.ts';
import { END, type Sentences } from '../corpus/sentences.ts';
import { type Bigrams, countBigrams } from './classes/bigrams.ts';
import { Exchange } from './classes/exchange.ts';
import { mergeClasses } from './classes/merging.ts';

/** The draft has twice the classes wanted, but at most this many more. */
const MOST_SPARE_CLASSES = 100;
/** For each pass of the draft, how many of the most frequent words it visits, per class. */
const DRAFT_PASSES = [5, 15];
/** How many words per class count as frequent, and so are visited twice as often as the rest. */
const FREQUENT = 20;
const MOST_ROUNDS = 4;
/** Clustering stops after a round that adds less than this share to the objective. */
const SETTLED = 0.01;

/**
 * Each word's class, below `classCount`, chosen so that a class tells as much as it can about the next. `END` alone has
 * class 0. An id that is not in the text gets the class that holds the most words seen once.
 */
export function clusterWords(sentences: Sentences, vocabularySize: number, classCount: number): Int32Array {
  if (classCount < 2) throw new RangeError(`Words need at least 2 classes, one of them for END, not ${classCount}.`);
  const bigrams = countBigrams(sentences.words, vocabularySize);
  const counts = bigrams.wordCounts;
  const ranked = Int32Array.from(counts.keys())
    .filter((word) => word !== END && counts[word] > 0)
    .sort((a, b) => counts[b] - counts[a] || a - b);

  const classes = sharedArray(Int32Array, vocabularySize);
  if (ranked.length < classCount) seed(classes, ranked, classCount);
  else {
    draft(bigrams, ranked, classes, classCount);
    refine(new Exchange(bigrams, classes, classCount), ranked, classCount);
  }
  placeUnseen(classes, counts, classCount);
  return classes;
}

export const clusterWordsTask: Task<{ sentences: Sentences; vocabularySize: number; classCount: number }, Int32Array> =
  {
    name: 'cluster-words',
    run: ({ sentences, vocabularySize, classCount }) => clusterWords(sentences, vocabularySize, classCount),
  };

/** Gives the most frequent words a class each, and all others the last. */
function seed(classes: Int32Array, ranked: Int32Array, classCount: number): void {
  classes.fill(classCount - 1, END + 1);
  for (const [rank, word] of ranked.subarray(0, classCount - 1).entries()) classes[word] = rank + 1;
}

/**
 * Sorts the frequent words into too many classes, and merges those. Moving one word at a time could never free a class
 * that two like groups of words waste between them.
 */
function draft(bigrams: Bigrams, ranked: Int32Array, classes: Int32Array, classCount: number): void {
  const draftCount = Math.min(classCount + Math.min(classCount, MOST_SPARE_CLASSES), ranked.length + 1);
  seed(classes, ranked, draftCount);
  const exchange = new Exchange(bigrams, classes, draftCount);
  for (const perClass of DRAFT_PASSES) {
    for (const word of ranked.subarray(0, perClass * draftCount)) exchange.improve(word);
  }
  const merged = mergeClasses(exchange.pairs, draftCount, classCount);
  classes.set(classes.map((drafted) => merged[drafted]));
}

function refine(exchange: Exchange, ranked: Int32Array, classCount: number): void {
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const reached = exchange.objective;
    for (const word of ranked.subarray(0, FREQUENT * classCount)) exchange.improve(word);
    for (const word of ranked) exchange.improve(word);
    if (exchange.objective <= reached * (1 + SETTLED)) return;
  }
}

function placeUnseen(classes: Int32Array, counts: Int32Array, classCount: number): void {
  const singletons = new Int32Array(classCount);
  for (let word = END + 1; word < classes.length; word++) if (counts[word] === 1) singletons[classes[word]]++;
  const openClass = singletons.lastIndexOf(Math.max(...singletons));
  for (let word = END + 1; word < classes.length; word++) if (counts[word] === 0) classes[word] = openClass;
}
