import { FileText } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { MAX_JOB_NAME_LENGTH } from '../../../../src-shared/api/protocol.ts';
import type { Direction, TranslationJob } from '../../../../src-shared/translation-job.ts';
import { useAddDocuments, useCreateJob } from '../../../api/translation-jobs.ts';
import { Button } from '../../../components/button.tsx';
import { Dialog } from '../../../components/dialog.tsx';
import { Failure, Waiting } from '../../../components/feedback.tsx';
import { Choices, TextField } from '../../../components/fields.tsx';
import { ENCODINGS } from '../../../components/reading-options.tsx';
import { useToast } from '../../../components/toast.tsx';
import { formatSize } from '../../../text/format.ts';
import { DirectionField, MachineTranslationField } from './fields.tsx';
import '../../../components/file-choice.css';

interface Props {
  files: File[];
  /** The job on screen, to which the files can be added instead. */
  open?: TranslationJob;
  /** Offers only to add them. */
  isAdding?: boolean;
  onClose(): void;
}

export function NewJobDialog({ files, open, isAdding = false, onClose }: Props): ReactElement {
  const toast = useToast();
  const [where, setWhere] = useState<'new' | 'open'>(isAdding ? 'open' : 'new');
  const [name, setName] = useState(files[0].name.replace(/(?<=.)\.\w+(\.gz)?$/i, ''));
  const [direction, setDirection] = useState<Direction>('forward');
  const [machineTranslation, setMachineTranslation] = useState(true);
  const [encoding, setEncoding] = useState('');
  const [create, add] = [useCreateJob(), useAddDocuments()];
  const joined = where === 'open' ? open : undefined;
  const { isPending, error } = joined ? add : create;

  function onSuccess({ documents }: TranslationJob): void {
    const warnings = documents
      .slice(-files.length)
      .flatMap(({ name, warnings }) => warnings.map((one) => `${name}: ${one}`));
    const more = warnings.length > 1 ? ' The job’s settings list further warnings.' : '';
    if (warnings.length > 0) toast({ message: warnings[0] + more, action: { label: 'OK', run: () => {} } });
    onClose();
  }

  function submit(): void {
    if (isPending) return;
    if (joined) add.mutate({ job: joined.id, files, encoding }, { onSuccess });
    else create.mutate({ files, encoding, name, direction, machineTranslation }, { onSuccess });
  }

  const actions = (
    <>
      {isPending && <Waiting>Opening…</Waiting>}
      <Button onPress={onClose}>{isPending ? 'Continue in the background' : 'Cancel'}</Button>
      <Button type="submit" variant="primary" autoFocus={isAdding}>
        {joined ? 'Add' : 'Create'}
      </Button>
    </>
  );
  return (
    <Dialog title={joined ? `Add to ${joined.name}` : 'New job'} onClose={onClose} onSubmit={submit} actions={actions}>
      <ul className="file-list" tabIndex={files.length > 5 ? 0 : undefined}>
        {files.map((file) => (
          <li key={`${file.name} ${file.size} ${file.lastModified}`} className="row">
            <FileText />
            <span className="grow">{file.name}</span>
            <span className="caption">{formatSize(file.size)}</span>
          </li>
        ))}
      </ul>
      {open && !isAdding && (
        <Choices<typeof where>
          label="Put them in"
          options={[
            { value: 'new', label: 'A new job' },
            { value: 'open', label: open.name },
          ]}
          value={where}
          onChange={setWhere}
        />
      )}
      {!joined && (
        <>
          <TextField label="Name" value={name} onChange={setName} maxLength={MAX_JOB_NAME_LENGTH} required autoFocus />
          <DirectionField value={direction} onChange={setDirection} />
          <MachineTranslationField value={machineTranslation} onChange={setMachineTranslation} />
        </>
      )}
      <details className="more-options" open={error !== null || encoding !== ''}>
        <summary>More options</summary>
        <TextField
          label="Encoding"
          hint="For text files that declare none, or the wrong one."
          placeholder="As declared, or UTF-8"
          suggestions={ENCODINGS}
          value={encoding}
          onChange={setEncoding}
        />
      </details>
      <Failure error={error} />
    </Dialog>
  );
}
