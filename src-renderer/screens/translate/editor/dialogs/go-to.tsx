import { type ReactElement, useState } from 'react';
import { TextField } from '../../../../components/fields.tsx';
import { FormDialog } from '../../../../components/form-dialog.tsx';
import { formatNumber } from '../../../../text/format.ts';
import { useEditor } from '../context.ts';

export function GoToDialog({ onClose }: { onClose(): void }): ReactElement {
  const { session } = useEditor();
  const { ids } = session.segments;
  const [number, setNumber] = useState('');
  function go(): void {
    session.activate(ids[Number(number) - 1]);
    onClose();
  }
  return (
    <FormDialog title="Go to segment" onClose={onClose} onSubmit={go} submitLabel="Go">
      <TextField
        label="Segment number"
        hint={`From 1 to ${formatNumber(ids.length)}.`}
        type="number"
        min={1}
        max={ids.length}
        required
        autoFocus
        value={number}
        onChange={setNumber}
      />
    </FormDialog>
  );
}
