import type { AlignmentModel } from '../../../src-shared/models.ts';
import type { Link } from '../../../src-shared/suggestion.ts';
import { AGREEMENT, Aligner, type AlignerData, trainAligner } from '../alignment/aligner.ts';
import { bitextOf, linkSource, linkTarget } from '../alignment/bitext.ts';
import { Ladder, type LadderParameters } from '../alignment/ladder/ladder.ts';
import { trainLadders } from '../alignment/ladder/method.ts';
import { LADDER, parseSchedule } from '../alignment/schedule.ts';
import { choosePairLinks, type Linking } from '../alignment/symmetrise.ts';
import type { Runner } from '../base/runner.ts';
import type { IndexData } from '../corpus/indexing.ts';
import { LINK_THRESHOLD } from './links.ts';

/** Alignment models that are trained only to be compared with the links in use, as plain data. */
export interface Rivals {
  agreement?: AlignerData;
  /** Models 1 to 5 and the HMM, from one run. */
  ladder?: LadderParameters;
}

export type PairAligner = (source: readonly string[], target: readonly string[]) => Link[];

const LADDER_LINKING: Linking = { direction: 'both', symmetrisation: 'grow-diag-final-and', threshold: 0 };

/** Learns from the examples alone: the user's terms and corrections are what a rival is to be judged against. */
export async function trainRival(index: IndexData, rival: keyof Rivals, runner: Runner): Promise<Rivals> {
  const bitext = bitextOf(index.base);
  if (rival === 'agreement') {
    return { agreement: (await trainAligner(bitext, { model: AGREEMENT, threshold: LINK_THRESHOLD }, runner)).model };
  }
  return { ladder: await trainLadders(bitext, '5', { ladder: { schedule: parseSchedule(LADDER.join()) } }, runner) };
}

/** A way to align a pair for each model that the rivals hold. */
export function alignersOf({ agreement, ladder }: Rivals): Map<AlignmentModel, PairAligner> {
  const aligners = new Map<AlignmentModel, PairAligner>();
  if (agreement) aligners.set(AGREEMENT, (source, target) => new Aligner(agreement).align(source, target));
  if (!ladder) return aligners;
  const rungs = new Ladder(ladder);
  for (const model of rungs.models) {
    aligners.set(model, (source, target) =>
      choosePairLinks(rungs.score(model, source, target), 0, LADDER_LINKING).map((link) => [
        linkSource(link),
        linkTarget(link),
      ]),
    );
  }
  return aligners;
}
