import { isConfirmed, type JobSegment } from '../../../../../src-shared/translation-job.ts';
import { Unreachable } from '../../../../api/client.ts';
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
    if (error instanceof Unreachable) throw error;
    session.notify({ message: (error as Error).message });
  }
}
