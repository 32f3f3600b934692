import { FilePlus2, FileText, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { JobDocument, TranslationJob } from '../../../../src-shared/translation-job.ts';
import { useRemoveDocument } from '../../../api/translation-jobs.ts';
import { Button, IconButton } from '../../../components/button.tsx';
import { Failure } from '../../../components/feedback.tsx';
import { DocumentWarnings, describeDocument } from './document-facts.tsx';
import { ChooseFiles } from './fields.tsx';
import { NewJobDialog } from './new-job-dialog.tsx';

/** Adding and removing take effect at once. */
export function DocumentList({ job }: { job: TranslationJob }): ReactElement {
  const [files, setFiles] = useState<File[]>();
  return (
    <section className="field" aria-label="Documents">
      <div className="row">
        <h3 className="grow">Documents</h3>
        <ChooseFiles onChoose={setFiles}>
          <Button variant="quiet" icon={FilePlus2}>
            Add…
          </Button>
        </ChooseFiles>
      </div>
      <ul className="file-list job-documents">
        {job.documents.map((document) => (
          <DocumentRow key={document.id} job={job} document={document} />
        ))}
        {job.documents.length === 0 && <li className="muted">This job has no documents.</li>}
      </ul>
      {files && <NewJobDialog files={files} open={job} isAdding onClose={() => setFiles(undefined)} />}
    </section>
  );
}

function DocumentRow({ job, document }: { job: TranslationJob; document: JobDocument }): ReactElement {
  const { id, name } = document;
  const [isAsked, setAsked] = useState(false);
  const removal = useRemoveDocument(job);
  return (
    <li className="stack">
      <div className="row">
        <FileText />
        <span className="grow">{name}</span>
        <span className="caption">{describeDocument(document)}</span>
        <IconButton icon={Trash2} label={`Remove ${name}`} onPress={() => setAsked(!isAsked)} />
      </div>
      {isAsked && (
        <div className="row">
          <span className="grow">
            Its drafts and notes go with it. What you confirmed stays in the memory.
            {job.packages.length > 0 && ' If it came in a package, it goes back there untranslated.'}
          </span>
          <Button onPress={() => setAsked(false)}>Keep it</Button>
          <Button isPending={removal.isPending} onPress={() => removal.mutate(id)}>
            Remove
          </Button>
        </div>
      )}
      <DocumentWarnings document={document} />
      <Failure error={removal.error} />
    </li>
  );
}
