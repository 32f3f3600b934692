import { PairNumbers } from '../base/pair-numbers.ts';
import { mix } from '../base/random.ts';
import type { NgramModel } from './ngram-model.ts';
import type { WordScorer } from './recent-ngrams.ts';

/**
 * Interpolates a model of a whole text linearly with one of the part that matters most (Foster and Kuhn 2007), which gets
 * `share` of the probability. A state numbers a pair of theirs, so a scorer grows, and should serve one input.
 */
export function mixture(whole: NgramModel, part: NgramModel, share: number): WordScorer {
  const numbers = new PairNumbers();
  const [inWhole, inPart] = [[0], [0]];
  const stateOf = (first: number, second: number): number => {
    const state = numbers.add(first, mix(second));
    inWhole[state] = first;
    inPart[state] = second;
    return state;
  };
  const empty = stateOf(whole.empty, part.empty);
  const scorer = {
    start: stateOf(whole.start, part.start),
    empty,
    next: empty,
    score(state: number, word: number): number {
      const [general, special] = [whole.score(inWhole[state], word), part.score(inPart[state], word)];
      scorer.next = stateOf(whole.next, part.next);
      // A small text gives much to the unknown word, which would make all the words that it lacks alike.
      if (part.count(word) === 0) return general + Math.log(1 - share);
      return Math.log((1 - share) * Math.exp(general) + share * Math.exp(special));
    },
  };
  return scorer;
}
