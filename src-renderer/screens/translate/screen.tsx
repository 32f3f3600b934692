import type { ReactElement, ReactNode } from 'react';
import type { TranslationJob } from '../../../src-shared/translation-job.ts';
import { useChangeJob, useTranslationJobs } from '../../api/translation-jobs.ts';
import { Failure } from '../../components/feedback.tsx';
import { JobEditor } from './editor/job-editor.tsx';
import { JobList } from './jobs/job-list.tsx';

/** The memory knows which job is open, so the app comes back to it. */
export default function TranslateScreen(): ReactNode {
  const { data: jobs, error } = useTranslationJobs();
  if (!jobs) return <Failure error={error} />;
  const job = jobs.find(({ open }) => open);
  return job ? <OpenJob key={job.id} job={job} /> : <JobList jobs={jobs} />;
}

function OpenJob({ job }: { job: TranslationJob }): ReactElement {
  const change = useChangeJob(job);
  return <JobEditor job={job} onClose={() => change.mutate({ open: false })} />;
}
