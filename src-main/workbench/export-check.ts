import { type ExportCheck, type ExportFinding, isConfirmed } from '../../src-shared/translation-job.ts';
import { checkTags } from '../engine/proofing/qa/tags.ts';
import { parseFault } from '../engine/text/messages/faults.ts';
import { stepsOf } from '../engine/text/messages/forms.ts';
import { hasTranslation } from '../memory/documents/cutting.ts';
import type { Memory } from '../store/memory.ts';
import type { CutSegment } from '../store/segment-rows.ts';

const EXCERPT_LENGTH = 120;

/** What is wrong with a translation's tags, if anything is. */
export function tagFault(segment: CutSegment): string | undefined {
  const { source, target } = segment;
  if (!hasTranslation(segment) || source.tags.length + target.tags.length === 0) return undefined;
  return Array.from(checkTags({ source, target }), ({ message }) => message).join(' ') || undefined;
}

/** Names the segments of a job, or of one of its documents, that would not be written as they should be. */
export function checkExport(memory: Memory, job: number, only?: number): ExportCheck {
  memory.translationJobs.settings(job);
  const findings: ExportFinding[] = [];
  let drafts = 0;
  for (const [index, segment] of memory.segments.ofJob(job).entries()) {
    const { id, document, source, locked, asides } = segment;
    if (only !== undefined && document !== only) continue;
    const named = { segment: id, document, number: index + 1, text: source.text.slice(0, EXCERPT_LENGTH) };
    const message = tagFault(segment);
    if (message) findings.push({ ...named, kind: 'tags', message });
    const broken = hasTranslation(segment) && parseFault(source, segment.target, stepsOf(segment.key));
    if (broken) findings.push({ ...named, kind: 'syntax', message: `The message does not parse: ${broken}.` });
    if (asides)
      findings.push({ ...named, kind: 'aside', message: asides.map(({ target }) => target.text).join(' · ') });
    if (hasTranslation(segment)) drafts += Number(!isConfirmed(segment));
    else if (!locked) findings.push({ ...named, kind: 'untranslated' });
  }
  return { findings, drafts };
}
