import { createHash } from 'node:crypto';
import { UserError } from '../../../src-shared/errors.ts';
import type { Evaluation, EvaluationRequest, Run, TestSegment } from '../../../src-shared/evaluation.ts';
import { outsideLabel } from '../../../src-shared/outside.ts';
import { plainSegment } from '../../../src-shared/segment.ts';
import type { Direction } from '../../../src-shared/translation-job.ts';
import { facing } from '../../../src-shared/view.ts';
import type { MemoryRunner } from '../../background/memory-runner.ts';
import { work } from '../../background/work.ts';
import { bitextOf } from '../../engine/alignment/bitext.ts';
import { unitsFor } from '../../engine/metrics/units.ts';
import { Channel } from '../../engine/models/channel.ts';
import { cueReaderFor } from '../../engine/text/meaning/cues.ts';
import { trainModels } from '../../engine/translator/training.ts';
import type { Memory } from '../../store/memory.ts';
import { mapWithEngines } from '../engines/batch.ts';
import { type Ask, readinessForEngine } from '../engines/calls.ts';
import { prepareEngine } from '../engines/prepare.ts';
import { seedOf } from '../engines/read-update.ts';
import type { EngineSeed } from '../engines/update.ts';
import { reportedExamples, takeSnapshot } from '../models/indexing.ts';
import { prepareShelves } from '../models/shelves.ts';
import { READINESSES, type Readiness } from '../models/snapshot.ts';
import { trainingOptions } from '../models/training.ts';
import { type Attempt, attempt, type Case } from './attempt.ts';
import { holdOut, isAmong } from './hold-out.ts';
import { OutsideColumn } from './outside-column.ts';
import { scoreEngines } from './scoring.ts';
import { checkSystems } from './systems.ts';

interface Trial {
  seed: EngineSeed;
  cases: Case[];
  examples: number;
}

/** Scores engines on a test set, or on examples that are held out of the index and of every model. */
export async function evaluate(request: EvaluationRequest, runner: MemoryRunner): Promise<Evaluation> {
  const engines = [...new Set(request.engines)];
  const needs = engines.map(readinessForEngine);
  const readiness = READINESSES.findLast((level) => needs.includes(level)) ?? 'index';
  const { direction = 'forward', systems = [], again, save } = request;
  const earlier =
    again === undefined ? undefined : await runner.withMemory((memory) => repeatable(memory, again, direction));
  const test = earlier?.segments ?? request.test;
  checkSystems(systems, test?.length);
  const heldOut = earlier?.heldOut ?? !test;
  const { seed, cases, examples } = await (test && !heldOut
    ? givenTrial(test, request, readiness, runner)
    : heldOutTrial(request, test, readiness, runner));
  const outside = await runner.withMemory((memory) => outsideColumn(memory, request, cases));
  const units = unitsFor(cases.flatMap(({ references }) => references));
  const attempts: Attempt[] = [];
  const attemptAt = async (at: number, ask: Ask): Promise<Attempt> => {
    const given = systems.map(({ outputs }) => outputs[at]);
    if (outside) given.push(await outside.translate(plainSegment(cases[at].source.text), ask));
    return attempt({ ...cases[at], given }, engines, units, ask);
  };
  for await (const done of mapWithEngines(seed, runner.threads, cases.keys(), attemptAt)) {
    runner.report({ stage: 'Translating', done: attempts.push(done), total: cases.length });
  }
  runner.report({ stage: 'Scoring', done: 0, total: 1 });
  const columns = [...engines, ...systems.map(({ name }) => name)];
  if (request.outside && !outside?.failure) columns.push(outsideLabel(request.outside));
  const scored = scoreEngines(
    columns,
    attempts.map(({ segment }) => segment),
  );
  return runner.withMemory((memory) => {
    const checksNegation = Object.values(memory.languages).every((language) => cueReaderFor(language).hasList);
    const inMemory = attempts.filter(({ isInMemory }) => isInMemory).length;
    const facts = { heldOut, examples, direction, units, inMemory, checksNegation, outsideFailure: outside?.failure };
    const evaluation = { ...facts, ...scored };
    if (save !== undefined)
      memory.runs.add(
        save,
        evaluation,
        digestOf(cases),
        attempts.map(({ cited }) => cited),
      );
    return evaluation;
  });
}

