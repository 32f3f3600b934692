import type { QaFix, QaWarning } from '../../../../src-shared/qa.ts';
import { replaced } from '../../../../src-shared/replacing.ts';
import type { Segment } from '../../../../src-shared/segment.ts';
import { countOf } from '../../../text/format.ts';
import { type Session, withTarget } from '../editor/state/session.ts';

/** Warnings of one segment, and the target's text that they were found in. */
export interface Findings {
  id: number;
  text?: string;
  warnings: QaWarning[];
}

export function isFixable({ fixes, dismissed }: QaWarning): boolean {
  return fixes !== undefined && !dismissed;
}

/** Of two fixes that overlap, the later waits for the next check. */
export function fixed(target: Segment, warnings: QaWarning[]): Segment {
  const kept: QaFix[] = [];
  const all = warnings.filter(isFixable).flatMap(({ fixes = [] }) => fixes);
  for (const fix of all.sort((a, b) => a.start - b.start)) if (fix.start >= (kept.at(-1)?.end ?? 0)) kept.push(fix);
  return replaced(target, kept);
}

/** One step to undo. A segment that is locked, or has been edited since it was checked, is left alone. */
export function applyFixes(session: Session, findings: Findings[]): void {
  const after = findings.flatMap(({ id, text, warnings }) => {
    const segment = session.segments.has(id) && session.segments.get(id);
    const isAsChecked = segment && !segment.locked && segment.target.text === text;
    return isAsChecked && warnings.some(isFixable) ? withTarget(segment, fixed(segment.target, warnings)) : [];
  });
  if (after.length === 0) return;
  const count = countOf(after.length, 'segment');
  session.change(after, { label: `the fixes in ${count}` });
  if (after.some(({ id }) => id !== session.activeId)) session.offerUndo(`Fixed ${count}.`, session.history.last);
}
