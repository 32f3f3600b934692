import { bleu } from './bleu.ts';
import { chrf } from './chrf.ts';
import { wer } from './error-rate.ts';
import type { Metric } from './metric.ts';
import { ter } from './ter.ts';

/** Every metric of translations, in the order of reports. */
export const METRICS = { bleu, chrf, ter, wer } satisfies Record<string, Metric>;
