import type { LanguageSide } from '../../../src-shared/models.ts';
import type { ExampleBase } from './example-base.ts';
import type { Side } from './side.ts';
import type { Occurrences } from './suffix-array.ts';

/** Beyond this many occurrences a sample is taken, which settles a probability to about 0.005. */
const SAMPLE_SIZE = 10_000;

/** How many lent occurrences are taken beside one of the memory's own. On the `legal` dev set, more or fewer score alike. */
const FILLING = 60;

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

interface Sample {
  all: number[];
  live: number[];
}

/**
 * About `size` positions of a source fragment, and those of them that are live. What references have lent only fills
 * up (Bisazza et al. 2011): the more often the memory's own examples have the fragment, the less of it is taken.
 */
export function fairSample(base: ExampleBase, fragment: Occurrences, size: number): Sample {
  const even = evenSample(base, fragment, size);
  if (base.lentCount === 0) return even;
  const own = ownOccurrences(base, fragment, size, even);
  if (own.length === 0) return even;
  const lent = even.live.filter((position) => position < base.source.starts[base.lentCount]);
  const live = spread(lent, Math.floor(FILLING / own.length)).concat(own);
  return { all: live, live };
}

/** About `size` live positions of a source fragment in the memory's own examples. */
export function ownOccurrences(
  base: ExampleBase,
  fragment: Occurrences,
  size: number,
  { all, live }: Sample = evenSample(base, fragment, size),
): number[] {
  const { source } = base;
  const start = source.starts[base.lentCount];
  const sampled = live.filter((position) => position >= start);
  if (all.length >= fragment.count || 2 * sampled.length >= size) return sampled;
  const own = source.suffixes.from(fragment, start);
  return spread(base.isWhole ? own : own.filter((position) => base.isLive(source.sentenceAt(position))), size);
}

/** At most `most` of the positions, taken evenly. */
export function spread(positions: number[], most: number): number[] {
  if (positions.length <= most) return positions;
  return Array.from({ length: most }, (_, at) => positions[Math.floor(((at + 0.5) * positions.length) / most)]);
}

/** Where few positions are live, it takes a larger sample. */
function evenSample(base: ExampleBase, fragment: Occurrences, size: number): Sample {
  const { source } = base;
  for (let limit = size; ; limit *= 4) {
    const all = source.suffixes.sample(fragment, limit);
    const live = base.isWhole ? all : all.filter((position) => base.isLive(source.sentenceAt(position)));
    if (limit >= fragment.count || live.length * 4 >= size) return { all, live };
  }
}
