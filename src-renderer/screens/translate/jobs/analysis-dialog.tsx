import { Download } from 'lucide-react';
import { type ReactElement, useEffect, useState } from 'react';
import type { TranslationJob } from '../../../../src-shared/translation-job.ts';
import { useActivityResult, useCancelActivity } from '../../../api/activities.ts';
import { type Rates, useAnalysisRun, useRates, useSaveRates } from '../../../api/job-tasks.ts';
import { isUnderWay } from '../../../api/memory.ts';
import { Button } from '../../../components/button.tsx';
import { Dialog } from '../../../components/dialog.tsx';
import { Failure, Notice, ProgressMeter } from '../../../components/feedback.tsx';
import { countOf } from '../../../text/format.ts';
import { AnalysisTable } from './analysis-table.tsx';
import { DocumentField } from './fields.tsx';
import { PriceFields } from './price-fields.tsx';

interface Props {
  job: TranslationJob;
  /** Counts only what is new or changed in the documents' present versions. */
  isOfChanges?: boolean;
  onClose(): void;
}

/** Analyses the job against the memory as it stands. Closing it early cancels that. */
export function AnalysisDialog({ job, isOfChanges, onClose }: Props): ReactElement {
  const { start, status, error } = useAnalysisRun(job.id, isOfChanges);
  useEffect(start, [start]);
  const cancel = useCancelActivity();
  const { data: analysis } = useActivityResult('analyse', status);
  const { data: stored } = useRates();
  const saving = useSaveRates();
  const [edited, setEdited] = useState<Rates>();
  const [document, setDocument] = useState<number>();
  const rates = edited ?? stored;

  function close(): void {
    if (status && isUnderWay(status)) cancel.mutate(status);
    if (edited) saving.mutate(edited);
    onClose();
  }

  const actions = (
    <>
      <Button
        icon={Download}
        isDisabled={!analysis}
        onPress={() => rates && saving.mutate({ ...rates, exported: status })}
      >
        Export CSV
      </Button>
      <Button variant="primary" autoFocus onPress={close}>
        {analysis || error ? 'Done' : 'Cancel'}
      </Button>
    </>
  );
  return (
    <Dialog
      title={`Analysis of ${isOfChanges ? 'the changes to ' : ''}${job.name}`}
      isWide
      onClose={close}
      actions={actions}
    >
      {analysis && rates ? (
        <>
          <DocumentField documents={analysis.documents} all="All documents" value={document} onChange={setDocument} />
          <AnalysisTable
            volumes={analysis.documents.find(({ id }) => id === document)?.volumes ?? analysis.total}
            {...rates}
            isWhole={document === undefined}
            onChange={(weights) => setEdited({ ...rates, weights })}
          />
          {document === undefined &&
            analysis.references?.map(({ name, segments, words }) => (
              <p key={name}>
                The reference “{name}” has the best match for {countOf(segments, 'segment')} ({countOf(words, 'word')}).
              </p>
            ))}
          <PriceFields prices={rates.prices} onChange={(prices) => setEdited({ ...rates, prices })} />
          <p className="field-hint">
            The weights and prices are kept with this memory. Characters are counted without spaces, and a Chinese or
            Japanese character counts as a word. Segments with nothing to translate are left out.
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
