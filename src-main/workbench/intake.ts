// Reads what a client sent: documents, Trados packages, zip files and folders.

import { isUtf8 } from 'node:buffer';
import { UserError } from '../../src-shared/errors.ts';
import { isOfKind } from '../../src-shared/formats.ts';
import { PACKAGE_KINDS, type PackageFacts, type PackageFile } from '../../src-shared/packages.ts';
import type { Direction } from '../../src-shared/translation-job.ts';
import { facing } from '../../src-shared/view.ts';
import { MAX_DOCUMENT_MEGABYTES } from '../formats/documents/document-format.ts';
import { DOCUMENT_FORMATS } from '../formats/documents/formats.ts';
import { refuseForeignName } from '../formats/foreign.ts';
import { type PackedFiles, packageOf, packedSize } from '../formats/packages/packages.ts';
import { TradosPackage } from '../formats/packages/trados.ts';
import { Archive, type ArchiveFile, zipOf } from '../formats/zip/archive.ts';
import { isClutter } from '../formats/zip/entry-names.ts';
import { type ReadDocument, readDocument, SENTENCE_EXCEPTIONS, XML_RULES } from '../memory/documents/reading.ts';
import type { DocumentFile } from '../store/job-documents.ts';
import type { Memory } from '../store/memory.ts';

export interface IntakeOptions {
  /** By default forward, unless a Trados package has work only in the other direction. */
  direction?: Direction;
  /** The target language to take from a Trados package. By default the one that fits. */
  language?: string;
  /** The abbreviations after which no sentence ends. By default the memory's. */
  exceptions?: string[];
}

/** What the client sent, sorted but not yet read. */
export interface Delivery {
  files: DocumentFile[];
  packages: (PackedFiles & Pick<DocumentFile, 'override' | 'xmlRules'>)[];
}

export interface ReadPackage {
  facts: PackageFacts;
  bytes: Uint8Array;
  documents: (ReadDocument & { entry: number })[];
}

export interface Intake {
  direction: Direction;
  /** Those that came by themselves. */
  documents: ReadDocument[];
  packages: ReadPackage[];
}

/** Told how many of the documents have been read. */
export type OnRead = (done: number, total: number) => void;

/** How many files a refusal names. */
const NAMED = 3;

const BY_NAME = new Intl.Collator('en', { numeric: true });

export function allDocuments({ documents, packages }: Intake): ReadDocument[] {
  return [...documents, ...packages.flatMap(({ documents }) => documents)];
}

/** A file of a folder has its path as its name. With such files, the loose ones beside them make one folder. */
export function deliveryOf(files: DocumentFile[]): Delivery {
  const isPackage = ({ name }: DocumentFile): boolean => !name.includes('/') && isOfKind(name, PACKAGE_KINDS);
  const packages = files.filter(isPackage).map((file) => ({ ...file, ...packageOf(file) }));
  const others = files.filter((file) => !isPackage(file));
  const name = others.find(({ name }) => name.includes('/'))?.name.split('/')[0];
  if (name === undefined) return { files: others, packages };
  // A browser lists a folder's files in no order.
  const sorted = others.toSorted((a, b) => BY_NAME.compare(a.name, b.name));
  const folder = { ...others[0], name, kind: 'folder' as const, bytes: zipOf(name, sorted) };
  return { files: [], packages: [folder, ...packages] };
}

