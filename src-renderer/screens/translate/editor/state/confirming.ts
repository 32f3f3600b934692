import { isGrave, type QaWarning } from '../../../../../src-shared/qa.ts';
import { sameSegment } from '../../../../../src-shared/segment.ts';
import {
  type Confirmed,
  type DraftUpdate,
  type SegmentChange,
  type SegmentEdit,
  seenIn,
} from '../../../../../src-shared/segment-change.ts';
import { confirmedStatus, isBlank, isConfirmed, type JobSegment } from '../../../../../src-shared/translation-job.ts';
import { Unreachable } from '../../../../api/client.ts';
import { countOf } from '../../../../text/format.ts';
import type { Step } from './history.ts';
import type { Edit } from './outbox.ts';
import { isDone } from './segment-list.ts';
import { type Session, withTarget } from './session.ts';

/**
 * Confirms the active segment without waiting for the server. Says whether there was anything to confirm. `next` is the
 * segment that the user is about to go to.
 */
export function confirmActive(session: Session, status: 'confirmed' | 'reviewed', next?: number): boolean {
  const before = session.active;
  if (before.locked) return true;
  if (isBlank(before.target)) {
    session.notify({ message: 'There is no translation to confirm yet.' });
    return false;
  }
  const step: Step = { before: [before], after: [{ ...before, status: confirmedStatus(before, status) }] };
  session.history.record(step);
  if (step.after[0].status !== before.status) session.touch(step.after[0]);
  teach(session, status, step, next);
  return true;
}

/** The segment to go to after this one. A repetition that its confirmation is about to fill is passed over. */
export function nextToDo({ segments, active }: Session, propagates: boolean): number | undefined {
  const willBeFilled = ({ source, target, key }: JobSegment): boolean =>
    propagates && isBlank(target) && key === active.key && source.text === active.source.text;
  return segments.findAfter(active.id, (segment) => !isDone(segment) && !willBeFilled(segment));
}

/** Sends the segment that a step has confirmed to the memory. Its repetitions may follow. */
function teach(session: Session, status: 'confirmed' | 'reviewed', step: Step, next?: number): void {
  const { backend, outbox, segments } = session;
  const [segment] = step.after;
  const sentAt = segments.changes;
  session.learning++;
  const confirmation = { id: segment.id, status, seen: seenIn(segment) };
  let edit: Confirmed | undefined;
  async function carry(changes: SegmentChange[]): Promise<boolean> {
    // Whatever has gone wrong is dealt with when the two are sent apart.
    edit = await backend.confirm({ ...confirmation, changes, next }).catch(() => undefined);
    return edit !== undefined;
  }
  async function send(): Promise<void> {
    try {
      edit ??= await backend.confirm({ ...confirmation, next });
      if (edit.after.length > 0) takeRepetitions(session, edit, step, sentAt);
      else giveUp(session, step, 'was not confirmed, since it had changed meanwhile.');
    } catch (error) {
      if (error instanceof Unreachable) throw error;
      giveUp(
        session,
        step,
        `is kept as ${isConfirmed(step.before[0]) ? 'it was' : 'a draft'}. ${(error as Error).message}`,
      );
    }
    session.taught = edit?.version;
    session.learning--;
    session.emit();
    void followUp(session, segment);
  }
  outbox.run(send, { unsent: { confirmation }, carry });
  session.emit();
}

/** All that a confirmation brings but the next suggestions, which it would hold up. */
async function followUp(session: Session, segment: JobSegment): Promise<void> {
  const { backend, taught } = session;
  await backend.refresh();
  if (session.taught === taught) session.taught = undefined;
  session.emit();
  // The QA pane tells of a check that fails.
  backend.check(segment).then(
    (warnings) => takeWarnings(session, segment, warnings),
    () => {},
  );
  // An offer that fails to come loses nothing.
  backend.correctedDrafts(segment.id).then(
    (updates) => session.warned.get(segment.id) !== 'grave' && offerUpdates(session, updates),
    () => {},
  );
}

/** The translator has moved on by now, and must not miss a wrong number or a lost tag. */
function takeWarnings(session: Session, { id, target }: JobSegment, warnings: QaWarning[]): void {
  if (!session.segments.has(id) || !sameSegment(session.segments.get(id).target, target)) return;
  session.noteWarnings(id, warnings);
  const grave = warnings.find(isGrave);
  if (!grave) return;
  const action = { label: 'Go back', run: () => session.segments.has(id) && session.activate(id) };
  session.notify({ message: `Segment ${session.segments.numberOf(id)}: ${grave.message}`, action, isBrief: true });
}

/** Offers to take a correction into the other drafts. Those that have changed by the time of the answer are left alone. */
function offerUpdates(session: Session, updates: DraftUpdate[]): void {
  const { segments } = session;
  const due = (): Edit[] =>
    updates.flatMap(({ id, before, after }): Edit[] => {
      const draft = segments.has(id) ? segments.get(id) : undefined;
      if (draft?.status !== 'draft' || draft.locked || !sameSegment(draft.target, before)) return [];
      return [[draft, withTarget(draft, after, draft.origin === 'machine' ? { origin: 'machine' } : undefined)]];
    });
  function run(): void {
    const edits = due();
    if (edits.length === 0) return;
    const [before, after] = [0, 1].map((side) => edits.map((edit) => edit[side]));
    const drafts = countOf(after.length, 'draft');
    session.change(after, { label: `the update of ${drafts}` });
    session.offerUndo(`Your correction went into ${drafts}.`, { before, after });
    session.field?.focus();
  }
  const count = due().length;
  const named = new Set(updates.flatMap(({ words }) => words.map(({ was, target }) => `“${was}” to “${target}”`)));
  if (count > 0)
    session.notify({
      message: `Your correction of ${[...named].join(' and ')} also fits ${countOf(count, 'draft')}.`,
      action: { label: 'Update', run },
    });
}

/** Its text has been saved before, so only its status goes back. */
function giveUp(session: Session, step: Step, outcome: string): void {
  const { segments } = session;
  const [before] = step.before;
  step.after = step.before;
  session.follower.startOver();
  if (segments.has(before.id)) session.notify({ message: `Segment ${segments.numberOf(before.id)} ${outcome}` });
}

/** A repetition that the user has changed since `sentAt` is put back as it was, and then its own save follows. */
function takeRepetitions(session: Session, edit: SegmentEdit, step: Step, sentAt: number): void {
  const { segments } = session;
  const edits = edit.after.map((after, index): Edit => [edit.before[index], after]).slice(1);
  const isTaken = ([, after]: Edit): boolean => !step.isUndone && !session.isTouched(after.id, sentAt);
  const spared = edits.filter((one) => !isTaken(one));
  if (spared.length > 0) session.outbox.takeBack(spared.map(([before, after]) => [after, before]));
  const taken = edits.filter(isTaken);
  if (taken.length === 0) return;
  const [before, after] = [0, 1].map((side) => taken.map((one) => one[side]));
  const repetitions = countOf(after.length, 'repetition');
  step.before = [...step.before, ...before];
  step.after = [...step.after, ...after];
  step.label = `the confirmation and its ${repetitions}`;
  for (const { id, target, status, origin, match } of after.filter((segment) => segments.holds(segment))) {
    segments.put({ ...segments.get(id), target, status, origin, match });
  }
  session.offerUndo(`The translation also went into ${repetitions}.`, { before, after });
}
