import type { Segment } from '../../../src-shared/segment.ts';
import type { Translation } from '../../../src-shared/suggestion.ts';
import { candidatesFor, type TranslationSettings } from '../decoding/candidates.ts';
import type { OptionPool } from '../decoding/option-pool.ts';
import { addRepairs, imposeRepair } from '../methods/example-based/repair.ts';
import { phraseDecoder } from '../methods/phrase-based/decoder.ts';
import type { Models } from '../models/models.ts';
import { SYSTEMS } from './systems.ts';

/** What `best` makes of `source` when it has to start from this example. Undefined where that cannot be repaired. */
export function repairOf(
  models: Models,
  source: Segment,
  example: number,
  settings: Pick<TranslationSettings, 'weights' | 'terms'>,
): Translation | undefined {
  const fillers = SYSTEMS.best.sources.filter((addOptions) => addOptions !== addRepairs);
  const sources = [...fillers, (pool: OptionPool): void => imposeRepair(pool, example)];
  const decoder = phraseDecoder({ ...SYSTEMS.best, sources });
  const [candidate] = candidatesFor(models, source, { ...settings, decoder, count: 1 });
  return candidate.values()[decoder.featureNames.indexOf('repair')] > 0 ? candidate.translation() : undefined;
}
