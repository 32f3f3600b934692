import { useEffect } from 'react';
import { useJobResult } from '../api/jobs.ts';
import { useMemory } from '../api/memory.ts';
import { useToast } from '../components/toast.tsx';
import { formatNumber } from '../text/format.ts';

/** A download has no way to say why it failed or what its format could not hold, so its job is asked. */
export function useExportNews(): void {
  const toast = useToast();
  const job = useMemory().jobs.findLast(({ kind }) => kind === 'export');
  const { data: warnings } = useJobResult('export', job);
  const news = job?.error ?? warnings?.map(({ reason, count }) => `${reason} (${formatNumber(count)})`).join('; ');
  const title = job?.title;
  useEffect(() => {
    if (news) toast({ message: `${title}: ${news}` });
  }, [news, title, toast]);
}
