import type { Range, Segment, Tag } from '../../../src-shared/segment.ts';
import { sameSegment } from '../../../src-shared/segment.ts';
import type { DocumentUnit, OpenDocument, UnitTranslation } from './document-format.ts';
import type { Edit, TextFile } from './text-file.ts';

/** A unit of a monolingual text file, and the range that its translation replaces. */
export interface Slot extends Range {
  unit: DocumentUnit;
  /** The translation in the file's own syntax. `take` hands over the edit of a later slot that lies within this one. */
  render(target: Segment, take: (inner: Slot) => Edit[]): string;
  /** An insertion outside the range that goes with a translation. */
  along?: Edit;
  /** Shared by the forms of a plural. Once one is translated, all are written, and these edits are made too. */
  set?: Edit[];
}

/** Rules, bullets and the like are not offered for translation. */
export const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

export const isEmpty = ({ text, tags }: Segment): boolean => !text.trim() && tags.length === 0;

/** Writes a segment out, each stretch of text and each tag in its turn. */
export function joinTagged(
  { text, tags }: Segment,
  escaped: (text: string) => string,
  code: (tag: Tag) => string,
): string {
  let [result, done] = ['', 0];
  for (const tag of tags) {
    result += escaped(text.slice(done, tag.at)) + code(tag);
    done = tag.at;
  }
  return result + escaped(text.slice(done));
}

/** The edits in order, without those that lie within another. */
export function outermost(edits: Edit[]): Edit[] {
  let done = 0;
  return edits
    .toSorted((a, b) => a.start - b.start || Number(b.start === b.end) - Number(a.start === a.end) || b.end - a.end)
    .filter(({ start, end }) => {
      const isOutermost = start >= done;
      done = Math.max(done, end);
      return isOutermost;
    });
}

/** A translation that is empty, or equals its source, leaves the file's own text alone. */
function slotEdits(slots: Slot[], translations: readonly (UnitTranslation | undefined)[]): Edit[] {
  const edits = new Map<Slot, Edit>();
  const take = (slot: Slot): Edit[] => {
    const edit = edits.get(slot);
    return edit ? [edit] : [];
  };
  const targets = slots.map(({ unit }, i) => {
    const target = translations[i]?.target;
    return !target || isEmpty(target) || sameSegment(target, unit.source) ? undefined : target;
  });
  const sets = new Set(slots.flatMap(({ set }, i) => (set && targets[i] ? [set] : [])));
  for (let i = slots.length - 1; i >= 0; i--) {
    const { unit, start, end, render, set } = slots[i];
    const target = targets[i] ?? (set && sets.has(set) ? unit.source : undefined);
    if (target) edits.set(slots[i], { start, end, text: render(target, take) });
  }
  const made = [...edits].reverse().flatMap(([{ along }, edit]) => (along ? [edit, along] : edit));
  return outermost([...made, ...[...sets].flat()]);
}

interface Finishing {
  /** See `TextFile.write`. */
  markable?: boolean;
  /** What else changes once anything is translated, such as the language that the file names. */
  further?(edits: Edit[]): Edit[];
}

/** A monolingual text file as a document. */
export function slotDocument(file: TextFile, slots: Slot[], { markable, further }: Finishing = {}): OpenDocument {
  return {
    units: slots.map(({ unit }) => unit),
    encoding: file.encoding,
    warnings: file.warnings,
    write(translations) {
      const edits = slotEdits(slots, translations);
      return file.write(edits.length > 0 && further ? [...edits, ...further(edits)] : edits, markable);
    },
  };
}
