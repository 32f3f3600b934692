import type { LadderSettings, ModelName } from '../schedule.ts';
import { Hmm } from './hmm.ts';
import type { Model, ModelParameters } from './model.ts';
import { Model1 } from './model1.ts';
import { Model2 } from './model2.ts';
import { Model3 } from './model3.ts';
import { Model4 } from './model4.ts';
import { Model5 } from './model5.ts';
import type { Pair } from './pair.ts';

const CLOSED_FORM = { '1': Model1, '2': Model2, hmm: Hmm };
const WITH_FERTILITY = { '3': Model3, '4': Model4, '5': Model5 };

export function hasFertility(name: ModelName): name is keyof typeof WITH_FERTILITY {
  return name in WITH_FERTILITY;
}

/** Models 3 to 5 climb from the HMM's alignment if the schedule has it, and otherwise from Model 2's. */
export function createModel(name: ModelName, pair: Pair, parameters: ModelParameters, settings: LadderSettings): Model {
  if (!hasFertility(name)) return new CLOSED_FORM[name](pair, parameters);
  const Guide = settings.schedule.some((step) => step.model === 'hmm') ? Hmm : Model2;
  return new WITH_FERTILITY[name](pair, parameters, { guide: new Guide(pair, parameters), pegging: settings.pegging });
}
