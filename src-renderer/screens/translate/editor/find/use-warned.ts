import { useEffect, useMemo, useState } from 'react';
import { type Severity, severityOf } from '../../../../../src-shared/qa.ts';
import { useJobReport } from '../../../../api/qa.ts';
import { useFreshSigns } from '../../qa/use-fresh-signs.ts';
import { useEditor } from '../context.ts';

/**
 * The segments that had a warning in the last QA of the job, and still have. The job is checked anew each time that
 * they become wanted, and `checks` counts those times.
 */
export function useWarned(isWanted: boolean): { warned: Map<number, Severity>; checks: number } {
  const { job, session } = useEditor();
  const { data, refetch, isFetching } = useJobReport(job.id);
  const [checks, setChecks] = useState(0);
  useFreshSigns();
  useEffect(() => {
    if (!isWanted) return;
    void session.whenSaved(async () => {
      const { error } = await refetch();
      if (error) session.notify({ message: error.message });
      setChecks((count) => count + 1);
    });
  }, [session, refetch, isWanted]);
  // A new report also covers what was found on confirming.
  useEffect(() => {
    if (!isFetching) return;
    session.warned.clear();
    session.emit();
  }, [session, isFetching]);
  const warned = useMemo(() => {
    const open = new Map<number, Severity>();
    for (const { id, warnings } of data?.segments ?? []) {
      const severity = severityOf(warnings);
      if (severity) open.set(id, severity);
    }
    return open;
  }, [data]);
  return { warned, checks };
}
