import type { Range } from './segment.ts';

/** What a score cannot show, the gravest first. */
export const FAULT_LABELS = {
  negation: 'Negation',
  numbers: 'Numbers',
  terms: 'Terms',
  placeholders: 'Placeholders',
  untranslated: 'Untranslated',
};

export type FaultKind = keyof typeof FAULT_LABELS;

export const FAULT_KINDS = Object.keys(FAULT_LABELS) as FaultKind[];

/** Something that a translation has lost or changed, with where it shows in each text. */
export interface TranslationFault {
  kind: FaultKind;
  message: string;
  source: Range[];
  target: Range[];
}
