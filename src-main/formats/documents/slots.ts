import type { Range, Segment } from '../../../src-shared/segment.ts';
import type { DocumentUnit, UnitTranslation } from './document-format.ts';
import type { Edit } from './text-file.ts';

/** A unit of a monolingual text file, and the range that its translation replaces. */
export interface Slot extends Range {
  unit: DocumentUnit;
  /** The translation in the file's own syntax. */
  render(target: Segment): string;
}

export function sameSegment(a: Segment, b: Segment): boolean {
  return (
    a.text === b.text &&
    a.tags.length === b.tags.length &&
    a.tags.every(({ id, kind, at }, i) => id === b.tags[i].id && kind === b.tags[i].kind && at === b.tags[i].at)
  );
}

/** A translation that equals its source leaves the file's own spelling of it alone. */
export function slotEdits(slots: Slot[], translations: readonly (UnitTranslation | undefined)[]): Edit[] {
  return slots.flatMap(({ unit, start, end, render }, i) => {
    const target = translations[i]?.target;
    return target && !sameSegment(target, unit.source) ? [{ start, end, text: render(target) }] : [];
  });
}
