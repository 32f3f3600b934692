import { FilePlus2, Files } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { FileTrigger } from 'react-aria-components';
import type { TranslationJob } from '../../../../src-shared/translation-job.ts';
import { useChangeJob } from '../../../api/translation-jobs.ts';
import { Button } from '../../../components/button.tsx';
import { EmptyState } from '../../../components/feedback.tsx';
import { useDroppedFiles } from '../../../import/import-provider.tsx';
import { NewJobDialog } from './new-job-dialog.tsx';

export function JobList({ jobs }: { jobs: TranslationJob[] }): ReactElement {
  const [files, setFiles] = useState<File[]>();
  useDroppedFiles('Drop to start a job', setFiles);
  return (
    <div className="stack">
      <EmptyState icon={Files} title="Translate a document">
        <FileTrigger allowsMultiple onSelect={(chosen) => chosen?.length && setFiles([...chosen])}>
          <Button variant="primary" icon={FilePlus2}>
            New job
          </Button>
        </FileTrigger>
        {jobs.map((job) => (
          <JobRow key={job.id} job={job} />
        ))}
      </EmptyState>
      {files && <NewJobDialog files={files} onClose={() => setFiles(undefined)} />}
    </div>
  );
}

function JobRow({ job }: { job: TranslationJob }): ReactElement {
  const change = useChangeJob(job);
  return <Button onPress={() => change.mutate({ open: true })}>{job.name}</Button>;
}
