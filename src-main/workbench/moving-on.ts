import type { OpenMemory } from '../memory/open-memory.ts';
import { dateOrderFor } from './dates.ts';

/**
 * After a confirmation, lets the engine start on the `next` segment while the window is still drawing it. Gives the version
 * of the models in the job's direction, if those have been started.
 */
export function moveOn(open: OpenMemory, job: number, next?: number): string | undefined {
  const { store: memory } = open;
  const settings = memory.translationJobs.settings(job);
  const state = settings.direction === 'forward' ? open.models.state() : open.reverseState();
  const segment = next === undefined ? undefined : memory.segments.find(job, next);
  if (segment && state?.canTranslate && settings.machineTranslation) {
    // An engine that fails is heard of when the suggestions are asked for.
    open
      .view(settings)
      .ask('prepare', segment.source, dateOrderFor(memory, segment))
      .catch(() => {});
  }
  return state?.version;
}
