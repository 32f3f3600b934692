import { DatabaseBackup } from 'lucide-react';
import type { ReactElement } from 'react';
import { useBackUp } from '../api/backups.ts';
import { isUnderWay, useMemory } from '../api/memory.ts';
import { Button } from '../components/button.tsx';
import { Waiting } from '../components/feedback.tsx';

export function BackUpNow(): ReactElement {
  const activity = useMemory().jobs.findLast(({ kind }) => kind === 'backup');
  const start = useBackUp();
  const isBusy = start.isPending || (activity !== undefined && isUnderWay(activity));
  return (
    <div className="row">
      <Button icon={DatabaseBackup} isPending={isBusy} onPress={() => start.mutate()}>
        Back up now
      </Button>
      {isBusy && <Waiting>Backing up…</Waiting>}
    </div>
  );
}
