import { useEffect } from 'react';
import { useActivityResult } from '../api/activities.ts';
import { useMemory } from '../api/memory.ts';
import { useToast } from '../components/toast.tsx';
import { formatNumber } from '../text/format.ts';

/** A download has no way to say why it failed or what its format could not hold, so its activity is asked. */
export function useExportNews(): void {
  const toast = useToast();
  const activity = useMemory().jobs.findLast(({ kind }) => kind === 'export');
  const { data: warnings } = useActivityResult('export', activity);
  const news = activity?.error ?? warnings?.map(({ reason, count }) => `${reason} (${formatNumber(count)})`).join('; ');
  const title = activity?.title;
  useEffect(() => {
    if (news) toast({ message: `${title}: ${news}` });
  }, [news, title, toast]);
}
