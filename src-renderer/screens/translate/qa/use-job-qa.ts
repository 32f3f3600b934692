import { useMemo, useState } from 'react';
import type { TranslationJob } from '../../../../src-shared/translation-job.ts';
import { useDismissal, useJobReport, useKeepWord } from '../../../api/qa.ts';
import { useEditor } from '../editor/context.ts';
import { useHandlers } from '../editor/keys/use-commands.ts';
import { applyFixes } from './fixing.ts';
import { type ReportRow, rowsOf } from './report-rows.ts';

interface JobQa {
  phase: 'closed' | 'running' | 'shown';
  rows: ReportRow[];
  /** How many segments were checked. */
  checked: number;
  /** Of the check itself, and of what was done about a warning. */
  error: Error | null;
  actionError: Error | null;
  run(): Promise<void>;
  close(): void;
  toggle(some: ReportRow[]): void;
  fix(some: ReportRow[]): void;
  keepWord(word: string): void;
}

/** The QA of a whole job. It handles the command `runQa`. `saveDrafts` ends once the server has every draft. */
export function useJobQa(job: TranslationJob, saveDrafts: () => Promise<unknown>): JobQa {
  const report = useJobReport(job.id);
  const dismissal = useDismissal(job.id);
  const keeping = useKeepWord(job);
  const { session } = useEditor();
  const [phase, setPhase] = useState<JobQa['phase']>('closed');
  const rows = useMemo(() => (report.data ? rowsOf(report.data) : []), [report.data]);

  async function run(): Promise<void> {
    setPhase('running');
    // The editor says so itself if a draft cannot be saved.
    await Promise.allSettled([saveDrafts()]);
    await report.refetch();
    setPhase((now) => (now === 'running' ? 'shown' : now));
  }
  useHandlers({ runQa: () => void run() });

  function toggle(some: ReportRow[]): void {
    const warnings = some.map(({ segment, warning }) => ({ segment: segment.id, key: warning.key }));
    dismissal.mutate({ warnings, dismissed: !some[0].warning.dismissed });
  }
  function fix(some: ReportRow[]): void {
    const bySegment = [...Map.groupBy(some, ({ segment }) => segment)];
    applyFixes(
      session,
      bySegment.map(([{ id, target }, own]) => ({
        id,
        text: target.text,
        warnings: own.map(({ warning }) => warning),
      })),
    );
    void run();
  }
  return {
    phase,
    rows,
    checked: report.data?.checked ?? 0,
    error: report.error,
    actionError: dismissal.error ?? keeping.error,
    run,
    close: () => setPhase('closed'),
    toggle,
    fix,
    keepWord: keeping.mutate,
  };
}
