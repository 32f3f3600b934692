import type { Decoder } from '../../decoding/decoder.ts';
import type { Input } from '../../decoding/input.ts';
import { OptionPool } from '../../decoding/option-pool.ts';
import { piecesOf } from '../../decoding/provenance.ts';
import { Scoring, type Weights } from '../../decoding/scoring.ts';
import type { TermHit } from '../../text/terms.ts';
import { addFallbacks } from '../phrase-based/fallback-options.ts';
import { penalties, phraseCounts } from '../phrase-based/features/counts.ts';
import { lexicalWeights } from '../phrase-based/features/lexical-weights.ts';
import { ownWording } from '../phrase-based/features/own-wording.ts';
import { sourceContext } from '../phrase-based/features/source-context.ts';
import { addPhrases } from '../phrase-based/options.ts';
import { Applications } from './applications.ts';
import { Chart, type ChartLimits } from './chart.ts';
import { Derivations } from './derivations.ts';
import { Fluency, NGRAM_FEATURES } from './fluency.ts';
import { ruleContext, ruleShape, steadiness } from './rule-features.ts';

/**
 * The mean of the weights tuned on software messages and on captions. Copying costs more than in either, so that a small
 * memory translates a word that it has seen only once.
 */
const HIERO_WEIGHTS: Weights = {
  words: 0.56,
  pieces: -0.39,
  punctuation: -0.03,
  gloss: -0.06,
  stem: -2.02,
  'copied word': -1.5,
  'copied known word': -4,
  'copied name': 0.19,
  'copied capitals': 0.81,
  dictionary: -1,
  'later dictionary sense': -0.8,
  'dictionary phrase': 5,
  'phrase forward': 0.59,
  'phrase inverse': 0.54,
  'phrase rarity': -0.73,
  'phrase seen once': -0.64,
  'fragment rarity': -0.24,
  'fragment coherence': 1.47,
  'lexical forward': 0.11,
  'lexical inverse': 0.11,
  'added words': 0.2,
  'added edge words': 0.87,
  'dropped words': -0.74,
  'dropped content': -0.25,
  'added marks': -0.16,
  'dropped marks': 0.09,
  'same word before': 1.31,
  'same word after': 0.46,
  'same spelling': 1.42,
  'unseen capitals': -0.39,
  'own share': 0.3,
  'lent words': -0.1,
  'other wording': -10,
  'steady before': 0.55,
  'steady after': 0.13,
  'edge gaps': -1.33,
  'inner gaps': -1.0,
  'moved gaps': 1.08,
  'crossed gaps': -0.73,
  'rule words': -0.04,
  'rule rarity': -0.21,
  'rule forward': -0.22,
  'rule coherence': 0.51,
  'rule target frequency': -0.07,
  'rule word before': 0.92,
  'rule word after': 0.49,
  'language model': 0.2,
  'class model': 0.3,
  'ending model': 0.12,
  'bilingual model': 0.15,
};

const STATELESS = [
  penalties,
  phraseCounts,
  lexicalWeights,
  sourceContext,
  ownWording,
  steadiness,
  ruleShape,
  ruleContext,
];
const FEATURES = [...STATELESS, ...NGRAM_FEATURES];
const PHRASES = { mostFrequent: 15, mostSimilar: 0, kept: 12 };
const LIMITS: ChartLimits = { pops: 15, gluePops: 60, beam: 10 };

/** The hierarchical phrase-based engine (Chiang 2007). Its rules without gaps are the phrases of `smt`. */
export function hieroDecoder(limits: ChartLimits = LIMITS): Decoder {
  return {
    featureNames: FEATURES.flatMap(({ names }) => names),
    defaultWeights: HIERO_WEIGHTS,
    usesExamples: false,
    decode(input, { weights, count, terms }) {
      const { scoring, fluency, applications } = prepareSearch(input, weights, terms);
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
  terms: readonly TermHit[] = [],
): { scoring: Scoring; fluency: Fluency; applications: Applications } {
  const scoring = new Scoring(input, FEATURES, weights);
  const pool = new OptionPool(input, scoring, terms, false);
  addPhrases(pool, PHRASES);
  addFallbacks(pool);
  const fluency = new Fluency(input, weights);
  const applications = new Applications(input, pool, new Scoring(input, STATELESS, weights), fluency);
  return { scoring, fluency, applications };
}
