import { UserError } from '../../src-shared/errors.ts';
import { type JobMatch, USUAL_LOWEST_RATE } from '../../src-shared/job-match.ts';
import type { Range, Segment } from '../../src-shared/segment.ts';
import type { Suggestion } from '../../src-shared/suggestion.ts';
import { type PretranslationPlan, type PretranslationReport, repetitionKey } from '../../src-shared/translation-job.ts';
import { facing } from '../../src-shared/view.ts';
import type { Activity } from '../../src-shared/workspace.ts';
import type { MemoryRunner } from '../background/memory-runner.ts';
import { work } from '../background/work.ts';
import { stepsOf } from '../engine/text/messages/forms.ts';
import { localised } from '../engine/text/segmenting/fitting.ts';
import { retagged } from '../engine/text/segmenting/numbering.ts';
import { hasTranslation } from '../memory/documents/cutting.ts';
import { readinessForEngine } from '../memory/engines/calls.ts';
import type { Readiness } from '../memory/models/snapshot.ts';
import type { OpenMemory } from '../memory/open-memory.ts';
import type { Memory } from '../store/memory.ts';
import type { CutSegment, StoredSegment } from '../store/segment-rows.ts';
import { type Batch, batchFor, type JobRun, mapBatch, type Placed, placed } from './batches.ts';
import { findMatches, type Matcher } from './matches.ts';

/** How long results gather before they are stored, in milliseconds. A cancelled run keeps what it has done. */
const STORE_INTERVAL = 1000;

export type Filling = Pick<CutSegment, 'target' | 'status' | 'origin' | 'match' | 'flag'> & {
  /** The name of the reference that had the match. It is reported, and not stored. */
  reference?: string;
};

export interface Proposal<Kind> {
  segment: Kind;
  filling?: Filling;
}

export interface Plan extends PretranslationPlan {
  /** Has `engine` translate the segments that have a match, and no others. */
  engineForMatches?: boolean;
}

export function readinessForPlan({ engine }: PretranslationPlan): Readiness {
  return engine ? readinessForEngine(engine) : 'index';
}

export function isFillable(segment: CutSegment): boolean {
  return !segment.locked && (!hasTranslation(segment) || segment.status === 'untranslated');
}

/** Streams a proposal for each segment that is neither locked nor translated. */
export function proposals<Kind extends CutSegment>(
  batch: Batch,
  segments: Placed<Kind>[],
  { min, engine, confirm = Infinity, engineForMatches = false }: Plan,
): AsyncGenerator<Proposal<Kind>> {
  const suggestions = new Map<string, Promise<Pick<Suggestion, 'target' | 'match'>>>();

  async function fill(
    { segment: { source }, context, dateOrder }: Placed<Kind>,
    matcher: Matcher,
  ): Promise<Filling | undefined> {
    const [best] = min === undefined ? [] : await findMatches(matcher, source, context, { min, top: 1 }, dateOrder);
    if (best && !engineForMatches) {
      return {
        target: best.insert,
        status: best.score >= confirm && !saysOtherwise(best, source) ? 'confirmed' : 'draft',
        origin: 'match',
        match: best.score,
        flag: flagFor(best, best.insert),
        reference: best.reference,
      };
    }
    if (!engine || engine === 'tm' || (engineForMatches && !best)) {
      // A bare quantity is written by rule, so it needs neither a match nor an engine.
      const target = best ? undefined : localised(source, facing(batch.direction, batch.memory.languages), dateOrder);
      if (target) return { target, status: 'draft', origin: 'source' };
    }
    if (!engine || (engineForMatches && !best)) return undefined;
    const key = JSON.stringify([repetitionKey(source), stepsOf(context.id), dateOrder]);
    const suggestion =
      suggestions.get(key) ??
      matcher
        .ask('translate', source, engine, { key: context.id, dateOrder })
        .then(({ target, match }) => ({ target, match }));
    suggestions.set(key, suggestion);
    const { target, match } = await suggestion;
    // The engine `tm` gives the nearest example, however far that is.
    if (target.text.trim() === '' || (engine === 'tm' && (match ?? 0) < (min ?? USUAL_LOWEST_RATE))) return undefined;
    const isFuzzy = match !== undefined && match < 100;
    const [nearest] = isFuzzy ? await findMatches(matcher, source, context, { min: 1, top: 1 }, dateOrder) : [];
    const flag = nearest && flagFor(nearest, target);
    // A repetition's tags have codes of their own.
    return {
      target: retagged(target, source, source),
      status: 'draft',
      origin: match ? 'match' : 'machine',
      match,
      flag,
      reference: nearest?.target.text === target.text ? nearest.reference : undefined,
    };
  }

  const open = segments.filter(({ segment }) => isFillable(segment));
  return mapBatch(batch, 'Pre-translating', open, async (one, matcher) => ({
    segment: one.segment,
    filling: await fill(one, matcher),
  }));
}

