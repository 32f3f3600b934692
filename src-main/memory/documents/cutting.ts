import type { Context } from '../../../src-shared/memory.ts';
import { plainSegment, type Segment, sameSegment } from '../../../src-shared/segment.ts';
import { lengthInFile } from '../../../src-shared/segment-change.ts';
import { isBlank, isConfirmed } from '../../../src-shared/translation-job.ts';
import { hasChoice } from '../../engine/text/messages/icu.ts';
import { countWords, needsTranslation } from '../../engine/text/segmenting/counts.ts';
import { numbered } from '../../engine/text/segmenting/numbering.ts';
import { type CutUnit, cutUnit, reachingTags, uncut } from '../../engine/text/segmenting/pieces.ts';
import { sentenceRanges } from '../../engine/text/sentences.ts';
import type { DocumentUnit } from '../../formats/documents/document-format.ts';
import { limitIn } from '../../formats/documents/limits.ts';
import type { CutSegment } from '../../store/segment-rows.ts';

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
  const { key, place, role, note: fileNote, locked = false } = unit;
  const stated = unit.limits?.length ? unit.limits : limitIn(fileNote);
  const limits = stated.length > 0 ? stated : undefined;
  const target = unit.target && !isBlank(unit.target) ? unit.target : undefined;
  // Written out, since V8 is slow to make and to read an object that is spread from several.
  const cut = (start: number, text: Segment): CutSegment => {
    const { source, words, target, status, origin } = freshState(numbered(text));
    return { unit: index, start, source, words, target, status, origin, locked, key, place, role, fileNote, limits };
  };
  if (!unit.whole && !target && !limits && !hasChoice(unit.source.text)) {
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
    segments.map((segment) => ({ start: segment.start, end: segment.start + lengthInFile(segment) })),
  );
}
