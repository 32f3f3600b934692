import { UserError } from '../../src-shared/errors.ts';
import type { OutsideEngine, OutsideSuggestion } from '../../src-shared/outside.ts';
import type { Segment } from '../../src-shared/segment.ts';
import { facing, type MemoryView } from '../../src-shared/view.ts';
import type { OpenMemory } from '../memory/open-memory.ts';
import { suggestOutside } from '../memory/outside/translate.ts';
import { noteOffer, type Place } from './effort.ts';

/** For text that the user has typed. */
export function outsideForText(
  open: OpenMemory,
  engine: OutsideEngine,
  view: MemoryView,
  source: Segment,
  signal: AbortSignal,
): Promise<OutsideSuggestion> {
  const { languages, translationJobs } = open.store;
  const kept = translationJobs.keptFromMachines();
  return suggestOutside(source, {
    engine,
    languages: facing(view.direction, languages),
    ask: open.view(view).ask,
    kept,
    signal,
  });
}

/** The job's settings and the segment's text are read here, whatever a window believes them to be. */
export async function outsideForSegment(
  open: OpenMemory,
  engine: OutsideEngine,
  place: Place,
  signal: AbortSignal,
): Promise<OutsideSuggestion> {
  const settings = open.store.translationJobs.settings(place.job);
  if (!settings.machineTranslation) throw new UserError('not-allowed', 'This job forbids machine translation.');
  const { source, locked } = open.store.segments.get(place.job, place.segment);
  if (locked) throw new UserError('not-allowed', 'A locked segment is not sent to an outside engine.');
  const suggestion = await outsideForText(open, engine, settings, source, signal);
  noteOffer(open.store, place, 'outside', suggestion);
  return suggestion;
}
