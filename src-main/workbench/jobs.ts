import { parse } from 'node:path';
import { MAX_JOB_NAME_LENGTH } from '../../src-shared/api/protocol.ts';
import { UserError } from '../../src-shared/errors.ts';
import { type Direction, isBlank, type JobSettings, type TranslationJob } from '../../src-shared/translation-job.ts';
import { facing } from '../../src-shared/view.ts';
import { type ReadDocument, readDocument, SENTENCE_EXCEPTIONS, XML_RULES } from '../memory/documents/reading.ts';
import { requireWritable } from '../store/collections.ts';
import type { DocumentFile } from '../store/job-documents.ts';
import type { Memory } from '../store/memory.ts';
import type { StoredSegment } from '../store/segment-rows.ts';
import type { JobChange } from '../store/translation-jobs.ts';
import { lockKeys, relock } from './locked-keys.ts';

export interface NewJob extends Pick<JobSettings, 'direction' | 'machineTranslation'> {
  /** By default the first file's. */
  name?: string;
}

/** Told how many of the files have been read. */
type OnRead = (count: number) => void;

export function readAll(memory: Memory, files: DocumentFile[], direction: Direction, onRead?: OnRead): ReadDocument[] {
  const exceptions = memory.settings.get(SENTENCE_EXCEPTIONS);
  const xmlRules = memory.settings.get(XML_RULES);
  return files.map((file, index) => {
    const read = readDocument(
      { ...file, xmlRules: file.xmlRules ?? xmlRules },
      facing(direction, memory.languages),
      exceptions,
    );
    onRead?.(index + 1);
    return read;
  });
}

function store(memory: Memory, job: number, documents: ReadDocument[]): TranslationJob {
  memory.translationJobs.change(job, ({ lockedKeys }) => {
    for (const { file, document, segments } of documents) {
      lockKeys({ document, segments }, lockedKeys);
      const sources = document.units.map(({ source }) => source);
      const id = memory.documents.add(job, file, document, sources);
      for (const segment of segments) memory.segments.add(id, segment);
    }
  });
  return memory.translationJobs.get(job);
}

/** Makes a job and opens it. If one file is refused, nothing is made. */
export function createJob(memory: Memory, files: DocumentFile[], options: NewJob, onRead?: OnRead): TranslationJob {
  const { direction, machineTranslation, name = parse(files[0].name).name.slice(0, MAX_JOB_NAME_LENGTH) } = options;
  const documents = readAll(memory, files, direction, onRead);
  return memory.write(() => {
    const id = memory.translationJobs.create(name, { direction, machineTranslation, propagate: true });
    memory.translationJobs.update(id, { open: true });
    return store(memory, id, documents);
  });
}

export function addDocuments(memory: Memory, job: number, files: DocumentFile[], onRead?: OnRead): TranslationJob {
  const { direction } = memory.translationJobs.settings(job);
  return store(memory, job, readAll(memory, files, direction, onRead));
}

export function removeDocument(memory: Memory, job: number, document: number): TranslationJob {
  memory.translationJobs.change(job, () => memory.documents.erase(job, document));
  return memory.translationJobs.get(job);
}

export function changeJob(memory: Memory, id: number, change: JobChange): TranslationJob {
  return memory.write(() => {
    const { settings } = change;
    const before = memory.translationJobs.settings(id);
    const turned = settings && settings.direction !== before.direction;
    if (settings?.receiving !== undefined) requireWritable(memory.collections.get(settings.receiving));
    memory.translationJobs.update(id, change);
    if (turned) readAgain(memory, id);
    else if (settings) relock(memory, id, before.lockedKeys, settings.lockedKeys);
    return memory.translationJobs.get(id);
  });
}

/** Sentence breaks and plural forms depend on the languages, so a job that changes direction starts afresh. */
function readAgain(memory: Memory, job: number): void {
  const isWork = ({ target, origin, note }: StoredSegment): boolean =>
    note !== undefined || (!isBlank(target) && origin !== 'source' && origin !== 'file');
  if (memory.segments.ofJob(job).some((segment) => memory.segments.ties.lesson(segment) || isWork(segment))) {
    throw new UserError(
      'not-allowed',
      'The direction of a job cannot change once it has translations or notes. Start a new job.',
    );
  }
  const ids = memory.documents.of(job).map(({ id }) => id);
  const files = ids.map((id) => memory.documents.file(job, id));
  for (const id of ids) memory.documents.remove(job, id);
  addDocuments(memory, job, files);
}
