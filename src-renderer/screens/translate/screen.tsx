import { type ReactElement, type ReactNode, useState } from 'react';
import type { TranslationJob } from '../../../src-shared/translation-job.ts';
import { useChangeJob, useTranslationJobs } from '../../api/translation-jobs.ts';
import { Failure } from '../../components/feedback.tsx';
import { useDroppedFiles } from '../../import/import-provider.tsx';
import { JobEditor } from './editor/job-editor.tsx';
import { JobList } from './jobs/job-list.tsx';
import { NewJobDialog } from './jobs/new-job-dialog.tsx';
import { usePretranslationNews } from './jobs/use-pretranslation-news.ts';
import './jobs/jobs.css';

/** Files that can only be memories are imported, here as on any screen. */
const DOCUMENTS = {
  hint: 'Word, PowerPoint, Excel, XLIFF, PO, HTML, Markdown, subtitles, JSON or text. A TMX file is imported.',
  wants: (files: File[]): boolean =>
    files.some(({ name }) => !/\.(tmx|sdltm|tbx|csv|tsv|tab|jsonl|g?mo|mxliff)(\.gz)?$/i.test(name)),
};

/** The memory knows which job is open, so the app comes back to it. */
export default function TranslateScreen(): ReactNode {
  const { data: jobs, error } = useTranslationJobs();
  const [files, setFiles] = useState<File[]>();
  useDroppedFiles('Drop to translate', setFiles, DOCUMENTS);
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
