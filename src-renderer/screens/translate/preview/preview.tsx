import { PanelBottom } from 'lucide-react';
import { memo, type ReactElement, type ReactNode, useState } from 'react';
import { DOCUMENT_FRAME } from '../../../../src-shared/api/protocol.ts';
import { LAYOUT_FORMATS } from '../../../../src-shared/layout.ts';
import type { JobDocument } from '../../../../src-shared/translation-job.ts';
import { usePreference } from '../../../api/preferences.ts';
import { Button } from '../../../components/button.tsx';
import { Failure, Waiting } from '../../../components/feedback.tsx';
import { Drawer } from '../aids/drawer.tsx';
import { useEditor, useSelected } from '../editor/context.ts';
import { useCommands, useHandlers } from '../editor/keys/use-commands.ts';
import { useLivePage } from './use-live-page.ts';
import './preview.css';

const hasLayout = ({ format }: JobDocument): boolean => LAYOUT_FORMATS.includes(format);

/** The active segment's document, while the user wants to see it and it has a layout. It handles the command `preview`. */
export const Preview = memo(function Preview(): ReactNode {
  const { job, session } = useEditor();
  const [isWanted, setWanted] = usePreference('showPreview');
  const activeDocument = useSelected(({ active }) => active.document);
  const document = job.documents.find((each) => each.id === activeDocument && hasLayout(each));
  function toggle(): void {
    if (document) setWanted(!isWanted);
    else session.notify({ message: 'Only Word, HTML and Markdown files have a preview.' });
    session.field?.focus();
  }
  useHandlers({ preview: toggle });
  return isWanted && document && <Paper key={document.id} document={document} onClose={toggle} />;
});

function Paper({ document, onClose }: { document: JobDocument; onClose(): void }): ReactElement {
  const [paper, setPaper] = useState<Document>();
  const { isLoading, error } = useLivePage(paper, document);
  const tools = (
    <>
      <span className="caption grow preview-name">{document.name}</span>
      {isLoading && <Waiting>Laying out…</Waiting>}
    </>
  );
  return (
    <Drawer title="Preview" tools={tools} onClose={onClose}>
      <Failure error={error} />
      <iframe
        className="preview-frame"
        title="The translation in its layout"
        src={DOCUMENT_FRAME}
        sandbox="allow-same-origin"
        onLoad={({ currentTarget }) => setPaper(currentTarget.contentDocument ?? undefined)}
      />
    </Drawer>
  );
}

/** For the toolbar of a job that has a document with a layout. */
export function PreviewButton(): ReactNode {
  const { job } = useEditor();
  const { run, keyLabel } = useCommands();
  const [isWanted] = usePreference('showPreview');
  return (
    job.documents.some(hasLayout) && (
      <span title={`Preview ${keyLabel('preview')}`}>
        <Button variant="quiet" icon={PanelBottom} aria-pressed={isWanted} onPress={() => run('preview')}>
          <span className="wide-only">Preview</span>
        </Button>
      </span>
    )
  );
}
