import { FileText, List, Redo2, Undo2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { PastImport } from '../../../../src-shared/import.ts';
import { useStep } from '../../../api/changes.ts';
import { usePastImports } from '../../../api/imports.ts';
import { Button, IconButton } from '../../../components/button.tsx';
import { Dialog } from '../../../components/dialog.tsx';
import { Failure } from '../../../components/feedback.tsx';
import { FormatNames } from '../../../components/file-choice.tsx';
import { FormDialog } from '../../../components/form-dialog.tsx';
import { ImportButtons } from '../../../import/import-buttons.tsx';
import { InstalledOffer } from '../../../import/installed-offer.tsx';
import { Report, totalsOf } from '../../../import/report.tsx';
import { formatMoment, formatNumber } from '../../../text/format.ts';
import { useNavigation } from '../navigation.ts';

export default function ImportsSection(): ReactElement {
  const { data: imports, error } = usePastImports();
  const { browse } = useNavigation();
  const stepping = useStep();
  const [shown, setShown] = useState<PastImport>();
  const [undoing, setUndoing] = useState<PastImport>();
  return (
    <div className="examples-page section-main stack">
      <header className="row">
        <div className="grow">
          <h2>Imports</h2>
          <p>
            <FormatNames of="imports" />, and folders of any of them. You can also drop them on this window.
          </p>
        </div>
        <ImportButtons />
      </header>
      <InstalledOffer />
      <Failure error={error} />
      {imports?.length === 0 && <p className="muted">Nothing has been imported into this memory yet.</p>}
      <table className="table" aria-label="Past imports" hidden={!imports?.length}>
        <thead>
          <tr>
            <th>Files</th>
            <th>Collection</th>
            <th className="short">When</th>
            <th className="number">Added</th>
            <th className="number">Merged</th>
            <th className="number">Skipped</th>
            <th className="short">
              <span className="visually-hidden">Actions</span>
            </th>
          </tr>
        </thead>
        <tbody>
          {imports?.map((each) => (
            <tr key={each.id} className={each.undone ? 'muted' : undefined}>
              <th scope="row">
                {each.name}
                {each.undone && ' (undone)'}
              </th>
              <td>{each.report.added > 0 && each.report.collection}</td>
              <td className="short">{formatMoment(each.at)}</td>
              {Object.entries(totalsOf(each.report)).map(([what, count]) => (
                <td key={what} className="number">
                  {formatNumber(count)}
                </td>
              ))}
              <td>
                <div className="row">
                  <IconButton icon={FileText} label={`Report on ${each.name}`} onPress={() => setShown(each)} />
                  <IconButton
                    icon={List}
                    label={`Browse ${each.name}`}
                    isDisabled={each.undone}
                    onPress={() => browse({ import: each.id })}
                  />
                  <Button
                    variant="quiet"
                    icon={each.undone ? Redo2 : Undo2}
                    isSingle
                    isDisabled={each.final || stepping.isPending}
                    onPress={() =>
                      each.undone ? stepping.mutate({ way: 'redo', change: each.change }) : setUndoing(each)
                    }
                  >
                    {each.final ? 'Erased' : each.undone ? 'Redo' : 'Undo…'}
                  </Button>
                </div>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      {shown && (
        <Dialog
          title={`Import of ${shown.name}`}
          onClose={() => setShown(undefined)}
          actions={<Button onPress={() => setShown(undefined)}>Done</Button>}
        >
          <Report report={shown.report} />
        </Dialog>
      )}
      {undoing && <UndoDialog past={undoing} onClose={() => setUndoing(undefined)} />}
    </div>
  );
}

function UndoDialog({ past, onClose }: { past: PastImport; onClose(): void }): ReactElement {
  const undo = useStep();
  return (
    <FormDialog
      title={`Undo the import of ${past.name}?`}
      submitLabel="Undo the import"
      saving={undo}
      onSubmit={() => undo.mutate({ way: 'undo', change: past.change }, { onSuccess: onClose })}
      onClose={onClose}
    >
      <p>
        The memory will be as if it had never run. The examples that it added go to the bin, those that you have edited
        too. Any that you or another import also brought stay, with that collection, note, author and date. The same
        goes for its terms.
      </p>
    </FormDialog>
  );
}
