import type { Runner, Task } from '../../base/runner.ts';
import { sentenceAt } from '../../corpus/sentences.ts';
import { type ScoredLinks, ScoredLinksBuilder } from '../scored-links.ts';
import type { Model, Text } from './model.ts';
import { PairAligner } from './pair-aligner.ts';

const BATCH_PAIRS = 5000;

/** A run of training pairs, from `first` up to `end`. */
export interface Batch {
  first: number;
  end: number;
  /** Its links from the latest iteration. */
  scored?: ScoredLinks;
}

/** What all the batches of one iteration are aligned with. */
interface Pass {
  model: Model;
  texts: readonly Text[];
  final: boolean;
}

interface Aligned {
  scored: ScoredLinks;
  logLikelihoods: number[];
}

export function batchesOf(pairs: number): Batch[] {
  return Array.from({ length: Math.ceil(pairs / BATCH_PAIRS) }, (_, index) => ({
    first: index * BATCH_PAIRS,
    end: Math.min(pairs, (index + 1) * BATCH_PAIRS),
  }));
}

/** The expectation step over one batch. */
export const alignBatchTask: Task<Pass & { batch: Batch }, Aligned> = {
  name: 'align-batch',
  run({ model, texts, final, batch }) {
    const aligner = new PairAligner(model, final);
    const scored = new ScoredLinksBuilder();
    for (let pair = batch.first; pair < batch.end; pair++) {
      const sides = texts.map(({ sentences, traits }) => ({ tokens: sentenceAt(sentences, pair), traits }));
      aligner.align(sides, scored, batch.scored && { scored: batch.scored, pair: pair - batch.first });
    }
    return { scored: scored.build(), logLikelihoods: aligner.logLikelihoods };
  },
};

/** Aligns batches on all threads, and gives them in order, so that counts add up the same on any number. */
export async function* alignBatches(
  pass: Pass,
  batches: readonly Batch[],
  runner: Runner,
): AsyncGenerator<[Batch, Aligned]> {
  const running: Promise<Aligned>[] = [];
  for (const [index, batch] of batches.entries()) {
    for (const next of batches.slice(index + running.length, index + 2 * runner.threads)) {
      const result = runner.run(alignBatchTask, { ...pass, batch: next });
      // A failure surfaces when its turn comes. Until then it must not count as unhandled.
      result.catch(() => {});
      running.push(result);
    }
    yield [batch, await (running.shift() as Promise<Aligned>)];
  }
}
