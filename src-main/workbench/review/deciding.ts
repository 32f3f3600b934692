// The findings of a job's reviews as they stand, and the translator's decisions on them.

import {
  canAccept,
  type DecisionOrder,
  type DecisionReport,
  type ReviewFault,
  type ReviewFinding,
} from '../../../src-shared/review.ts';
import { type Segment, sameSegment } from '../../../src-shared/segment.ts';
import { changeBetween, hasMovedOn, isAt, mergedNote, seenIn } from '../../../src-shared/segment-change.ts';
import { isConfirmed, type JobSettings } from '../../../src-shared/translation-job.ts';
import { facing } from '../../../src-shared/view.ts';
import type { Acceptance, StoredFinding } from '../../store/job-reviews.ts';
import type { Memory } from '../../store/memory.ts';
import { type StoredSegment, shown } from '../../store/segment-rows.ts';
import { confirmSegment } from '../confirm.ts';
import { learn, unlearn } from '../learning.ts';
import { saveSegments } from '../segments.ts';
import { sighting } from '../superseded.ts';
import { Edits } from './edits.ts';

/** In the order in which they came, each with the faults that the job's present state adds. */
export function reviewFindings(memory: Memory, job: number): ReviewFinding[] {
  return memory.read(() => {
    memory.translationJobs.settings(job);
    const findings = memory.reviews.findings(job);
    const edits = new Edits(memory, findings);
    return findings.map((finding) => standing(memory, job, edits, finding));
  });
}

function standing(memory: Memory, job: number, edits: Edits, { id, remark, decision }: StoredFinding): ReviewFinding {
  const { sent, proposed } = remark;
  if (!sent) return { ...remark, id, decision };
  const { successor, source: lost } = memory.versions.succession(sent.segment);
  const now = memory.segments.find(job, successor);
  const faults: ReviewFault[] = [];
  let rivals: Segment[] | undefined;
  if (decision === 'undecided' && (proposed || remark.comments.length > 0)) {
    if (lost !== undefined) faults.push('gone');
    else if (!now || !sameSegment(now.source, sent.source)) faults.push('recut');
    else if (proposed) {
      const others = edits.of(now.id, 'undecided').filter((edit) => !sameSegment(edit.proposed, proposed));
      if (others.length > 0) {
        rivals = others.map((edit) => edit.proposed);
        faults.push('rival');
      }
      const isChanged = ![sent.target, proposed].some((target) => sameSegment(target, now.target));
      if (isChanged && !followsReviser(memory, job, now)) faults.push('both-changed');
      if (now.locked) faults.push('locked');
    }
  }
  const segment = now && { id: now.id, target: now.target };
  return { ...remark, id, decision, segment, rivals, faults: [...remark.faults, ...faults] };
}

/** Whether a segment has its target from a repetition whose edit was accepted, which is no change of the translator's. */
function followsReviser(memory: Memory, job: number, { origin, filledFrom = 0, target }: StoredSegment): boolean {
  const leader = origin === 'propagated' ? memory.segments.find(job, filledFrom) : undefined;
  return leader?.status === 'reviewed' && sameSegment(leader.target, target) && memory.reviews.hasAccepted(leader);
}

/** Takes the decisions in order, all or nothing. One that no longer fits its finding or its segment is passed over. */
export function decide(memory: Memory, job: number, orders: DecisionOrder[], author?: string): DecisionReport {
  return memory.translationJobs.change(job, (settings) => {
    const report: DecisionReport = { done: [], repetitions: 0, restored: {} };
    const edits = new Edits(memory, memory.reviews.findings(job));
    for (const { id, decision, over } of orders) {
      const finding = standing(memory, job, edits, memory.reviews.finding(job, id));
      if ((decision === 'undecided') === (finding.decision === 'undecided')) continue;
      let acceptance: Acceptance | undefined;
      if (decision === 'accepted') {
        const isSeen =
          over && finding.segment ? sameSegment(over, finding.segment.target) : finding.faults.length === 0;
        if (!canAccept(finding) || !isSeen) continue;
        acceptance = accept(memory, job, settings, edits, finding, author);
        report.repetitions += acceptance.after.length - 1;
      } else if (finding.decision === 'accepted') {
        const undone = memory.reviews.acceptance(id);
        if (!retract(memory, job, settings, undone, author)) continue;
        forgetPropagation(memory, edits, undone);
        report.restored[id] = undone.before[0].target;
      }
      memory.reviews.decide(id, decision, acceptance);
      edits.note(id, decision);
      report.done.push(id);
    }
    return report;
  });
}

