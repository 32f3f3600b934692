import { changeBetween, changedAsides, hasMovedOn, isAt, stretchOf } from '../../../../../src-shared/segment-change.ts';
import { isConfirmed, type JobSegment } from '../../../../../src-shared/translation-job.ts';

function positionsOf(ids: number[]): Map<number, number> {
  return new Map(ids.map((id, position) => [id, position]));
}

/** A job's segments in reading order, and those of them that the filter lets through. */
export class SegmentList {
  /** Each of these two is replaced when it changes, and not when a segment does. */
  ids: number[] = [];
  shown: number[] = [];
  /** How many need no more work: the confirmed and the locked. */
  done = 0;
  /** Rises with every change to a segment. */
  changes = 0;
  private byId = new Map<number, JobSegment>();
  private hidden = new Set<number>();
  private positions = new Map<number, number>();
  private rows = new Map<number, number>();

  constructor(segments: JobSegment[]) {
    this.reset(segments);
  }

  reset(segments: JobSegment[]): void {
    this.byId = new Map(segments.map((segment) => [segment.id, segment]));
    this.ids = segments.map(({ id }) => id);
    this.positions = positionsOf(this.ids);
    this.done = segments.filter(isDone).length;
    this.changes++;
    this.hide(this.hidden);
  }

  has(id: number): boolean {
    return this.byId.has(id);
  }

  get(id: number): JobSegment {
    return this.byId.get(id) as JobSegment;
  }

  /** Whether it has this segment in any state, and has not split or joined it. */
  holds(segment: JobSegment): boolean {
    return this.has(segment.id) && isAt(this.get(segment.id), stretchOf(segment));
  }

  /**
   * The segments as they are now, with what differs between each of `from` and its fellow in `to` changed likewise.
   * Those in which just that has changed since `from` are left out.
   */
  moved(from: JobSegment[], to: JobSegment[]): JobSegment[] {
    return from.flatMap((was, index) => {
      if (!this.holds(was)) return [];
      const now = this.get(was.id);
      const { target, status, origin, match, locked, note } = to[index];
      const change = changeBetween(was, to[index]) ?? { id: was.id };
      const isRetranslated = change.status !== undefined || change.origin !== undefined;
      if (isRetranslated && (hasMovedOn(now, was) || (now.locked && !was.locked))) return [];
      if (change.note !== undefined && now.note !== was.note) return [];
      return {
        ...now,
        ...(isRetranslated && { target, status, origin, match }),
        ...(change.locked !== undefined && { locked }),
        ...(change.note !== undefined && { note }),
        asides: changedAsides(now.asides, change),
      };
    });
  }

  all(): JobSegment[] {
    return this.ids.map((id) => this.get(id));
  }

  /** The number by which the user knows a segment, from 1. */
  numberOf(id: number): number {
    return (this.positions.get(id) ?? -1) + 1;
  }

  /** Its place among those shown, or −1. */
  rowOf(id: number): number {
    return this.rows.get(id) ?? -1;
  }

  put(segment: JobSegment): void {
    this.done += Number(isDone(segment)) - Number(isDone(this.get(segment.id)));
    this.byId.set(segment.id, segment);
    this.changes++;
  }

  /** Puts segments in the place of others that follow each other. */
  splice(gone: JobSegment[], come: JobSegment[]): void {
    this.reset(this.all().toSpliced(this.numberOf(gone[0].id) - 1, gone.length, ...come));
  }

  hide(ids: Set<number>): void {
    this.hidden = ids;
    this.shown = ids.size === 0 ? this.ids : this.ids.filter((id) => !ids.has(id));
    this.rows = ids.size === 0 ? this.positions : positionsOf(this.shown);
  }

  reveal(id: number): void {
    if (this.hidden.delete(id)) this.hide(this.hidden);
  }

  /** The first segment shown after `id` that passes the test, going on from the top when the end is reached. */
  findAfter(id: number, test: (segment: JobSegment) => boolean): number | undefined {
    const { ids } = this;
    const next = this.numberOf(id);
    for (let step = 0; step < ids.length - 1; step++) {
      const other = ids[(next + step) % ids.length];
      if (!this.hidden.has(other) && test(this.get(other))) return other;
    }
    return undefined;
  }
}

export function isDone(segment: JobSegment): boolean {
  return segment.locked || isConfirmed(segment);
}
