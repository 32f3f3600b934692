import type { Decision } from '../../../src-shared/review.ts';
import type { Segment } from '../../../src-shared/segment.ts';
import type { StoredFinding } from '../../store/job-reviews.ts';
import type { Memory } from '../../store/memory.ts';

export interface Edit {
  finding: number;
  proposed: Segment;
  decision: Decision;
}

/** What all of a job's returned files propose, by the segment that it concerns in the version in use. */
export class Edits {
  private readonly bySegment = new Map<number, Edit[]>();
  private readonly byFinding = new Map<number, Edit>();

  constructor(memory: Memory, findings: StoredFinding[]) {
    for (const { id, remark, decision } of findings) {
      if (!remark.sent || !remark.proposed) continue;
      const { successor, source: lost } = memory.versions.succession(remark.sent.segment);
      if (lost !== undefined) continue;
      const edit = { finding: id, proposed: remark.proposed, decision };
      this.byFinding.set(id, edit);
      this.bySegment.set(successor, [...(this.bySegment.get(successor) ?? []), edit]);
    }
  }

  of(segment: number, ...decisions: Decision[]): Edit[] {
    return this.bySegment.get(segment)?.filter(({ decision }) => decisions.includes(decision)) ?? [];
  }

  note(finding: number, decision: Decision): void {
    const edit = this.byFinding.get(finding);
    if (edit) edit.decision = decision;
  }
}
