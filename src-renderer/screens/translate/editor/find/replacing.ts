import { replaced } from '../../../../../src-shared/replacing.ts';
import { MAX_SEGMENT_LENGTH } from '../../../../../src-shared/segment.ts';
import type { JobSegment } from '../../../../../src-shared/translation-job.ts';
import { countOf } from '../../../../text/format.ts';
import { type Session, withTarget } from '../state/session.ts';
import type { Hit } from './query.ts';

export interface Replacing {
  after: JobSegment[];
  occurrences: number;
  /** The segments that have occurrences, but are left alone. */
  locked: number;
}

/** What replacing would do to these segments. */
export function planReplacing({ segments }: Session, ids: number[], hits: Map<number, Hit>): Replacing {
  const plan: Replacing = { after: [], occurrences: 0, locked: 0 };
  for (const id of ids) {
    const [segment, hit] = [segments.get(id), hits.get(id)];
    if (!hit || hit.targetText !== segment.target.text) continue;
    const target = replaced(segment.target, hit.target);
    if (target.text === segment.target.text || target.text.length > MAX_SEGMENT_LENGTH) continue;
    if (segment.locked) plan.locked++;
    else {
      plan.after.push(withTarget(segment, target));
      plan.occurrences += hit.target.length;
    }
  }
  return plan;
}

export function describeReplacing({ after, occurrences }: Replacing): string {
  return `${countOf(occurrences, 'occurrence')} in ${countOf(after.length, 'segment')}`;
}
