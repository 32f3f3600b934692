import type { Range } from './segment.ts';

/** What a score cannot show, the gravest first. */
export const FAULT_LABELS = {
  negation: 'Negation',
  numbers: 'Numbers',
  terms: 'Terms',
  placeholders: 'Placeholders',
  untranslated: 'Untranslated',
};

export type TranslationFaultKind = keyof typeof FAULT_LABELS;

export const TRANSLATION_FAULTS = Object.keys(FAULT_LABELS) as TranslationFaultKind[];

/** Something that a translation has lost or changed, with where it shows in each text. */
export interface TranslationFault {
  kind: TranslationFaultKind;
  message: string;
  source: Range[];
  target: Range[];
}
