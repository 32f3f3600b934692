import { sentenceExceptions } from '../../../src-shared/api/translation-job-schemas.ts';
import { UserError } from '../../../src-shared/errors.ts';
import { canonicalLanguage, languageFit } from '../../../src-shared/language.ts';
import type { Context, LanguagePair } from '../../../src-shared/memory.ts';
import { MAX_SEGMENT_LENGTH, plainSegment, type Segment } from '../../../src-shared/segment.ts';
import { isBlank, isConfirmed } from '../../../src-shared/translation-job.ts';
import { countWords, needsTranslation } from '../../engine/segmenting/counts.ts';
import { numbered } from '../../engine/segmenting/numbering.ts';
import { type CutUnit, cutUnit, reachingTags, uncut } from '../../engine/segmenting/pieces.ts';
import { sentenceRanges } from '../../engine/text/sentences.ts';
import type { DocumentUnit, OpenDocument } from '../../formats/documents/document-format.ts';
import { openDocument } from '../../formats/documents/formats.ts';
import { sameSegment } from '../../formats/documents/slots.ts';
import type { DocumentFile } from '../../store/job-documents.ts';
import type { CutSegment } from '../../store/segment-rows.ts';
import type { Setting } from '../../store/settings.ts';

/** The user's abbreviations, after which no sentence ends. */
export const SENTENCE_EXCEPTIONS: Setting<string[]> = { key: 'sentence-exceptions', schema: sentenceExceptions };

export interface ReadDocument {
  file: DocumentFile;
  document: OpenDocument & { format: string };
  segments: CutSegment[];
}

export function openFile({ name, bytes, override }: DocumentFile, languages: LanguagePair): ReadDocument['document'] {
  return openDocument(bytes, { name, languages, encoding: override });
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
    throw new UserError(`${file.name} has a segment of more than ${limit} characters, "${start}…". Break it up.`);
  }
  const warnings = [...languageWarnings(document.languages, languages), ...document.warnings];
  if (segments.length === 0) warnings.push('No text to translate was found in it.');
  return { file, document: { ...document, warnings }, segments };
}

function languageWarnings(declared: Partial<LanguagePair> = {}, wanted: LanguagePair): string[] {
  return (['source', 'target'] as const).flatMap((side) => {
    const found = canonicalLanguage(declared[side] ?? '');
    if (!found || languageFit(wanted[side], found) > 0) return [];
    return `Its ${side} language is ${found}, but it is being translated from ${wanted.source} to ${wanted.target}.`;
  });
}

/** A segment with nothing to translate is its own translation, and counts no words. */
export function freshState(source: Segment): Pick<CutSegment, 'source' | 'words' | 'target' | 'status' | 'origin'> {
  return needsTranslation(source.text)
    ? { source, words: countWords(source.text), target: plainSegment(''), status: 'untranslated', origin: undefined }
    : { source, words: 0, target: source, status: 'confirmed', origin: 'source' };
}

/** A target of tags alone is none, unless the source has no words either: writing it would drop the source's text. */
export function hasTranslation({ target, words }: CutSegment): boolean {
  return words > 0 ? target.text.trim() !== '' : !isBlank(target);
}

export function isOwnTranslation({ words, origin, source, target }: CutSegment): boolean {
  return words === 0 && origin === 'source' && sameSegment(source, target);
}

/** For each of a document's segments, what `JobSegments.context` gives. */
export function contextsOf(segments: readonly CutSegment[]): Context[] {
  const text = (index: number): string => segments[index]?.source.text ?? '';
  return segments.map(({ key }, index) => ({ id: key, before: text(index - 1), after: text(index + 1) }));
}

export function segmentsOf(unit: DocumentUnit, index: number, language: string, exceptions: string[]): CutSegment[] {
  const { key, place, note: fileNote, locked = false } = unit;
  const target = unit.target && !isBlank(unit.target) ? unit.target : undefined;
  // Written out, since V8 is slow to make and to read an object that is spread from several.
  const cut = (start: number, text: Segment): CutSegment => {
    const { source, words, target, status, origin } = freshState(numbered(text));
    return { unit: index, start, source, words, target, status, origin, locked, key, place, fileNote };
  };
  if (!unit.whole && !target) {
    const ranges = reachingTags(unit.source, sentenceRanges(unit.source.text, language, exceptions));
    const { pieces } = cutUnit(unit.source, ranges);
    return pieces.map(({ start, source }) => cut(start, source));
  }
  if (isBlank(unit.source) && !target) return [];
  return [Object.assign(cut(0, unit.source), { whole: true as const }, stateInFile(unit))];
}

/** The translation that a bilingual file holds, if it holds one. */
export function stateInFile(
  unit: DocumentUnit,
): Pick<CutSegment, 'target' | 'status' | 'origin' | 'match' | 'delivered'> | undefined {
  const { source, target, status = 'draft', origin = 'file', match } = unit;
  if (!target || isBlank(target)) return undefined;
  return { target: numbered(target, source), status, origin, match, delivered: isConfirmed({ status }) || undefined };
}

/** The unit as these segments, all that it has, cut it. */
export function cutBy(source: Segment, segments: readonly CutSegment[]): CutUnit {
  if (segments[0].whole) return uncut(source);
  return cutUnit(
    source,
    segments.map(({ start, source: { text } }) => ({ start, end: start + text.length })),
  );
}
