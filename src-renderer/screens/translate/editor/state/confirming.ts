import { isGrave, type QaWarning } from '../../../../../src-shared/qa.ts';
import { isBlank, type JobSegment, type SegmentEdit, stateOf } from '../../../../../src-shared/translation-job.ts';
import { Unreachable } from '../../../../api/client.ts';
import { countOf } from '../../../../text/format.ts';
import type { Step } from './history.ts';
import { saveWhatRemains } from './reloading.ts';
import { isDone } from './segment-list.ts';
import type { Session } from './session.ts';

/** Confirms the active segment without waiting for the server. Says whether there was anything to confirm. */
export function confirmActive(session: Session, status: 'confirmed' | 'reviewed'): boolean {
  const before = session.active;
  if (before.locked) return true;
  if (isBlank(before.target)) {
    session.notify({ message: 'There is no translation to confirm yet.' });
    return false;
  }
  const step: Step = { before: [before], after: [{ ...before, status }] };
  session.history.record(step);
  session.touch(step.after[0]);
  teach(session, step.after[0], step);
  return true;
}

/** The segment to go to after this one. A repetition that its confirmation is about to fill is passed over. */
export function nextToDo({ segments, active }: Session, propagates: boolean): number | undefined {
  const willBeFilled = ({ source, target, key }: JobSegment): boolean =>
    propagates && isBlank(target) && key === active.key && source.text === active.source.text;
  return segments.findAfter(active.id, (segment) => !isDone(segment) && !willBeFilled(segment));
}

/** Sends a confirmed segment to the memory. Given the step that confirmed it, its repetitions may follow. */
export function teach(session: Session, segment: JobSegment, step?: Step): void {
  const { backend, outbox, segments } = session;
  const sentAt = segments.changes;
  const isUnchanged = (id: number): boolean => segments.has(id) && (session.touched.get(id) ?? 0) <= sentAt;
  session.learning++;
  session.learned.set(segment.id, segment.target);
  outbox.run(async () => {
    try {
      const edit = await backend.confirm(segment, step ? undefined : false);
      if (step) takeRepetitions(session, edit, step, isUnchanged);
    } catch (error) {
      if (error instanceof Unreachable) throw error;
      await keepAsDraft(session, segment, error as Error);
    }
    await backend.refresh();
    session.learning--;
    session.emit();
    // The QA pane tells of a check that fails.
    backend.check(segment).then(
      (warnings) => takeWarnings(session, segment.id, warnings),
      () => {},
    );
  });
  session.emit();
}

/** The translator has moved on by now, and must not miss a wrong number or a lost tag. */
function takeWarnings(session: Session, id: number, warnings: QaWarning[]): void {
  session.noteWarnings(id, warnings);
  const grave = warnings.find(isGrave);
  if (!grave || !session.segments.has(id)) return;
  const action = { label: 'Go back', run: () => session.segments.has(id) && session.activate(id) };
  session.notify({ message: `Segment ${session.segments.numberOf(id)}: ${grave.message}`, action, isBrief: true });
}

async function keepAsDraft(session: Session, segment: JobSegment, { message }: Error): Promise<void> {
  const draft: JobSegment = { ...segment, status: 'draft' };
  if (!(await saveWhatRemains(session, [stateOf(draft)]))) return;
  if (session.segments.get(segment.id) === segment) session.segments.put(draft);
  session.learned.delete(segment.id);
  session.notify({ message: `Segment ${session.segments.numberOf(segment.id)} is kept as a draft. ${message}` });
}

/** A repetition that the user has changed meanwhile stays as it is: its own save follows. */
function takeRepetitions(session: Session, edit: SegmentEdit, step: Step, isUnchanged: (id: number) => boolean): void {
  const [before, after] = [edit.before, edit.after].map((all) => all.slice(1).filter(({ id }) => isUnchanged(id)));
  if (after.length === 0) return;
  const repetitions = countOf(after.length, 'repetition');
  step.before = [...step.before, ...before];
  step.after = [...step.after, ...after];
  step.label = `the confirmation and its ${repetitions}`;
  if (step.isUndone) {
    session.store(before);
    return;
  }
  for (const segment of after) session.segments.put(segment);
  session.offerUndo(`The translation also went into ${repetitions}.`, { before, after });
}
