import { FERTILITIES, fertilityProbability } from '../../src-main/engine/alignment/ladder/fertility.ts';
import type { Ladder } from '../../src-main/engine/alignment/ladder/ladder.ts';
import { hasFertility } from '../../src-main/engine/alignment/ladder/models.ts';
import { parametersOf } from '../../src-main/engine/alignment/ladder/rung.ts';
import { rowOf } from '../../src-main/engine/alignment/ladder/t-table.ts';
import type { LadderData } from '../../src-main/engine/alignment/ladder/training.ts';
import type { ModelName } from '../../src-main/engine/alignment/schedule.ts';

/** What a model knows of a source word, as in the tables of Brown et al.: t(f | e), the likeliest first, and n(φ | e). */
export function tablesOf({ parameters }: Ladder, model: ModelName, word: string) {
  const { t, fertilities } = parametersOf(parameters.forward as LadderData, model);
  const e = parameters.sourceWords.indexOf(word);
  const row = rowOf(t, e).sort((one, other) => other.probability - one.probability || one.word - other.word);
  const total = row.reduce((sum, { probability }) => sum + probability, 0);
  return {
    translations: row.map((entry) => ({
      word: parameters.targetWords[entry.word],
      probability: entry.probability / total,
    })),
    fertilities: Array.from({ length: hasFertility(model) ? FERTILITIES : 0 }, (_, phi) =>
      fertilityProbability(fertilities.n, e, phi),
    ),
  };
}
