import type { Decoder } from '../../decoding/decoder.ts';
import type { Input } from '../../decoding/input.ts';
import { OptionPool } from '../../decoding/option-pool.ts';
import { piecesOf } from '../../decoding/provenance.ts';
import { Scoring, type Weights } from '../../decoding/scoring.ts';
import { addFallbacks } from '../phrase-based/fallback-options.ts';
import { lexicalWeights } from '../phrase-based/features/lexical-weights.ts';
import { penalties } from '../phrase-based/features/penalties.ts';
import { phraseCounts } from '../phrase-based/features/phrase-counts.ts';
import { sourceContext } from '../phrase-based/features/source-context.ts';
import { addPhrases } from '../phrase-based/options.ts';
import { Applications } from './applications.ts';
import { Chart, type ChartLimits } from './chart.ts';
import { Derivations } from './derivations.ts';
import { Fluency, NGRAM_FEATURES } from './fluency.ts';
import { ruleContext, ruleShape, steadiness } from './rule-features.ts';
import { HIERO_WEIGHTS } from './weights.ts';

const STATELESS = [penalties, phraseCounts, lexicalWeights, sourceContext, steadiness, ruleShape, ruleContext];
const FEATURES = [...STATELESS, ...NGRAM_FEATURES];
const PHRASES = { mostFrequent: 15, mostSimilar: 0, kept: 12 };
const LIMITS: ChartLimits = { pops: 15, gluePops: 60, beam: 10 };

/** The hierarchical phrase-based engine (Chiang 2007). Its rules without gaps are the phrases of `smt`. */
export function hieroDecoder(limits: ChartLimits = LIMITS): Decoder {
  return {
    featureNames: FEATURES.flatMap(({ names }) => names),
    defaultWeights: HIERO_WEIGHTS,
    usesExamples: false,
    decode(input, { weights, count }) {
      const { scoring, fluency, applications } = prepareSearch(input, weights);
      const items = new Chart(input.length, applications, fluency, limits).parse();
      return new Derivations(input, scoring).best(items, count).map(({ options, score }) => ({
        words: options.flatMap(({ words }) => words),
        score,
        values: () => scoring.valuesOf(options),
        pieces: () => piecesOf(options, input),
      }));
    },
  };
}

/** The model and the grammar, as they apply to one input. */
export function prepareSearch(
  input: Input,
  weights: Weights,
): { scoring: Scoring; fluency: Fluency; applications: Applications } {
  const scoring = new Scoring(input, FEATURES, weights);
  const pool = new OptionPool(input, scoring, [], false);
  addPhrases(pool, PHRASES);
  addFallbacks(pool);
  const fluency = new Fluency(input, weights);
  const applications = new Applications(input, pool.table, new Scoring(input, STATELESS, weights), fluency);
  return { scoring, fluency, applications };
}
