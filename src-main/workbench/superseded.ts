import type { Seen } from '../../src-shared/segment-change.ts';
import type { Memory } from '../store/memory.ts';
import type { StoredSegment } from '../store/segment-rows.ts';

export interface Sighting {
  /** The segment in which what was seen starts. */
  now: StoredSegment;
  /** With its place in the version in use. It matches no segment if that version lacks its source. */
  seen: Seen;
  /** The source that was seen, where the version in use lacks it. */
  lostSource?: string;
}

/** Finds what a window saw of a segment, even if the document has taken another version since. */
export function sighting(memory: Memory, job: number, id: number, seen: Seen): Sighting {
  const { segments, versions } = memory;
  if (!versions.isSuperseded(seen.document, id)) return { now: segments.covering(job, seen), seen };
  const { successor, source } = versions.succession(id);
  const heir = segments.find(job, successor);
  if (heir && source === undefined) return { now: heir, seen: { ...seen, unit: heir.unit, start: heir.start } };
  const now = heir ?? segments.ofDocument(seen.document)[0] ?? segments.covering(job, seen);
  return { now: segments.get(job, now.id), seen: { ...seen, unit: -1 }, lostSource: source ?? '…' };
}
