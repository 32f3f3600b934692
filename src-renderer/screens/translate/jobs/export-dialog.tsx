import { type ReactElement, useState } from 'react';
import type { TranslationJob } from '../../../../src-shared/translation-job.ts';
import { IS_DESKTOP } from '../../../api/download.ts';
import { type ExportOrder, useExportCheck, useExportJob } from '../../../api/job-tasks.ts';
import { useFreshReport } from '../../../api/qa.ts';
import { Button } from '../../../components/button.tsx';
import { Dialog } from '../../../components/dialog.tsx';
import { Failure, Waiting } from '../../../components/feedback.tsx';
import { Choices } from '../../../components/fields.tsx';
import { useToast } from '../../../components/toast.tsx';
import { ExportFindings } from './export-findings.tsx';
import { DocumentField } from './fields.tsx';
import { wrongValues } from './wrong-values.ts';

interface Props {
  job: TranslationJob;
  onClose(): void;
  /** Called after `onClose`, with the id of a segment that the user wants to mend. */
  onGoTo(segment: number): void;
}

const FORMATS: { value: ExportOrder['format']; label: string }[] = [
  { value: 'original', label: 'The translation, in the client’s format' },
  { value: 'tmx', label: 'The confirmed segments, as TMX' },
];

const RETURN_PACKAGE = { ...FORMATS[0], label: 'The translation, as a return package (.sdlrpx)' };

/** It shows the job as it is stored, so drafts must be saved before it opens. */
export function ExportDialog({ job, onClose, onGoTo }: Props): ReactElement {
  const toast = useToast();
  const [document, setDocument] = useState<number>();
  const [format, setFormat] = useState<ExportOrder['format']>('original');
  const check = useExportCheck(job.id, document);
  const report = useFreshReport(job.id);
  const wrong = report.data ? wrongValues(report.data, job, document) : [];
  const exporting = useExportJob(job.id);
  const isReturned = job.packages.some(({ kind }) => kind === 'trados');
  const force = format === 'original' && !!check.data?.findings.length;

  function submit(): void {
    if (!check.data || exporting.isPending) return;
    const onSuccess = (name: string): void => {
      if (!IS_DESKTOP) toast({ message: `Sent ${name} to the browser’s downloads.` });
      onClose();
    };
    exporting.mutate({ document, format, force }, { onSuccess });
  }

  function goTo(segment: number): void {
    onClose();
    onGoTo(segment);
  }

  const actions = (
    <>
      {exporting.isPending && <Waiting>Writing…</Waiting>}
      <Button onPress={onClose}>Cancel</Button>
      <Button type="submit" variant="primary" autoFocus>
        {force || (format === 'original' && wrong.length > 0) ? 'Export anyway' : 'Export'}
      </Button>
    </>
  );
  return (
    <Dialog title={`Export ${job.name}`} onClose={onClose} onSubmit={submit} actions={actions}>
      <DocumentField
        documents={job.documents}
        all={isReturned ? 'All documents, in the return package' : 'All documents, in one file'}
        value={document}
        onChange={setDocument}
      />
      <Choices<ExportOrder['format']>
        label="Export"
        options={isReturned && document === undefined ? [RETURN_PACKAGE, FORMATS[1]] : FORMATS}
        value={format}
        onChange={setFormat}
      />
      {format === 'original' && (check.isPending || report.isPending) && <Waiting>Checking the segments…</Waiting>}
      {format === 'original' && check.data && (
        <ExportFindings check={check.data} wrong={report.data && wrong} onGoTo={goTo} />
      )}
      <Failure error={check.error ?? report.error ?? exporting.error} />
    </Dialog>
  );
}
