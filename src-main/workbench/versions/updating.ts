// Gives a job's document another version: a new file, or one that it had before.

import { isUtf8 } from 'node:buffer';
import { posix } from 'node:path';
import { UserError } from '../../../src-shared/errors.ts';
import { sameSegment } from '../../../src-shared/segment.ts';
import { lengthInFile, type Stretch, sameTranslation } from '../../../src-shared/segment-change.ts';
import { type DocumentUpdate, isBlank } from '../../../src-shared/translation-job.ts';
import { facing } from '../../../src-shared/view.ts';
import type { MemoryRunner } from '../../background/memory-runner.ts';
import type { Uploads } from '../../background/upload.ts';
import { work } from '../../background/work.ts';
import { groupBy } from '../../engine/base/grouping.ts';
import { isOwnTranslation, segmentsOf } from '../../memory/documents/cutting.ts';
import { openFile, type ReadDocument, SENTENCE_EXCEPTIONS } from '../../memory/documents/reading.ts';
import type { OpenMemory } from '../../memory/open-memory.ts';
import type { DocumentFile } from '../../store/job-documents.ts';
import type { DocumentTies } from '../../store/job-ties.ts';
import type { Succession, Version } from '../../store/job-versions.ts';
import type { Memory } from '../../store/memory.ts';
import type { StoredSegment } from '../../store/segment-rows.ts';
import { receive } from '../documents.ts';
import { allDocuments, deliveryOf, readDelivery } from '../intake.ts';
import { lockKeys } from '../locked-keys.ts';
import { type Habits, type Heir, inherit, inheritBack, rangeOf } from './inheriting.ts';

export interface DocumentPlace {
  job: number;
  document: number;
}

/** Reads an uploaded file in the background, and waits until it is the document's version in use. */
export async function uploadVersion(
  open: OpenMemory,
  uploads: Uploads,
  { encoding, ...place }: DocumentPlace & { encoding?: string },
): Promise<DocumentUpdate> {
  const files = await receive(uploads, encoding);
  if (files.length !== 1) throw new UserError('invalid', 'A document is updated from one file. Choose one.');
  const order = { work: UPDATING_DOCUMENT, title: `Opening ${files[0].name}`, input: { ...place, to: files[0] } };
  return open.activities.complete(order, 'Updating the document was cancelled.');
}

export function returnToVersion(open: OpenMemory, place: DocumentPlace, version: number): Promise<DocumentUpdate> {
  const order = { work: UPDATING_DOCUMENT, title: `Opening version ${version}`, input: { ...place, to: version } };
  return open.activities.complete(order, 'Changing the version was cancelled.');
}

export const UPDATING_DOCUMENT = work(
  'update',
  ({ to, ...place }: DocumentPlace & { to: DocumentFile | number }, { withMemory }: MemoryRunner) =>
    withMemory((memory) =>
      typeof to === 'number' ? restoreVersion(memory, place, to) : updateDocument(memory, place, to),
    ),
);

