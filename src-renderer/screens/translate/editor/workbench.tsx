import type { ReactElement } from 'react';
import { Splitter } from '../../../components/splitter.tsx';
import { ReviewReminder } from '../review/review-dialog.tsx';
import { SuggestionsHead } from '../suggestions/head.tsx';
import { SuggestionsPanel } from '../suggestions/panel.tsx';
import { SuggestionsProvider } from '../suggestions/provider.tsx';
import { EarlierVersion } from '../versions/earlier.tsx';
import { Asides } from './asides.tsx';
import { useEditor } from './context.ts';
import { Dialogs } from './dialogs/dialogs.tsx';
import { FindSummary } from './find/find-bar.tsx';
import { useFind } from './find/use-find.ts';
import { Grid } from './grid/grid.tsx';
import { useHandlers } from './keys/use-commands.ts';
import { LowerPane } from './lower-pane.tsx';
import { Panes } from './panes.tsx';
import { SegmentAids } from './segment-aids.tsx';
import { SegmentDetails } from './segment-details.tsx';
import { SaveFailure, Toolbar } from './toolbar.tsx';
import { useEditingCommands } from './use-editing-commands.ts';
import './editor.css';

export function Workbench({ onClose }: { onClose(): void }): ReactElement {
  const { session } = useEditor();
  const find = useFind();
  useEditingCommands();
  useHandlers({ close: () => session.whenSaved(onClose) });
  return (
    <div className="job-editor">
      <Toolbar find={find} />
      <SaveFailure />
      <ReviewReminder />
      <SuggestionsProvider>
        <Panes>
          <div className="editor-main">
            <FindSummary find={find} />
            <Grid hits={find.found?.hits} repeated={find.repeated} warned={find.warned} />
            <Splitter label="Height of the lower pane" />
            <LowerPane />
            <SegmentAids />
          </div>
          <div className="editor-side">
            <Asides />
            <EarlierVersion />
            <SuggestionsHead />
            <SuggestionsPanel />
            <SegmentDetails />
          </div>
        </Panes>
      </SuggestionsProvider>
      <Dialogs />
    </div>
  );
}
