import type { SegmentEdit } from '../../../../../src-shared/translation-job.ts';
import type { Session } from './session.ts';

/** Only the server knows the paragraph that a segment was cut from, so these wait for it. */
async function recut(session: Session, request: (id: number) => Promise<SegmentEdit & { at: number }>): Promise<void> {
  const { activeId: id, outbox } = session;
  if (!session.canEdit()) return;
  try {
    if (!(await outbox.flush())) throw outbox.error;
    const { before, after, at } = await request(id);
    session.history.record({ before, after, cut: at, label: after.length > 1 ? 'the split' : 'the join' });
    session.segments.splice(before, after);
    session.activate(id);
  } catch (error) {
    session.notify({ message: (error as Error).message });
  }
}

/** `at` is an offset in the source. */
export function splitActive(session: Session, at: number): Promise<void> {
  return recut(session, async (id) => ({ ...(await session.backend.split(id, at)), at }));
}

export function joinActive(session: Session): Promise<void> {
  return recut(session, (id) => session.backend.join(id));
}
