import type { FaultKind } from '../../../../src-shared/audit.ts';

export const KIND_NAMES: Record<FaultKind, string> = {
  garbled: 'Garbled characters',
  untranslated: 'Not translated',
  'wrong-language': 'Wrong language',
  misaligned: 'Misaligned',
  partial: 'Partly translated',
  tags: 'Tags differ',
  numbers: 'Numbers differ',
  duplicate: 'Duplicates',
  'near-duplicate': 'Near-duplicates',
  conflict: 'Conflicting targets',
  spacing: 'Stray spaces',
};

/** A conflict's translations are chosen by the digit keys. */
export const MOST_SHOWN = 9;
