import { type ComponentType, type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import type { TranslationJob } from '../../../../../src-shared/translation-job.ts';
import { AnalysisDialog } from '../../jobs/analysis-dialog.tsx';
import { ExportDialog } from '../../jobs/export-dialog.tsx';
import { PretranslateDialog } from '../../jobs/pretranslate-dialog.tsx';
import { SettingsDialog } from '../../jobs/settings-dialog.tsx';
import { PatternsDialog } from '../../qa/patterns-dialog.tsx';
import { ReviewDialog } from '../../review/review-dialog.tsx';
import { SendForReviewDialog } from '../../review/send-dialog.tsx';
import { EnginesDialog } from '../../suggestions/engines-dialog.tsx';
import { UpdateDialog } from '../../versions/update-dialog.tsx';
import { useEditor } from '../context.ts';
import type { Command } from '../keys/commands.ts';
import { KeysDialog } from '../keys/keys-dialog.tsx';
import { Palette } from '../keys/palette.tsx';
import { useCommands, useHandlers } from '../keys/use-commands.ts';
import { GoToDialog } from './go-to.tsx';
import { NoteDialog } from './note.tsx';
import { SourceDialog } from './source.tsx';
import { SplitDialog } from './split.tsx';

interface DialogProps {
  job: TranslationJob;
  onClose(): void;
  onGoTo(segment: number): void;
}

type Table = Partial<Record<Command, ComponentType<DialogProps>>>;

/** These work on the job as it is stored, so they wait for the drafts to be saved. */
const JOB_DIALOGS = {
  analyse: AnalysisDialog,
  pretranslate: PretranslateDialog,
  settings: SettingsDialog,
  export: ExportDialog,
  sendForReview: SendForReviewDialog,
  takeBackReview: ReviewDialog,
  updateDocument: UpdateDialog,
  analyseChanges: (props) => <AnalysisDialog {...props} isOfChanges />,
  correctSource: SourceDialog,
} satisfies Table;

const DIALOGS = {
  ...JOB_DIALOGS,
  goTo: GoToDialog,
  note: NoteDialog,
  split: SplitDialog,
  editKeys: KeysDialog,
  chooseEngines: EnginesDialog,
  qaPatterns: PatternsDialog,
} satisfies Table;

type Name = keyof typeof DIALOGS | 'palette';

/** The dialog that is open, if any. When it closes the target has the focus again, and then a chosen command runs. */
export function Dialogs(): ReactNode {
  const { job, session } = useEditor();
  const { run } = useCommands();
  const [state, setState] = useState<{ open?: Name; chosen?: Command }>();
  const names = [...Object.keys(DIALOGS), 'palette'] as Name[];
  function show(open: Name): void {
    if (open in JOB_DIALOGS) void session.whenSaved(() => setState({ open }));
    else setState({ open });
  }
  useHandlers(Object.fromEntries(names.map((name) => [name, () => show(name)])));

  const afterClosing = useEffectEvent((chosen?: Command) => {
    session.field?.focus();
    if (chosen) run(chosen);
    setState((now) => (now?.open ? now : undefined));
  });
  useEffect(() => {
    if (state && !state.open) afterClosing(state.chosen);
  }, [state]);

  const close = (): void => setState({});
  if (!state?.open) return null;
  if (state.open === 'palette') return <Palette onChoose={(chosen) => setState({ chosen })} onClose={close} />;
  const Open = DIALOGS[state.open];
  return <Open job={job} onClose={close} onGoTo={(id) => session.activate(id)} />;
}
