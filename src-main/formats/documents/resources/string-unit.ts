// What Android, Apple, Java and .NET resources share: which of a program's strings are for translating.

import type { Segment } from '../../../../src-shared/segment.ts';
import type { DocumentUnit } from '../document-format.ts';
import { isAddress, looksLikeCode } from '../json-identifiers.ts';
import { hasWords } from '../slots.ts';

/** A string with no words, or that is an address, has no unit. One that a program reads is locked. */
export function stringUnit(source: Segment, key: string, note?: string): DocumentUnit | undefined {
  const { text } = source;
  if (!hasWords(text) || isAddress(text)) return undefined;
  const unit: DocumentUnit = { source, whole: true, key };
  if (note) unit.note = note;
  if (looksLikeCode(text) || text === 'true' || text === 'false') unit.locked = true;
  return unit;
}