/**
 * The edit is confirmed as reviewed, or is a draft if its tags need mending. Comments join the segment's note. A repetition
 * in which the reviser made the same edit is left to the decision on that, which may be to reject it.
 */
function accept(
  memory: Memory,
  job: number,
  settings: JobSettings,
  edits: Edits,
  finding: ReviewFinding,
  author?: string,
): Acceptance {
  const { proposed, comments, faults } = finding;
  const old = memory.segments.get(job, finding.segment?.id ?? 0);
  const { id } = old;
  const example = memory.examples.get(memory.segments.ties.lesson(old)?.example ?? 0);
  const taught = example && facing(settings.direction, example).target;
  const said = comments.map(({ author = 'Reviser', text }) => `${author}: ${text}`).join('\n');
  if (said) saveSegments(memory, job, [{ id, note: mergedNote('', old.note, said) }]);
  const change = proposed && { target: proposed, origin: 'typed' as const, match: null };
  let [before, after]: Acceptance['before'][] = [[], []];
  if (change && faults.includes('tags')) saveSegments(memory, job, [{ id, ...change, status: 'draft' }]);
  else if (change) {
    const spares = (repetition: StoredSegment): boolean =>
      edits.of(repetition.id, 'undecided', 'rejected').some((edit) => edit.proposed.text === change.target.text);
    ({ before, after } = confirmSegment(memory, job, id, { ...change, status: 'reviewed', author, spares }));
  }
  return {
    before: [shown(old), ...before.slice(1)],
    after: [shown(memory.segments.get(job, id)), ...after.slice(1)],
    taught,
  };
}

/** Puts the job and the memory back as they were before an acceptance, unless its segment has changed since. */
function retract(memory: Memory, job: number, settings: JobSettings, acceptance: Acceptance, author?: string): boolean {
  const { before, after, taught } = acceptance;
  const { now, seen } = sighting(memory, job, after[0].id, seenIn(after[0]));
  const isEdited = !sameSegment(before[0].target, after[0].target) || before[0].status !== after[0].status;
  if (!isAt(now, seen) || (isEdited && (hasMovedOn(now, seen) || now.locked))) return false;
  const hasTaught = isEdited && isConfirmed(after[0]);
  if (hasTaught && !taught) unlearn(memory, now, author);
  const changes = after.flatMap((segment, at) => {
    const change = changeBetween(segment, before[at]);
    return change ? { ...change, seen: seenIn(segment), kind: 'undo' as const } : [];
  });
  saveSegments(memory, job, changes, author);
  if (hasTaught && taught && !isConfirmed(before[0])) learn(memory, settings, { ...now, target: taught }, author);
  return true;
}

/** A repetition that followed an edit may since have taken one of its own. Undoing that must not bring the first back. */
function forgetPropagation(memory: Memory, edits: Edits, undone: Acceptance): void {
  for (const [at, follower] of undone.after.entries()) {
    if (at === 0) continue;
    for (const { finding } of edits.of(memory.versions.succession(follower.id).successor, 'accepted')) {
      const later = memory.reviews.acceptance(finding);
      if (!sameSegment(later.before[0].target, follower.target)) continue;
      const { target, status, origin, match } = undone.before[at];
      const before = later.before.with(0, { ...later.before[0], target, status, origin, match });
      memory.reviews.decide(finding, 'accepted', { ...later, before });
    }
  }
}
