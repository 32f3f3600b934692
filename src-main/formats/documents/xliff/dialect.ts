import type { Change } from '../changes.ts';
import type { DocumentUnit } from '../document-format.ts';
import type { Edit } from '../text-file.ts';
import type { Attributes } from '../xml-source.ts';
import type { Marks, TagReading, XliffSegment } from './segment.ts';

export interface Row {
  segment: XliffSegment;
  unit: DocumentUnit;
  change?: Change;
}

/** How one tool keeps the statuses, origins and locks of one `trans-unit`. */
export interface Dialect extends TagReading {
  /** Set if the tool segments every unit, and takes an empty target for an untranslated one. */
  segmented?: true;
  read(segment: XliffSegment): Marks;
  /** The attributes that the `trans-unit` and its `target` are to have, and any other edits. */
  write(rows: Row[]): { unit?: Attributes; target?: Attributes; edits?: Edit[] };
}

/** The first key with the value. */
export function keyOfValue<Value>(table: Record<string, Value>, value: Value): string | undefined {
  return Object.keys(table).find((key) => table[key] === value);
}
