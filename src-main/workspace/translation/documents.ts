import { UserError } from '../../../src-shared/errors.ts';
import type { Direction, DocumentPreview, TranslationJob } from '../../../src-shared/translation-job.ts';
import { MAX_DOCUMENT_MEGABYTES } from '../../formats/documents/formats.ts';
import type { DocumentFile } from '../../store/job-documents.ts';
import type { MemoryJob } from '../jobs/context.ts';
import type { Uploads } from '../jobs/upload.ts';
import { bufferUploads } from '../jobs/upload.ts';
import type { OpenMemory } from '../open-memory.ts';
import { addDocuments, createJob, type NewJob } from './jobs.ts';
import { readingOf } from './read-ahead.ts';

/** A job's id, or the job to make. */
type Destination = number | NewJob;

const TOO_LARGE = `At most ${MAX_DOCUMENT_MEGABYTES} MB of documents can be added at once. Add fewer.`;

async function receive(uploads: Uploads, encoding?: string): Promise<DocumentFile[]> {
  const received = await bufferUploads(uploads, MAX_DOCUMENT_MEGABYTES, TOO_LARGE);
  return received.map((file) => ({ ...file, override: encoding }));
}

/** Tells what uploaded documents hold, and stores nothing. If they are added to a job next, they are not read again. */
export async function previewDocuments(
  open: OpenMemory,
  uploads: Uploads,
  { direction, encoding }: { direction: Direction; encoding?: string },
): Promise<DocumentPreview[]> {
  return open.jobs.readAhead(readingOf(open.store, await receive(uploads, encoding), direction));
}

/** Reads uploaded documents in the background, and waits until they are in the job. */
export async function uploadDocuments(
  open: OpenMemory,
  uploads: Uploads,
  to: Destination,
  encoding?: string,
): Promise<TranslationJob> {
  const files = await receive(uploads, encoding);
  const title = `Opening ${files.length === 1 ? files[0].name : `${files.length} documents`}`;
  const { id } = open.jobs.start({ kind: 'documents', title, input: { files, to }, finish: (job) => job });
  const outcome = await open.jobs.ended(id);
  if (outcome.kind === 'documents' && outcome.result) return open.store.translationJobs.get(outcome.result);
  throw new UserError(outcome.error ?? 'Opening the documents was cancelled.');
}

/** The background half of `uploadDocuments`. */
export function takeDocuments(
  { files, to }: { files: DocumentFile[]; to: Destination },
  job: MemoryJob,
): Promise<number> {
  return job.withMemory((memory) => {
    const onRead = (done: number): void => job.report({ stage: 'Opening', done, total: files.length });
    return (typeof to === 'number' ? addDocuments(memory, to, files, onRead) : createJob(memory, files, to, onRead)).id;
  });
}
