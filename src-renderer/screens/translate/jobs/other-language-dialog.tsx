import { type ReactElement, useState } from 'react';
import { directionForCopy, type TranslationJob } from '../../../../src-shared/translation-job.ts';
import { facing } from '../../../../src-shared/view.ts';
import { useCopyJob, useMemoryList } from '../../../api/memories.ts';
import { useMemory } from '../../../api/memory.ts';
import { SelectField, TextField } from '../../../components/fields.tsx';
import { FormDialog } from '../../../components/form-dialog.tsx';
import { codeOf, LanguageField } from '../../../components/language-field.tsx';
import { useToast } from '../../../components/toast.tsx';
import { languageName } from '../../../text/format.ts';

/** Stands for a new memory in the list of names. */
const NEW = '';

/** Makes the same job in a memory for another target language, which may be a new one. */
export function OtherLanguageDialog({ job, onClose }: { job: TranslationJob; onClose(): void }): ReactElement {
  const current = useMemory();
  const toast = useToast();
  const languages = facing(job.settings.direction, current.languages);
  const { data: memories } = useMemoryList();
  const fitting = (memories ?? []).flatMap((memory) => {
    const direction = 'key' in memory && directionForCopy(languages, memory.languages);
    if (!direction) return [];
    return {
      value: memory.name,
      label: `${memory.name} (${languageName(facing(direction, memory.languages).target)})`,
    };
  });
  // No memory is chosen for the user, since one of another client would get this client's files.
  const [chosen, choose] = useState(NEW);
  const [target, setTarget] = useState('');
  const [typedName, setName] = useState<string>();
  const name = typedName ?? `${current.name} ${codeOf(target)}`.trim();
  const copying = useCopyJob(job);
  function submit(): void {
    copying.mutateAsync(chosen === NEW ? { name, target: codeOf(target) } : { name: chosen }).then(
      ({ memory }) => {
        toast({ message: `${job.name} is now also a job in ${memory.name}.` });
        onClose();
      },
      () => {},
    );
  }
  return (
    <FormDialog
      title={`${job.name} in another language`}
      submitLabel="Make the job"
      saving={copying}
      onSubmit={submit}
      onClose={onClose}
    >
      <p className="muted">It gets the same documents, settings and deadline, and none of this job’s translations.</p>
      {fitting.length > 0 && (
        <SelectField
          label="Memory"
          options={[{ value: NEW, label: 'A new memory' }, ...fitting]}
          value={chosen}
          onChange={choose}
        />
      )}
      {chosen === NEW && (
        <div className="field-pair">
          <LanguageField label="Target language" value={target} onChange={setTarget} />
          <TextField label="Name of the new memory" value={name} onChange={setName} required />
        </div>
      )}
    </FormDialog>
  );
}
