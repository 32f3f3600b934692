import { UserError } from '../../../src-shared/errors.ts';
import type { LanguagePair } from '../../../src-shared/memory.ts';
import type { DocumentSentence } from '../../engine/curation/pairing/endings.ts';
import { extensionOf, readAllBytes } from '../../formats/bytes.ts';
import { MAX_DOCUMENT_MEGABYTES } from '../../formats/documents/document-format.ts';
import { DOCUMENT_FORMATS } from '../../formats/documents/formats.ts';
import { readDocument } from '../documents/reading.ts';

export interface TextFile {
  /** What messages call it. Its extension tells the format. */
  name: string;
  path: string;
}

export interface Reading {
  /** The document is in the source language. */
  languages: LanguagePair;
  encoding?: string;
  /** The user's abbreviations. */
  exceptions?: string[];
}

export interface ReadSentences {
  /** With the string id, in formats that have one. */
  sentences: (DocumentSentence & { key?: string })[];
  warnings: string[];
}

const DOCUMENT_EXTENSIONS = DOCUMENT_FORMATS.flatMap(({ extensions }) => extensions);

/** Formats that are not read, and that must not be taken for plain text. */
const FOREIGN_EXTENSIONS = ['doc', 'ppt', 'xls', 'pdf', 'rtf', 'epub', 'zip', 'tmx'];

/** Any other name, such as `manual.de`, is taken for that of plain text. */
export function namesFormat(name: string): boolean {
  const extension = extensionOf(name);
  return extension !== 'txt' && [...DOCUMENT_EXTENSIONS, ...FOREIGN_EXTENSIONS].includes(extension);
}

export function reversed({ source, target }: LanguagePair): LanguagePair {
  return { source: target, target: source };
}

/** A document's sentences, cut as a translation job would cut them, so that they match its segments later. */
export async function readSentences(file: TextFile, reading: Reading): Promise<ReadSentences> {
  const { languages, encoding: override, exceptions } = reading;
  if (FOREIGN_EXTENSIONS.includes(extensionOf(file.name))) {
    throw new UserError(
      'format',
      `${file.name} is not a kind of document that can be read. Save it as .docx, .html or .txt.`,
      { file: file.name },
    );
  }
  const bytes = await readAllBytes(file, MAX_DOCUMENT_MEGABYTES);
  const isNamed = DOCUMENT_EXTENSIONS.includes(extensionOf(file.name));
  const name = isNamed ? file.name : `${file.name} as .txt`;
  const { segments, document } = readDocument({ name, bytes, override }, languages, exceptions);
  const sentences = segments
    .map(({ source, unit, key }, at) => ({ segment: source, key, last: segments[at + 1]?.unit !== unit }))
    .filter(({ segment }) => segment.text.trim());
  return { sentences, warnings: document.warnings.map((warning) => `${file.name}: ${warning}`) };
}
