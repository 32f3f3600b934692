import type { TrainingRecord } from '../../../src-shared/models.ts';
import type { Models } from '../models/models.ts';

export function trainingRecord({ base, data }: Models): TrainingRecord {
  const { aligner, alignments, dictionary } = data;
  const seen = (totals: Float64Array): number => totals.subarray(1).filter((total) => total > 0).length;
  return {
    alignment: aligner.name,
    examples: base.frozenCount,
    words: { source: seen(dictionary.source.totals), target: seen(dictionary.target.totals) },
    links: alignments.links.length,
    iterations: aligner.history,
  };
}
