import { posix } from 'node:path';
import type { Readable } from 'node:stream';
import { zipSync } from 'fflate';
import { UserError } from '../../src-shared/errors.ts';
import type { Remark } from '../../src-shared/import.ts';
import type { Example } from '../../src-shared/memory.ts';
import type { JobPackage } from '../../src-shared/packages.ts';
import { isConfirmed, type JobDocument } from '../../src-shared/translation-job.ts';
import { facing } from '../../src-shared/view.ts';
import { download } from '../background/download.ts';
import type { MemoryRunner } from '../background/memory-runner.ts';
import { work } from '../background/work.ts';
import type { DocumentOptions } from '../formats/documents/document-format.ts';
import { linkedFragments } from '../formats/documents/markdown/anchors.ts';
import { markdownFormat } from '../formats/documents/markdown/markdown.ts';
import { distinctNames } from '../formats/file-names.ts';
import { returnedExtension, writePackage } from '../formats/packages/packages.ts';
import { tmxWriter } from '../formats/tmx/tmx.ts';
import { contextsOf, isOwnTranslation } from '../memory/documents/cutting.ts';
import { openFile } from '../memory/documents/reading.ts';
import { Output } from '../memory/export/output.ts';
import type { OpenMemory } from '../memory/open-memory.ts';
import { Remarks } from '../memory/remarks.ts';
import type { DocumentFile } from '../store/job-documents.ts';
import type { Memory } from '../store/memory.ts';
import { carryOver } from './carrying.ts';
import { checkExport } from './export-check.ts';
import { writeDocument } from './writing.ts';

export interface JobExport {
  job: number;
  /** By default all: each in the package that it came in, and in a zip file if that leaves several files. */
  document?: number;
  /** `tmx` gives the confirmed segments. */
  format: 'original' | 'tmx';
}

/** How many segments a refusal names. */
const NAMED = 10;

const UNPLACED =
  'A translation is kept in the job but was not written, since this version of Exempla reads its place in the file otherwise';
const UNSEEN = 'Text that the job does not hold is left untranslated. Add the file to the job again to translate it';

/** Unless forced, it refuses while `checkExport` finds anything. */
export async function exportJob(
  open: OpenMemory,
  { force, ...request }: JobExport & { force: boolean },
): Promise<{ name: string; bytes: Readable }> {
  const { store: memory } = open;
  const documents = chosenDocuments(memory, request);
  const { findings } =
    force || request.format === 'tmx' ? { findings: [] } : checkExport(memory, request.job, request.document);
  if (findings.length > 0) {
    const named = findings.slice(0, NAMED).map(({ number, kind }) => `${number} (${kind})`);
    const more = findings.length > NAMED ? ` and ${findings.length - NAMED} more` : '';
    throw new UserError(
      'not-allowed',
      `These segments are not ready: ${named.join(', ')}${more}. Mend them, or force the export.`,
    );
  }
  const job = memory.translationJobs.get(request.job);
  const { target } = facing(job.settings.direction, memory.languages);
  const packages = returnedPackages(memory, request);
  const names = [...looseDocuments(memory, request, documents).map(looseName), ...packages.map(returnedName)];
  const { name, ext } = names.length === 1 ? posix.parse(names[0]) : { name: job.name, ext: '.zip' };
  return {
    name: `${name}.${target}${request.format === 'tmx' ? '.tmx' : ext}`,
    bytes: await download<JobExport>(open.activities, EXPORTING_JOB, 'bin', request),
  };
}

