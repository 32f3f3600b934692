import type { CheckedSegment, QaReport, QaWarning } from '../../../src-shared/qa.ts';
import type { Segment } from '../../../src-shared/segment.ts';
import { settle } from '../../engine/qa/excuses.ts';
import type { OpenMemory } from '../open-memory.ts';

function texts({ id, source, target }: CheckedSegment): CheckedSegment {
  return { id, source, target };
}

async function check(
  memory: OpenMemory,
  job: number,
  segments: CheckedSegment[],
  others: CheckedSegment[],
): Promise<QaWarning[][]> {
  const settings = memory.store.translationJobs.settings(job);
  const dismissed = memory.store.dismissals.ofJob(job);
  const { ask, models } = memory.view(settings);
  const warnings = await settle(await memory.proofing.service.check(settings.direction, segments, others), (excuses) =>
    // With no index to be had, nothing is attested.
    models.state().canMatch || !models.state().halted ? ask('attested', excuses) : [],
  );
  return warnings.map((all, at) =>
    all.map((warning) =>
      dismissed.get(segments[at].id)?.has(warning.key) ? { ...warning, dismissed: true } : warning,
    ),
  );
}

/** The warnings that a segment would have with this target, which need not have been saved. */
export async function checkDraft(memory: OpenMemory, job: number, id: number, target: Segment): Promise<QaWarning[]> {
  const draft = { id, source: memory.store.segments.get(job, id).source, target };
  const [warnings] = await check(memory, job, [draft], memory.store.segments.sharingText(job, draft).map(texts));
  return warnings;
}

/** Checks every segment that is not locked, as it was last saved. */
export async function checkJob(memory: OpenMemory, job: number): Promise<QaReport> {
  const stored = memory.store.segments.ofJob(job);
  const all = stored.map((segment, at) => ({ ...texts(segment), number: at + 1 }));
  const open = all.filter((_, at) => !stored[at].locked);
  const found = await check(memory, job, open, all);
  return {
    checked: open.length,
    segments: open.flatMap((segment, at) => (found[at].length > 0 ? { ...segment, warnings: found[at] } : [])),
  };
}
