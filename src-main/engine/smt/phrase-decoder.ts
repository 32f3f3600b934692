import type { Decoder } from './decoder.ts';
import type { Feature } from './feature.ts';
import { OptionPool } from './option-pool.ts';
import { piecesOf } from './provenance.ts';
import { Scoring, type Weights } from './scoring.ts';
import type { SearchLimits } from './search/search.ts';

const QUICK_POPS = 80;

/** What makes one engine of the phrase-based search: where its options come from, and which features judge them. */
export interface System {
  usesExamples: boolean;
  /** Run in order, so that the later ones can fill their holes with what the earlier ones offered. */
  sources: readonly ((pool: OptionPool) => void)[];
  features: readonly Feature[];
  mendsSeams: boolean;
  limits: SearchLimits;
  defaultWeights: Weights;
}

export function phraseDecoder(system: System): Decoder {
  const { usesExamples, sources, features, mendsSeams, limits, defaultWeights } = system;
  return {
    featureNames: features.flatMap(({ names }) => names),
    defaultWeights,
    usesExamples,
    decode(input, { weights, count, terms, quick }) {
      const scoring = new Scoring(input, features, weights);
      const pool = new OptionPool(input, scoring, terms, mendsSeams);
      for (const addOptions of sources) addOptions(pool);
      const pops = quick ? Math.min(limits.pops, QUICK_POPS) : limits.pops;
      return pool.search.sentence({ ...limits, pops }, count).map(({ options, score }) => ({
        words: options.flatMap(({ words }) => words),
        score,
        values: () => scoring.valuesOf(options),
        pieces: () => piecesOf(options, input),
      }));
    },
  };
}
