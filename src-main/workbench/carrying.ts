// A job keeps the units that its files were read into. If this version reads a file otherwise, the export carries the
// job's translations over to the units of today.

import type { Segment } from '../../src-shared/segment.ts';
import { repetitionKey } from '../../src-shared/translation-job.ts';
import { numbered } from '../engine/text/segmenting/numbering.ts';
import { Parting } from '../engine/text/segmenting/parting.ts';
import type { DocumentUnit, OpenDocument } from '../formats/documents/document-format.ts';
import { freshState, hasTranslation, isOwnTranslation } from '../memory/documents/cutting.ts';
import type { CutSegment } from '../store/segment-rows.ts';
import { translationOf } from './writing.ts';

export interface Carried<Kind> {
  /** The reading of the file that `segments` belong to. */
  document: OpenDocument;
  segments: CutSegment[];
  /** The job's segments whose translation has no certain place in the file. */
  unplaced: Kind[];
  /** Text that the job never offered. */
  unseen: DocumentUnit[];
}

/** How many new units may stand before the first part of a stored one. It keeps the work linear. */
const REACH = 20;

/** Counts what is still to come of each source. */
class Remaining {
  readonly keys: string[];
  private readonly counts = new Map<string, number>();
  next = 0;

  constructor(sources: Segment[]) {
    this.keys = sources.map((source) => repetitionKey(numbered(source)));
    for (const key of this.keys) this.counts.set(key, this.count(key) + 1);
  }

  count(key: string): number {
    return this.counts.get(key) ?? 0;
  }

  /** Whether the source at `index` is still to come more often here than in `other`. */
  hasSpare(index: number, other: Remaining): boolean {
    return this.count(this.keys[index]) > other.count(this.keys[index]);
  }

  take(): number {
    this.counts.set(this.keys[this.next], this.count(this.keys[this.next]) - 1);
    return this.next++;
  }
}

function isWork(segment: CutSegment): boolean {
  return hasTranslation(segment) && !isOwnTranslation(segment) && segment.origin !== 'file';
}

/** `stored` are the sources of the units that `segments` were cut from. */
export function carryOver<Kind extends CutSegment>(
  document: OpenDocument,
  stored: Segment[],
  segments: Kind[],
): Carried<Kind> {
  const readings = document.literal ? [document, document.literal] : [document];
  const fits = readings.map((reading) => carryTo(reading, stored, segments));
  return fits.sort((a, b) => a.unplaced.length - b.unplaced.length || a.parted - b.parted)[0];
}

/** `parted` counts the stored units that are no unit today. */
function carryTo<Kind extends CutSegment>(
  document: OpenDocument,
  stored: Segment[],
  segments: Kind[],
): Carried<Kind> & { parted: number } {
  const { units } = document;
  const byUnit = stored.map((): Kind[] => []);
  for (const segment of segments) byUnit[segment.unit].push(segment);
  const [then, now] = [new Remaining(stored), new Remaining(units.map(({ source }) => source))];
  const carried: Carried<Kind> & { parted: number } = { document, segments: [], unplaced: [], unseen: [], parted: 0 };
  const passTo = (index: number): void => {
    while (now.next < index) carried.unseen.push(units[now.take()]);
  };

  /** Takes the new units that the next stored one has come apart into. */
  function takeParts(parting: Parting): number[] {
    const isPart = (index: number): boolean => now.hasSpare(index, then) && parting.add(units[index].source);
    let first = now.next;
    while (!isPart(first)) if (!now.hasSpare(first, then) || ++first > now.next + REACH) return [];
    passTo(first);
    const parts = [now.take()];
    while (isPart(now.next)) parts.push(now.take());
    return parts;
  }

  while (then.next < stored.length) {
    const [source, own] = [stored[then.next], byUnit[then.next]];
    const isSpare = then.hasSpare(then.next, now);
    // Of two stored units with one text, such as an icon's name and its label, the translated one is the one that stays.
    const yields = isSpare && then.keys[then.next + 1] === then.keys[then.next] && !own.some(isReworded);
    if (then.keys[then.next] === now.keys[now.next] && !yields) {
      const unit = now.take();
      for (const segment of own) carried.segments.push({ ...segment, unit });
      then.take();
    } else if (isSpare) {
      const parting = new Parting(source);
      const parts = yields ? [] : takeParts(parting);
      const translation = own.some(isWork) ? translationOf({ source }, own) : undefined;
      const targets = translation && parting.apply(translation.target);
      if (!targets) for (const segment of own.filter(isReworded)) carried.unplaced.push(segment);
      for (const [index, target] of targets?.entries() ?? []) {
        const [unit, whole] = [parts[index], units[parts[index]].source];
        const cut = { unit, start: 0, whole: true as const, locked: false, ...freshState(numbered(whole)) };
        carried.segments.push({ ...cut, ...translation, target: numbered(target, whole) });
      }
      carried.parted++;
      then.take();
    } else passTo(now.next + 1);
  }
  passTo(units.length);
  return carried;
}

function isReworded(segment: CutSegment): boolean {
  return isWork(segment) && segment.target.text !== segment.source.text;
}
