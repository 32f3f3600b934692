import { win32 } from 'node:path';
import type { JobPreview, TranslationJob } from '../../src-shared/translation-job.ts';
import type { MemoryRunner } from '../background/memory-runner.ts';
import type { Uploads } from '../background/upload.ts';
import { bufferUploads } from '../background/upload.ts';
import { work } from '../background/work.ts';
import { MAX_DOCUMENT_MEGABYTES } from '../formats/documents/document-format.ts';
import { leadsOutside, tidyPath } from '../formats/zip/entry-names.ts';
import type { OpenMemory } from '../memory/open-memory.ts';
import type { DocumentFile } from '../store/job-documents.ts';
import { allDocuments, deliveryOf, type IntakeOptions, type OnRead, readDelivery } from './intake.ts';
import { addDocuments, createJob, type NewJob } from './jobs.ts';
import { adoptMemory } from './package-files.ts';

/** A job that exists, or the job to make. */
type Destination = { job: number; language?: string } | NewJob;

const TOO_LARGE = `At most ${MAX_DOCUMENT_MEGABYTES} MB of documents can be added at once. Add fewer.`;

/** A name keeps its folders only if they are a path within one. */
export async function receive(uploads: Uploads, encoding?: string): Promise<DocumentFile[]> {
  const received = await bufferUploads(uploads, MAX_DOCUMENT_MEGABYTES, TOO_LARGE);
  return received.map(({ name, bytes }) => ({
    name: leadsOutside(name) || name.includes('\\') ? win32.basename(name) : tidyPath(name),
    bytes,
    override: encoding,
  }));
}

/** Tells what uploaded documents, packages and folders hold, and stores nothing. */
export async function previewDocuments(
  open: OpenMemory,
  uploads: Uploads,
  { encoding, ...options }: IntakeOptions & { encoding?: string },
): Promise<JobPreview> {
  const input = { files: await receive(uploads, encoding), ...options };
  const order = { work: PREVIEWING_DOCUMENTS, title: 'Reading documents', input };
  return open.activities.complete(order, 'Reading the documents was cancelled.');
}

/** The background half of `previewDocuments`. */
function describeDocuments(
  { files, ...options }: IntakeOptions & { files: DocumentFile[] },
  runner: MemoryRunner,
): Promise<JobPreview> {
  return runner.withMemory((memory) => {
    const onRead: OnRead = (done, total) => runner.report({ stage: 'Reading', done, total });
    const intake = readDelivery(memory, deliveryOf(files), options, onRead);
    const documents = allDocuments(intake).map(({ file, document: { format, encoding, warnings, xml }, segments }) => ({
      name: file.name,
      format,
      encoding,
      segments: segments.length,
      words: segments.reduce((sum, { words }) => sum + words, 0),
      warnings,
      xmlKind: xml?.rules.kind,
    }));
    return { direction: intake.direction, documents, packages: intake.packages.map(({ facts }) => facts) };
  });
}

/**
 * Reads uploaded documents in the background, and waits until they are in the job. With `memories`, those of its new
 * packages become read-only collections.
 */
export async function uploadDocuments(
  open: OpenMemory,
  uploads: Uploads,
  { encoding, memories, ...to }: Destination & { encoding?: string; memories?: boolean },
): Promise<TranslationJob> {
  const files = await receive(uploads, encoding);
  const earlier = 'job' in to ? open.store.packages.of(to.job).map(({ id }) => id) : [];
  const title = `Opening ${files.length === 1 ? files[0].name : `${files.length} documents`}`;
  const order = { work: OPENING_DOCUMENTS, title, input: { files, to } };
  const job = await open.activities.complete(order, 'Opening the documents was cancelled.');
  for (const { id, files } of open.store.packages.of(job).filter(({ id }) => memories && !earlier.includes(id)))
    for (const { entry, role } of files) if (role === 'memory') await adoptMemory(open, { job, package: id, entry });
  return open.store.translationJobs.get(job);
}

/** The background half of `uploadDocuments`. */
function takeDocuments(
  { files, to }: { files: DocumentFile[]; to: Destination },
  runner: MemoryRunner,
): Promise<number> {
  return runner.withMemory((memory) => {
    const onRead: OnRead = (done, total) => runner.report({ stage: 'Opening', done, total });
    if ('job' in to) return addDocuments(memory, to.job, files, to.language, onRead).id;
    return createJob(memory, files, to, onRead).id;
  });
}

export const OPENING_DOCUMENTS = work('documents', takeDocuments);

export const PREVIEWING_DOCUMENTS = work('document-preview', describeDocuments);