function digestOf(cases: Case[]): string {
  const texts = cases.map(({ source, references }) => [source.text, references]);
  return createHash('sha256').update(JSON.stringify(texts)).digest('hex');
}

function outsideColumn(
  memory: Memory,
  { outside: engine, direction = 'forward' }: EvaluationRequest,
  cases: Case[],
): OutsideColumn | undefined {
  if (!engine) return undefined;
  const kept = memory.translationJobs.keptFromMachines();
  const column = new OutsideColumn({ engine, languages: facing(direction, memory.languages), kept });
  if (cases.some(({ id }) => id !== undefined && kept.has(id)))
    column.failure =
      'Some segments come from a job that forbids machine translation, so the outside engine was not asked.';
  return column;
}

function repeatable({ runs }: Memory, id: number, direction: Direction): Run {
  const run = runs.get(id);
  if (run.direction === direction) return run;
  throw new UserError('invalid', `${run.name} was run in the other direction, so its segments do not fit.`, { id });
}

async function givenTrial(
  test: TestSegment[],
  { direction = 'forward' }: EvaluationRequest,
  readiness: Readiness,
  runner: MemoryRunner,
): Promise<Trial> {
  if (test.length === 0) throw new UserError('empty', 'The test set has no segments. Give one with at least one.');
  return {
    seed: await prepareEngine(readiness, runner, { direction }),
    cases: test.map(({ source, references }) => ({ source: plainSegment(source), references })),
    examples: await runner.withMemory(countEnabled),
  };
}

async function heldOutTrial(
  { direction = 'forward', size, seed, outside }: EvaluationRequest,
  repeated: (TestSegment & { id?: number })[] | undefined,
  readiness: Readiness,
  runner: MemoryRunner,
): Promise<Trial> {
  // The references lend all but the held-out pairs. Their shelves, which have those too, are left out of the trial.
  const shelves = await prepareShelves({ direction }, runner);
  const { trial, options } = await runner.withMemory((memory) =>
    memory.read(() => {
      const enabled = new Set(enabledCollections(memory));
      // What an outside engine must not see cannot be in its test set.
      const kept = outside ? memory.translationJobs.keptFromMachines() : new Set();
      const candidates = reportedExamples(
        memory,
        runner,
        'Holding out',
        ({ id, collection }) => enabled.has(collection) && !kept.has(id),
        direction,
      );
      const heldOut =
        repeated?.map(({ id, source, references }) => ({
          id,
          source: plainSegment(source),
          target: plainSegment(references[0]),
        })) ?? holdOut(candidates, countEnabled(memory) - kept.size, size, seed);
      if (heldOut.length === 0) throw new UserError('empty', 'All the segments of that run have been erased.');
      const isHeldOut = isAmong(heldOut);
      let examples = 0;
      const snapshot = takeSnapshot(
        memory,
        runner,
        direction,
        (example) => {
          if (isHeldOut(example)) return false;
          if (enabled.has(example.collection)) examples++;
          return true;
        },
        shelves,
      );
      const cases = heldOut.map(({ id, source, target }) => ({ id, source, references: [target.text] }));
      return {
        trial: { seed: seedOf(memory, snapshot), cases, examples },
        options: trainingOptions(memory, direction),
      };
    }),
  );
  // The scorer has learned from the very examples that are held out here.
  trial.seed.update.scorer = null;
  if (readiness === 'index') return trial;
  trial.seed.models = await trainModels(trial.seed.index, options, runner);
  if (readiness === 'channel') trial.seed.models.channel = await Channel.train(bitextOf(trial.seed.index.base), runner);
  return trial;
}

function enabledCollections(memory: Memory): number[] {
  return memory.collections.all().flatMap(({ id, enabled }) => (enabled ? id : []));
}

function countEnabled(memory: Memory): number {
  return enabledCollections(memory).reduce((count, id) => count + memory.examples.count(id), 0);
}

export const EVALUATING = work('evaluate', evaluate);
