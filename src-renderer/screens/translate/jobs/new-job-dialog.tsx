import { type ReactElement, useState } from 'react';
import type { Direction } from '../../../../src-shared/translation-job.ts';
import { useCreateJob } from '../../../api/translation-jobs.ts';
import { Button } from '../../../components/button.tsx';
import { Dialog } from '../../../components/dialog.tsx';
import { Failure } from '../../../components/feedback.tsx';
import { TextField } from '../../../components/fields.tsx';
import { ENCODINGS } from '../../../components/reading-options.tsx';
import { DirectionField, MachineTranslationField } from './fields.tsx';

export function NewJobDialog({ files, onClose }: { files: File[]; onClose(): void }): ReactElement {
  const [name, setName] = useState(files[0].name.replace(/(?<=.)\.\w+(\.gz)?$/i, ''));
  const [direction, setDirection] = useState<Direction>('forward');
  const [machineTranslation, setMachineTranslation] = useState(true);
  const [encoding, setEncoding] = useState('');
  const create = useCreateJob();
  return (
    <Dialog
      title="New job"
      onClose={onClose}
      onSubmit={() => create.mutate({ files, encoding, name, direction, machineTranslation }, { onSuccess: onClose })}
      actions={
        <>
          <Button onPress={onClose}>Cancel</Button>
          <Button type="submit" variant="primary" isDisabled={create.isPending}>
            Create
          </Button>
        </>
      }
    >
      <TextField label="Name" value={name} onChange={setName} required autoFocus />
      <DirectionField value={direction} onChange={setDirection} />
      <MachineTranslationField value={machineTranslation} onChange={setMachineTranslation} />
      <TextField
        label="Encoding"
        placeholder="As declared, or UTF-8"
        suggestions={ENCODINGS}
        value={encoding}
        onChange={setEncoding}
      />
      <Failure error={create.error} />
    </Dialog>
  );
}
