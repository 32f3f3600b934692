// A date such as 04/07/2022 is read as the other dates of its document are written.
import type { DateOrder } from '../../src-shared/import.ts';
import { dateOrderIn, hasOpenDate } from '../engine/text/quantities/reading.ts';
import type { Memory } from '../store/memory.ts';
import type { CutSegment, StoredSegment } from '../store/segment-rows.ts';

export function dateOrderOf(document: readonly CutSegment[]): DateOrder | undefined {
  return dateOrderIn(document.map(({ source }) => source.text));
}

/** Reads the segment's document only if the segment has such a date. */
export function dateOrderFor(memory: Memory, { source, document }: StoredSegment): DateOrder | undefined {
  return hasOpenDate(source.text) ? dateOrderOf(memory.segments.ofDocument(document)) : undefined;
}

/** Undefined too for a segment that has been joined to another or removed meanwhile. */
export function dateOrderAt(memory: Memory, job: number, id: number): DateOrder | undefined {
  const segment = memory.segments.find(job, id);
  return segment && dateOrderFor(memory, segment);
}
