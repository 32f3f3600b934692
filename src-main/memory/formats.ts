import type { ExportKind, Formats } from '../../src-shared/formats.ts';
import { DOCUMENT_FORMATS } from '../formats/documents/formats.ts';
import { EVALUATION_EXPORTS } from './evaluation/table.ts';
import { EXAMPLE_WRITERS, TERM_WRITERS } from './export/export.ts';
import { READERS } from './import/files.ts';

function described(writers: readonly ExportKind[]): ExportKind[] {
  return writers.map(({ name, extension }) => ({ name, extension }));
}

/** The kinds of file that are read and written, as plain data. */
export const FORMATS: Formats = {
  imports: READERS.map(({ name, extensions, isTable }) => ({ name, extensions, isTable })),
  documents: DOCUMENT_FORMATS.map(({ name, extensions }) => ({ name, extensions })),
  exports: {
    examples: described(EXAMPLE_WRITERS),
    terms: described(TERM_WRITERS),
    evaluation: described(EVALUATION_EXPORTS),
  },
};
