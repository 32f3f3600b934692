import { type ReactElement, useState } from 'react';
import { MAX_JOB_NAME_LENGTH } from '../../../../src-shared/api/protocol.ts';
import { isOfKind } from '../../../../src-shared/formats.ts';
import type { TranslationJob } from '../../../../src-shared/translation-job.ts';
import { useFormats } from '../../../api/formats.ts';
import { useAddDocuments, useCreateJob } from '../../../api/translation-jobs.ts';
import { Button } from '../../../components/button.tsx';
import { Dialog } from '../../../components/dialog.tsx';
import { Failure, Waiting } from '../../../components/feedback.tsx';
import { CheckField, Choices, SelectField, TextField } from '../../../components/fields.tsx';
import { ReadingOptions } from '../../../components/reading-options.tsx';
import { useToast } from '../../../components/toast.tsx';
import { isFromFolder } from '../../../import/folders.ts';
import { languageName } from '../../../text/format.ts';
import { ChosenFiles } from './document-facts.tsx';
import { DirectionField, MachineTranslationField } from './fields.tsx';
import { PackageDetails } from './package-details.tsx';
import { useReading } from './use-reading.ts';
import { XmlRulesButtons } from './xml-rules-dialog.tsx';

interface Props {
  files: File[];
  /** The job on screen, to which the files can be added instead. */
  open?: TranslationJob;
  /** Offers only to add them. */
  isAdding?: boolean;
  onClose(): void;
}

function usualName(file: File): string {
  return isFromFolder(file) ? file.name.split('/')[0] : file.name.replace(/(?<=.)\.\w+(\.gz)?$/i, '');
}

export function NewJobDialog({ files, open, isAdding = false, onClose }: Props): ReactElement {
  const toast = useToast();
  const [where, setWhere] = useState<'new' | 'open'>(isAdding ? 'open' : 'new');
  const [name, setName] = useState(usualName(files[0]));
  const [machineTranslation, setMachineTranslation] = useState(true);
  const [memories, setMemories] = useState(true);
  const [create, add] = [useCreateJob(), useAddDocuments()];
  const joined = where === 'open' ? open : undefined;
  const { isPending, error: refusal, variables: sent } = joined ? add : create;
  const reading = useReading(files, joined?.settings.direction);
  const { chosen, choose, preview, direction, target, targets, lacksEncoding } = reading;
  const { encoding, language } = chosen;
  const error = (sent?.encoding === encoding && sent.language === language && refusal) || reading.error;
  const offersEncoding = lacksEncoding || encoding !== '' || preview?.documents.some(({ encoding }) => encoding);
  const { documents: kinds } = useFormats();
  const hasMemories = preview?.packages.some(({ files }) => files.some(({ role }) => role === 'memory'));

  function onSuccess({ documents, packages }: TranslationJob): void {
    const faults = packages
      .slice(joined?.packages.length ?? 0)
      .flatMap(({ files }) => files.flatMap(({ role, fault }) => (role === 'memory' && fault) || []));
    const warnings = documents
      .slice(joined?.documents.length ?? 0)
      .flatMap(({ name, warnings }) => warnings.map((one) => `${name}: ${one}`))
      .concat(faults);
    const more = warnings.length > 1 ? ' The job’s settings list further warnings.' : '';
    // The toast waits for an answer, because the dialog's warnings may have come late or lain below the fold.
    if (warnings.length > 0) toast({ message: warnings[0] + more, action: { label: 'OK', run: () => {} } });
    onClose();
  }

  function submit(): void {
    if (isPending) return;
    // Memories are added only if the offer has been on show.
    const upload = { files, ...chosen, memories: memories && hasMemories };
    if (joined) add.mutate({ ...upload, job: joined.id }, { onSuccess });
    else create.mutate({ ...upload, name, machineTranslation }, { onSuccess });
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
      <ChosenFiles files={files} previews={preview?.documents} />
      <Failure error={error} />
      {targets && (
        <SelectField
          label="Target language"
          options={[
            ...(target ? [] : [{ value: '', label: 'Choose one' }]),
            ...targets.map((value) => ({ value, label: `${languageName(value)} · ${value}` })),
          ]}
          value={target ?? ''}
          onChange={(code) => choose({ language: code || undefined })}
        />
      )}
      {preview?.packages.map((facts) => (
        <PackageDetails key={facts.name} facts={facts} />
      ))}
      {hasMemories && (
        <CheckField
          label="Add the package’s memories as read-only collections"
          hint="They give matches and suggestions, and nothing is written into them."
          value={memories}
          onChange={setMemories}
        />
      )}
      <XmlRulesButtons files={files} encoding={encoding} direction={direction} previews={preview?.documents} />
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
          <DirectionField value={direction} onChange={(direction) => choose({ direction })} />
          <MachineTranslationField value={machineTranslation} onChange={setMachineTranslation} />
        </>
      )}
      {offersEncoding && (
        <ReadingOptions
          files={files.filter(({ name }) => isOfKind(name, kinds))}
          encoding={encoding}
          onEncoding={(encoding) => choose({ encoding })}
          cause={lacksEncoding ? 'encoding' : undefined}
        />
      )}
    </Dialog>
  );
}