/** The file is read as its old version was. From a package, the document of the same name is taken. */
function readVersion(memory: Memory, { job, document }: DocumentPlace, file: DocumentFile): ReadDocument {
  const old = memory.documents.file(job, document);
  const { direction, lockedKeys } = memory.translationJobs.settings(job);
  const outgrewEncoding = isUtf8(file.bytes) && !/^utf/i.test(old.override ?? '');
  const override = file.override ?? (outgrewEncoding ? undefined : old.override);
  const delivery = deliveryOf([{ ...file, name: posix.basename(file.name), override, xmlRules: old.xmlRules }]);
  const language = old.packed && memory.packages.facts(job, old.packed.package).language;
  const all = allDocuments(readDelivery(memory, delivery, { direction, language }));
  const named = (nameOf: (name: string) => string): ReadDocument[] =>
    all.filter(({ file }) => nameOf(file.name) === nameOf(old.name));
  const [read] = [all, named(String), named(posix.basename)].find(({ length }) => length === 1) ?? [];
  const refuse = (code: UserError['code'], message: string): never => {
    throw new UserError(code, message, { file: file.name });
  };
  if (!read) refuse('not-found', `${file.name} has no one document named ${old.name}. Choose the file itself.`);
  if (read.segments.length === 0) refuse('empty', `${file.name} has no text to translate.`);
  if (Buffer.compare(read.file.bytes, old.bytes) === 0 && read.file.override === old.override)
    refuse('exists', `${file.name} is the very file that the job has, so there is nothing to update.`);
  const extension = posix.extname(old.name).toLowerCase();
  if (old.packed && posix.extname(read.file.name).toLowerCase() !== extension)
    refuse('format', `${old.name} goes back in its package, so its new version must be a ${extension} file too.`);
  lockKeys(read, lockedKeys);
  return { ...read, file: { ...read.file, name: old.packed ? old.name : posix.basename(read.file.name) } };
}

function habitsOf(memory: Memory, job: number, old: Version): Habits {
  const languages = facing(memory.translationJobs.settings(job).direction, memory.languages);
  const exceptions = memory.settings.get(SENTENCE_EXCEPTIONS) ?? [];
  const units = old.segments.some(({ locked }) => locked) ? openFile(old.file, languages).units : [];
  return {
    sentencesOf: (source) => segmentsOf({ source }, 0, languages.source, exceptions).map(rangeOf),
    isLockedByFile: ({ unit }) => !!units[unit]?.locked && units[unit].source.text === old.units[unit].text,
  };
}

/** Makes a file the document's version in use, all or nothing. The one that it had is kept. */
export function updateDocument(memory: Memory, place: DocumentPlace, file: DocumentFile): DocumentUpdate {
  const read = readVersion(memory, place, file);
  const units = read.document.units.map(({ source }) => source);
  return memory.translationJobs.change(place.job, () => {
    const old = inUse(memory, place);
    const heirs = inherit(old, { units, segments: read.segments }, habitsOf(memory, place.job, old));
    return install(memory, place, old, { file: read.file, reading: read.document, units }, heirs);
  });
}

/** Brings back a kept version, with the work that was since done on what it shares. The one in use is kept in turn. */
export function restoreVersion(memory: Memory, place: DocumentPlace, number: number): DocumentUpdate {
  return memory.translationJobs.change(place.job, () => {
    const [old, kept] = [inUse(memory, place), memory.versions.get(place.document, number)];
    const heirs = inheritBack(old, kept, (id) => {
      const { successor, source } = memory.versions.succession(id);
      return source === undefined ? successor : undefined;
    });
    return install(memory, place, old, kept, heirs, { number, kept });
  });
}

function inUse(memory: Memory, { job, document }: DocumentPlace): Version {
  return memory.versions.current(job, document, memory.dismissals.ofJob(job));
}

type Next = Pick<Version, 'file' | 'reading' | 'units'>;

/** Every segment gets a new id, so that nothing which was meant for the old version can land in the wrong place. */
function install(
  memory: Memory,
  { job, document }: DocumentPlace,
  old: Version,
  next: Next,
  heirs: Heir[],
  back?: { number: number; kept: Version },
): DocumentUpdate {
  const { documents, segments, versions, translationJobs } = memory;
  const { version: from = 1, otherVersions = [] } = documents.versionsOf(document);
  const version = back?.number ?? otherVersions.length + 2;
  versions.leave(document, from, old, version);
  documents.replace(document, next.file, next.reading, next.units);
  const ids = segments.addAll(
    document,
    heirs.map(({ segment }) => segment),
  );

  const ties = [movedTies(old, next, heirs, ({ same }) => same)];
  if (back) ties.push(movedTies(back.kept, next, heirs, ({ same, kept }) => (same ? undefined : kept)));
  segments.ties.replace(document, {
    lessons: ties.flatMap(({ lessons }) => lessons),
    origins: ties.flatMap(({ origins }) => origins),
  });
  const dismissed = new Map([...old.dismissed, ...(back?.kept.dismissed ?? [])]);
  const warnings = heirs.flatMap(({ same, kept }, at) =>
    (dismissed.get((same ?? kept)?.id ?? 0) ?? []).map((key) => ({ segment: ids[at], key })),
  );
  memory.dismissals.set(job, warnings, true);

  const successions = successionsOf(old, heirs, ids);
  versions.setSuccessors(document, successions);
  const { position } = translationJobs.get(job);
  const moved = successions.find(({ segment }) => segment === position);
  if (moved) translationJobs.update(job, { position: moved.successor });
  return { document, name: next.file.name, from, version, ...tally(old, heirs) };
}

