import { type ReactElement, useState } from 'react';
import { MAX_JOB_NAME_LENGTH } from '../../../../src-shared/api/protocol.ts';
import type { Direction, TranslationJob } from '../../../../src-shared/translation-job.ts';
import { useAddDocuments, useCreateJob, useDocumentPreviews } from '../../../api/translation-jobs.ts';
import { Button } from '../../../components/button.tsx';
import { Dialog } from '../../../components/dialog.tsx';
import { Failure, Waiting } from '../../../components/feedback.tsx';
import { Choices, TextField } from '../../../components/fields.tsx';
import { ReadingOptions } from '../../../components/reading-options.tsx';
import { useToast } from '../../../components/toast.tsx';
import { ChosenFiles } from './document-facts.tsx';
import { DirectionField, MachineTranslationField } from './fields.tsx';
import { XmlRulesButtons } from './xml-rules-dialog.tsx';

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
  const { isPending, error: refusal, variables: sent } = joined ? add : create;
  const previews = useDocumentPreviews({ files, encoding }, joined?.settings.direction ?? direction);
  const error = (sent?.encoding === encoding && refusal) || previews.error;
  const [hasFailed, setFailed] = useState(false);
  if (error && !hasFailed) setFailed(true);

  function onSuccess({ documents }: TranslationJob): void {
    const warnings = documents
      .slice(-files.length)
      .flatMap(({ name, warnings }) => warnings.map((one) => `${name}: ${one}`));
    const more = warnings.length > 1 ? ' The job’s settings list further warnings.' : '';
    // The toast waits for an answer, because the dialog's warnings may have come late or lain below the fold.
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
      <ChosenFiles files={files} previews={previews.data} />
      <XmlRulesButtons
        files={files}
        encoding={encoding}
        direction={joined?.settings.direction ?? direction}
        previews={previews.data}
      />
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
      <ReadingOptions files={files} encoding={encoding} onEncoding={setEncoding} isUnfolded={hasFailed} />
      <Failure error={error} />
    </Dialog>
  );
}
