import { LONGEST_READ, type NetworkData, type Passage, Reader, type Reading } from '../neural/reader.ts';

/** A trained network, with what its judgement counts for beside the features of `best`. */
export interface ScorerData {
  network: NetworkData;
  /** One for each of `SCORER_FEATURES`. */
  weights: number[];
  /** The coefficients of the clues by which it revises a piece's confidence. */
  calibration: number[];
  /** Those of a whole segment's confidence, by name. They replace the ones of `best`, since it spreads the scores. */
  segments: Record<string, number>;
}

/**
 * The log probability of the words' first subwords, that of their further ones, and the number of words. That makes up
 * for the first two, which every word lowers. The last is what the consulted examples add. They tell much where a memory's
 * sentences repeat each other, and mislead where they do not.
 */
export const SCORER_FEATURES = [
  'neural scorer',
  'neural scorer, word endings',
  'neural scorer, length',
  'neural scorer, examples',
];

export function scorerWeights(weights: readonly number[]): Record<string, number> {
  return Object.fromEntries(weights.map((weight, at) => [SCORER_FEATURES[at], weight]));
}

/** What the scorer makes of one translation. */
export interface Judgement {
  /** One for each of `SCORER_FEATURES`. */
  values: number[];
  /** Their weighted sum. */
  share: number;
  /** The log probability of each word. */
  words: Reading['words'];
}

/** The neural scorer, which judges whole translations. It is trained apart from the other models, and outlives them. */
export class NeuralScorer {
  private reader?: Reader;

  /** `binding` names the features that outrank it. */
  constructor(
    readonly data: ScorerData,
    readonly binding: ReadonlySet<string>,
  ) {}

  /** Takes token keys. Gives nothing if the source or a translation is too long to read. */
  judge(passage: Passage, translations: readonly (readonly string[])[]): Judgement[] | undefined {
    if ([passage.source, ...translations].some(({ length }) => length > LONGEST_READ)) return undefined;
    this.reader ??= new Reader(this.data.network);
    return this.reader.read(passage, translations).map(({ starts, rests, recalled, words }) => {
      const values = [starts, rests, words.length, recalled];
      return { values, words, share: values.reduce((sum, value, at) => sum + value * this.data.weights[at], 0) };
    });
  }
}
