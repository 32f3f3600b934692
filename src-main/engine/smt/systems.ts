import type { EngineName } from '../../../src-shared/suggestion.ts';
import { CATEGORY_FEATURES } from '../ebmt/categories/features.ts';
import { addCategoryMatches } from '../ebmt/categories/options.ts';
import { frames } from '../ebmt/features/frames.ts';
import { friction } from '../ebmt/features/friction.ts';
import { matchNgrams } from '../ebmt/features/match-ngrams.ts';
import { occurrenceWeights } from '../ebmt/features/occurrence-weights.ts';
import { overlap } from '../ebmt/features/overlap.ts';
import { recentChoices } from '../ebmt/features/recent-choices.ts';
import { addGappedFragments } from '../ebmt/gaps.ts';
import { addRepairs } from '../ebmt/repair.ts';
import { channelEngine } from './channel/engine.ts';
import type { Decoder } from './decoder.ts';
import { DEFAULT_WEIGHTS } from './default-weights.ts';
import { addFallbacks, addTerms } from './fallback-options.ts';
import { lexicalWeights } from './features/lexical-weights.ts';
import { bilingualModel, classModel, endingModel, languageModel } from './features/ngrams.ts';
import { penalties } from './features/penalties.ts';
import { phraseCounts } from './features/phrase-counts.ts';
import { reordering } from './features/reordering.ts';
import { sourceContext } from './features/source-context.ts';
import { hieroDecoder } from './hiero/hiero.ts';
import { phraseDecoder, type System } from './phrase-decoder.ts';
import { addPhrases } from './phrase-options.ts';
import type { Weights } from './scoring.ts';

/** Every engine but `tm` has a decoder. */
export type DecoderName = Exclude<EngineName, 'tm'>;
export type TunedWeights = Partial<Record<DecoderName, Weights>>;

const BASIC = [penalties, phraseCounts, lexicalWeights, reordering, languageModel];
const STATISTICAL = [sourceContext, classModel, endingModel, bilingualModel];
const EXAMPLE_BASED = [occurrenceWeights, recentChoices, matchNgrams, frames, overlap, friction, ...CATEGORY_FEATURES];

export const SYSTEMS = {
  smt: {
    usesExamples: false,
    sources: [
      (pool) => addPhrases(pool, { mostFrequent: 15, leastShare: 0.012, mostSimilar: 0, kept: 12 }),
      addFallbacks,
    ],
    features: [...BASIC, ...STATISTICAL],
    mendsSeams: false,
    limits: { pops: 150, beam: 8, distortion: 5 },
    defaultWeights: DEFAULT_WEIGHTS.smt,
  },
  ebmt: {
    usesExamples: true,
    sources: [
      (pool) => addPhrases(pool, { mostFrequent: 0, mostSimilar: 12, kept: 12 }),
      addTerms,
      addFallbacks,
      addCategoryMatches,
      addGappedFragments,
      addRepairs,
    ],
    features: [...BASIC, ...EXAMPLE_BASED],
    mendsSeams: true,
    limits: { pops: 200, beam: 8, distortion: 5 },
    defaultWeights: DEFAULT_WEIGHTS.ebmt,
  },
  best: {
    usesExamples: true,
    sources: [
      (pool) => addPhrases(pool, { mostFrequent: 20, mostSimilar: 10, kept: 20 }),
      addTerms,
      addFallbacks,
      addCategoryMatches,
      addGappedFragments,
      addRepairs,
    ],
    features: [...BASIC, ...STATISTICAL, ...EXAMPLE_BASED],
    mendsSeams: true,
    limits: { pops: 300, beam: 8, distortion: 5 },
    defaultWeights: DEFAULT_WEIGHTS.best,
  },
} satisfies Record<string, System>;

export const DECODERS: Record<DecoderName, Decoder> = {
  smt: phraseDecoder(SYSTEMS.smt),
  hiero: hieroDecoder(),
  ebmt: phraseDecoder(SYSTEMS.ebmt),
  best: phraseDecoder(SYSTEMS.best),
  channel: channelEngine,
};
