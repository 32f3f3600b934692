import { ArrowLeft, ChartColumn, Command, Download, FileDiff, ListChecks, Settings2, Wand } from 'lucide-react';
import { type ReactElement, type ReactNode, useSyncExternalStore } from 'react';
import { MenuTrigger } from 'react-aria-components';
import { Unreachable } from '../../../api/client.ts';
import { Button, IconButton } from '../../../components/button.tsx';
import { Notice } from '../../../components/feedback.tsx';
import { Menu, MenuItem } from '../../../components/menu.tsx';
import { drafts } from '../../../drafts/use-draft.ts';
import { formatNumber } from '../../../text/format.ts';
import { JobDetailsButton } from '../jobs/package-details.tsx';
import { PreviewButton } from '../preview/preview.tsx';
import { useEditor, useSelected } from './context.ts';
import { FindField } from './find/find-bar.tsx';
import type { Find } from './find/use-find.ts';
import { COMMANDS } from './keys/commands.ts';
import { useCommands } from './keys/use-commands.ts';

const REVISING = ['sendForReview', 'takeBackReview', 'updateDocument', 'showChanges', 'analyseChanges'] as const;

export function Toolbar({ find }: { find: Find }): ReactElement {
  const { job } = useEditor();
  const { run, keyLabel } = useCommands();
  return (
    <div className="editor-toolbar row">
      <IconButton icon={ArrowLeft} label="All jobs" onPress={() => run('close')} />
      <h2 title={job.name}>{job.name}</h2>
      <Progress />
      <JobDetailsButton job={job} />
      <FindField find={find} />
      <PreviewButton />
      <span title="Analyse">
        <Button variant="quiet" icon={ChartColumn} onPress={() => run('analyse')}>
          <span className="wide-only">Analyse</span>
        </Button>
      </span>
      <span title="Pre-translate">
        <Button variant="quiet" icon={Wand} onPress={() => run('pretranslate')}>
          <span className="wide-only">Pre-translate</span>
        </Button>
      </span>
      <span title="Run QA">
        <Button variant="quiet" icon={ListChecks} onPress={() => run('runQa')}>
          <span className="wide-only">Run QA</span>
        </Button>
      </span>
      <MenuTrigger>
        <IconButton icon={FileDiff} label="Review and versions" />
        <Menu onAction={(command) => run(command as (typeof REVISING)[number])}>
          {REVISING.map((command) => (
            <MenuItem key={command} id={command} label={COMMANDS[command].label} />
          ))}
        </Menu>
      </MenuTrigger>
      <Button icon={Download} onPress={() => run('export')}>
        <span>
          Export <span className="wide-only">translation</span>
        </span>
      </Button>
      <IconButton icon={Settings2} label="Job settings" onPress={() => run('settings')} />
      <IconButton icon={Command} label={`All commands ${keyLabel('palette')}`} onPress={() => run('palette')} />
    </div>
  );
}

function Progress(): ReactElement {
  const done = useSelected(({ segments }) => segments.done);
  const total = useSelected(({ segments }) => segments.ids.length);
  const isSaved = useSelected(({ outbox }) => outbox.isEmpty);
  return (
    <div className="editor-progress row" data-saved={isSaved}>
      <progress aria-label="Segments confirmed or locked" value={done} max={total} />
      <span className="caption">
        {formatNumber(done)} of {formatNumber(total)} done
      </span>
    </div>
  );
}

const KEPT =
  'They are kept on this computer, and go into the memory as soon as that is possible. You can go on typing.';
const NOT_KEPT = 'They exist in this window alone, which keeps trying. Copy them before you close or reload it.';

export function SaveFailure(): ReactNode {
  const { session } = useEditor();
  const error = useSelected(({ outbox }) => (outbox.isEmpty ? undefined : outbox.error));
  const isKept = useSyncExternalStore(drafts.subscribe, () => drafts.isKept);
  return (
    error && (
      <Notice tone="bad">
        <div className="row">
          <span className="grow">
            <strong>Your latest changes are not saved.</strong> {!(error instanceof Unreachable) && error.message}{' '}
            {isKept ? KEPT : NOT_KEPT}
          </span>
          <Button onPress={() => session.outbox.flush()}>Try now</Button>
        </div>
      </Notice>
    )
  );
}
