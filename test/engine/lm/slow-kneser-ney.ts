import fc from 'fast-check';
import { seededRandom } from '../../../src-main/engine/base/random.ts';
import { END } from '../../../src-main/engine/corpus/sentences.ts';
import { discountsFor } from '../../../src-main/engine/lm/kneser-ney.ts';
import type { NgramModel } from '../../../src-main/engine/lm/ngram-model.ts';

export const START = '<s>';
export type History = (number | typeof START)[];

/** Interpolated modified Kneser-Ney straight from its definition. */
export function slowKneserNey(text: number[][], order: number, pruneFrom = Infinity) {
  const ngrams = new Map<string, { words: History; seen: number; before: Set<unknown> }>();
  for (const sentence of text) {
    const words: History = [START, ...sentence, END];
    for (let end = 2; end <= words.length; end++) {
      for (let from = Math.max(0, end - order); from < end; from++) {
        const key = words.slice(from, end).join(' ');
        const ngram = ngrams.get(key) ?? { words: words.slice(from, end), seen: 0, before: new Set() };
        ngram.seen++;
        ngram.before.add(words[from - 1]);
        ngrams.set(key, ngram);
      }
    }
  }
  const all = [...ngrams.values()].map(({ words, seen, before }) => ({
    n: words.length,
    context: words.slice(0, -1).join(' '),
    word: words.at(-1),
    count: words.length === order || words[0] === START ? seen : before.size,
    pruned: seen === 1 && words.length >= pruneFrom,
  }));
  const discounts = Array.from({ length: order + 1 }, (_, n) =>
    discountsFor([0, 1, 2, 3, 4].map((count) => all.filter((ngram) => ngram.n === n && ngram.count === count).length)),
  );
  const outcomes = new Set([END, ...text.flat()]).size + 1;

  function probability(context: History, word: number): number {
    const lower = context.length > 0 ? probability(context.slice(1), word) : 1 / outcomes;
    const key = context.join(' ');
    let [total, freed, own] = [0, 0, 0];
    for (const ngram of all.filter((ngram) => ngram.context === key)) {
      const discount = ngram.pruned ? ngram.count : discounts[ngram.n][Math.min(ngram.count, 3)];
      total += ngram.count;
      freed += discount;
      if (ngram.word === word) own = ngram.count - discount;
    }
    return total === 0 ? lower : (own + freed * lower) / total;
  }

  return {
    logProbability: (history: History, word: number) =>
      Math.log(probability(history.slice(Math.max(0, history.length - order + 1)), word)),
    seen: (...words: History) => ngrams.get(words.join(' '))?.seen ?? 0,
  };
}

export function stateAfter(model: NgramModel, history: History) {
  let state = model.empty;
  for (const word of history) {
    if (word === START) state = model.start;
    else {
      model.score(state, word);
      state = model.next;
    }
  }
  return state;
}

/** Sentences of up to 11 words with ids below `vocabularySize`, low ids far more often than high ones. */
export function skewedText(seed: number, sentences: number, vocabularySize: number) {
  const random = seededRandom(seed);
  const word = () => Math.floor(vocabularySize ** (random() ** 1.5));
  return Array.from({ length: sentences }, () => Array.from({ length: Math.floor(random() * 12) }, word));
}

/** A text, perhaps empty or repeated, with settings to estimate it by and other sentences to score. */
export const cases = fc
  .record({
    seed: fc.nat(),
    sentences: fc.constantFrom(0, 1, 6, 30, 100),
    copies: fc.constantFrom(1, 1, 2, 5),
    vocabularySize: fc.constantFrom(2, 4, 30, 200),
    order: fc.integer({ min: 1, max: 9 }),
    pruneFrom: fc.constantFrom(undefined, undefined, 2, 3, 5),
  })
  .map(({ seed, sentences, copies, ...options }) => {
    const once = skewedText(seed, sentences, options.vocabularySize);
    const probes = [...once.slice(0, 2), ...skewedText(seed + 1, 3, options.vocabularySize + 3)];
    return { text: Array.from({ length: copies }, () => once).flat(), probes, options };
  });
