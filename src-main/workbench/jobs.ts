import { parse } from 'node:path';
import { MAX_JOB_NAME_LENGTH } from '../../src-shared/api/protocol.ts';
import { UserError } from '../../src-shared/errors.ts';
import { isBlank, type JobSettings, type TranslationJob } from '../../src-shared/translation-job.ts';
import type { ReadDocument } from '../memory/documents/reading.ts';
import { requireWritable } from '../store/collections.ts';
import type { DocumentFile } from '../store/job-documents.ts';
import type { Memory } from '../store/memory.ts';
import type { StoredSegment } from '../store/segment-rows.ts';
import type { JobChange } from '../store/translation-jobs.ts';
import { deliveryOf, type Intake, type IntakeOptions, type OnRead, readDelivery } from './intake.ts';
import { lockKeys, relock } from './locked-keys.ts';

export interface NewJob extends IntakeOptions, Pick<JobSettings, 'machineTranslation'> {
  /** By default the first file's, or its folder's. */
  name?: string;
}

/** A package's deadline becomes the job's, unless that has an earlier one. */
export function storeIntake(memory: Memory, job: number, intake: Intake): TranslationJob {
  memory.translationJobs.change(job, ({ lockedKeys }) => {
    const add = ({ file, document, segments }: ReadDocument, packed = file.packed): void => {
      lockKeys({ document, segments }, lockedKeys);
      const sources = document.units.map(({ source }) => source);
      const id = memory.documents.add(job, { ...file, packed }, document, sources);
      memory.segments.addAll(id, segments);
    };
    for (const document of intake.documents) add(document);
    for (const { facts, bytes, documents } of intake.packages) {
      const id = memory.packages.add(job, facts, bytes);
      for (const document of documents) add(document, { package: id, entry: document.entry });
    }
    const due = intake.packages.flatMap(({ facts }) => facts.deadline ?? []);
    if (due.length === 0) return;
    const { deadline = Infinity } = memory.translationJobs.get(job);
    memory.translationJobs.update(job, { deadline: Math.min(deadline, ...due) });
  });
  return memory.translationJobs.get(job);
}

function usualName({ name }: DocumentFile): string {
  return (name.includes('/') ? name.split('/')[0] : parse(name).name).slice(0, MAX_JOB_NAME_LENGTH);
}

/** Makes a job and opens it. If one file is refused, nothing is made. */
export function createJob(memory: Memory, files: DocumentFile[], options: NewJob, onRead?: OnRead): TranslationJob {
  const { machineTranslation, name = usualName(files[0]) } = options;
  const intake = readDelivery(memory, deliveryOf(files), options, onRead);
  return memory.write(() => {
    const { direction } = intake;
    const id = memory.translationJobs.create(name, { direction, machineTranslation, propagate: true });
    memory.translationJobs.update(id, { open: true });
    return storeIntake(memory, id, intake);
  });
}

export function addDocuments(
  memory: Memory,
  job: number,
  files: DocumentFile[],
  language?: string,
  onRead?: OnRead,
): TranslationJob {
  const { direction } = memory.translationJobs.settings(job);
  return storeIntake(memory, job, readDelivery(memory, deliveryOf(files), { direction, language }, onRead));
}

export function removeDocument(memory: Memory, job: number, document: number): TranslationJob {
  memory.translationJobs.change(job, () => {
    memory.documents.erase(job, document);
    memory.packages.eraseUnused(job);
  });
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
  if (memory.documents.of(job).some(({ version }) => version))
    throw new UserError(
      'not-allowed',
      'The direction of a job cannot change once a document was updated. Start a new job.',
    );
  const ids = memory.documents.of(job).map(({ id }) => id);
  const files = ids.map((id) => memory.documents.file(job, id));
  for (const id of ids) memory.documents.remove(job, id);
  storeIntake(memory, job, readDelivery(memory, { files, packages: [] }, memory.translationJobs.settings(job)));
}
