import { isGrave, type QaReport, UNPARSED } from '../../../../src-shared/qa.ts';
import type { ExportFinding, TranslationJob } from '../../../../src-shared/translation-job.ts';

/** How much of a source names its segment, in characters. */
const SHOWN = 80;

export type Finding = Omit<ExportFinding, 'kind' | 'document'>;

/** The segments of the job, or of one of its documents, in which QA finds a number, a placeholder or the meaning wrong. */
export function wrongValues(
  { segments }: QaReport,
  { documents }: Pick<TranslationJob, 'documents'>,
  only?: number,
): Finding[] {
  const at = documents.findIndex(({ id }) => id === only);
  const before = documents.slice(0, Math.max(at, 0)).reduce((sum, document) => sum + document.segments, 0);
  const last = at < 0 ? Infinity : before + documents[at].segments;
  return segments.flatMap(({ id, number, source, warnings }) => {
    const messages = warnings
      .filter((warning) => isGrave(warning) && warning.check !== 'tags' && warning.key !== UNPARSED)
      .map(({ message }) => message);
    const isListed = messages.length > 0 && number > before && number <= last;
    return isListed ? { segment: id, number, text: source.text.slice(0, SHOWN), message: messages.join(' ') } : [];
  });
}
