import { isDeepStrictEqual } from 'node:util';
import type { LanguagePair } from '../../../src-shared/memory.ts';
import type { Direction, DocumentPreview } from '../../../src-shared/translation-job.ts';
import { facing } from '../../../src-shared/view.ts';
import type { DocumentFile } from '../../store/job-documents.ts';
import type { Memory } from '../../store/memory.ts';
import { type ReadDocument, readDocument, SENTENCE_EXCEPTIONS } from './reading.ts';

/** All that decides what is read from some files. */
export interface Reading {
  files: DocumentFile[];
  languages: LanguagePair;
  exceptions?: string[];
}

/** Told how many of the files have been read. */
export type OnRead = (count: number) => void;

/** What this thread read while the user was still setting up the job. */
let ahead: { reading: Reading; documents: ReadDocument[] } | undefined;

export function readingOf(memory: Memory, files: DocumentFile[], direction: Direction): Reading {
  const exceptions = memory.settings.get(SENTENCE_EXCEPTIONS);
  return { files, languages: facing(direction, memory.languages), exceptions };
}

export function readAll(reading: Reading, onRead?: OnRead): ReadDocument[] {
  const kept = isDeepStrictEqual(ahead?.reading, reading) ? ahead?.documents : undefined;
  ahead = undefined;
  return reading.files.map((file, index) => {
    const read = kept?.[index] ?? readDocument(file, reading.languages, reading.exceptions);
    onRead?.(index + 1);
    return read;
  });
}

/** Tells what the files hold, and keeps it for this thread's next `readAll`. */
export function readAhead(reading: Reading): DocumentPreview[] {
  const documents = readAll(reading);
  ahead = { reading, documents };
  return documents.map(({ file, document: { format, encoding, warnings }, segments }) => ({
    name: file.name,
    format,
    encoding,
    segments: segments.length,
    words: segments.reduce((sum, { words }) => sum + words, 0),
    warnings,
  }));
}