/** The background half of `exportJob`. It gives the warnings. */
function writeJobExport(
  { file, ...request }: JobExport & { file: string },
  { withMemory, report }: MemoryRunner,
): Promise<Remark[]> {
  return withMemory(async (memory) => {
    const documents = chosenDocuments(memory, request);
    const languages = facing(memory.translationJobs.settings(request.job).direction, memory.languages);
    const output = new Output(file, memory.path);
    const warnings = new Remarks();
    if (request.format === 'tmx') {
      const examples = documents.flatMap(({ id }) => confirmedPairs(memory, id));
      const warn = (reason: string): void => warnings.add(reason, 'the job');
      await output.write(tmxWriter.write(examples, { languages, collections: new Map(), warn }));
      return warnings.all();
    }
    const linked = linksOfJob(memory, request.job);
    const packages = returnedPackages(memory, request);
    const entries = new Map(packages.map(({ id }) => [id, new Map<number, Uint8Array>()]));
    const written: { name: string; bytes: Uint8Array }[] = [];
    for (const [done, { id }] of documents.entries()) {
      report({ stage: 'Exporting', done, total: documents.length });
      const file = memory.documents.file(request.job, id);
      const bytes = translatedFile(memory, id, file, { languages, linked }, warnings);
      const isPacked = file.packed && entries.get(file.packed.package)?.set(file.packed.entry, bytes);
      if (!isPacked) written.push({ name: looseName(file), bytes });
    }
    for (const facts of packages) {
      const original = memory.packages.bytes(request.job, facts.id);
      const bytes = writePackage(facts, original, languages, entries.get(facts.id) ?? new Map());
      written.push({ name: returnedName(facts), bytes });
    }
    const names = distinctNames(written.map(({ name }) => name));
    await output.write(
      written.length === 1
        ? written[0].bytes
        : zipSync(Object.fromEntries(written.map(({ bytes }, i) => [names[i], bytes]))),
    );
    return warnings.all();
  });
}

/** One document that is asked for goes out by itself. */
function returnedPackages(memory: Memory, { job, document }: JobExport): JobPackage[] {
  return document === undefined ? memory.packages.of(job) : [];
}

function looseDocuments(memory: Memory, { job, document }: JobExport, chosen: JobDocument[]): JobDocument[] {
  const packed = new Set(document === undefined ? memory.packages.documents(job) : []);
  return chosen.filter(({ id }) => !packed.has(id));
}

function returnedName(facts: JobPackage): string {
  const stem = facts.kind === 'folder' ? facts.name : posix.parse(facts.name).name;
  return `${stem}.${returnedExtension(facts)}`;
}

function chosenDocuments(memory: Memory, { job, document }: JobExport): JobDocument[] {
  const documents = memory.translationJobs.get(job).documents.filter(({ id }) => id === (document ?? id));
  if (documents.length === 0)
    throw new UserError('not-found', 'The job has no such document to export. Add one first.');
  return documents;
}

/** A link in one of a job's Markdown files may lead to a heading in another. */
function linksOfJob(memory: Memory, job: number): string[] {
  const pages = memory.documents.of(job).filter(({ format }) => format === markdownFormat.name);
  return pages.flatMap(({ id }) => linkedFragments(Buffer.from(memory.documents.file(job, id).bytes).toString()));
}

function translatedFile(
  memory: Memory,
  id: number,
  file: DocumentFile,
  { languages, linked }: Omit<DocumentOptions, 'name'>,
  warnings: Remarks,
): Uint8Array {
  const { document, segments, unplaced, unseen } = carryOver(
    openFile(file, languages, linked),
    memory.documents.units(id),
    memory.segments.ofDocument(id),
  );
  const place = (text: string): string => `${file.name}, “${text.slice(0, 40)}”`;
  for (const { source } of unplaced) warnings.add(UNPLACED, place(source.text));
  for (const { source } of unseen) warnings.add(UNSEEN, place(source.text));
  return writeDocument(document, segments, (reason, text) => warnings.add(reason, place(text)));
}

/** They go to the client, so they have nothing but their texts and places: the translator's notes are private. */
function confirmedPairs(memory: Memory, document: number): Example[] {
  const segments = memory.segments.ofDocument(document);
  const contexts = contextsOf(segments);
  return segments.flatMap((segment, index) => {
    const { id, source, target } = segment;
    const metadata = { contexts: [contexts[index]] };
    return isConfirmed(segment) && !isOwnTranslation(segment) ? { id, collection: 0, source, target, metadata } : [];
  });
}

function looseName({ name }: { name: string }): string {
  return posix.basename(name).replace(/\.gz$/i, '');
}

export const EXPORTING_JOB = work('export', writeJobExport, 'export-job');
