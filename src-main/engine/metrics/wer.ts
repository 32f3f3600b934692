import { editDistance } from '../corpus/fuzzy/edit-distance.ts';
import { errorRate } from './error-rate.ts';
import type { Metric } from './metric.ts';
import { spacedWords } from './words.ts';

/** Multi-reference word error rate (Nießen et al. 2000): cased, over words split at white space. */
export const wer: Metric = errorRate('WER', spacedWords, editDistance);
