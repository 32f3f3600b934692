import type { Iteration } from '../../../../src-shared/progress.ts';
import { sharedArray } from '../../base/arrays.ts';
import type { Runner } from '../../base/runner.ts';
import type { LadderSettings, ModelName } from '../schedule.ts';
import { type Corpus, type Survey, surveyTask } from './corpus.ts';
import { CLASSES, estimateDisplacements, SPAN } from './displacements.ts';
import { expectationTask } from './expectation.ts';
import { estimateFertilities, FERTILITIES } from './fertility.ts';
import type { Counts, Lexicon, ModelParameters, Placement } from './model.ts';
import { createModel, hasFertility } from './models.ts';
import { Pair } from './pair.ts';
import { uniformPositions } from './position-table.ts';
import { estimateT, filterT, shrunk } from './t-table.ts';

/** One direction's trained models, as plain data. */
export interface LadderData {
  settings: LadderSettings;
  placement: Placement;
  /** What each model of the schedule had learned when its last iteration ended. */
  rungs: (Lexicon & { model: ModelName })[];
}

export interface Training {
  corpus: Corpus;
  settings: LadderSettings;
  /** Needed from Model 4 on. */
  classes: Pick<Placement, 'eClasses' | 'fClasses'>;
  onIteration(iteration: Omit<Iteration, 'direction'>): void;
}

/** Each thread counts into tables of its own, so more would cost more memory than they save time. */
const MOST_SHARDS = 6;
/**
 * From the HMM on, every e sets this count aside for each word of f's vocabulary (after Moore 2004). Otherwise a rare
 * word has so high a t for all its neighbours that it collects every one that is hard to explain.
 */
const UNSEEN_COUNT = 1e-3;
/** A finished model forgets the word pairs that it expects to be linked less often than this in the whole corpus. */
const LEAST_KEPT_COUNT = 0.005;

/** Trains the schedule's models by EM. The last iteration of each also counts the tables of the next. */
export async function trainLadder(training: Training, runner: Runner): Promise<LadderData> {
  const { corpus, settings } = training;
  const { schedule } = settings;
  let parameters = untrained(training, await runner.run(surveyTask, corpus));
  const shards = Array.from({ length: Math.min(runner.threads, MOST_SHARDS) }, () => emptyCounts(parameters));
  const rungs: LadderData['rungs'] = [];
  const unseen = (model: ModelName): number => (model === '1' || model === '2' ? 0 : UNSEEN_COUNT * corpus.fSize);

  for (const [step, { model, iterations }] of schedule.entries()) {
    for (let number = 1; number <= iterations; number++) {
      const learners = schedule.slice(step, step + (number === iterations ? 2 : 1)).map((next) => next.model);
      const shared = { corpus, parameters, settings, weigher: model, learners, shards: shards.length };
      const totals = await Promise.all(
        shards.map((counts, shard) => runner.run(expectationTask, { ...shared, shard, counts })),
      );
      const counts = addUp(shards);
      const { t } = parameters;
      estimateT(t, counts.t, unseen(model));
      parameters = { ...parameters, ...maximise(learners, parameters, settings, counts) };
      if (number === iterations) {
        const kept = filterT(t, (slot) => counts.t[slot] >= LEAST_KEPT_COUNT);
        rungs.push({ model, t: kept, fertilities: parameters.fertilities });
        if (learners.length > 1) estimateT(t, counts.t, unseen(learners[1]));
      }
      parameters.t = shrunk(t);
      const logProbability = totals.reduce((sum, total) => sum + total.logProbability, 0);
      const words = totals.reduce((sum, total) => sum + total.words, 0);
      training.onIteration({ model, number, perplexity: Math.exp(-logProbability / Math.max(1, words)) });
    }
  }
  const { t: _t, fertilities: _fertilities, ...placement } = parameters;
  return { settings, placement, rungs };
}

/** The M step for every table but t. */
function maximise(
  learners: ModelName[],
  old: ModelParameters,
  settings: LadderSettings,
  counts: Counts,
): Partial<ModelParameters> {
  const tables = learners.map((name) => createModel(name, new Pair(), old, settings).estimate(counts));
  if (learners.some(hasFertility)) tables.push({ fertilities: estimateFertilities(counts) });
  return Object.assign({}, ...tables);
}

/** Tables that know nothing yet. Those of a model that is not in the schedule are left empty. */
function untrained({ corpus, settings, classes }: Training, { t, lengths }: Survey): ModelParameters {
  const trains = (model: ModelName): boolean => settings.schedule.some((step) => step.model === model);
  const noLengths = new Int32Array(lengths.length);
  const displacements = (model: ModelName, contexts: number): Float32Array =>
    estimateDisplacements(new Float64Array(trains(model) ? contexts * SPAN : 0));
  return {
    t,
    fertilities: estimateFertilities({ n: new Float64Array(corpus.eSize * FERTILITIES), p: new Float64Array(2) }),
    a: uniformPositions('i', trains('2') ? lengths : noLengths),
    jump: displacements('hmm', 1),
    d: uniformPositions('j', trains('3') ? lengths : noLengths),
    head: displacements('4', CLASSES * CLASSES),
    nonHead: displacements('4', CLASSES),
    vacantHead: displacements('5', CLASSES),
    vacantNonHead: displacements('5', CLASSES),
    ...classes,
  };
}

function emptyCounts(parameters: ModelParameters): Counts {
  const like = (table: ArrayLike<number>): Float64Array => sharedArray(Float64Array, table.length);
  return {
    t: like(parameters.t.probabilities),
    n: like(parameters.fertilities.n),
    p: sharedArray(Float64Array, 2),
    a: like(parameters.a.probabilities),
    jump: like(parameters.jump),
    d: like(parameters.d.probabilities),
    head: like(parameters.head),
    nonHead: like(parameters.nonHead),
    vacantHead: like(parameters.vacantHead),
    vacantNonHead: like(parameters.vacantNonHead),
  };
}

/** Adds every shard's counts to the first's. */
function addUp([total, ...others]: Counts[]): Counts {
  for (const other of others) {
    for (const name of Object.keys(total) as (keyof Counts)[]) {
      const [sums, terms] = [total[name], other[name]];
      for (let index = 0; index < sums.length; index++) sums[index] += terms[index];
    }
  }
  return total;
}
