import { UserError } from '../../src-shared/errors.ts';
import { MAX_SEGMENT_LENGTH, plainSegment, type Range, type Segment } from '../../src-shared/segment.ts';
import { isBlank, type Join, type SegmentEdit } from '../../src-shared/translation-job.ts';
import { assembleUnit } from '../engine/text/segmenting/assembly.ts';
import { numbered, retagged } from '../engine/text/segmenting/numbering.ts';
import { cutUnit, type Piece, reachingTags } from '../engine/text/segmenting/pieces.ts';
import { cutBy, freshState, isOwnTranslation } from '../memory/documents/cutting.ts';
import type { Memory } from '../store/memory.ts';
import { type StoredSegment, shown } from '../store/segment-rows.ts';

const graphemes = new Intl.Segmenter('und', { granularity: 'grapheme' });

/** A segment among those of its unit. */
function locate(memory: Memory, job: number, id: number): { unit: Segment; siblings: StoredSegment[]; index: number } {
  const segment = memory.segments.get(job, id);
  requireFree(segment);
  const siblings = memory.segments.ofUnit(segment.document, segment.unit);
  const index = siblings.findIndex((sibling) => sibling.id === id);
  return { unit: memory.documents.unit(segment.document, segment.unit), siblings, index };
}

function requireFree({ whole, locked }: StoredSegment): void {
  if (whole) throw new UserError("The client's file fixes this segment, so it can be neither split nor joined.");
  if (locked) throw new UserError('The segment is locked. Unlock it first.');
}

function hasWork(segment: StoredSegment): boolean {
  return !isBlank(segment.target) && !isOwnTranslation(segment);
}

/** The segment as `piece`, with a draft of `target`, which has the unit's tags, if there is one. */
function recut(segment: StoredSegment, piece: Piece, target?: Segment): StoredSegment {
  const source = numbered(piece.source);
  const fresh = { ...segment, ...freshState(source), start: piece.start, match: undefined, filledFrom: undefined };
  if (!target) return fresh;
  return { ...fresh, target: retagged(target, piece.source, source), status: 'draft', origin: segment.origin };
}

function unitTarget(segment: StoredSegment, piece: Piece): Segment {
  return retagged(segment.target, segment.source, piece.source);
}

/**
 * Splits at an offset in the source. The first part keeps the id and, as a draft, the translation. The second takes
 * `secondId` if a join has freed that.
 */
export function splitSegment(memory: Memory, job: number, id: number, at: number, secondId?: number): SegmentEdit {
  return memory.translationJobs.change(job, () => {
    const { unit, siblings, index } = locate(memory, job, id);
    const old = siblings[index];
    const { text } = old.source;
    const offset = graphemes.segment(text).containing(at)?.index ?? text.length;
    const [head, tail] = [text.slice(0, offset).trimEnd(), text.slice(offset).trimStart()];
    if (!head || !tail) throw new UserError('A split needs text on both sides. Put the cursor inside the source.');

    const { pieces } = cutBy(unit, siblings);
    const { start, end } = pieces[index];
    const halves = [
      { start, end: start + head.length },
      { start: end - tail.length, end },
    ];
    const second = { start: reachingTags(unit, halves)[1].start, end };
    const parts = cutUnit(unit, (pieces as Range[]).toSpliced(index, 1, halves[0], second)).pieces;
    const first = recut(old, parts[index], hasWork(old) ? unitTarget(old, pieces[index]) : undefined);
    const rest = recut({ ...old, note: undefined, example: undefined }, parts[index + 1]);
    // The old example stays true of its own source, so no later confirmation replaces it.
    memory.segments.replace({ ...first, example: undefined });
    rest.id = memory.segments.add(old.document, rest, secondId);
    return { before: [shown(old)], after: [first, rest].map(shown) };
  });
}

/** Joins a segment with the next of its unit. Their translations become one draft. */
export function joinSegments(memory: Memory, job: number, id: number): Join {
  return memory.translationJobs.change(job, () => {
    const { unit, siblings, index } = locate(memory, job, id);
    const [first, second] = siblings.slice(index);
    if (!second) throw new UserError('Only segments of one paragraph can be joined, and this is the last of its own.');
    requireFree(second);

    const { pieces, gaps } = cutBy(unit, siblings);
    const range = { start: first.start, end: pieces[index + 1].end };
    const piece = cutUnit(unit, (pieces as Range[]).toSpliced(index, 2, range)).pieces[index];
    const empty = plainSegment('');
    const halves = pieces.slice(index, index + 2);
    const targets = [first, second].map((segment, half) => unitTarget(segment, halves[half]));
    const gap = targets.some(isBlank) ? { text: '', tags: [] } : gaps[index + 1];
    const target = assembleUnit({ pieces: halves, gaps: [empty, gap, empty] }, targets);
    if (Math.max(piece.source.text.length, target.text.length) > MAX_SEGMENT_LENGTH) {
      throw new UserError(`A segment can have at most ${MAX_SEGMENT_LENGTH.toLocaleString('en')} characters.`);
    }
    const note = [first.note, second.note].filter(Boolean).join('\n') || undefined;
    const merged = { ...first, note, origin: first.origin ?? second.origin, example: undefined };
    const joined = recut(merged, piece, [first, second].some(hasWork) ? target : undefined);
    memory.segments.remove(second.id);
    memory.segments.replace(joined);
    if (memory.translationJobs.get(job).position === second.id) memory.translationJobs.update(job, { position: id });
    return { before: [first, second].map(shown), after: [shown(joined)], at: second.start - first.start };
  });
}
