import { Calculator, Download, Ellipsis, Languages, Settings2, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { MenuTrigger } from 'react-aria-components';
import type { TranslationJob } from '../../../../src-shared/translation-job.ts';
import { useMemory } from '../../../api/memory.ts';
import { useChangeJob, useDeleteJob } from '../../../api/translation-jobs.ts';
import { Button, IconButton } from '../../../components/button.tsx';
import { Dialog } from '../../../components/dialog.tsx';
import { Failure } from '../../../components/feedback.tsx';
import { Menu, MenuItem } from '../../../components/menu.tsx';
import { AnalysisDialog } from './analysis-dialog.tsx';
import { ExportDialog } from './export-dialog.tsx';
import { JobTableRow } from './job-table.tsx';
import { OtherLanguageDialog } from './other-language-dialog.tsx';
import { SettingsDialog } from './settings-dialog.tsx';

export function JobRow({ job }: { job: TranslationJob }): ReactElement {
  const { languages } = useMemory();
  const change = useChangeJob(job);
  const [dialog, setDialog] = useState<string | number>();
  const shown = { job, onClose: () => setDialog(undefined) };
  return (
    <JobTableRow job={job} languages={languages} error={change.error} onOpen={() => change.mutate({ open: true })}>
      <MenuTrigger>
        <IconButton icon={Ellipsis} label={`Actions for ${job.name}`} />
        <Menu onAction={setDialog}>
          <MenuItem id="analysis" icon={Calculator} label="Analyse…" />
          <MenuItem id="export" icon={Download} label="Export…" />
          <MenuItem id="settings" icon={Settings2} label="Rename, files and settings…" />
          <MenuItem id="language" icon={Languages} label="In another language…" />
          <MenuItem id="delete" icon={Trash2} label="Delete…" />
        </Menu>
      </MenuTrigger>
      {dialog === 'analysis' && <AnalysisDialog {...shown} />}
      {dialog === 'export' && (
        <ExportDialog {...shown} onGoTo={(position) => change.mutate({ position, open: true })} />
      )}
      {dialog === 'settings' && <SettingsDialog {...shown} />}
      {dialog === 'language' && <OtherLanguageDialog {...shown} />}
      {dialog === 'delete' && <DeleteDialog {...shown} />}
    </JobTableRow>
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
