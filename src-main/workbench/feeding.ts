// Which examples the suggestions for a job rest on, so that the audit can put those first.

import { UserError } from '../../src-shared/errors.ts';
import { LEAST_MATCH } from '../../src-shared/job-match.ts';
import { isConfirmed } from '../../src-shared/translation-job.ts';
import type { Activity } from '../../src-shared/workspace.ts';
import type { MemoryRunner } from '../background/memory-runner.ts';
import { work } from '../background/work.ts';
import type { OpenMemory } from '../memory/open-memory.ts';
import { batchFor, type JobRun, mapBatch } from './batches.ts';

/** Of a larger job, the first so many different segments that are still to do are translated. */
const MOST_SEGMENTS = 2000;
const MATCHES = { min: LEAST_MATCH, top: 5 };

export async function startFeeding(open: OpenMemory, job: number): Promise<Activity> {
  const { name, settings } = open.store.translationJobs.heading(job);
  const snapshot = await open.view(settings).models.snapshot(settings.machineTranslation ? 'models' : 'index');
  return open.activities.start({ work: FEEDING, title: `Finding what feeds ${name}`, input: { job, snapshot } });
}

/** For each example, the number of segments whose matches or suggestion cite it. */
function feeding(run: JobRun, runner: MemoryRunner): Promise<Record<number, number>> {
  return runner.withMemory(async (memory) => {
    const { machineTranslation } = memory.translationJobs.settings(run.job);
    const open = memory.segments.ofJob(run.job).filter((segment) => !segment.locked && !isConfirmed(segment));
    if (open.length === 0) throw new UserError('empty', 'That job has no segment left to translate.');
    const sources = [...new Map(open.map(({ source }) => [source.text, source])).values()].slice(0, MOST_SEGMENTS);
    const cited = mapBatch(batchFor(memory, run, runner), 'Translating', sources, async (source, { ask }) => {
      const spans = machineTranslation ? (await ask('translate', source, 'best')).spans : [];
      const matches = await ask('match', source, MATCHES);
      return new Set([...matches.map(({ id }) => id), ...spans.flatMap(({ examples }) => examples)]);
    });
    const counts: Record<number, number> = {};
    for await (const ids of cited) for (const id of ids) counts[id] = (counts[id] ?? 0) + 1;
    return counts;
  });
}

export const FEEDING = work('feeding', feeding);
