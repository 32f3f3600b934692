import { NULL } from '../../alignment/ladder/pair.ts';
import { UNKNOWN } from '../../corpus/vocabulary.ts';
import type { Channel } from '../../models/channel.ts';

/** A word of the input. */
export interface SourceWord {
  word: number;
  /** For a placeable, the target word that must stand for it, once and for it alone. May be `UNKNOWN`. */
  fixed?: number;
  /** Whether it keeps its place among the words that are marked so. */
  ordered?: boolean;
}

/** A target word with the source words that it generates or, if the word is `NULL`, a source word that none does. */
export interface Cept {
  word: number;
  /** Input positions, rising. */
  sources: number[];
  /** The same as bits, from the first source on. */
  shape: number;
  /** Whether the source word is carried over as it is. */
  copied: boolean;
  /** The logs of its t, its n and its d>₁ factors, and their sum. */
  translation: number;
  fertility: number;
  distortion: number;
  score: number;
}

export interface CeptLimits {
  /** How many target words are tried for each source word. */
  origins: number;
  fertility: number;
  /** How many positions a cept's source words may span. */
  span: number;
  /** How far the log score of a cept may fall below that of its words' best cepts of one word. */
  margin: number;
}

/** A word with no translation is copied, unless its ln t(f | NULL) shows that it usually has none. */
const OFTEN_DROPPED = Math.log(1e-3);

/** For each input position, the cepts whose first source word is there, best first. There is always one with a word. */
export function ceptsOf(
  channel: Channel,
  input: readonly SourceWord[],
  usable: (word: number) => boolean,
  limits: CeptLimits,
): Cept[][] {
  const origins = input.map(({ word, fixed }) =>
    fixed === undefined ? channel.originsOf(word).filter(usable).slice(0, limits.origins) : [],
  );
  const ceptOf = (word: number, sources: number[]): Cept => scoreCept(channel, input, word, sources, false);
  const singles = origins.map((words, position) => words.map((word) => ceptOf(word, [position])));
  const best = singles.map((cepts) => Math.max(...cepts.map((cept) => cept.score)));

  return input.map(({ fixed }, first) => {
    const dropped = ceptOf(NULL, [first]);
    if (singles[first].length === 0) {
      const copied = scoreCept(channel, input, fixed ?? UNKNOWN, [first], true);
      return fixed === undefined && dropped.score >= OFTEN_DROPPED ? [copied, dropped] : [copied];
    }
    const cepts = [...singles[first]];
    // The list grows as it is read, so that longer cepts are extended in their turn.
    for (const { word, sources } of cepts) {
      if (sources.length === limits.fertility) continue;
      for (let next = sources[sources.length - 1] + 1; next < Math.min(input.length, first + limits.span); next++) {
        if (!origins[next].includes(word)) continue;
        const longer = ceptOf(word, [...sources, next]);
        const apart = longer.sources.reduce((sum, position) => sum + best[position], 0);
        if (longer.score >= apart - limits.margin) cepts.push(longer);
      }
    }
    return [...cepts, dropped].sort((one, other) => other.score - one.score);
  });
}

function scoreCept(
  channel: Channel,
  input: readonly SourceWord[],
  word: number,
  sources: number[],
  copied: boolean,
): Cept {
  let shape = 0;
  let translation = 0;
  let distortion = 0;
  sources.forEach((position, rank) => {
    const f = input[position].word;
    shape |= 1 << (position - sources[0]);
    if (!copied) translation += channel.translation(word, f);
    if (rank === 0) return;
    distortion += channel.nonHead(f, position - sources[rank - 1]);
  });
  const fertility = word === NULL ? 0 : channel.fertility(word, sources.length);
  return {
    word,
    sources,
    shape,
    copied,
    translation,
    fertility,
    distortion,
    score: translation + fertility + distortion,
  };
}
