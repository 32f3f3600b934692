import { editDistance } from '../corpus/fuzzy/edit-distance.ts';
import type { Metric, Statistics } from './metric.ts';
import { spacedWords } from './words.ts';

/**
 * A metric of edits per reference word. A segment's statistics are the fewest edits that reach any of its
 * references, and the references' mean length.
 */
export function errorRate(
  name: string,
  wordsOf: (text: string) => string[],
  countEdits: (candidate: string[], reference: string[]) => number,
): Metric {
  return {
    name,
    size: 2,
    higherIsBetter: false,
    prepare(texts: readonly string[]): (candidate: string) => Statistics {
      const references = texts.map(wordsOf);
      const length = references.reduce((sum, reference) => sum + reference.length, 0) / references.length;
      return (candidate) => {
        const words = wordsOf(candidate);
        return [Math.min(...references.map((reference) => countEdits(words, reference))), length];
      };
    },
    score(totals: ArrayLike<number>): number {
      return 100 * (totals[1] > 0 ? totals[0] / totals[1] : Math.sign(totals[0]));
    },
  };
}

/** Multi-reference word error rate (Nießen et al. 2000): cased, over words split at white space. */
export const wer: Metric = errorRate('WER', spacedWords, editDistance);
