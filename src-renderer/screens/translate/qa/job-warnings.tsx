import { EyeOff, RefreshCw } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import type { TranslationJob } from '../../../../src-shared/translation-job.ts';
import { facing } from '../../../../src-shared/view.ts';
import { useMemory } from '../../../api/memory.ts';
import { useDismissal, useJobReport } from '../../../api/qa.ts';
import { Button } from '../../../components/button.tsx';
import { Chips } from '../../../components/chips.tsx';
import { Failure, Notice, Waiting } from '../../../components/feedback.tsx';
import { countOf } from '../../../text/format.ts';
import { Drawer } from '../aids/drawer.tsx';
import { useHandlers } from '../editor/keys/use-commands.ts';
import { ReportList } from './report-list.tsx';
import { GROUPS, type Group, inGroup, type ReportRow, rowsOf } from './report-rows.ts';
import { CHECK_NAMES } from './warning.tsx';

const GROUP_NAMES = { ...CHECK_NAMES, empty: 'No translation', dismissed: 'Dismissed' };

interface Props {
  job: TranslationJob;
  /** Ends once the server has every draft. */
  saveDrafts(): Promise<unknown>;
  onGoTo(segment: number): void;
  /** Gives the focus back to the target. */
  onLeave(): void;
}

/** Shows nothing until the command `runQa`, which checks the whole job and puts the focus in the list. */
export function JobWarnings({ job, saveDrafts, onGoTo, onLeave }: Props): ReactNode {
  const languages = facing(job.settings.direction, useMemory().languages);
  const report = useJobReport(job.id);
  const dismissal = useDismissal(job.id);
  const [phase, setPhase] = useState<'closed' | 'running' | 'shown'>('closed');
  const [chosen, setChosen] = useState<Group>();
  const [visited, setVisited] = useState<number>();
  const rows = useMemo(() => (report.data ? rowsOf(report.data) : []), [report.data]);

  async function run(): Promise<void> {
    setPhase('running');
    // The editor says so itself if a draft cannot be saved.
    await Promise.allSettled([saveDrafts()]);
    await report.refetch();
    setPhase((now) => (now === 'running' ? 'shown' : now));
  }
  useHandlers({ runQa: () => void run() });
  if (phase === 'closed') return null;

  function close(): void {
    setPhase('closed');
    setVisited(undefined);
    onLeave();
  }
  function toggle(some: ReportRow[]): void {
    const warnings = some.map(({ segment, warning }) => ({ segment: segment.id, key: warning.key }));
    dismissal.mutate({ warnings, dismissed: !some[0].warning.dismissed });
  }
  const options = GROUPS.map((id) => ({ id, text: GROUP_NAMES[id], count: inGroup(rows, id).length })).filter(
    ({ count }) => count > 0,
  );
  const group = options.find(({ id }) => id === chosen)?.id;
  const shown = inGroup(rows, group);
  const isShown = phase === 'shown' && !report.error;
  const checked = countOf(report.data?.checked ?? 0, 'segment');
  const empty = inGroup(rows, 'empty').length;
  const tools = (
    <>
      <span className="caption grow" role="status">
        {isShown && `${countOf(inGroup(rows, undefined).length, 'warning')} in ${checked}`}
      </span>
      {isShown && group && (
        <Button variant="quiet" icon={EyeOff} onPress={() => toggle(shown)}>
          {group === 'dismissed' ? 'Restore these' : 'Dismiss these'}
        </Button>
      )}
      <Button variant="quiet" icon={RefreshCw} onPress={run}>
        Check again
      </Button>
    </>
  );
  return (
    <Drawer title="QA of the job" tools={tools} onClose={close}>
      <Failure error={report.error ?? dismissal.error} />
      {phase === 'running' && <Waiting>Checking</Waiting>}
      {isShown && options.length > 0 && (
        <Chips<Group> label="Kinds of warning" options={options} chosen={group} onChoose={setChosen} />
      )}
      {isShown && (
        <ReportList
          rows={shown}
          languages={languages}
          from={visited}
          onToggle={(row) => toggle([row])}
          onOpen={({ segment }) => {
            setVisited(segment.number);
            onGoTo(segment.id);
          }}
        >
          <Notice tone={empty > 0 ? 'info' : 'good'}>
            No warnings. {empty > 0 && `${countOf(empty, 'segment has', 'segments have')} no translation yet.`}
          </Notice>
        </ReportList>
      )}
    </Drawer>
  );
}
