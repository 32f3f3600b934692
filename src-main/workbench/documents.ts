import type { Direction, DocumentPreview, TranslationJob } from '../../src-shared/translation-job.ts';
import type { MemoryRunner } from '../background/memory-runner.ts';
import type { Uploads } from '../background/upload.ts';
import { bufferUploads } from '../background/upload.ts';
import { work } from '../background/work.ts';
import { MAX_DOCUMENT_MEGABYTES } from '../formats/documents/formats.ts';
import type { OpenMemory } from '../memory/open-memory.ts';
import type { DocumentFile } from '../store/job-documents.ts';
import { addDocuments, createJob, type NewJob, readAll } from './jobs.ts';

/** A job's id, or the job to make. */
type Destination = number | NewJob;

const TOO_LARGE = `At most ${MAX_DOCUMENT_MEGABYTES} MB of documents can be added at once. Add fewer.`;

export async function receive(uploads: Uploads, encoding?: string): Promise<DocumentFile[]> {
  const received = await bufferUploads(uploads, MAX_DOCUMENT_MEGABYTES, TOO_LARGE);
  return received.map((file) => ({ ...file, override: encoding }));
}

/** Tells what uploaded documents hold, and stores nothing. */
export async function previewDocuments(
  open: OpenMemory,
  uploads: Uploads,
  { direction, encoding }: { direction: Direction; encoding?: string },
): Promise<DocumentPreview[]> {
  const input = { files: await receive(uploads, encoding), direction };
  const order = { work: PREVIEWING_DOCUMENTS, title: 'Reading documents', input };
  return open.activities.complete(order, 'Reading the documents was cancelled.');
}

/** The background half of `previewDocuments`. */
function describeDocuments(
  { files, direction }: { files: DocumentFile[]; direction: Direction },
  runner: MemoryRunner,
): Promise<DocumentPreview[]> {
  return runner.withMemory((memory) => {
    const onRead = (done: number): void => runner.report({ stage: 'Reading', done, total: files.length });
    return readAll(memory, files, direction, onRead).map(
      ({ file, document: { format, encoding, warnings, xml }, segments }) => ({
        name: file.name,
        format,
        encoding,
        segments: segments.length,
        words: segments.reduce((sum, { words }) => sum + words, 0),
        warnings,
        xmlKind: xml?.rules.kind,
      }),
    );
  });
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
  const order = { work: OPENING_DOCUMENTS, title, input: { files, to } };
  return open.store.translationJobs.get(await open.activities.complete(order, 'Opening the documents was cancelled.'));
}

/** The background half of `uploadDocuments`. */
function takeDocuments(
  { files, to }: { files: DocumentFile[]; to: Destination },
  runner: MemoryRunner,
): Promise<number> {
  return runner.withMemory((memory) => {
    const onRead = (done: number): void => runner.report({ stage: 'Opening', done, total: files.length });
    return (typeof to === 'number' ? addDocuments(memory, to, files, onRead) : createJob(memory, files, to, onRead)).id;
  });
}

export const OPENING_DOCUMENTS = work('documents', takeDocuments);

export const PREVIEWING_DOCUMENTS = work('document-preview', describeDocuments);
