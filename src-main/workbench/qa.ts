import { UserError } from '../../src-shared/errors.ts';
import type { SubtitleLimits } from '../../src-shared/length-limit.ts';
import { type CheckedSegment, type QaReport, type QaWarning, spellingKey } from '../../src-shared/qa.ts';
import type { Segment } from '../../src-shared/segment.ts';
import type { SpellingReport } from '../../src-shared/spelling.ts';
import { isBlank } from '../../src-shared/translation-job.ts';
import { groupBy } from '../engine/base/grouping.ts';
import { settle } from '../engine/proofing/qa/excuses.ts';
import type { OpenMemory } from '../memory/open-memory.ts';
import { checkSpelling } from '../memory/proofing/spelling.ts';
import type { Speller } from '../memory/spelling/speller.ts';
import { dateOrderFor, dateOrderOf } from './dates.ts';
import { limitsAmong, subtitleLimitsOf } from './limits.ts';
import { qaPatternsOf } from './qa-patterns.ts';

function texts({ id, source, target, key }: CheckedSegment): CheckedSegment {
  return { id, source, target, key };
}

function boundsIn({ store }: OpenMemory, job: number): SubtitleLimits {
  return subtitleLimitsOf(store, store.translationJobs.settings(job).direction);
}

function spellingWarnings({ misspellings }: SpellingReport): QaWarning[] {
  const byWord = new Map<string, QaWarning>();
  for (const { word, ...range } of misspellings) {
    const message = `“${word}” is not in the dictionary.`;
    const warning = byWord.get(word) ?? { check: 'spelling', key: spellingKey(word), message, source: [], target: [] };
    byWord.set(word, warning);
    warning.target.push(range);
  }
  return [...byWord.values()];
}

async function check(
  memory: OpenMemory,
  speller: Speller,
  job: number,
  segments: CheckedSegment[],
  others: CheckedSegment[],
): Promise<QaWarning[][]> {
  const settings = memory.store.translationJobs.settings(job);
  const dismissed = memory.store.dismissals.ofJob(job);
  const { ask, models } = memory.view(settings);
  const [suspicions, spelling] = await Promise.all([
    memory.proofing.service.check(settings.direction, segments, others, qaPatternsOf(memory.store, settings.direction)),
    checkSpelling(memory, speller, settings, segments)
      .then((reports) => reports.map(spellingWarnings))
      .catch((error) => {
        // A damaged dictionary is reported where spelling is shown, and must not keep the other checks from running.
        if (error instanceof UserError) return [];
        throw error;
      }),
  ]);
  const warnings = await settle(suspicions, (excuses) =>
    // With no index to be had, nothing is attested.
    models.state().canMatch || !models.state().halted ? ask('attested', excuses) : [],
  );
  return warnings.map((all, at) =>
    all
      .concat(spelling[at] ?? [])
      .map((warning) => (dismissed.get(segments[at].id)?.has(warning.key) ? { ...warning, dismissed: true } : warning)),
  );
}

/** The warnings that a segment would have with this target, which need not have been saved. */
export async function checkDraft(
  memory: OpenMemory,
  speller: Speller,
  job: number,
  id: number,
  target: Segment,
): Promise<QaWarning[]> {
  const segment = memory.store.segments.get(job, id);
  const isShared = segment.limits?.some(({ scope }) => scope !== undefined);
  const sharers = isShared ? memory.store.segments.ofDocument(segment.document) : [];
  const draft = {
    ...texts(segment),
    target,
    limits: limitsAmong(sharers, boundsIn(memory, job))(segment),
    dateOrder: dateOrderFor(memory.store, segment),
  };
  const [warnings] = await check(
    memory,
    speller,
    job,
    [draft],
    isBlank(target) ? [] : memory.store.segments.sharingText(job, draft).map(texts),
  );
  return warnings;
}

/** Checks every segment that is not locked, as it was last saved. */
export async function checkJob(memory: OpenMemory, speller: Speller, job: number): Promise<QaReport> {
  const stored = memory.store.segments.ofJob(job);
  const all = stored.map((segment, at) => ({ ...texts(segment), number: at + 1 }));
  const open = all.filter((_, at) => !stored[at].locked);
  const limitsOf = limitsAmong(stored, boundsIn(memory, job));
  const orders = new Map([...groupBy(stored, ({ document }) => document)].map(([id, own]) => [id, dateOrderOf(own)]));
  const limited = open.map((segment) => {
    const whole = stored[segment.number - 1];
    return { ...texts(segment), limits: limitsOf(whole), dateOrder: orders.get(whole.document) };
  });
  const found = await check(memory, speller, job, limited, all);
  return {
    checked: open.length,
    segments: open.flatMap((segment, at) => (found[at].length > 0 ? { ...segment, warnings: found[at] } : [])),
  };
}
