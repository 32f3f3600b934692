import { Calculator, Download, Ellipsis, Settings2, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { MenuTrigger } from 'react-aria-components';
import type { JobDocument, TranslationJob } from '../../../../src-shared/translation-job.ts';
import { directionLabel } from '../../../../src-shared/view.ts';
import { useMemory } from '../../../api/memory.ts';
import { useChangeJob, useDeleteJob } from '../../../api/translation-jobs.ts';
import { Button, IconButton } from '../../../components/button.tsx';
import { Dialog } from '../../../components/dialog.tsx';
import { Failure } from '../../../components/feedback.tsx';
import { Menu, MenuItem } from '../../../components/menu.tsx';
import { formatDate, formatMoment, formatNumber } from '../../../text/format.ts';
import { AnalysisDialog } from './analysis-dialog.tsx';
import { ExportDialog } from './export-dialog.tsx';
import { SettingsDialog } from './settings-dialog.tsx';

export function JobRow({ job }: { job: TranslationJob }): ReactElement {
  const { languages } = useMemory();
  const change = useChangeJob(job);
  const [dialog, setDialog] = useState<string | number>();
  const shown = { job, onClose: () => setDialog(undefined) };
  const sum = (part: keyof JobDocument & ('words' | 'segments' | 'confirmed')): number =>
    job.documents.reduce((total, document) => total + document[part], 0);
  const [confirmed, segments] = [sum('confirmed'), sum('segments')];
  return (
    <tr>
      <th scope="row">
        <button type="button" className="job-link" onClick={() => change.mutate({ open: true })}>
          <strong dir="auto">{job.name}</strong>
          <span className="caption">{job.documents.map(({ name }) => name).join(', ') || 'No documents'}</span>
          {job.deadline !== undefined && <span className="caption">Due {formatMoment(job.deadline)}</span>}
        </button>
        <Failure error={change.error} />
      </th>
      <td>{directionLabel(job.settings.direction, languages)}</td>
      <td className="number">{formatNumber(sum('words'))}</td>
      <td>
        <span className="job-progress row">
          <span className="progress-track">
            <span className="progress-fill" style={{ width: `${(100 * confirmed) / (segments || 1)}%` }} />
          </span>
          {formatNumber(confirmed)} of {formatNumber(segments)}
        </span>
      </td>
      <td className="muted">{formatDate(job.changedAt)}</td>
      <td>
        <MenuTrigger>
          <IconButton icon={Ellipsis} label={`Actions for ${job.name}`} />
          <Menu onAction={setDialog}>
            <MenuItem id="analysis" icon={Calculator} label="Analyse…" />
            <MenuItem id="export" icon={Download} label="Export…" />
            <MenuItem id="settings" icon={Settings2} label="Rename, files and settings…" />
            <MenuItem id="delete" icon={Trash2} label="Delete…" />
          </Menu>
        </MenuTrigger>
        {dialog === 'analysis' && <AnalysisDialog {...shown} />}
        {dialog === 'export' && (
          <ExportDialog {...shown} onGoTo={(position) => change.mutate({ position, open: true })} />
        )}
        {dialog === 'settings' && <SettingsDialog {...shown} />}
        {dialog === 'delete' && <DeleteDialog {...shown} />}
      </td>
    </tr>
  );
}

function DeleteDialog({ job, onClose }: { job: TranslationJob; onClose(): void }): ReactElement {
  const deletion = useDeleteJob(job);
  const actions = (
    <>
      <Button onPress={onClose} autoFocus>
        Keep it
      </Button>
      <Button variant="primary" isPending={deletion.isPending} onPress={() => deletion.mutate()}>
        Delete the job
      </Button>
    </>
  );
  return (
    <Dialog title={`Delete ${job.name}?`} onClose={onClose} actions={actions}>
      <p>Its documents, drafts and notes are deleted for good. What you confirmed stays in the memory as examples.</p>
      <Failure error={deletion.error} />
    </Dialog>
  );
}
