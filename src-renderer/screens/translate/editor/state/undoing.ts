import { isConfirmed, type JobSegment, stateOf } from '../../../../../src-shared/translation-job.ts';
import { UNREACHABLE } from '../../../../api/client.ts';
import { toNotation } from '../../../../text/tag-notation.ts';
import { teach } from './confirming.ts';
import type { Step } from './history.ts';
import type { Session } from './session.ts';

export function undo(session: Session): void {
  const step = session.history.undo();
  if (step) restore(session, step, step.after, step.before);
  if (!step || step.label) session.notify({ message: step ? `Undid ${step.label}.` : 'There is nothing to undo.' });
}

export function redo(session: Session): void {
  const step = session.history.redo();
  if (step) restore(session, step, step.before, step.after);
  if (!step || step.label) session.notify({ message: step ? `Redid ${step.label}.` : 'There is nothing to redo.' });
}

function restore(session: Session, { cut }: Step, from: JobSegment[], to: JobSegment[]): void {
  if (cut !== undefined) {
    session.segments.splice(from, to);
    session.outbox.run(() => cutAgain(session, to, cut));
    session.activeId = to[0].id;
    session.outbox.savePosition(to[0].id);
  }
  session.store(to);
  // The memory has the last translation that was confirmed, which this may no longer be.
  for (const segment of to) {
    const learned = session.learned.get(segment.id);
    const isStale = learned && toNotation(learned) !== toNotation(segment.target);
    if (isStale && isConfirmed(segment) && !segment.locked) teach(session, segment);
  }
  session.activate(to[0].id);
}

async function cutAgain(session: Session, [first, second]: JobSegment[], at: number): Promise<void> {
  const { backend } = session;
  try {
    await (second ? backend.split(first.id, at, second.id) : backend.join(first.id));
  } catch (error) {
    if ((error as Error).message === UNREACHABLE) throw error;
    session.notify({ message: (error as Error).message });
  }
}

/** Takes the segments as the server has them, after it has changed many. That can be undone if they are the same ones. */
export async function reload(session: Session, label: string): Promise<void> {
  const { segments, outbox, history } = session;
  if (!(await outbox.flush())) return;
  const asked = new Map(segments.all().map((segment) => [segment.id, segment]));
  const loaded = await session.backend.load();
  // What was typed while they were on their way is newer.
  const fresh = loaded.map((each) => (segments.get(each.id) === asked.get(each.id) ? each : segments.get(each.id)));
  const stateText = (segment: JobSegment): string =>
    JSON.stringify({ ...stateOf(segment), target: toNotation(segment.target) });
  if (
    fresh.length === segments.ids.length &&
    fresh.every(({ id, source }) => segments.get(id)?.source.text === source.text)
  ) {
    const after = fresh.filter((segment) => stateText(segment) !== stateText(segments.get(segment.id)));
    if (after.length > 0) history.record({ before: after.map(({ id }) => segments.get(id)), after, label });
    for (const segment of after) segments.put(segment);
  } else if (fresh.length > 0) {
    history.clear();
    segments.reset(fresh);
    if (!segments.has(session.activeId)) session.activeId = fresh[0].id;
  }
  session.emit();
}
