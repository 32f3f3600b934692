import { CATEGORY_FEATURES } from '../src-main/engine/methods/example-based/categories/features.ts';
import { addCategoryMatches } from '../src-main/engine/methods/example-based/categories/options.ts';
import { friction } from '../src-main/engine/methods/example-based/features/friction.ts';
import { matchNgrams } from '../src-main/engine/methods/example-based/features/match-ngrams.ts';
import { occurrenceWeights } from '../src-main/engine/methods/example-based/features/occurrence-weights.ts';
import { overlap } from '../src-main/engine/methods/example-based/features/overlap.ts';
import { addGappedFragments } from '../src-main/engine/methods/example-based/gaps.ts';
import { addRepairs } from '../src-main/engine/methods/example-based/repair.ts';

import type { System } from '../src-main/engine/methods/phrase-based/decoder.ts';

/** The parts of example-based translation, each as the sources of options and the features that make it up. */
export const PARTS = {
  repair: [addRepairs],
  gaps: [addGappedFragments],
  categories: [addCategoryMatches, ...CATEGORY_FEATURES],
  overlap: [overlap],
  friction: [friction],
  'fuzzy-match features': [matchNgrams],
  'occurrence weighting': [occurrenceWeights],
};

export type Part = keyof typeof PARTS;

export function without(system: System, parts: Part[]): System {
  const off = new Set<unknown>(parts.flatMap((part): unknown[] => PARTS[part]));
  return {
    ...system,
    sources: system.sources.filter((source) => !off.has(source)),
    features: system.features.filter((feature) => !off.has(feature)),
    mendsSeams: system.mendsSeams && !parts.includes('friction'),
  };
}
