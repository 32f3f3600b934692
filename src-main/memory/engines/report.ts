import type { EngineWeights, ModelReport } from '../../../src-shared/models.ts';
import { DECODERS } from '../../engine/translator/systems.ts';
import type { Memory } from '../../store/memory.ts';
import { ALIGNMENT, MIN_TUNING_SIZE, TUNABLE_ENGINES, TUNING } from '../models/settings.ts';
import type { WithModels } from './keeper.ts';

/** Never waits for a training. */
export async function modelReport({ store, models, ask }: WithModels): Promise<ModelReport> {
  return {
    alignment: store.settings.get(ALIGNMENT) ?? 'best',
    canHoldOut: store.examples.count() >= MIN_TUNING_SIZE,
    weights: weightsInUse(store),
    extraTexts: store.extraTexts.all(),
    trained: models.state().canTranslate ? await ask('trainingRecord') : undefined,
  };
}

function weightsInUse(memory: Memory): EngineWeights[] {
  const tunings = memory.settings.get(TUNING) ?? {};
  return TUNABLE_ENGINES.map((engine) => {
    const { weights, examples } = tunings[engine] ?? {};
    const usual = DECODERS[engine].defaultWeights;
    return {
      engine,
      tunedOn: weights && (examples === undefined ? 'given' : 'held-out'),
      features: Object.entries({ ...usual, ...weights }).map(([name, weight]) => ({
        name,
        weight,
        usual: usual[name] ?? 0,
      })),
    };
  });
}
