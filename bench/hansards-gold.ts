import { withThreads } from '../src-main/background/pool.ts';
import type { AlignerOptions, TrainedAligner } from '../src-main/engine/alignment/aligner.ts';
import { type Alignments, type Bitext, linksAt } from '../src-main/engine/alignment/bitext.ts';
import { alignText } from '../src-main/engine/alignment/plain-text.ts';
import { bitextOfLines } from '../test/support/bitext.ts';
import { alignmentErrorRate, parseGoldLinks } from './aer.ts';
import { dataLines } from './data.ts';
import { timed } from './suite.ts';

const THREADS = 2;

/** The aligner's constants were chosen on `gold-dev`. `gold-test` is held out, and the benchmark data may lack it. */
type GoldSet = 'gold-dev' | 'gold-test';

/** The gold sentences, then the named parts of `hansards`, lower-cased. */
export function goldBitext(set: GoldSet, parts: string[]): Bitext {
  function* lines(language: string): Generator<string> {
    yield* dataLines(`hansards/${set}.${language}`);
    for (const part of parts) yield* dataLines(`hansards/${part}.${language}.gz`);
  }
  return bitextOfLines(lines('en'), lines('fr'));
}

export function timedTraining(
  bitext: Bitext,
  options: AlignerOptions = {},
): Promise<{ result: TrainedAligner; cpu: number }> {
  return timed(() => withThreads(THREADS, (runner) => alignText(bitext, options, runner)));
}

/** Scores the first pairs, which `goldBitext` makes the gold sentences. */
export function goldScore(set: GoldSet, alignments: Alignments): { aer: number; text: string } {
  const gold = dataLines(`hansards/${set}.links`).map(parseGoldLinks);
  const found = gold.map((_, pair) => linksAt(alignments, pair));
  const { aer, precision, recall } = alignmentErrorRate(found, gold);
  return { aer, text: `${aer.toFixed(2)} (precision ${precision.toFixed(1)}, recall ${recall.toFixed(1)})` };
}

/** The most that this process has held so far, so it is a suite's own only when the suite is run alone. */
export function peakMegabytes(): number {
  return Math.round(process.resourceUsage().maxRSS / 1024);
}
