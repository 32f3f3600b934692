import type { LanguageSide } from '../../../src-shared/models.ts';
import type { ExampleBase } from './example-base.ts';

/** Beyond this many occurrences a sample is taken, which settles a probability to about 0.005. */
const SAMPLE_SIZE = 10_000;

interface LiveOccurrences {
  /** Positions in the side's words. */
  places: number[];
  sampled: boolean;
  /** How many there are in all. Exact unless `sampled`. */
  estimate: number;
}

/** Where words stand in the examples that are neither removed nor switched off. */
export function liveOccurrences(base: ExampleBase, side: LanguageSide, words: ArrayLike<number>): LiveOccurrences {
  const text = base[side];
  const found = text.suffixes.find(words);
  if (words.length === 0 || found.count === 0) return { places: [], sampled: false, estimate: 0 };
  const sample = text.suffixes.sample(found, SAMPLE_SIZE);
  const places = sample.filter((place) => base.isLive(text.sentenceAt(place)));
  return {
    places,
    sampled: sample.length < found.count,
    estimate: Math.round((found.count * places.length) / sample.length),
  };
}
