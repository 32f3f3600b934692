// The same job again, in a memory for another target language.

import { UserError } from '../../src-shared/errors.ts';
import { languageFit, languageName } from '../../src-shared/language.ts';
import type { LanguagePair } from '../../src-shared/memory.ts';
import { directionForCopy, isBlank, type TranslationJob } from '../../src-shared/translation-job.ts';
import { facing } from '../../src-shared/view.ts';
import type { MemoryRunner } from '../background/memory-runner.ts';
import { work } from '../background/work.ts';
import type { PackedFiles } from '../formats/packages/packages.ts';
import { TradosPackage } from '../formats/packages/trados.ts';
import { Archive } from '../formats/zip/archive.ts';
import { type ReadDocument, readDocument, SENTENCE_EXCEPTIONS } from '../memory/documents/reading.ts';
import type { OpenMemory } from '../memory/open-memory.ts';
import type { DocumentFile } from '../store/job-documents.ts';
import type { Memory } from '../store/memory.ts';
import { allDocuments, type Delivery, readDelivery } from './intake.ts';
import { storeIntake } from './jobs.ts';

/** What a job is made of, before any work is done on it. */
interface Blueprint extends Pick<TranslationJob, 'name' | 'settings' | 'deadline'> {
  delivery: Delivery;
  /** For each package, the entries that are documents of the job. */
  entries: number[][];
  /** For each package, the documents that have been updated since it came. */
  updated: DocumentFile[][];
  exceptions: string[];
}

function blueprintOf(memory: Memory, job: TranslationJob): Blueprint {
  const files = job.documents.map(({ id }) => memory.documents.file(job.id, id));
  const inPackage = (id: number): typeof files => files.filter(({ packed }) => packed?.package === id);
  const updated = files.filter((_, at) => (job.documents[at].version ?? 1) > 1);
  const packages = job.packages.map(({ id, name, kind }) => ({
    name,
    kind,
    bytes: memory.packages.bytes(job.id, id),
    override: inPackage(id).find(({ override }) => override)?.override,
    xmlRules: inPackage(id).flatMap(({ xmlRules = [] }) => xmlRules),
  }));
  // The ids of collections mean nothing in another memory.
  const { collections: _, receiving: __, ...settings } = job.settings;
  return {
    name: job.name,
    // A Trados package has a due date for each language.
    deadline: job.packages.some(({ deadline }) => deadline === job.deadline) ? undefined : job.deadline,
    settings,
    delivery: { files: files.filter(({ packed }) => !packed), packages },
    entries: job.packages.map(({ id }) => inPackage(id).flatMap(({ packed }) => packed?.entry ?? [])),
    updated: job.packages.map(({ id }) => updated.filter(({ packed }) => packed?.package === id)),
    exceptions: memory.settings.get(SENTENCE_EXCEPTIONS) ?? [],
  };
}

/** A bilingual file belongs to one target language, and its translations must not pass for those of another. */
function requireNeutral({ file, document, segments }: ReadDocument, { target }: LanguagePair): void {
  const declared = document.languages?.target;
  const isOther = declared
    ? languageFit(target, declared) === 0
    : segments.some(({ origin, target }) => origin === 'file' && !isBlank(target));
  if (!isOther) return;
  const wanted = languageName(target);
  const message = `${file.name} is a bilingual file for another language. Ask the client for its ${wanted} version.`;
  throw new UserError('not-allowed', message, { file: file.name });
}

/** A copy offers no choice among a package's target languages. */
function requireOneTarget({ name, bytes }: PackedFiles, languages: LanguagePair): void {
  const { length } = new TradosPackage(new Archive(bytes, name, languages.source), languages).fitting(languages);
  if (length === 1) return;
  const wanted = languageName(languages.target);
  const message =
    length === 0
      ? `${name} has no work into ${wanted}. Ask the client for a package that has.`
      : `${name} has work into several kinds of ${wanted}. Open the package in that memory, and choose one.`;
  throw new UserError('languages', message, { file: name });
}

function build(blueprint: Blueprint, runner: MemoryRunner): Promise<number> {
  const { name, settings, deadline, delivery, entries } = blueprint;
  return runner.withMemory((memory) => {
    const exceptions = [...new Set([...(memory.settings.get(SENTENCE_EXCEPTIONS) ?? []), ...blueprint.exceptions])];
    const onRead = (done: number, total: number): void => runner.report({ stage: 'Opening', done, total });
    const languages = facing(settings.direction, memory.languages);
    for (const packed of delivery.packages) if (packed.kind === 'trados') requireOneTarget(packed, languages);
    const intake = readDelivery(memory, delivery, { direction: settings.direction, exceptions }, onRead);
    // A Trados package has other files for each language. Of any other, what was removed from the job stays out.
    for (const [at, each] of intake.packages.entries()) {
      const kept = new Set(entries[at]);
      if (each.facts.kind === 'trados') continue;
      each.documents = each.documents.flatMap((document) => {
        const { entry } = document;
        const file = blueprint.updated[at].find(({ packed }) => packed?.entry === entry);
        if (file) return { ...readDocument(file, languages, exceptions), entry };
        return kept.has(entry) ? document : [];
      });
    }
    for (const document of allDocuments(intake)) requireNeutral(document, languages);
    return memory.write(() => {
      const id = memory.translationJobs.create(name, settings);
      memory.translationJobs.update(id, { deadline });
      return storeIntake(memory, id, intake).id;
    });
  });
}

export const COPYING_JOB = work('documents', build, 'copy-job');

/** Makes the job's documents and settings a job of `to`. No translation, note or example goes with them. */
export async function copyJob(from: OpenMemory, id: number, to: OpenMemory): Promise<TranslationJob> {
  const job = from.store.translationJobs.get(id);
  const languages = facing(job.settings.direction, from.store.languages);
  const direction = directionForCopy(languages, to.store.languages);
  if (!direction) {
    const [{ name }, source] = [to.summary(), languageName(languages.source)];
    throw new UserError('invalid', `${name} is not a memory for ${source} and another target language.`, { name });
  }
  const input = blueprintOf(from.store, { ...job, settings: { ...job.settings, direction } });
  const order = { work: COPYING_JOB, title: `Opening ${job.name}`, input };
  const copy = await to.activities.complete(order, 'Making the job was cancelled.');
  return to.store.translationJobs.get(copy);
}
