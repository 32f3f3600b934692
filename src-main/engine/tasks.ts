import { alignBatchTask } from './alignment/best/batch.ts';
import { surveyTask } from './alignment/ladder/corpus.ts';
import { expectationTask } from './alignment/ladder/expectation.ts';
import { ladderScoringTask } from './alignment/ladder/two-ways.ts';
import { clusterWordsTask } from './alignment/word-classes.ts';
import { induceCategoriesTask } from './ebmt/categories/induction.ts';
import type { Task } from './job.ts';
import { estimateNgramsTask } from './lm/kneser-ney.ts';
import { nBestTask } from './smt/tuning/n-best-task.ts';

/** Every task that a worker thread can be asked to run. */
export const TASKS: readonly Task<never, unknown>[] = [
  alignBatchTask,
  clusterWordsTask,
  estimateNgramsTask,
  surveyTask,
  expectationTask,
  ladderScoringTask,
  induceCategoriesTask,
  nBestTask,
];
