import type { Segment } from '../../src-shared/segment.ts';
import { sameSegment } from '../../src-shared/segment.ts';
import { SEGMENT_STATUSES } from '../../src-shared/translation-job.ts';
import { isMarkup } from '../engine/text/messages/markup.ts';
import { assembleUnit } from '../engine/text/segmenting/assembly.ts';
import { withSoundTags } from '../engine/text/segmenting/mending.ts';
import { numbered, retagged } from '../engine/text/segmenting/numbering.ts';
import type { DocumentUnit, OpenDocument, UnitTranslation, Warn } from '../formats/documents/document-format.ts';
import { cutBy, hasTranslation, isOwnTranslation, stateInFile } from '../memory/documents/cutting.ts';
import type { CutSegment } from '../store/segment-rows.ts';

/** The document with its segments' translations. A segment without one keeps its source, and all text is written. */
export function writeDocument(document: OpenDocument, segments: readonly CutSegment[], warn?: Warn): Uint8Array {
  const byUnit = document.units.map((): CutSegment[] => []);
  for (const segment of segments) byUnit[segment.unit].push(segment);
  const changed = document.units.map((unit, index) => byUnit[index].some((segment) => isChanged(unit, segment)));
  // Segments with nothing to translate get their targets with the first real one, so an untouched file stays the same.
  const isTouched = changed.includes(true);
  const isDue = (index: number): boolean => changed[index] || (isTouched && byUnit[index].every(isOwnTranslation));
  return document.write(
    document.units.map((unit, index) => (isDue(index) ? translationOf(unit, byUnit[index]) : undefined)),
    warn,
  );
}

function isChanged(unit: DocumentUnit, segment: CutSegment): boolean {
  const held = stateInFile(unit);
  if (!held) return hasTranslation(segment) && !isOwnTranslation(segment);
  const { target, status, locked } = segment;
  return !sameSegment(target, held.target) || status !== held.status || locked !== !!unit.locked;
}

/** A unit's translation, put together from those of all its segments. */
export function translationOf(unit: DocumentUnit, segments: CutSegment[]): UnitTranslation | undefined {
  const [first] = segments;
  if (!first || (first.locked && isOwnTranslation(first))) return undefined;
  const worked = segments.filter((segment) => !isOwnTranslation(segment));
  const statuses = segments.map((segment) => (hasTranslation(segment) ? segment.status : 'untranslated'));
  const least = SEGMENT_STATUSES.find((status) => statuses.includes(status)) ?? 'draft';
  const rates = worked.map(({ match }) => match ?? 0);
  return {
    target: first.whole ? wholeTarget(unit, first) : joinedTarget(unit, segments),
    // A target that calls itself untranslated would be taken for a copy of the source.
    status: least === 'untranslated' && segments.some(hasTranslation) ? 'draft' : least,
    origin: worked.length > 0 ? originOf(worked) : first.origin,
    match: (rates.length > 0 && rates.reduce((a, b) => Math.min(a, b))) || undefined,
    locked: segments.every(({ locked }) => locked),
  };
}

/** Sentences of different origins make a typed unit, unless one of them is a machine's. */
function originOf(segments: CutSegment[]): CutSegment['origin'] {
  const origins = new Set(segments.map(({ origin }) => origin));
  if (origins.size === 1) return segments[0].origin;
  return origins.has('machine') ? 'machine' : 'typed';
}

/** It may keep tags that only the file's own target has. */
function wholeTarget({ source, target: held }: DocumentUnit, segment: CutSegment): Segment {
  if (!hasTranslation(segment)) return { text: '', tags: [] };
  const sound = withSoundTags(segment.target, segment.source, held && numbered(held, source).tags);
  const all = { text: '', tags: [...(held?.tags ?? []), ...source.tags] };
  const { text, tags } = retagged(sound, numbered(all, source), all);
  // Markup in a string may have an address or a title of its own in a translation.
  const own = tags.length === sound.tags.length ? sound.tags : tags;
  return { text, tags: tags.map((tag, at) => (isMarkup(tag) ? { ...tag, code: own[at].code } : tag)) };
}

function joinedTarget({ source }: DocumentUnit, segments: CutSegment[]): Segment {
  const cut = cutBy(source, segments);
  const targets = segments.map((segment, index) =>
    hasTranslation(segment)
      ? retagged(withSoundTags(segment.target, segment.source), segment.source, cut.pieces[index].source)
      : undefined,
  );
  return assembleUnit(cut, targets);
}
