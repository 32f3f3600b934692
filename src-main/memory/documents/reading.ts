import { sentenceExceptions } from '../../../src-shared/api/translation-job-schemas.ts';
import { xmlRules } from '../../../src-shared/api/xml-rule-schemas.ts';
import { UserError } from '../../../src-shared/errors.ts';
import { canonicalLanguage, languageFit, languageName } from '../../../src-shared/language.ts';
import type { LanguagePair } from '../../../src-shared/memory.ts';
import { MAX_SEGMENT_LENGTH } from '../../../src-shared/segment.ts';
import type { XmlRules } from '../../../src-shared/xml-rules.ts';
import type { OpenDocument } from '../../formats/documents/document-format.ts';
import { openDocument } from '../../formats/documents/formats.ts';
import type { DocumentFile } from '../../store/job-documents.ts';
import type { CutSegment } from '../../store/segment-rows.ts';
import type { Setting } from '../../store/settings.ts';
import { segmentsOf } from './cutting.ts';

/** The user's abbreviations, after which no sentence ends. */
export const SENTENCE_EXCEPTIONS: Setting<string[]> = { key: 'sentence-exceptions', schema: sentenceExceptions };

/** The user's choices of what is text, for each kind of XML. */
export const XML_RULES: Setting<XmlRules[]> = { key: 'xml-rules', schema: xmlRules.array() };

export interface ReadDocument {
  file: DocumentFile;
  document: OpenDocument & { format: string };
  segments: CutSegment[];
}

export function openFile(
  { name, bytes, override, xmlRules }: DocumentFile,
  languages: LanguagePair,
  linked?: readonly string[],
): ReadDocument['document'] {
  return openDocument(bytes, { name, languages, encoding: override, linked, xmlRules });
}

/** Opens a file, and cuts its units into segments. */
export function readDocument(file: DocumentFile, languages: LanguagePair, exceptions: string[] = []): ReadDocument {
  const document = openFile(file, languages);
  const segments = document.units.flatMap((unit, index) => segmentsOf(unit, index, languages.source, exceptions));
  const long = segments.find(
    ({ source, target }) => Math.max(source.text.length, target.text.length) > MAX_SEGMENT_LENGTH,
  );
  if (long) {
    const limit = MAX_SEGMENT_LENGTH.toLocaleString('en');
    const start = long.source.text.slice(0, 40);
    throw new UserError(
      'too-large',
      `${file.name} has a segment of more than ${limit} characters, "${start}…". Break it up.`,
      { file: file.name, limit: MAX_SEGMENT_LENGTH },
    );
  }
  const warnings = [...languageWarnings(document.languages, languages), ...document.warnings];
  if (segments.length === 0) warnings.push('No text to translate was found in it.');
  return { file, document: { ...document, warnings }, segments };
}

function languageWarnings(declared: Partial<LanguagePair> = {}, wanted: LanguagePair): string[] {
  const misfits = (['source', 'target'] as const).flatMap((side) => {
    const found = canonicalLanguage(declared[side] ?? '');
    return !found || languageFit(wanted[side], found) > 0 ? [] : `${side} language is ${languageName(found)}`;
  });
  if (misfits.length === 0) return [];
  const [from, to] = [wanted.source, wanted.target].map((language) => languageName(language));
  return [`Its ${misfits.join(' and its ')}, but it is being translated from ${from} to ${to}.`];
}
