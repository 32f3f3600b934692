import { Plus } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { isDoubtful, type ListedPairing, type StoredPairing } from '../../../../src-shared/pairing.ts';
import { useEditPairing, usePairing } from '../../../api/pairings.ts';
import { Button } from '../../../components/button.tsx';
import { Chips } from '../../../components/chips.tsx';
import { Failure, Notice } from '../../../components/feedback.tsx';
import { ReviewGrid } from '../review/review-grid.tsx';
import { AdoptDialog, DiscardDialog } from './dialogs.tsx';
import { LinkCells } from './link-cells.tsx';
import { useLinks } from './use-links.ts';
import './align.css';

export function Review({ listed }: { listed: ListedPairing }): ReactElement {
  const { data, error } = usePairing(listed);
  return <div className="review links">{data ? <Loaded stored={data} /> : <Failure error={error} />}</div>;
}

function Loaded({ stored }: { stored: StoredPairing }): ReactElement {
  const editor = useEditPairing(stored);
  const { pairing } = editor;
  const { rows, warnings } = pairing;
  const links = useLinks(editor);
  const [dialog, setDialog] = useState<'adopt' | 'discard'>();
  const close = (): void => setDialog(undefined);
  return (
    <>
      <header className="row">
        <Chips
          label="Rows to show"
          options={[
            { id: 'doubtful', text: 'Doubtful', count: rows.filter(isDoubtful).length },
            { id: 'all', text: 'All', count: rows.length },
          ]}
          chosen={links.shown}
          onChoose={(view) => links.show(view ?? 'all')}
        />
        <span className="grow muted">{links.shown === 'doubtful' && 'Each with the rows around it'}</span>
        <Button onPress={() => setDialog('discard')}>Discard…</Button>
        <Button
          variant="primary"
          icon={Plus}
          onPress={() => links.finish().then((isSaved) => isSaved && setDialog('adopt'))}
        >
          Add to the memory…
        </Button>
      </header>
      {warnings.map((warning) => (
        <Notice key={warning} tone="warning">
          {warning}
        </Notice>
      ))}
      <Failure error={editor.error} />
      <ReviewGrid label="Links" firstColumn="Row" cursor={links.cursor} actions={links.actions}>
        {(index) => <LinkCells row={rows[links.places[index]]} place={links.places[index]} links={links} />}
      </ReviewGrid>
      {dialog === 'adopt' && (
        <AdoptDialog pairing={pairing} isSaving={editor.isSaving || links.editing !== undefined} onClose={close} />
      )}
      {dialog === 'discard' && <DiscardDialog pairing={pairing} onClose={close} />}
    </>
  );
}
