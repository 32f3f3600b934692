import type { LanguageSide } from '../../../src-shared/models.ts';
import type { ExampleBase } from './example-base.ts';
import type { Side } from './side.ts';
import type { Occurrences } from './suffix-array.ts';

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

/** Whether a live example has the word. The first few occurrences nearly always settle it. */
export function hasLiveWord(base: ExampleBase, side: Side, word: number): boolean {
  const found = side.suffixes.find([word]);
  return [4, 1000].some((limit) => side.suffixes.sample(found, limit).some((at) => base.isLive(side.sentenceAt(at))));
}

/** About `size` positions of a source fragment, and those of them that are live. Where few are, it takes a larger sample. */
export function fairSample(base: ExampleBase, fragment: Occurrences, size: number): { all: number[]; live: number[] } {
  const { source } = base;
  for (let limit = size; ; limit *= 4) {
    const all = source.suffixes.sample(fragment, limit);
    const live = base.isWhole ? all : all.filter((position) => base.isLive(source.sentenceAt(position)));
    if (limit >= fragment.count || live.length * 4 >= size) return { all, live };
  }
}
