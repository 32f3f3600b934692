import type { ImportReport } from './import.ts';

/** Mined pairs wait in the first collection, which is switched off. Those that the user accepts go to the second. */
export const REVIEW_COLLECTION = 'Mined, to review';
export const MINED_COLLECTION = 'Mined';

/** The properties of a mined example: the probability that it is a translation, and the files that it came from. */
export const SCORE_PROPERTY = 'x-score';
export const DOCUMENT_PROPERTY = 'x-document';

/** The probability from which a pair is taken, unless the user names another. */
export const MINING_THRESHOLD = 0.5;

/** The most sentences of one language that are mined at once. */
export const MAX_MINED_SENTENCES = 500_000;

export interface MiningReport extends Pick<ImportReport, 'added' | 'merged'> {
  /** How many distinct sentences were searched. */
  sentences: [source: number, target: number];
  warnings: string[];
}
