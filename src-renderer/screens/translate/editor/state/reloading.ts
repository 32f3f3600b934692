import { type JobSegment, type SegmentChange, stateOf } from '../../../../../src-shared/translation-job.ts';
import { Unreachable } from '../../../../api/client.ts';
import { toNotation } from '../../../../text/tag-notation.ts';
import type { Session } from './session.ts';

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

/**
 * Saves changes. Those to segments that the job no longer has would be refused for ever, so they go back to the user,
 * and the answer is false.
 */
export async function saveWhatRemains(session: Session, changes: SegmentChange[]): Promise<boolean> {
  const { backend, notify } = session;
  try {
    await backend.save(changes);
    return true;
  } catch (error) {
    if (error instanceof Unreachable) throw error;
    const ids = new Set((await backend.load()).map(({ id }) => id));
    const orphans = changes.filter(({ id }) => !ids.has(id));
    if (orphans.length === 0) throw error;
    const others = changes.filter(({ id }) => ids.has(id));
    if (others.length > 0) await backend.save(others);
    const text = orphans.map(({ target }) => target?.text).join('\n');
    notify({
      message: `The job was cut anew in another window, so this has no segment to go into: ${text}`,
      action: { label: 'Copy it', run: () => void navigator.clipboard.writeText(text) },
    });
    reload(session, 'the changes from another window').catch(({ message }) => notify({ message }));
    return false;
  }
}