/**
 * Whether a match says something else than the segment, so that no rate may confirm it. Its digits have been fitted,
 * but not its units or its numbers in words.
 */
function saysOtherwise({ clashes = [], source }: JobMatch, segment: Segment): boolean {
  const letters = ({ text }: Segment, ranges: Range[]): string =>
    ranges.map(({ start, end }) => text.slice(start, end).replace(/\P{L}/gu, '')).join('');
  return clashes.some(
    (clash) => clash.kind !== 'quantity' || letters(source, clash.example) !== letters(segment, clash.segment),
  );
}

function flagFor({ clashes }: JobMatch, { text }: Segment): Filling['flag'] {
  return clashes && { kinds: clashes.map(({ kind }) => kind), target: text };
}

export function tally(report: PretranslationReport, filling?: Filling): void {
  report[filling ? (filling.origin === 'machine' ? 'machine' : 'matched') : 'left']++;
  if (filling?.origin === 'match' && (filling.match ?? 0) < 100) report.fuzzy++;
  if (filling?.reference === undefined) return;
  report.references ??= [];
  const counted = report.references.find(({ name }) => name === filling.reference);
  if (counted) counted.matched++;
  else report.references.push({ name: filling.reference, matched: 1 });
}

export async function startPretranslation(open: OpenMemory, job: number, plan: PretranslationPlan): Promise<Activity> {
  const { name, settings } = open.store.translationJobs.get(job);
  if (plan.engine && !settings.machineTranslation) {
    throw new UserError(
      'not-allowed',
      "This job forbids machine translation. Take matches alone, or change the job's settings.",
    );
  }
  const input = { job, plan, snapshot: await open.view(settings).models.snapshot(readinessForPlan(plan)) };
  return open.activities.start({ work: PRETRANSLATING, title: `Pre-translating ${name}`, input });
}

export function pretranslate(
  run: JobRun & { plan: PretranslationPlan },
  runner: MemoryRunner,
): Promise<PretranslationReport> {
  return runner.withMemory(async (memory) => {
    const segments = memory.documents.of(run.job).flatMap(({ id }) => placed(memory.segments.ofDocument(id)));
    const report = { matched: 0, fuzzy: 0, machine: 0, left: 0 };
    const gathered: Proposal<StoredSegment>[] = [];
    let stored = performance.now();
    try {
      for await (const proposal of proposals(batchFor(memory, run, runner), segments, run.plan)) {
        gathered.push(proposal);
        if (performance.now() - stored < STORE_INTERVAL) continue;
        store(memory, run.job, gathered.splice(0), report);
        stored = performance.now();
      }
    } finally {
      store(memory, run.job, gathered, report);
    }
    return report;
  });
}

/** The translator may have typed, locked, split or forbidden machine translation meanwhile, and that stands. */
function store(memory: Memory, job: number, gathered: Proposal<StoredSegment>[], report: PretranslationReport): void {
  memory.translationJobs.change(job, ({ machineTranslation }) => {
    for (const { segment, filling } of gathered) {
      const now = memory.segments.find(job, segment.id);
      if (!now || !isFillable(now) || now.source.text !== segment.source.text) continue;
      const allowed = machineTranslation || filling?.origin !== 'machine' ? filling : undefined;
      if (allowed) memory.segments.save({ ...now, flag: undefined, ...allowed, filledFrom: 0 });
      tally(report, allowed);
    }
  });
}

export const PRETRANSLATING = work('pretranslate', pretranslate);
