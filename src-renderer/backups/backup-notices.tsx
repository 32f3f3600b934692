import { X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { BackupOwner } from '../../src-shared/backups.ts';
import { useForgetUnopened } from '../api/backups.ts';
import { useMemory } from '../api/memory.ts';
import { Button, IconButton } from '../components/button.tsx';
import { Notice } from '../components/feedback.tsx';
import { withoutFlags } from '../text/remedies.ts';
import { BackupsDialog } from './backups-dialog.tsx';
import { useRestoredNews } from './use-restored-news.ts';

/** Says that a memory would not open, or that the open one could not be backed up. */
export function BackupNotices(): ReactElement {
  const { unopened, jobs } = useMemory();
  useRestoredNews();
  const forget = useForgetUnopened();
  const [dismissed, dismiss] = useState<number>();
  const activity = jobs.findLast(({ kind }) => kind === 'backup');
  return (
    <>
      {unopened && (
        <Notice tone="bad">
          <div className="row">
            <span className="grow">{withoutFlags(unopened.error)}</span>
            <RestoreOffer of="unopened" />
            <IconButton icon={X} label="Dismiss" onPress={() => forget.mutate()} />
          </div>
        </Notice>
      )}
      {activity?.error && activity.id !== dismissed && (
        <Notice tone="bad">
          <div className="row">
            <span className="grow">No backup could be made. {withoutFlags(activity.error)}</span>
            <IconButton icon={X} label="Dismiss" onPress={() => dismiss(activity.id)} />
          </div>
        </Notice>
      )}
    </>
  );
}

export function RestoreOffer({ of }: { of: BackupOwner }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onPress={() => setOpen(true)}>Restore a backup…</Button>
      {isOpen && <BackupsDialog of={of} onClose={() => setOpen(false)} />}
    </>
  );
}
