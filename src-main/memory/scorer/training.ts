import { setTimeout } from 'node:timers/promises';
import { UserError } from '../../../src-shared/errors.ts';
import type { TestSegment } from '../../../src-shared/evaluation.ts';
import type { ScorerRecord } from '../../../src-shared/models.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import type { Direction } from '../../../src-shared/translation-job.ts';
import { Attendance } from '../../background/attendance.ts';
import type { MemoryRunner } from '../../background/memory-runner.ts';
import { work } from '../../background/work.ts';
import type { Runner } from '../../engine/base/runner.ts';
import type { Weights } from '../../engine/decoding/scoring.ts';
import { Course, type Recipe } from '../../engine/neural/course.ts';
import { hashOf } from '../../engine/neural/subwords.ts';
import { usableExamples } from '../../engine/neural/textbook.ts';
import { DECODERS } from '../../engine/translator/systems.ts';
import { givenTrial, heldOutTrial, LEAST_CASES, weigh } from '../../engine/translator/weighing.ts';
import type { Memory } from '../../store/memory.ts';
import { seedOf } from '../engines/read-update.ts';
import { createEngine } from '../engines/update.ts';
import { ScorerFiles, type StudyNote } from '../models/scorer-files.ts';
import { storedWeights } from '../models/settings.ts';
import { type Snapshot, versionOf } from '../models/snapshot.ts';
import { trainingOptions } from '../models/training.ts';

export const STAGES = { learning: 'Training the scorer', weighing: 'Weighing the scorer' };

/** A memory with fewer examples switched on has no scorer, even on request. */
const LEAST_EXAMPLES = 1000;
/** A kill loses at most this much training, in milliseconds. */
const SAVE_INTERVAL = 15_000;
/** How often work that has given way looks whether it may go on, in milliseconds. */
const RETRY_INTERVAL = 250;
/** The trial's language models take this many lines of the extra text. */
const MOST_EXTRA_LINES = 100_000;

export interface ScorerRequest {
  /** With its models. */
  snapshot: Snapshot;
  /** What to weigh it on. Without it, or if the memory knows nearly all of it, the held-out examples serve. */
  set?: TestSegment[];
  /** Stops for a first weighing once this share of the first course is done. */
  firstShare?: number;
  /** The clock of an `Attendance`, to whose user the work gives way. */
  clock?: Float64Array;
  /** For a new network. */
  recipe?: Partial<Recipe>;
}

export function weightsOfBest(memory: Memory, direction: Direction): Weights {
  return { ...DECODERS.best.defaultWeights, ...storedWeights(memory, direction).best };
}

/** Changes when `best` is tuned, which calls for a new weighing. */
export function markOf(weights: Weights): number {
  return hashOf(JSON.stringify(weights));
}

/** Trains the scorer from where it last stopped, and weighs it. Gives nothing for a memory that is too small. */
export async function trainScorer(request: ScorerRequest, host: MemoryRunner): Promise<ScorerRecord | undefined> {
  const { snapshot, set, firstShare = 1, clock, recipe } = request;
  const { direction } = snapshot;
  const withFiles = <Result>(use: (files: ScorerFiles) => Result | Promise<Result>): Promise<Result> =>
    host.withMemory((memory) => use(new ScorerFiles(memory, direction)));
  const { seed, version } = await host.withMemory((memory) =>
    memory.read(() => ({ seed: seedOf(memory, snapshot), version: versionOf(memory) })),
  );
  const { models } = createEngine(seed);
  const attendance = clock && new Attendance(clock);
  const giveWay = async (): Promise<void> => {
    while (attendance?.isBusy) await setTimeout(RETRY_INTERVAL);
  };

  const { earlier, note } = await withFiles(async (files) => ({
    earlier: await files.loadStudy(),
    note: files.studyNote,
  }));
  if (usableExamples(models.base).length < LEAST_EXAMPLES) return undefined;
  const course = new Course(models.base, models.links, host, earlier, recipe);
  let revision = (earlier && note?.revision) ?? version.revision;
  const noted = (): StudyNote => ({ ...course.progress, revision, steps: course.steps });
  let savedAt = performance.now();
  const save = async (): Promise<void> => {
    await withFiles((files) => files.saveStudy(version, course.data, noted()));
    savedAt = performance.now();
  };
  const learnUntil = async (share: number): Promise<void> => {
    while (course.progress.done < share * course.progress.total) {
      host.report({ stage: STAGES.learning, ...course.progress });
      await course.step();
      if (attendance?.isBusy || performance.now() - savedAt > SAVE_INTERVAL) await save();
      await giveWay();
    }
  };
  await learnUntil(firstShare);
  if (course.isOver) {
    if (course.isBehind) course.follow();
    revision = version.revision;
    await learnUntil(1);
  }
  await save();

  const report = (done: number, total: number): void => host.report({ stage: STAGES.weighing, done, total });
  const patient: Runner = {
    threads: host.threads,
    run: (task, input) => giveWay().then(() => host.run(task, input)),
    report: () => report(0, 1),
  };
  report(0, 1);
  const { weights, extraText } = await host.withMemory((memory) => ({
    weights: weightsOfBest(memory, direction),
    extraText: trainingOptions(memory, direction).extraText?.slice(0, MOST_EXTRA_LINES) ?? [],
  }));
  const cases = set?.map(({ source, references }) => ({ source: plainSegment(source), reference: references[0] }));
  const given = givenTrial(models, cases ?? []);
  const isGiven = given.cases.length >= LEAST_CASES;
  const trial = isGiven ? given : await heldOutTrial(models, course.held, extraText, patient);
  const { scorer, verdict } = await weigh(course.network, trial, weights, (done, total) => {
    report(done, total);
    return giveWay();
  });
  const record: ScorerRecord = { ...verdict, weighedOn: isGiven ? 'given' : 'held-out', weights: scorer.weights };
  await withFiles(async (files) => {
    await files.saveScorer(scorer, { record, steps: course.steps, beside: markOf(weights) });
    if (files.scorerNote?.steps === course.steps) return;
    throw new UserError(
      'file-system',
      'The neural scorer could not be saved beside the memory. Is that folder read-only, or the disk full?',
    );
  });
  return record;
}

export const SCORER_TRAINING = work('scorer', trainScorer);
