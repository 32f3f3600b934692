import { UserError } from '../../../src-shared/errors.ts';

/** The models, in the order in which they can be trained. */
export const LADDER = ['1', '2', 'hmm', '3', '4', '5'] as const;
export type ModelName = (typeof LADDER)[number];

export interface Step {
  model: ModelName;
  iterations: number;
}

export interface LadderSettings {
  schedule: Step[];
  /** Above Model 1, count from each pair's best alignment alone. Model 1 starts with all alignments equal. */
  viterbi: boolean;
  /** Let Models 3 to 5 also climb with each plausible link held fixed. */
  pegging: boolean;
}

const USUAL_ITERATIONS: Record<ModelName, number> = { 1: 5, 2: 5, hmm: 5, 3: 3, 4: 3, 5: 3 };
const MOST_ITERATIONS = 100;

/** The usual way up to a model: through the HMM, unless Model 2 itself is wanted. */
export function usualSchedule(top: ModelName): Step[] {
  const models = LADDER.slice(0, LADDER.indexOf(top) + 1).filter((model) => model !== '2' || top === '2');
  return models.map((model) => ({ model, iterations: USUAL_ITERATIONS[model] }));
}

/** Reads `1-2-3-4-5` or `1:5,hmm:5,3:3,4:3`: models, each with its number of iterations or else the usual one. */
export function parseSchedule(text: string): Step[] {
  const refuse = (cause: string): never => {
    throw new UserError('invalid', `The schedule "${text}" ${cause}. Write it like 1-2-3-4-5 or 1:5,hmm:5,3:3,4:3.`, {
      name: text,
    });
  };
  const steps = text.split(/[,-]/).map((part): Step => {
    const [, name, count] = /^\s*(\w+)\s*(?::\s*(\d+)\s*)?$/.exec(part.toLowerCase()) ?? [];
    const model = LADDER.find((known) => known === name) ?? refuse(`has "${part}" where a model should be`);
    const iterations = count === undefined ? USUAL_ITERATIONS[model] : Number(count);
    if (iterations < 1 || iterations > MOST_ITERATIONS)
      refuse(`must give each model 1 to ${MOST_ITERATIONS} iterations`);
    return { model, iterations };
  });
  if (steps[0].model !== '1') refuse('must start with Model 1');
  for (let at = 1; at < steps.length; at++) {
    const [before, model] = [steps[at - 1].model, steps[at].model];
    if (LADDER.indexOf(model) <= LADDER.indexOf(before)) refuse(`must follow the order ${LADDER.join(', ')}`);
    if (model === '5' && before !== '4') refuse('needs Model 4 before Model 5');
  }
  return steps;
}

/** The part of a schedule that ends with `top`. */
export function scheduleUpTo(schedule: readonly Step[], top: ModelName): Step[] {
  const end = schedule.findIndex((step) => step.model === top);
  if (end < 0)
    throw new UserError('invalid', `The schedule does not train model ${top}. Add it, or choose one that it trains.`, {
      model: top,
    });
  return schedule.slice(0, end + 1);
}
