import { UserError } from '../../src-shared/errors.ts';
import { MAX_SEGMENT_LENGTH, plainSegment, type Range, type Segment } from '../../src-shared/segment.ts';
import {
  changedAsides,
  hasMovedOn,
  isAt,
  type Join,
  type Recut,
  type SegmentChange,
  type SegmentEdit,
} from '../../src-shared/segment-change.ts';
import { isBlank, type JobSegment } from '../../src-shared/translation-job.ts';
import { assembleUnit } from '../engine/text/segmenting/assembly.ts';
import { numbered, retagged } from '../engine/text/segmenting/numbering.ts';
import { cutUnit, type Piece, reachingTags } from '../engine/text/segmenting/pieces.ts';
import { cutBy, freshState, isOwnTranslation } from '../memory/documents/cutting.ts';
import type { Memory } from '../store/memory.ts';
import { type StoredSegment, shown } from '../store/segment-rows.ts';
import { recalled } from './provenance.ts';
import { saveSegments } from './segments.ts';

interface Order extends Recut {
  author?: string;
}

const graphemes = new Intl.Segmenter('und', { granularity: 'grapheme' });

/** A segment among those of its unit. */
function locate(memory: Memory, job: number, id: number): { unit: Segment; siblings: StoredSegment[]; index: number } {
  const segment = memory.segments.get(job, id);
  requireFree(segment);
  const siblings = memory.segments.ofUnit(segment.document, segment.unit);
  const index = siblings.findIndex((sibling) => sibling.id === id);
  return { unit: memory.documents.unit(segment.document, segment.unit), siblings, index };
}

function requireFree({ whole, locked, original }: StoredSegment): void {
  if (original)
    throw new UserError('not-allowed', "The segment's source is corrected. Put back the file's text first.");
  if (whole)
    throw new UserError('not-allowed', "The client's file fixes this segment, so it can be neither split nor joined.");
  if (locked) throw new UserError('read-only', 'The segment is locked. Unlock it first.');
}

function hasWork(segment: StoredSegment): boolean {
  return !isBlank(segment.target) && !isOwnTranslation(segment);
}

/** Refuses what a window asks for segments that are no longer as it saw them. */
function requireAsSeen(segments: StoredSegment[], { seen = [], restore }: Recut): void {
  const isAsSeen = seen.every((one, index) => {
    const now = segments[index];
    return now && isAt(now, one) && !(restore && (hasMovedOn(now, one) || now.note !== one.note));
  });
  if (!isAsSeen)
    throw new UserError('conflict', 'The segment has been changed in another window, so it was not cut anew.');
}

/** Gives the new segments the states that an undo or a redo has for them, and says how they then stand. */
function settle(memory: Memory, job: number, segments: StoredSegment[], { restore = [], author }: Order): JobSegment[] {
  const changes = segments.flatMap(({ id }, index): SegmentChange[] =>
    restore[index] ? [{ ...restore[index], id, kind: 'undo' }] : [],
  );
  saveSegments(memory, job, changes, author);
  return segments.map(({ id }) => shown(memory.segments.get(job, id)));
}

/** The segment as `piece`, with a draft of `target`, which has the unit's tags, if there is one. */
function recut(memory: Memory, segment: StoredSegment, piece: Piece, target?: Segment): StoredSegment {
  const source = numbered(piece.source);
  const fresh = { ...segment, ...freshState(source), start: piece.start, match: undefined, filledFrom: undefined };
  if (!target) return fresh;
  const draft: StoredSegment = { ...fresh, target: retagged(target, piece.source, source), status: 'draft' };
  // It is no match for the new source, but a machine's words are still a machine's.
  return { ...draft, origin: segment.origin === 'machine' ? 'machine' : 'typed', ...recalled(memory, draft) };
}

function unitTarget(segment: StoredSegment, piece: Piece): Segment {
  return retagged(segment.target, segment.source, piece.source);
}

/**
 * Splits at an offset in the source. The first part keeps the id and, as a draft, the translation. The second takes
 * `secondId` if a join has freed that.
 */
export function splitSegment(
  memory: Memory,
  job: number,
  id: number,
  at: number,
  secondId?: number,
  order: Order = {},
): SegmentEdit {
  return memory.translationJobs.change(job, () => {
    const { unit, siblings, index } = locate(memory, job, id);
    const old = siblings[index];
    requireAsSeen([old], order);
    const { text } = old.source;
    const offset = graphemes.segment(text).containing(at)?.index ?? text.length;
    const [head, tail] = [text.slice(0, offset).trimEnd(), text.slice(offset).trimStart()];
    if (!head || !tail)
      throw new UserError('invalid', 'A split needs text on both sides. Put the cursor inside the source.');

    const { pieces } = cutBy(unit, siblings);
    const { start, end } = pieces[index];
    const halves = [
      { start, end: start + head.length },
      { start: end - tail.length, end },
    ];
    const second = { start: reachingTags(unit, halves)[1].start, end };
    const parts = cutUnit(unit, (pieces as Range[]).toSpliced(index, 1, halves[0], second)).pieces;
    memory.segments.ties.remember(old);
    const first = recut(memory, old, parts[index], hasWork(old) ? unitTarget(old, pieces[index]) : undefined);
    const rest = recut(memory, { ...old, note: undefined, asides: undefined }, parts[index + 1]);
    memory.segments.replace(first);
    rest.id = memory.segments.add(old.document, rest, secondId);
    return { before: [shown(old)], after: settle(memory, job, [first, rest], order) };
  });
}

/** Joins a segment with the next of its unit. Their translations become one draft. */
export function joinSegments(memory: Memory, job: number, id: number, order: Order = {}): Join {
  return memory.translationJobs.change(job, () => {
    const { unit, siblings, index } = locate(memory, job, id);
    const [first, second] = siblings.slice(index);
    requireAsSeen([first, second], order);
    if (!second)
      throw new UserError(
        'not-allowed',
        'Only segments of one paragraph can be joined, and this is the last of its own.',
      );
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
      throw new UserError(
        'too-large',
        `A segment can have at most ${MAX_SEGMENT_LENGTH.toLocaleString('en')} characters.`,
        { limit: MAX_SEGMENT_LENGTH },
      );
    }
    const note = [first.note, second.note].filter(Boolean).join('\n') || undefined;
    const worked = [first, second].filter(hasWork);
    const { origin } = worked.find(({ origin }) => origin === 'machine') ?? first;
    const { changed, earlier } = first.changed ? first : second;
    const asides = changedAsides(first.asides, { keep: second.asides });
    const merged = { ...first, note, origin, asides, changed, earlier };
    for (const half of worked) memory.segments.ties.remember(half);
    const joined = recut(memory, merged, piece, worked.length > 0 ? target : undefined);
    memory.segments.remove(second.id);
    memory.segments.replace(joined);
    if (memory.translationJobs.get(job).position === second.id) memory.translationJobs.update(job, { position: id });
    return {
      before: [first, second].map(shown),
      after: settle(memory, job, [joined], order),
      at: second.start - first.start,
    };
  });
}