/** A document that came by itself, or that a Trados package assigns, refuses everything if it cannot be read. */
export function readDelivery(memory: Memory, delivery: Delivery, options: IntakeOptions, onRead?: OnRead): Intake {
  const direction = options.direction ?? fittingDirection(memory, delivery);
  const languages = facing(direction, memory.languages);
  const { exceptions = memory.settings.get(SENTENCE_EXCEPTIONS) } = options;
  const keptRules = memory.settings.get(XML_RULES);
  let [done, total, size] = [0, delivery.files.length, 0];
  const read = (file: DocumentFile): ReadDocument => {
    onRead?.(done++, total);
    return readDocument({ ...file, xmlRules: file.xmlRules ?? keptRules }, languages, exceptions);
  };
  const documents = delivery.files.map(read);
  const packages = delivery.packages.map(({ name, kind, bytes, override, xmlRules }): ReadPackage => {
    const archive = new Archive(bytes, name, languages.source);
    const expect = (files: ArchiveFile[]): void => {
      total += files.length;
      size += files.reduce((sum, file) => sum + file.size, 0);
      if (size <= MAX_DOCUMENT_MEGABYTES * 1e6) return;
      const message = `The documents in ${name} unpack to more than ${MAX_DOCUMENT_MEGABYTES} MB. Split it up.`;
      throw new UserError('too-large', message, { file: name, megabytes: MAX_DOCUMENT_MEGABYTES });
    };
    if (kind !== 'trados') {
      expect(archive.files.filter(isDocument));
      const { files, documents } = readArchive(archive, (file) => read({ ...file, xmlRules }), override);
      return { facts: { name, kind, files, warnings: archive.warnings }, bytes, documents };
    }
    const trados = new TradosPackage(archive, languages);
    const language = trados.choose(languages, options.language);
    const work = trados.work(language);
    expect(work);
    const documents = work.map((file) => ({
      ...read({ name: file.name, bytes: archive.read(file), override }),
      entry: file.entry,
    }));
    return { facts: trados.facts(language), bytes, documents };
  });
  return { direction, documents, packages };
}

function fittingDirection({ languages }: Memory, { packages }: Delivery): Direction {
  const first = packages.find(({ kind }) => kind === 'trados');
  if (!first) return 'forward';
  const trados = new TradosPackage(new Archive(first.bytes, first.name, languages.source), languages);
  const fits = (direction: Direction): boolean => trados.fitting(facing(direction, languages)).length > 0;
  return !fits('forward') && fits('reverse') ? 'reverse' : 'forward';
}

/** A gzipped document is none here, since its translation would not be gzipped. */
function isDocument({ path }: ArchiveFile): boolean {
  return !isClutter(path) && !/\.gz$/i.test(path) && isOfKind(path, DOCUMENT_FORMATS);
}

/** Reads the documents of a zip file or a folder, and lists the rest. Only a missing encoding refuses them all. */
function readArchive(
  archive: Archive,
  read: (file: DocumentFile) => ReadDocument,
  encoding?: string,
): Pick<ReadPackage, 'documents'> & { files: PackageFile[] } {
  const documents: ReadPackage['documents'] = [];
  const files: PackageFile[] = [];
  for (const file of archive.files.filter(({ path }) => !isClutter(path))) {
    const { path: name, entry } = file;
    const leave = (fault?: string): unknown => files.push({ ...file, role: 'reference', fault });
    const bytes = isDocument(file) ? archive.read(file) : undefined;
    if (bytes) archive.count(packedSize(bytes));
    try {
      refuseForeignName(name);
      if (isOfKind(name, PACKAGE_KINDS))
        leave(`${name} is a package inside another. Take it out, and open it by itself.`);
      else if (!bytes || (bytes[0] === 0x1f && bytes[1] === 0x8b)) leave();
      else {
        // The files of one archive seldom share an old encoding, so those in UTF-8 keep theirs.
        const override = isUtf8(bytes) && !/^utf/i.test(encoding ?? '') ? undefined : encoding;
        const document = read({ name, bytes, override });
        if (document.segments.length > 0) documents.push({ ...document, entry });
        else leave(`${name} has no text to translate.`);
      }
    } catch (error) {
      if (!(error instanceof UserError) || error.code === 'invalid') throw error;
      if (error.code === 'encoding' && !encoding) throw error;
      leave(error.message);
    }
  }
  if (documents.length > 0) return { documents, files };
  const faults = files.flatMap(({ fault }) => fault ?? []).slice(0, NAMED);
  const message = [`${archive.name} holds no document that can be translated.`, ...faults].join(' ');
  throw new UserError('empty', message, { file: archive.name });
}
