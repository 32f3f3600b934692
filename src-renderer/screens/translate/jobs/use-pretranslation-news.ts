import { useEffect } from 'react';
import type { PretranslationReport, TranslationJob } from '../../../../src-shared/translation-job.ts';
import { useActivityResult } from '../../../api/activities.ts';
import { useEndedPretranslation } from '../../../api/job-tasks.ts';
import { useToast } from '../../../components/toast.tsx';
import { countOf, formatNumber } from '../../../text/format.ts';

function describe({ matched, fuzzy, machine, left, references = [] }: PretranslationReport): string {
  const counts = { 'from exact matches': matched - fuzzy, 'from fuzzy matches': fuzzy, 'by machine': machine };
  const parts = Object.entries(counts).flatMap(([how, count]) => (count > 0 ? `${formatNumber(count)} ${how}` : []));
  const origins = fuzzy + machine > 0 ? `: ${parts.join(', ')}` : '';
  const lent = references.map((each) => ` ${countOf(each.matched, 'match', 'matches')} came from “${each.name}”.`);
  return `Pre-translated ${countOf(matched + machine, 'segment')}${origins}.${lent.join('')} ${formatNumber(left)} left untranslated.`;
}

/** Shows what a pre-translation did, whether or not its dialog is still open. */
export function usePretranslationNews(job: TranslationJob): void {
  const toast = useToast();
  const ended = useEndedPretranslation(job.id);
  const { data: report } = useActivityResult('pretranslate', ended);
  const stopped =
    ended?.state === 'cancelled' ? 'Pre-translation was stopped. What it had filled stays.' : ended?.error;
  const message = report ? describe(report) : stopped;
  const id = ended?.id;
  useEffect(() => {
    if (id !== undefined && message) toast({ message });
  }, [id, message, toast]);
}
