import { UserError } from '../../../src-shared/errors.ts';
import type { Evaluation, EvaluationRequest, TestSegment } from '../../../src-shared/evaluation.ts';
import { plainSegment, type Segment } from '../../../src-shared/segment.ts';
import type { EngineName } from '../../../src-shared/suggestion.ts';
import type { MemoryRunner } from '../../background/memory-runner.ts';
import { work } from '../../background/work.ts';
import { bitextOf } from '../../engine/alignment/bitext.ts';
import { Channel } from '../../engine/models/channel.ts';
import { trainModels } from '../../engine/translator/training.ts';
import type { Memory } from '../../store/memory.ts';
import { mapWithEngines } from '../engines/batch.ts';
import { type Ask, readinessForEngine } from '../engines/calls.ts';
import { prepareEngine } from '../engines/prepare.ts';
import { seedOf } from '../engines/read-update.ts';
import type { EngineSeed } from '../engines/update.ts';
import { reportedExamples, takeSnapshot } from '../models/indexing.ts';
import { READINESSES, type Readiness } from '../models/snapshot.ts';
import { trainingOptions } from '../models/training.ts';
import { holdOut, isAmong } from './hold-out.ts';
import { type MeasuredSegment, measure, scoreEngines } from './scoring.ts';

interface Case {
  id?: number;
  source: Segment;
  references: string[];
}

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
  const { seed, cases, examples } = await (request.test
    ? givenTrial(request.test, request, readiness, runner)
    : heldOutTrial(request, readiness, runner));
  const segments: MeasuredSegment[] = [];
  for await (const segment of mapWithEngines(seed, runner.threads, cases, (each, ask) => attempt(each, engines, ask))) {
    runner.report({ stage: 'Translating', done: segments.push(segment), total: cases.length });
  }
  runner.report({ stage: 'Scoring', done: 0, total: 1 });
  return { heldOut: !request.test, examples, ...scoreEngines(engines, segments) };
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
  { direction = 'forward', size, seed }: EvaluationRequest,
  readiness: Readiness,
  runner: MemoryRunner,
): Promise<Trial> {
  const { trial, options } = await runner.withMemory((memory) =>
    memory.read(() => {
      const enabled = new Set(enabledCollections(memory));
      const candidates = reportedExamples(
        memory,
        runner,
        'Holding out',
        ({ collection }) => enabled.has(collection),
        direction,
      );
      const heldOut = holdOut(candidates, countEnabled(memory), size, seed);
      const isHeldOut = isAmong(heldOut);
      let examples = 0;
      const snapshot = takeSnapshot(memory, runner, direction, (example) => {
        if (isHeldOut(example)) return false;
        if (enabled.has(example.collection)) examples++;
        return true;
      });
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

async function attempt({ id, source, references }: Case, engines: EngineName[], ask: Ask): Promise<MeasuredSegment> {
  const [best] = await ask('match', source, { min: 50, top: 1 });
  const outputs: string[] = [];
  for (const engine of engines) outputs.push((await ask('translate', source, engine)).target.text);
  return measure({ id, source: source.text, references, match: best?.score ?? 0, outputs });
}

function enabledCollections(memory: Memory): number[] {
  return memory.collections.all().flatMap(({ id, enabled }) => (enabled ? id : []));
}

function countEnabled(memory: Memory): number {
  return enabledCollections(memory).reduce((count, id) => count + memory.examples.count(id), 0);
}

export const EVALUATING = work('evaluate', evaluate);
