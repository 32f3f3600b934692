import { useEffect, useEffectEvent, useRef } from 'react';
import { DOWNLOAD_EVENT, type DownloadNews } from '../../src-shared/shell.ts';
import { useActivityResult } from '../api/activities.ts';
import { useMemory } from '../api/memory.ts';
import { useToast } from '../components/toast.tsx';
import { formatNumber } from '../text/format.ts';

/**
 * Says how exports end. A download has no way to say why it failed or what its format could not hold, so its activity is
 * asked. Only the desktop shell can tell whether the file was saved.
 */
export function useExportNews(): void {
  const toast = useToast();
  const activity = useMemory().jobs.findLast(({ kind }) => kind === 'export');
  const { data: warnings } = useActivityResult('export', activity);
  const losses = warnings
    ?.map(({ reason, count, places }) => `${reason} (${formatNumber(count)}, first in ${places[0]})`)
    .join('; ');
  const news = activity?.error ?? losses;
  const title = activity?.title;
  useEffect(() => {
    if (news) toast({ message: `${title}: ${news}` });
  }, [news, title, toast]);

  const lastTold = useRef<number>(undefined);
  const onDownload = useEffectEvent(({ name, isSaved }: DownloadNews) => {
    // The warnings came while the save dialog covered them.
    const untold = losses && lastTold.current !== activity?.id ? ` Note: ${losses}` : '';
    lastTold.current = activity?.id;
    toast({ message: isSaved ? `Exported ${name}.${untold}` : `Cancelled: ${name} was not saved.` });
  });
  useEffect(() => {
    const listener = (event: Event): void => onDownload((event as CustomEvent<DownloadNews>).detail);
    window.addEventListener(DOWNLOAD_EVENT, listener);
    return () => window.removeEventListener(DOWNLOAD_EVENT, listener);
  }, []);
}
