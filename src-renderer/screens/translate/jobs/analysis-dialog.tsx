import { Download } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import type { RateWeights } from '../../../../src-shared/analysis.ts';
import type { TranslationJob } from '../../../../src-shared/translation-job.ts';
import { useActivityResult, useCancelActivity } from '../../../api/activities.ts';
import { useAnalysisRun, useRateWeights, useSaveRateWeights } from '../../../api/job-tasks.ts';
import { isUnderWay } from '../../../api/memory.ts';
import { Button } from '../../../components/button.tsx';
import { Dialog } from '../../../components/dialog.tsx';
import { Failure, Notice, ProgressMeter } from '../../../components/feedback.tsx';
import { AnalysisTable } from './analysis-table.tsx';
import { DocumentField } from './fields.tsx';

/** Analyses the job against the memory as it stands. Closing it early cancels that. */
export function AnalysisDialog({ job, onClose }: { job: TranslationJob; onClose(): void }): ReactElement {
  const { start, status, error } = useAnalysisRun(job.id);
  useEffect(start, [start]);
  const cancel = useCancelActivity();
  const { data: analysis } = useActivityResult('analyse', status);
  const { data: stored } = useRateWeights();
  const saving = useSaveRateWeights();
  const [edited, setEdited] = useState<RateWeights>();
  const [document, setDocument] = useState<number>();
  const weights = edited ?? stored;

  function close(): void {
    if (status && isUnderWay(status)) cancel.mutate(status);
    if (edited) saving.mutate({ weights: edited });
    onClose();
  }

  const actions = (
    <>
      <Button
        icon={Download}
        isDisabled={!analysis}
        onPress={() => weights && saving.mutate({ weights, exported: status })}
      >
        Export CSV
      </Button>
      <Button variant="primary" autoFocus onPress={close}>
        {analysis || error ? 'Done' : 'Cancel'}
      </Button>
    </>
  );
  return (
    <Dialog title={`Analysis of ${job.name}`} isWide onClose={close} actions={actions}>
      {analysis && weights ? (
        <>
          <DocumentField documents={analysis.documents} all="All documents" value={document} onChange={setDocument} />
          <AnalysisTable
            volumes={analysis.documents.find(({ id }) => id === document)?.volumes ?? analysis.total}
            weights={weights}
            onChange={setEdited}
          />
          <p className="field-hint">
            The weights are kept with this memory. Characters are counted without spaces, and a Chinese or Japanese
            character counts as a word. Segments with nothing to translate are left out.
          </p>
        </>
      ) : status?.state === 'cancelled' ? (
        <Notice tone="info">The analysis was cancelled.</Notice>
      ) : (
        !error && <ProgressMeter label="Analysing" progress={status?.progress} />
      )}
      <Failure error={error ?? saving.error} />
    </Dialog>
  );
}
