// What the user can ask of training, beyond what happens by itself.

import { UserError } from '../../../src-shared/errors.ts';
import type { AlignmentModel } from '../../../src-shared/models.ts';
import type { Activity } from '../../../src-shared/workspace.ts';
import type { DecoderName } from '../../engine/translator/systems.ts';
import type { Memory } from '../../store/memory.ts';
import { ALIGNMENT, MIN_TUNING_SIZE, TUNING } from '../models/settings.ts';
import type { TuningRequest } from '../models/training.ts';
import type { WithModels } from './keeper.ts';

/** Trains now, and from now on, with this alignment model. */
export function trainWith({ store, models }: WithModels, model: AlignmentModel): Promise<Activity> {
  store.settings.set(ALIGNMENT, model);
  return models.train();
}

export function tune({ store, models }: WithModels, request: TuningRequest): Promise<Activity> {
  const count = store.examples.count();
  if (count === 0) throw new UserError('empty', 'An empty memory cannot be tuned. Import some translations first.');
  if (!request.set && count < MIN_TUNING_SIZE) {
    const least = MIN_TUNING_SIZE.toLocaleString('en');
    throw new UserError(
      'empty',
      `A memory of under ${least} examples has too few to hold out. Tune it on a file instead.`,
      { least },
    );
  }
  return models.train(request);
}

/** Gives an engine its default weights again. They stand until the memory has doubled, or the user tunes. */
export function forgetTuning(memory: Memory, engine: DecoderName): void {
  memory.write(() => {
    memory.settings.set(TUNING, { ...memory.settings.get(TUNING), [engine]: { examples: memory.examples.count() } });
  });
}
