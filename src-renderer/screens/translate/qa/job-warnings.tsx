import { Download, EyeOff, RefreshCw, Regex, Wrench } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { CHECK_NAMES } from '../../../../src-shared/qa.ts';
import type { TranslationJob } from '../../../../src-shared/translation-job.ts';
import { facing } from '../../../../src-shared/view.ts';
import { useMemory } from '../../../api/memory.ts';
import { useExportQaReport } from '../../../api/qa.ts';
import { Button, IconButton } from '../../../components/button.tsx';
import { Chips } from '../../../components/chips.tsx';
import { Failure, Notice, Waiting } from '../../../components/feedback.tsx';
import { countOf } from '../../../text/format.ts';
import { Drawer } from '../aids/drawer.tsx';
import { useCommands } from '../editor/keys/use-commands.ts';
import { isFixable } from './fixing.ts';
import { ReportList } from './report-list.tsx';
import { GROUPS, type Group, inGroup } from './report-rows.ts';
import { useJobQa } from './use-job-qa.ts';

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
  const qa = useJobQa(job, saveDrafts);
  const exporting = useExportQaReport(job.id, saveDrafts);
  const commands = useCommands();
  const { phase, rows, run, toggle, fix } = qa;
  const [chosen, setChosen] = useState<Group>();
  const [visited, setVisited] = useState<number>();
  if (phase === 'closed') return null;

  function close(): void {
    qa.close();
    setVisited(undefined);
    onLeave();
  }
  const options = GROUPS.map((id) => ({ id, text: GROUP_NAMES[id], count: inGroup(rows, id).length })).filter(
    ({ count }) => count > 0,
  );
  const group = options.find(({ id }) => id === chosen)?.id;
  const shown = inGroup(rows, group);
  const isShown = phase === 'shown' && !qa.error;
  const checked = countOf(qa.checked, 'segment');
  const empty = inGroup(rows, 'empty').length;
  const unknown = inGroup(rows, 'spelling').length;
  const apart = unknown + empty > 0 ? ', besides spelling and empty segments' : '';
  const fixable = shown.filter(({ warning }) => isFixable(warning));
  const tools = (
    <>
      <span className="caption grow" role="status">
        {isShown && `${countOf(inGroup(rows, undefined).length, 'warning')} in ${checked}${apart}`}
      </span>
      {isShown && fixable.length > 0 && (
        <Button variant="quiet" icon={Wrench} onPress={() => fix(fixable)}>
          Fix {countOf(fixable.length, 'warning')}
        </Button>
      )}
      {isShown && group && (
        <Button variant="quiet" icon={EyeOff} onPress={() => toggle(shown)}>
          {group === 'dismissed' ? 'Restore these' : 'Dismiss these'}
        </Button>
      )}
      <Button variant="quiet" icon={RefreshCw} onPress={run}>
        Check again
      </Button>
      <IconButton icon={Regex} label="Your QA patterns…" onPress={() => commands.run('qaPatterns')} />
      <IconButton
        icon={Download}
        label="Export the QA report"
        isPending={exporting.isPending}
        onPress={() => exporting.mutate()}
      />
    </>
  );
  return (
    <Drawer title="QA of the job" tools={tools} onClose={close}>
      <Failure error={qa.error ?? qa.actionError ?? exporting.error} />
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
          onKeepWord={qa.keepWord}
          onOpen={({ segment }) => {
            setVisited(segment.number);
            onGoTo(segment.id);
          }}
        >
          <Notice tone={empty + unknown > 0 ? 'info' : 'good'}>
            No warnings. {empty > 0 && `${countOf(empty, 'segment has', 'segments have')} no translation yet. `}
            {unknown > 0 && `${countOf(unknown, 'word is', 'words are')} not in the dictionary: see Spelling.`}
          </Notice>
        </ReportList>
      )}
    </Drawer>
  );
}
