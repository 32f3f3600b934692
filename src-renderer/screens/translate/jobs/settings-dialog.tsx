import { type ReactElement, useState } from 'react';
import { MAX_JOB_NAME_LENGTH } from '../../../../src-shared/api/protocol.ts';
import type { SubtitleLimits } from '../../../../src-shared/length-limit.ts';
import type { JobSettings, TranslationJob } from '../../../../src-shared/translation-job.ts';
import {
  useChangeJob,
  useSaveSentenceExceptions,
  useSaveSubtitleLimits,
  useSentenceExceptions,
  useSubtitleLimits,
} from '../../../api/translation-jobs.ts';
import { CheckField, TextField } from '../../../components/fields.tsx';
import { FormDialog } from '../../../components/form-dialog.tsx';
import { CollectionFields } from './collection-fields.tsx';
import { DocumentList } from './document-list.tsx';
import { DeadlineField, DirectionField, MachineTranslationField } from './fields.tsx';
import { JobPackages } from './package-details.tsx';
import { SubtitleFields } from './subtitle-fields.tsx';

const listOf = (typed: string): string[] => typed.split(',').flatMap((one) => one.trim() || []);

export function SettingsDialog({ job, onClose }: { job: TranslationJob; onClose(): void }): ReactElement {
  const [name, setName] = useState(job.name);
  const [deadline, setDeadline] = useState<number | null>();
  const [settings, setSettings] = useState(job.settings);
  const [typedExceptions, setExceptions] = useState<string>();
  const [lockedKeys, setLockedKeys] = useState(job.settings.lockedKeys?.join(', ') ?? '');
  const { data: exceptions } = useSentenceExceptions();
  const [typedLimits, setLimits] = useState<Partial<SubtitleLimits>>();
  const { data: limits } = useSubtitleLimits();
  const saveLimits = useSaveSubtitleLimits(job);
  const change = useChangeJob(job);
  const saveExceptions = useSaveSentenceExceptions(job);
  const update = (part: Partial<JobSettings>): void => setSettings({ ...settings, ...part });

  function save(): void {
    const patterns = listOf(lockedKeys);
    const saved = { ...settings, lockedKeys: patterns.length > 0 ? patterns : undefined };
    const saveJob = (): void => change.mutate({ name, deadline, settings: saved }, { onSuccess: onClose });
    const saveRest = typedLimits ? () => saveLimits.mutate(typedLimits, { onSuccess: saveJob }) : saveJob;
    if (typedExceptions === undefined) saveRest();
    else saveExceptions.mutate(listOf(typedExceptions), { onSuccess: saveRest });
  }

  const saving = [saveExceptions, saveLimits].find(({ isPending, isError }) => isPending || isError) ?? change;
  return (
    <FormDialog title="Job settings" submitLabel="Save" isWide saving={saving} onSubmit={save} onClose={onClose}>
      <div className="job-settings">
        <div className="stack">
          <TextField label="Name" value={name} onChange={setName} maxLength={MAX_JOB_NAME_LENGTH} required autoFocus />
          <DirectionField value={settings.direction} onChange={(direction) => update({ direction })} />
          <MachineTranslationField
            value={settings.machineTranslation}
            onChange={(machineTranslation) => update({ machineTranslation })}
          />
          <CheckField
            label="Propagate to repetitions"
            hint="Confirming a segment fills its repetitions in all the job’s documents."
            value={settings.propagate}
            onChange={(propagate) => update({ propagate })}
          />
          <TextField
            label="No sentence break after"
            hint="Your own abbreviations, with commas between, for all this memory’s jobs. Paragraphs that you have not begun are cut anew."
            placeholder="Qty., Torq."
            disabled={!exceptions}
            value={typedExceptions ?? exceptions?.join(', ') ?? ''}
            onChange={setExceptions}
          />
        </div>
        <div className="stack">
          <DeadlineField value={job.deadline ?? null} onChange={setDeadline} />
          <CollectionFields settings={settings} onChange={update} />
          {job.documents.some(({ format }) => format === 'SRT' || format === 'WebVTT') && (
            <SubtitleFields direction={settings.direction} value={typedLimits ?? limits} onChange={setLimits} />
          )}
          {job.documents.some(({ format }) => format === 'JSON') && (
            <TextField
              label="Lock JSON keys"
              hint="Keys whose values are not to be translated, with commas between. A * stands for any characters."
              placeholder="id, meta.*, *Url"
              value={lockedKeys}
              onChange={setLockedKeys}
            />
          )}
        </div>
      </div>
      <DocumentList job={job} />
      <JobPackages job={job} />
    </FormDialog>
  );
}
