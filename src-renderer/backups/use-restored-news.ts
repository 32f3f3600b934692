import { useEffect } from 'react';
import { takeRestored } from '../api/backups.ts';
import { useToast } from '../components/toast.tsx';
import { formatMoment } from '../text/format.ts';

export function useRestoredNews(): void {
  const toast = useToast();
  useEffect(() => {
    const at = takeRestored();
    if (at !== undefined) toast({ message: `Restored the backup of ${formatMoment(at)}.` });
  }, [toast]);
}
