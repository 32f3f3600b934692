import type { ReactElement } from 'react';
import { Splitter } from '../../../components/splitter.tsx';
import { SuggestionsPanel } from '../suggestions/panel.tsx';
import { SuggestionsProvider } from '../suggestions/provider.tsx';
import { Asides } from './asides.tsx';
import { useEditor } from './context.ts';
import { Dialogs } from './dialogs/dialogs.tsx';
import { FindSummary } from './find/find-bar.tsx';
import { useFind } from './find/use-find.ts';
import { Grid } from './grid/grid.tsx';
import { useHandlers } from './keys/use-commands.ts';
import { LowerPane } from './lower-pane.tsx';
import { SegmentAids } from './segment-aids.tsx';
import { SegmentDetails } from './segment-details.tsx';
import { SaveFailure, Toolbar } from './toolbar.tsx';
import { useEditingCommands } from './use-editing-commands.ts';
import { usePanes } from './use-panes.ts';
import './editor.css';

export function Workbench({ onClose }: { onClose(): void }): ReactElement {
  const { session } = useEditor();
  const find = useFind();
  const leavePane = usePanes();
  useEditingCommands();
  useHandlers({ close: () => session.whenSaved(onClose) });
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only listens to the panes inside it.
    <div className="job-editor" onKeyDown={leavePane}>
      <Toolbar find={find} />
      <SaveFailure />
      <SuggestionsProvider>
        <div className="editor-panes">
          <div className="editor-main">
            <FindSummary find={find} />
            <Grid hits={find.found?.hits} repeated={find.repeated} warned={find.warned} />
            <Splitter label="Height of the lower pane" />
            <LowerPane />
          </div>
          <div className="editor-side">
            <Asides />
            <SuggestionsPanel />
            <SegmentDetails />
            <SegmentAids />
          </div>
        </div>
      </SuggestionsProvider>
      <Dialogs />
    </div>
  );
}