/** A segment that is gone is succeeded by the one that was made of it, or else by its neighbour's successor. */
function successionsOf(old: Version, heirs: Heir[], ids: number[]): Succession[] {
  const [unchanged, changed] = [new Map<StoredSegment | undefined, number>(), new Map<unknown, number>()];
  const returned: Succession[] = [];
  for (const [at, { same, former, kept }] of heirs.entries()) {
    unchanged.set(same, ids[at]);
    if (!changed.has(former)) changed.set(former, ids[at]);
    if (kept) returned.push({ segment: kept.id, successor: ids[at] });
  }
  let successor = ids[0] ?? 0;
  const left = old.segments.map((segment): Succession => {
    successor = unchanged.get(segment) ?? changed.get(segment) ?? successor;
    return { segment: segment.id, successor, source: unchanged.has(segment) ? undefined : segment.source.text };
  });
  return [...left, ...returned];
}

/** A tie goes with the segment in which it starts, if all its stretch of source is still there. */
function movedTies(
  from: Version,
  to: Next,
  heirs: Heir[],
  giverOf: (heir: Heir) => StoredSegment | undefined,
): DocumentTies {
  function move<Tie extends Stretch>(ties: Tie[]): Tie[] {
    const byUnit = groupBy(ties, ({ unit }) => unit);
    return heirs.flatMap((heir) => {
      const giver = giverOf(heir);
      if (!giver) return [];
      const { unit, start } = heir.segment;
      return (byUnit.get(giver.unit) ?? []).flatMap((tie) => {
        const offset = tie.start - giver.start;
        if (offset < 0 || offset >= (lengthInFile(giver) || 1)) return [];
        // Where one version's file has mended a typo of the other's, the segment may have another length.
        if (offset === 0 && tie.length === lengthInFile(giver) && sameSegment(giver.source, heir.segment.source))
          return { ...tie, unit, start, length: lengthInFile(heir.segment) };
        const text = from.units[tie.unit].text.slice(tie.start, tie.start + tie.length);
        return to.units[unit].text.startsWith(text, start + offset) ? { ...tie, unit, start: start + offset } : [];
      });
    });
  }
  return { lessons: move(from.ties.lessons), origins: move(from.ties.origins) };
}

function tally(
  old: Version,
  heirs: Heir[],
): Pick<DocumentUpdate, 'unchanged' | 'changed' | 'added' | 'removed' | 'left'> {
  const passed = new Set(heirs.map(({ same, former }) => same ?? former));
  const removed = old.segments.filter((segment) => !passed.has(segment));
  const unchanged = heirs.filter(({ same, segment }) => same && (!segment.changed || sameTranslation(same, segment)));
  const added = heirs.filter(({ same, former }) => !same && !former).length;
  const isWork = (segment: StoredSegment): boolean =>
    segment.note !== undefined || (!isBlank(segment.target) && !isOwnTranslation(segment));
  return {
    unchanged: unchanged.length,
    changed: heirs.length - unchanged.length - added,
    added,
    removed: removed.length,
    left: removed.filter(isWork).length,
  };
}
