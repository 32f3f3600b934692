import { useEffect, useEffectEvent, useRef } from 'react';
import { severityOf } from '../../../../src-shared/qa.ts';
import { type Segment, sameSegment } from '../../../../src-shared/segment.ts';
import { useJobReport, useReportChange } from '../../../api/qa.ts';
import { useEditor } from '../editor/context.ts';

const PAUSE_MS = 200;

/** If more segments than this have changed, one check of the whole job is quicker than one for each. */
const MOST_SINGLE_CHECKS = 25;

/**
 * Keeps the QA signs of the grid true. A segment that has had one is checked again whenever its target changes, by
 * whatever means, and so is a segment whose warning is about it.
 */
export function useFreshSigns(): void {
  const { job, session } = useEditor();
  const { data: report, refetch } = useJobReport(job.id);
  const changeReport = useReportChange(job.id);
  /** The target with which each segment was last checked here. */
  const checked = useRef(new Map<number, Segment>()).current;

  const findStale = useEffectEvent((): number[] => {
    const { segments, warned } = session;
    const signed = report?.segments.filter(({ warnings }) => severityOf(warnings)) ?? [];
    for (const { id, target } of signed) if (!checked.has(id)) checked.set(id, target);
    const hasChanged = (id: number): boolean => {
      const target = checked.get(id);
      return segments.has(id) && !(target && sameSegment(target, segments.get(id).target));
    };
    const changed = new Set([...checked.keys(), ...warned.keys()].filter(hasChanged));
    const related = signed.filter(({ warnings }) => warnings.some(({ other }) => other && changed.has(other)));
    return [...new Set([...changed, ...related.map(({ id }) => id)])].filter((id) => segments.has(id));
  });

  const checkAgain = useEffectEvent(async (ids: number[]): Promise<void> => {
    const { segments, backend } = session;
    const due = ids.filter((id) => segments.has(id)).map((id) => segments.get(id));
    if (report && due.length > MOST_SINGLE_CHECKS) {
      await refetch({ throwOnError: true });
      for (const { id, target } of due) checked.set(id, target);
      return;
    }
    for (const segment of due) {
      const { id, target } = segment;
      const warnings = await backend.check(segment);
      checked.set(id, target);
      changeReport((old) => (old.id === id ? { ...old, target, warnings } : old));
      session.noteWarnings(id, warnings);
    }
  });

  useEffect(() => {
    let timer: ReturnType<typeof setTimeout>;
    // Checks take turns, so that an older answer cannot overwrite a newer one.
    let last = Promise.resolve();
    async function refresh(): Promise<void> {
      const stale = findStale();
      if (stale.length === 0) return;
      await session.outbox.flush();
      await checkAgain(stale);
    }
    const unsubscribe = session.subscribe(() => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        // The QA pane tells of a check that fails, and the next change tries again.
        last = last.then(refresh).catch(() => {});
      }, PAUSE_MS);
    });
    return () => {
      clearTimeout(timer);
      unsubscribe();
    };
  }, [session]);
}
