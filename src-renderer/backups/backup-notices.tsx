import { X } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { BackupOwner } from '../../src-shared/backups.ts';
import type { Activity } from '../../src-shared/workspace.ts';
import { useBackups, useForgetUnopened } from '../api/backups.ts';
import { isUnderWay, useMemory } from '../api/memory.ts';
import { Button, IconButton } from '../components/button.tsx';
import { Notice } from '../components/feedback.tsx';
import { countOf } from '../text/format.ts';
import { BackupsDialog } from './backups-dialog.tsx';
import { useRestoredNews } from './use-restored-news.ts';

/** Says that a memory would not open, that the open one could not be backed up, or where erased text is left. */
export function BackupNotices(): ReactElement {
  const { unopened, jobs: activities } = useMemory();
  useRestoredNews();
  const forget = useForgetUnopened();
  const [dismissed, dismiss] = useState<number>();
  const activity = activities.findLast(({ kind }) => kind === 'backup');
  const [seen, see] = useState<number>();
  const erasing = activities.findLast(({ kind }) => kind === 'erase');
  return (
    <>
      {unopened && (
        <Notice tone="bad">
          <div className="row">
            <span className="grow">{unopened.error}</span>
            <RestoreOffer of="unopened" />
            <IconButton icon={X} label="Dismiss" onPress={() => forget.mutate()} />
          </div>
        </Notice>
      )}
      {activity?.error && activity.id !== dismissed && (
        <Notice tone="bad">
          <div className="row">
            <span className="grow">No backup could be made. {activity.error}</span>
            <IconButton icon={X} label="Dismiss" onPress={() => dismiss(activity.id)} />
          </div>
        </Notice>
      )}
      {erasing && !isUnderWay(erasing) && erasing.id !== seen && (
        <ErasingNotice activity={erasing} onDismiss={() => see(erasing.id)} />
      )}
    </>
  );
}

/** Says where erased text still is, if anywhere. */
function ErasingNotice({ activity, onDismiss }: { activity: Activity; onDismiss(): void }): ReactNode {
  const holding = useBackups('open', false).data?.backups.filter(({ holdsErased }) => holdsErased) ?? [];
  if (activity.state === 'done' && holding.length === 0) return null;
  return (
    <Notice tone={activity.state === 'done' ? 'info' : 'bad'}>
      <div className="row">
        <span className="grow">
          {activity.state === 'done'
            ? `What you erased is gone from the memory. It is still in ${countOf(holding.length, 'older backup')}.`
            : `What you erased could not be wiped from the memory's file yet. That is tried again when Exempla next starts. ${activity.error ?? ''}`}
        </span>
        {holding.length > 0 && <RestoreOffer of="open" label="Show backups…" />}
        <IconButton icon={X} label="Dismiss" onPress={onDismiss} />
      </div>
    </Notice>
  );
}

export function RestoreOffer({ of, label = 'Restore a backup…' }: { of: BackupOwner; label?: string }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button onPress={() => setOpen(true)}>{label}</Button>
      {isOpen && <BackupsDialog of={of} onClose={() => setOpen(false)} />}
    </>
  );
}
