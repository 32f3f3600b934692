import type { EngineName } from '../../../src-shared/suggestion.ts';
import { withAgreement } from '../decoding/agreement.ts';
import type { Decoder } from '../decoding/decoder.ts';
import type { Weights } from '../decoding/scoring.ts';
import { channelEngine } from '../methods/channel/engine.ts';
import { CATEGORY_FEATURES } from '../methods/example-based/categories/features.ts';
import { addCategoryMatches } from '../methods/example-based/categories/options.ts';
import { evadedCorrections } from '../methods/example-based/features/evaded-corrections.ts';
import { frames } from '../methods/example-based/features/frames.ts';
import { friction } from '../methods/example-based/features/friction.ts';
import { matchNgrams } from '../methods/example-based/features/match-ngrams.ts';
import { namedPlaceholders } from '../methods/example-based/features/named-placeholders.ts';
import { occurrenceWeights } from '../methods/example-based/features/occurrence-weights.ts';
import { overlap } from '../methods/example-based/features/overlap.ts';
import { recentChoices } from '../methods/example-based/features/recent-choices.ts';
import { addGappedFragments } from '../methods/example-based/gaps.ts';
import { imposeLoneNoun } from '../methods/example-based/lone-noun.ts';
import { addRepairs } from '../methods/example-based/repair.ts';
import { hieroDecoder } from '../methods/hiero/hiero.ts';
import { phraseDecoder, type System } from '../methods/phrase-based/decoder.ts';
import { addFallbacks, addTerms } from '../methods/phrase-based/fallback-options.ts';
import { penalties, phraseCounts } from '../methods/phrase-based/features/counts.ts';
import { faithfulness } from '../methods/phrase-based/features/faithfulness.ts';
import { lexicalWeights } from '../methods/phrase-based/features/lexical-weights.ts';
import { bilingualModel, classModel, endingModel, languageModel } from '../methods/phrase-based/features/ngrams.ts';
import { ownWording } from '../methods/phrase-based/features/own-wording.ts';
import { particles } from '../methods/phrase-based/features/particles.ts';
import { reordering } from '../methods/phrase-based/features/reordering.ts';
import { sourceContext } from '../methods/phrase-based/features/source-context.ts';
import { addNegated } from '../methods/phrase-based/negated-options.ts';
import { addPhrases } from '../methods/phrase-based/options.ts';
import { DEFAULT_WEIGHTS } from './default-weights.ts';

/** Every engine but `tm` has a decoder. */
export type DecoderName = Exclude<EngineName, 'tm'>;
export type TunedWeights = Partial<Record<DecoderName, Weights>>;

const BASIC = [penalties, phraseCounts, lexicalWeights, faithfulness, particles, reordering, languageModel, ownWording];
const STATISTICAL = [sourceContext, classModel, endingModel, bilingualModel];
const EXAMPLE_BASED = [
  occurrenceWeights,
  recentChoices,
  namedPlaceholders,
  evadedCorrections,
  matchNgrams,
  frames,
  overlap,
  friction,
  ...CATEGORY_FEATURES,
];

/** The features that keep the meaning and the user's own choices. The neural scorer cannot overrule them. */
export const BINDING: ReadonlySet<string> = new Set(
  [faithfulness, particles, recentChoices, evadedCorrections, ownWording].flatMap(({ names }) => names),
);

/** The limits were chosen on the dev sets of `software` and `legal`, to let through about 19 in 20 of a far wider search's choices. */
export const SYSTEMS = {
  smt: {
    usesExamples: false,
    sources: [
      (pool) => addPhrases(pool, { mostFrequent: 10, leastShare: 0.02, mostSimilar: 0, kept: 8, margin: 4 }),
      addFallbacks,
      addNegated,
    ],
    features: [...BASIC, ...STATISTICAL],
    mendsSeams: false,
    limits: { pops: 100, beam: 8, width: 12, distortion: 5 },
    defaultWeights: DEFAULT_WEIGHTS.smt,
  },
  ebmt: {
    usesExamples: true,
    sources: [
      (pool) => addPhrases(pool, { mostFrequent: 0, mostSimilar: 12, kept: 12, margin: 6 }),
      addTerms,
      addFallbacks,
      addNegated,
      addCategoryMatches,
      addGappedFragments,
      addRepairs,
      imposeLoneNoun,
    ],
    features: [...BASIC, ...EXAMPLE_BASED],
    mendsSeams: true,
    limits: { pops: 120, beam: 8, width: 16, distortion: 5 },
    defaultWeights: DEFAULT_WEIGHTS.ebmt,
  },
  best: {
    usesExamples: true,
    sources: [
      (pool) => addPhrases(pool, { mostFrequent: 10, leastShare: 0.015, mostSimilar: 6, kept: 10, margin: 5 }),
      addTerms,
      addFallbacks,
      addNegated,
      addCategoryMatches,
      addGappedFragments,
      addRepairs,
      imposeLoneNoun,
    ],
    features: [...BASIC, ...STATISTICAL, ...EXAMPLE_BASED],
    mendsSeams: true,
    limits: { pops: 100, beam: 8, width: 16, distortion: 5 },
    defaultWeights: DEFAULT_WEIGHTS.best,
  },
} satisfies Record<string, System>;

export const DECODERS: Record<DecoderName, Decoder> = {
  smt: withAgreement(phraseDecoder(SYSTEMS.smt)),
  hiero: withAgreement(hieroDecoder()),
  ebmt: withAgreement(phraseDecoder(SYSTEMS.ebmt)),
  best: withAgreement(phraseDecoder(SYSTEMS.best)),
  channel: channelEngine,
};
