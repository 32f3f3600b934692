import { type ReactElement, useEffect, useState } from 'react';
import { CONTEXT_RATE, LEAST_MATCH, USUAL_LOWEST_RATE } from '../../../../src-shared/job-match.ts';
import type { TranslationJob } from '../../../../src-shared/translation-job.ts';
import { useCancelActivity } from '../../../api/activities.ts';
import { usePretranslationRun } from '../../../api/job-tasks.ts';
import { isUnderWay } from '../../../api/memory.ts';
import { Button } from '../../../components/button.tsx';
import { Dialog } from '../../../components/dialog.tsx';
import { Failure, ProgressMeter } from '../../../components/feedback.tsx';
import { CheckField, Choices, TextField } from '../../../components/fields.tsx';
import { FormDialog } from '../../../components/form-dialog.tsx';

const CONFIRMED = [
  { value: '', label: 'Nothing: leave all as drafts' },
  { value: '101', label: 'Context matches (101%)' },
  { value: '100', label: 'Exact and context matches (100% and 101%)' },
];

/** It closes when the work has ended. The screen then shows the segments anew, and says what was done. */
export function PretranslateDialog({ job, onClose }: { job: TranslationJob; onClose(): void }): ReactElement {
  const [min, setMin] = useState(`${USUAL_LOWEST_RATE}`);
  const [confirm, setConfirm] = useState('101');
  const [byMachine, setByMachine] = useState(false);
  const { start, isStarting, status, error } = usePretranslationRun(job.id);
  const cancel = useCancelActivity();
  const { machineTranslation } = job.settings;
  const hasEnded = status?.state === 'done' || status?.state === 'cancelled';
  useEffect(() => {
    if (hasEnded) onClose();
  }, [hasEnded, onClose]);

  if (isStarting || (status && (isUnderWay(status) || hasEnded))) {
    const actions = (
      <>
        <Button isDisabled={!status} onPress={() => status && cancel.mutate(status)}>
          Stop
        </Button>
        <Button onPress={onClose}>Continue in the background</Button>
      </>
    );
    return (
      <Dialog title="Pre-translate" onClose={onClose} actions={actions}>
        <ProgressMeter label="Pre-translating" progress={status?.progress} />
        <p className="muted">Stopping keeps what has been filled so far.</p>
      </Dialog>
    );
  }
  const plan = {
    min: Number(min),
    confirm: Number(confirm) || undefined,
    engine: byMachine ? ('best' as const) : undefined,
  };
  return (
    <FormDialog title="Pre-translate" submitLabel="Pre-translate" onSubmit={() => start(plan)} onClose={onClose}>
      <TextField
        label="Lowest match to take (%)"
        hint="Locked segments, and those that have a translation, are left alone."
        type="number"
        min={LEAST_MATCH}
        max={CONTEXT_RATE}
        value={min}
        onChange={setMin}
        required
        autoFocus
      />
      <CheckField
        label="Translate the rest by machine"
        hint={
          machineTranslation
            ? 'These are marked drafts. With a lowest match of 100, Best repairs the fuzzy matches too.'
            : 'This job forbids machine translation.'
        }
        isDisabled={!machineTranslation}
        value={byMachine}
        onChange={setByMachine}
      />
      <Choices label="Confirm" options={CONFIRMED} value={confirm} onChange={setConfirm} />
      <Failure error={error} />
    </FormDialog>
  );
}
