import { FilePlus2, Files, FolderInput, FolderOpen } from 'lucide-react';
import type { ReactElement } from 'react';
import quickStart from '../../../../resources/sample/quick-start.txt?raw';
import type { TranslationJob } from '../../../../src-shared/translation-job.ts';
import { useMemory } from '../../../api/memory.ts';
import { useHasExamples } from '../../../api/references.ts';
import { useCreateJob } from '../../../api/translation-jobs.ts';
import { Button } from '../../../components/button.tsx';
import { EmptyState, Failure } from '../../../components/feedback.tsx';
import { FormatNames } from '../../../components/file-choice.tsx';
import { useChooseImport } from '../../../import/import-provider.tsx';
import { ChooseFiles } from './fields.tsx';
import { JobRow } from './job-row.tsx';
import { JobTable } from './job-table.tsx';
import { JobsElsewhere } from './jobs-elsewhere.tsx';

interface Props {
  jobs: TranslationJob[];
  onFiles(files: File[]): void;
}

export function JobList({ jobs, onFiles }: Props): ReactElement {
  const newJob = (
    <>
      <ChooseFiles onChoose={onFiles}>
        <Button variant="primary" icon={FilePlus2}>
          New job…
        </Button>
      </ChooseFiles>
      <ChooseFiles isFolder onChoose={onFiles}>
        <Button icon={FolderOpen}>From a folder…</Button>
      </ChooseFiles>
    </>
  );
  return (
    <div className="job-list">
      {jobs.length === 0 ? (
        <NoJobs newJob={newJob} />
      ) : (
        <>
          <div className="row">
            <h2 className="grow">Jobs</h2>
            <span className="muted">Drop a client’s files here, or</span>
            {newJob}
          </div>
          <JobTable label="Jobs" last={<span className="visually-hidden">Actions</span>}>
            {jobs.map((job) => (
              <JobRow key={job.id} job={job} />
            ))}
          </JobTable>
        </>
      )}
      <JobsElsewhere />
    </div>
  );
}

function NoJobs({ newJob }: { newJob: ReactElement }): ReactElement {
  const { name, languages } = useMemory();
  const hasExamples = useHasExamples();
  const chooseImport = useChooseImport();
  const create = useCreateJob();
  function trySample(): void {
    const files = [new File([quickStart], 'Quick start.txt')];
    create.mutate({ files, encoding: '', direction: 'forward', machineTranslation: true });
  }
  return (
    <EmptyState icon={Files} title="Translate a document">
      <p>
        Drop a client’s files here: <FormatNames of="documents" />, a Trados package, a zip file or a folder. You get
        them back in the same format, and all that you confirm goes into {name}.
      </p>
      <div className="row">
        {newJob}
        {name === 'Sample' && languages.source === 'en' && (
          <Button isPending={create.isPending} onPress={trySample}>
            Try the sample document
          </Button>
        )}
      </div>
      {!hasExamples && (
        <>
          <p>{name} is still empty. Suggestions come from your past translations, so bring those in first.</p>
          <Button icon={FolderInput} onPress={chooseImport}>
            Bring in past work…
          </Button>
        </>
      )}
      <Failure error={create.error} />
    </EmptyState>
  );
}
