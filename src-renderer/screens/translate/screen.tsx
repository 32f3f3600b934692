import { type ReactElement, type ReactNode, useMemo, useState } from 'react';
import { isOfKind } from '../../../src-shared/formats.ts';
import type { TranslationJob } from '../../../src-shared/translation-job.ts';
import { useFormatNames, useFormats } from '../../api/formats.ts';
import { useChangeJob, useTranslationJobs } from '../../api/translation-jobs.ts';
import { Failure } from '../../components/feedback.tsx';
import { useAgencyFiles, useDroppedFiles } from '../../import/import-provider.tsx';
import { JobEditor } from './editor/job-editor.tsx';
import { JobList } from './jobs/job-list.tsx';
import { NewJobDialog } from './jobs/new-job-dialog.tsx';
import { usePretranslationNews } from './jobs/use-pretranslation-news.ts';
import './jobs/jobs.css';

/** The memory knows which job was opened last, so a new window comes back to it. */
export default function TranslateScreen(): ReactNode {
  const { data: jobs, error } = useTranslationJobs();
  const [files, setFiles] = useState<File[]>();
  const { imports, documents } = useFormats();
  const names = useFormatNames('documents');
  // Files that can only be memories are imported, here as on any screen.
  const choice = useMemo(
    () => ({
      hint: `${names}, a Trados package, a zip file or a folder. A translation memory is imported.`,
      wants: (dropped: File[]) => dropped.some(({ name }) => isOfKind(name, documents) || !isOfKind(name, imports)),
    }),
    [names, imports, documents],
  );
  useDroppedFiles('Drop to translate', setFiles, choice);
  useAgencyFiles(setFiles);
  if (!jobs) return <Failure error={error} />;
  const job = jobs.find(({ open }) => open);
  return (
    <>
      {job ? <OpenJob key={job.id} job={job} /> : <JobList jobs={jobs} onFiles={setFiles} />}
      {files && <NewJobDialog key={files[0].name} files={files} open={job} onClose={() => setFiles(undefined)} />}
    </>
  );
}

function OpenJob({ job }: { job: TranslationJob }): ReactElement {
  const change = useChangeJob(job);
  usePretranslationNews(job);
  return <JobEditor job={job} onClose={() => change.mutate({ open: false })} />;
}
