import type { NgramModel } from '../../lm/ngram-model.ts';
import type { Alternation } from './seams.ts';

/**
 * How often each word has had each of a few thousand chosen words on one side of it. A word's counts lie together, so
 * reading them all takes a fraction of the time that looking up each pair would.
 */
export class Partners {
  private readonly starts: Int32Array;
  private readonly places: Int32Array;
  private readonly counts: Int32Array;

  constructor(language: NgramModel, chosen: readonly number[], side: Alternation['governor']) {
    const { vocabularySize } = language;
    const placeOf = new Int32Array(vocabularySize).fill(-1);
    for (const [place, word] of chosen.entries()) placeOf[word] = place;
    const eachPair = (visit: (word: number, place: number, count: number) => void): void =>
      language.eachPair((first, second, count) => {
        const place = placeOf[side === 'after' ? second : first];
        if (place >= 0) visit(side === 'after' ? first : second, place, count);
      });

    const starts = new Int32Array(vocabularySize + 1);
    eachPair((word) => starts[word]++);
    for (let word = 1; word <= vocabularySize; word++) starts[word] += starts[word - 1];
    this.starts = starts;
    this.places = new Int32Array(starts[vocabularySize]);
    this.counts = new Int32Array(starts[vocabularySize]);
    eachPair((word, place, count) => {
      this.places[--starts[word]] = place;
      this.counts[starts[word]] = count;
    });
  }

  /** Visits the chosen words seen beside this one, each by its place among them. */
  each(word: number, visit: (place: number, count: number) => void): void {
    for (let at = this.starts[word]; at < this.starts[word + 1]; at++) visit(this.places[at], this.counts[at]);
  }
}
