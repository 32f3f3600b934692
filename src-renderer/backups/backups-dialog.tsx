import { type ReactElement, type ReactNode, useState } from 'react';
import { BACKUP_LABELS, type Backup, type BackupOwner } from '../../src-shared/backups.ts';
import { useBackups, useDeleteBackup, useRestore } from '../api/backups.ts';
import { Button } from '../components/button.tsx';
import { Dialog } from '../components/dialog.tsx';
import { Failure, Notice, Waiting } from '../components/feedback.tsx';
import { formatMoment, formatNumber, formatSize } from '../text/format.ts';
import './backups.css';

interface Props {
  of: BackupOwner;
  onClose(): void;
  /** A further action, at the start of the row. */
  children?: ReactNode;
}

export function BackupsDialog({ of, onClose, children }: Props): ReactElement {
  const { data, error } = useBackups(of);
  const restore = useRestore(of);
  const deletion = useDeleteBackup(of);
  const [name, choose] = useState<string>();
  const [doomed, doom] = useState<string>();
  const chosen = data?.backups.find((backup) => backup.name === name);
  const isBusy = restore.isPending || restore.isSuccess;
  return (
    <Dialog
      title={data ? `Backups of ${data.memory}` : 'Backups'}
      onClose={() => isBusy || onClose()}
      onSubmit={() => chosen && !isBusy && restore.mutate(chosen)}
      actions={
        <>
          <div className="grow">{isBusy ? <Waiting>Restoring…</Waiting> : children}</div>
          <Button onPress={() => doom(name)} isDisabled={!chosen || isBusy}>
            Delete…
          </Button>
          <Button onPress={onClose} isDisabled={isBusy}>
            Cancel
          </Button>
          <Button type="submit" variant="primary" isDisabled={!chosen || isBusy}>
            Restore
          </Button>
        </>
      }
    >
      <p className="muted">
        Exempla backs up a memory while you work on it. Backups lie beside it, on the same disk, so copy one elsewhere
        now and then.
      </p>
      {data && <p className="field-hint backup-folder">{data.folder}</p>}
      {data?.backups.length === 0 && <Notice tone="info">This memory has no backups yet.</Notice>}
      {data && data.backups.length > 0 && <BackupTable backups={data.backups} chosen={chosen} onChoose={choose} />}
      {chosen && chosen.name !== doomed && (
        <Notice tone="warning">
          Restoring takes examples, terms and jobs back to {formatMoment(chosen.at)}. The memory as it is now is kept as
          a backup first, so you can return to it.
        </Notice>
      )}
      {chosen && chosen.name === doomed && (
        <Notice tone="bad">
          <div className="row">
            <span className="grow">Delete the backup of {formatMoment(chosen.at)}? It cannot be brought back.</span>
            <Button onPress={() => doom(undefined)}>Keep it</Button>
            <Button isPending={deletion.isPending} onPress={() => deletion.mutate(chosen)}>
              Delete for good
            </Button>
          </div>
        </Notice>
      )}
      <Failure error={restore.error ?? deletion.error ?? (isBusy ? null : error)} />
    </Dialog>
  );
}

interface TableProps {
  backups: Backup[];
  chosen?: Backup;
  onChoose(name: string): void;
}

function BackupTable({ backups, chosen, onChoose }: TableProps): ReactElement {
  return (
    <div className="backups">
      <table className="table">
        <thead>
          <tr>
            <th>Time</th>
            <th>Made</th>
            <th className="number">Examples</th>
            <th className="number">Size</th>
          </tr>
        </thead>
        <tbody>
          {backups.map(({ name, at, kind, examples, size, holdsErased }) => (
            <tr key={name}>
              <td>
                <label className="row">
                  <input type="radio" name="backup" checked={name === chosen?.name} onChange={() => onChoose(name)} />
                  {formatMoment(at)}
                </label>
              </td>
              <td>
                {BACKUP_LABELS[kind]}
                {holdsErased && <div className="field-hint">Holds text that you erased</div>}
              </td>
              <td className="number">{examples === undefined ? 'unreadable' : formatNumber(examples)}</td>
              <td className="number">{formatSize(size)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
