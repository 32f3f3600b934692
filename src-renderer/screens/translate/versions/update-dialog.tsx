import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { FileUp } from 'lucide-react';
import { type ReactElement, useMemo, useState } from 'react';
import { FileTrigger } from 'react-aria-components';
import type { DocumentUpdate } from '../../../../src-shared/translation-job.ts';
import { useVersionRequests, type VersionRequests } from '../../../api/revisions.ts';
import { Button } from '../../../components/button.tsx';
import { Dialog } from '../../../components/dialog.tsx';
import { SelectField } from '../../../components/fields.tsx';
import { FormDialog } from '../../../components/form-dialog.tsx';
import { ReadingOptions } from '../../../components/reading-options.tsx';
import { countOf, formatNumber } from '../../../text/format.ts';
import { useEditor } from '../editor/context.ts';
import { useCommands } from '../editor/keys/use-commands.ts';
import { undo } from '../editor/state/undoing.ts';
import { DocumentWarnings } from '../jobs/document-facts.tsx';
import './versions.css';

type Request = (requests: VersionRequests) => Promise<DocumentUpdate>;

function describeLeft({ left, from }: DocumentUpdate): string {
  return left > 0
    ? `Your work on ${countOf(left, 'segment')} that this version lacks is kept with version ${from}.`
    : '';
}

/** A change of version is a step of the editor's history. It ends once the editor shows that version. */
function useVersionChange(): UseMutationResult<DocumentUpdate, Error, Request> {
  const { job, session } = useEditor();
  const requests = useVersionRequests(job.id);
  async function change(request: Request): Promise<DocumentUpdate> {
    if (!(await session.outbox.flush())) throw session.outbox.error;
    const update = await request(requests);
    await session.outbox.follow();
    return update;
  }
  return useMutation({
    mutationFn: change,
    onSuccess({ document, from, version }) {
      function perform(isUndo: boolean): void {
        change(({ returnTo }) => returnTo(document, isUndo ? from : version)).then(
          (update) =>
            session.notify({ message: `${update.name} is at version ${update.version}. ${describeLeft(update)}` }),
          ({ message }) => session.notify({ message }),
        );
      }
      session.history.record({ before: [], after: [], perform });
    },
  });
}

export function UpdateDialog({ onClose }: { onClose(): void }): ReactElement {
  const { job, session } = useEditor();
  const [id, setId] = useState(session.active.document);
  const [file, setFile] = useState<File>();
  const [encoding, setEncoding] = useState('');
  const files = useMemo(() => (file ? [file] : []), [file]);
  const changing = useVersionChange();
  const document = job.documents.find((one) => one.id === id) ?? job.documents[0];
  if (changing.data) return <Outcome update={changing.data} onClose={onClose} />;

  function choose(chosen?: File): void {
    if (!chosen) return;
    setFile(chosen);
    const namesakes = job.documents.filter(({ name }) => name.split('/').at(-1) === chosen.name);
    if (namesakes.length === 1) setId(namesakes[0].id);
  }

  return (
    <FormDialog
      title="Update document"
      submitLabel="Update"
      isIncomplete={!file}
      saving={changing}
      onSubmit={() => file && changing.mutate(({ upload }) => upload(document.id, file, encoding))}
      onClose={onClose}
    >
      <SelectField
        label="Document"
        options={job.documents.map(({ id, name }) => ({ value: `${id}`, label: name }))}
        value={`${document.id}`}
        onChange={(value) => setId(Number(value))}
      />
      <div className="row">
        <FileTrigger onSelect={(chosen) => choose(chosen?.[0])}>
          <Button icon={FileUp} autoFocus>
            Choose the new version…
          </Button>
        </FileTrigger>
        <span className="grow">{file?.name}</span>
      </div>
      <p className="field-hint">
        What is unchanged keeps its translation, status, note and splits. The version that you have is kept, and you can
        go back to it.
      </p>
      {file && <ReadingOptions files={files} encoding={encoding} onEncoding={setEncoding} />}
      {document.otherVersions && (
        <section className="field" aria-label="Other versions">
          <h3>Other versions</h3>
          <ul className="file-list">
            {document.otherVersions.map(({ number, name }) => (
              <li key={number} className="row">
                <span className="grow">{name}</span>
                <Button
                  variant="quiet"
                  isDisabled={changing.isPending}
                  onPress={() => changing.mutate(({ returnTo }) => returnTo(document.id, number))}
                >
                  Go to version {number}
                </Button>
              </li>
            ))}
          </ul>
        </section>
      )}
    </FormDialog>
  );
}

function Outcome({ update, onClose }: { update: DocumentUpdate; onClose(): void }): ReactElement {
  const { job, session } = useEditor();
  const { run } = useCommands();
  const { name, version, unchanged, changed, added, removed } = update;
  const document = job.documents.find(({ id }) => id === update.document);
  const hasChanges = session.segments.all().some((one) => one.changed && one.document === update.document);
  const closing = (action: () => void) => (): void => {
    action();
    onClose();
  };
  const actions = (
    <>
      <Button onPress={closing(() => undo(session))}>Undo</Button>
      <span className="grow" />
      {hasChanges && <Button onPress={() => run('analyseChanges')}>Quote for the changes</Button>}
      <Button variant="primary" autoFocus onPress={closing(() => hasChanges && run('showChanges'))}>
        {hasChanges ? 'Show the changes' : 'Done'}
      </Button>
    </>
  );
  const counts = { Unchanged: unchanged, Changed: changed, New: added, Removed: removed };
  return (
    <Dialog title={`${name}, version ${version}`} onClose={onClose} actions={actions}>
      <dl className="update-counts" aria-label="Segments">
        {Object.entries(counts).map(([label, count]) => (
          <div key={label}>
            <dt className="caption">{label}</dt>
            <dd>{formatNumber(count)}</dd>
          </div>
        ))}
      </dl>
      {update.left > 0 && <p>{describeLeft(update)}</p>}
      {document && <DocumentWarnings document={document} />}
    </Dialog>
  );
}
