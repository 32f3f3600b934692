import { type ReactElement, useState } from 'react';
import { MAX_RUN_NAME_LENGTH, type RunSummary } from '../../../src-shared/evaluation.ts';
import { useDeleteRun, useRenameRun } from '../../api/runs.ts';
import { TextField } from '../../components/fields.tsx';
import { FormDialog } from '../../components/form-dialog.tsx';

interface Props {
  run: RunSummary;
  onClose(): void;
}

export function RenameRunDialog({ run, onClose }: Props): ReactElement {
  const [name, setName] = useState(run.name);
  const saving = useRenameRun(run.id);
  const submit = (): void => saving.mutate(name, { onSuccess: onClose });
  return (
    <FormDialog title="Rename the run" submitLabel="Rename" saving={saving} onSubmit={submit} onClose={onClose}>
      <TextField label="Name" maxLength={MAX_RUN_NAME_LENGTH} value={name} onChange={setName} required autoFocus />
    </FormDialog>
  );
}

export function DeleteRunDialog({ run, onClose }: Props): ReactElement {
  const saving = useDeleteRun(run.id);
  return (
    <FormDialog
      title={`Delete ${run.name}?`}
      submitLabel="Delete the run"
      saving={saving}
      onSubmit={() => saving.mutate()}
      onClose={onClose}
    >
      <p>Its scores, its segments and your judgements of them are deleted for good.</p>
    </FormDialog>
  );
}
