import type { Link } from '../../../../src-shared/suggestion.ts';
import type { Task } from '../../base/runner.ts';
import { sentenceCount } from '../../corpus/sentences.ts';
import type { LadderSettings, ModelName } from '../schedule.ts';
import { type Corpus, piecesAt } from './corpus.ts';
import { WordChoice } from './fertility.ts';
import type { Counts, Model, ModelParameters } from './model.ts';
import { countTranslations } from './model1.ts';
import { createModel, hasFertility } from './models.ts';
import { Pair, type Piece } from './pair.ts';
import { type Posterior, Sample } from './sample.ts';
import { summable } from './tally.ts';

interface Expectation {
  corpus: Corpus;
  parameters: ModelParameters;
  settings: LadderSettings;
  /** The model that weighs the alignments, and those whose tables are counted in them. */
  weigher: ModelName;
  learners: ModelName[];
  /** This task takes the pairs whose index leaves `shard` when divided by `shards`. */
  shard: number;
  shards: number;
  /** In shared memory, and overwritten. */
  counts: Counts;
}

/** The E step over a share of the corpus. Gives its log probability, and the number of words of f in it. */
export const expectationTask: Task<Expectation, { logProbability: number; words: number }> = {
  name: 'ladder-expectation',
  run({ corpus, parameters, settings, weigher, learners, shard, shards, counts }) {
    const pair = new Pair();
    const model = createModel(weigher, pair, parameters, settings);
    const weigh = settings.viterbi && weigher !== '1' ? bestAlone(model, pair) : () => model.posterior();
    const counters: Pick<Model, 'count'>[] = learners.map((name) => createModel(name, pair, parameters, settings));
    if (learners.some(hasFertility)) counters.push(new WordChoice(pair, parameters.fertilities));
    for (const table of Object.values(counts)) table.fill(0);

    let logProbability = 0;
    let words = 0;
    for (let index = shard; index < sentenceCount(corpus.e); index += shards) {
      const known = corpus.corrections.get(index);
      for (const piece of piecesAt(corpus, index)) {
        pair.load(parameters.t, piece.e, piece.f);
        if (known) impose(pair, piece, known);
        const posterior = weigh();
        countTranslations(pair, posterior.links, counts.t);
        for (const counter of counters) counter.count(posterior, counts);
        logProbability += summable(posterior.logProbability);
        words += pair.m;
      }
    }
    return { logProbability, words };
  },
};

/** Viterbi training: the best alignment takes all the weight. */
function bestAlone(model: Model, pair: Pair): () => Posterior {
  const sample = new Sample(pair);
  return () => {
    const a = model.viterbi();
    return sample.clear().add(a, model.logProbability(a)).posterior();
  };
}

function impose(pair: Pair, { eOffset, fOffset }: Piece, links: readonly Link[]): void {
  const linked = Array.from({ length: pair.m + 1 }, (): number[] => []);
  for (const [e, f] of links) if (f >= fOffset) linked[f - fOffset + 1]?.push(e - eOffset + 1);
  for (let j = 1; j <= pair.m; j++) {
    // A link that leaves the piece says nothing about the piece.
    if (linked[j].every((i) => i >= 1 && i <= pair.l)) pair.restrict(j, linked[j]);
  }
}
