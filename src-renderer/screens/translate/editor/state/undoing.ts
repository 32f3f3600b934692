import { hasMovedOn, seenIn, stateOf } from '../../../../../src-shared/segment-change.ts';
import type { JobSegment } from '../../../../../src-shared/translation-job.ts';
import { Unreachable } from '../../../../api/client.ts';
import { countOf } from '../../../../text/format.ts';
import type { Step } from './history.ts';
import type { Session } from './session.ts';

export function undo(session: Session): void {
  const step = session.history.undo();
  if (step?.perform) step.perform(true);
  else if (step) travel(session, step, step.after, step.before, 'Undid');
  else session.notify({ message: 'There is nothing to undo.' });
}

export function redo(session: Session): void {
  const step = session.history.redo();
  if (step?.perform) step.perform(false);
  else if (step) travel(session, step, step.before, step.after, 'Redid');
  else session.notify({ message: 'There is nothing to redo.' });
}

/** What another window has changed since the step stays as it is. */
function travel(
  session: Session,
  { cut, label }: Step,
  from: JobSegment[],
  to: JobSegment[],
  did: 'Undid' | 'Redid',
): void {
  const restored = cut === undefined ? restore(session, from, to) : cutAgain(session, from, to, cut);
  if (restored.length === 0) {
    session.notify({
      message: `That cannot be ${did === 'Undid' ? 'undone' : 'redone'}: it has been changed in another window since.`,
    });
    return;
  }
  session.activate(restored[0].id);
  const left = to.length - restored.length;
  const exception = left > 0 ? `, except in ${countOf(left, 'segment')} that another window has changed since` : '';
  if (label) session.notify({ message: `${did} ${label}${exception}.` });
}

function restore(session: Session, from: JobSegment[], to: JobSegment[]): JobSegment[] {
  const restored = session.segments.moved(from, to);
  session.store(restored, 'undo');
  return restored;
}

function cutAgain(session: Session, from: JobSegment[], to: JobSegment[], at: number): JobSegment[] {
  const { segments, backend, outbox } = session;
  const isAsLeft = (segment: JobSegment): boolean => {
    const now = segments.get(segment.id);
    return segments.holds(segment) && !hasMovedOn(now, segment) && now.note === segment.note && !now.locked;
  };
  if (!from.every(isAsLeft)) return [];
  const recut = {
    seen: from.map(seenIn),
    restore: to.map((segment) => ({ ...stateOf(segment), kind: 'undo' as const })),
  };
  const [first, second] = to;
  segments.splice(from, to);
  for (const segment of to) session.touch(segment);
  outbox.run(async () => {
    try {
      await (second ? backend.split(first.id, at, second.id, recut) : backend.join(first.id, recut));
    } catch (error) {
      if (error instanceof Unreachable) throw error;
      session.notify({ message: (error as Error).message });
      session.follower.startOver();
    }
  });
  session.activeId = first.id;
  outbox.savePosition(first.id);
  return to;
}
