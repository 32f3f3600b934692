import { type Join, seenIn } from '../../../../../src-shared/segment-change.ts';
import type { JobSegment } from '../../../../../src-shared/translation-job.ts';
import type { Session } from './session.ts';

/** Only the server knows the paragraph that a segment was cut from, so these wait for it. */
async function recut(session: Session, request: () => Promise<Join>): Promise<void> {
  const { outbox, segments } = session;
  if (!session.canEdit()) return;
  const fail = (error: unknown): void => session.notify({ message: (error as Error).message });
  if (!(await outbox.flush())) return fail(outbox.error);
  const take = ({ before, after, at }: Join): void => {
    if (!before.every((segment) => segments.holds(segment))) return;
    session.history.record({ before, after, cut: at, label: after.length > 1 ? 'the split' : 'the join' });
    segments.splice(before, after);
    session.activate(after[0].id);
  };
  outbox.run(() => request().then(take, fail));
  await outbox.follow();
}

/** `at` is an offset in the source. */
export function splitActive(session: Session, at: number): Promise<void> {
  const { active, backend } = session;
  return recut(session, async () => ({
    ...(await backend.split(active.id, at, undefined, { seen: [seenIn(active)] })),
    at,
  }));
}

export function joinActive(session: Session): Promise<void> {
  const { active, segments, backend } = session;
  const place = segments.numberOf(active.id) - 1;
  const isSibling = ({ document, unit }: JobSegment): boolean => document === active.document && unit === active.unit;
  const halves = segments.ids.slice(place, place + 2).map((id) => segments.get(id));
  return recut(session, () => backend.join(active.id, { seen: halves.filter(isSibling).map(seenIn) }));
}
