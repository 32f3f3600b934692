import { alignBatchTask } from '../alignment/agreement/batch.ts';
import { surveyTask } from '../alignment/ladder/corpus.ts';
import { expectationTask } from '../alignment/ladder/expectation.ts';
import { ladderScoringTask } from '../alignment/ladder/two-ways.ts';
import { clusterWordsTask } from '../alignment/word-classes.ts';
import type { Task } from '../base/runner.ts';
import { estimateNgramsTask } from '../lm/kneser-ney.ts';
import { induceCategoriesTask } from '../models/categories/induction.ts';
import { gradientTask, updateTask } from '../neural/trainer.ts';
import { nBestTask } from './tuning.ts';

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
  gradientTask,
  updateTask,
];
