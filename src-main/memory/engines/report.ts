import type { EngineWeights, ModelReport } from '../../../src-shared/models.ts';
import { scorerWeights } from '../../engine/models/scorer.ts';
import { DECODERS } from '../../engine/translator/systems.ts';
import type { Memory } from '../../store/memory.ts';
import { SCORER_OFF, ScorerFiles } from '../models/scorer-files.ts';
import { ALIGNMENT, MIN_TUNING_SIZE, TUNABLE_ENGINES, TUNING } from '../models/settings.ts';
import type { WithModels } from './keeper.ts';

/** Never waits for a training. */
export async function modelReport({ store, models, ask }: WithModels): Promise<ModelReport> {
  return {
    alignment: store.settings.get(ALIGNMENT) ?? 'best',
    canHoldOut: store.examples.count() >= MIN_TUNING_SIZE,
    weights: weightsInUse(store),
    dictionaries: store.dictionaries.all(),
    extraTexts: store.extraTexts.all(),
    trained: models.state().canTranslate ? await ask('trainingRecord') : undefined,
  };
}

function weightsInUse(memory: Memory): EngineWeights[] {
  const tunings = memory.settings.get(TUNING) ?? {};
  const { record } = (!memory.settings.get(SCORER_OFF) && new ScorerFiles(memory, 'forward').scorerNote) || {};
  const scorer = record?.helps ? scorerWeights(record.weights) : {};
  return TUNABLE_ENGINES.map((engine) => {
    const { weights, examples } = tunings[engine] ?? {};
    const usual = DECODERS[engine].defaultWeights;
    return {
      engine,
      tunedOn: weights && (examples === undefined ? 'given' : 'held-out'),
      features: Object.entries({ ...(engine === 'best' && scorer), ...usual, ...weights }).map(([name, weight]) => ({
        name,
        weight,
        usual: usual[name] ?? 0,
      })),
    };
  });
}
