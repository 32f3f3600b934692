import { type ReactElement, useState } from 'react';
import type { ReviewFormat } from '../../../../src-shared/review.ts';
import type { TranslationJob } from '../../../../src-shared/translation-job.ts';
import { IS_DESKTOP } from '../../../api/download.ts';
import { useSendForReview } from '../../../api/revisions.ts';
import { Choices } from '../../../components/fields.tsx';
import { FormDialog } from '../../../components/form-dialog.tsx';
import { useToast } from '../../../components/toast.tsx';
import { DocumentField } from '../jobs/fields.tsx';

const FORMATS: { value: ReviewFormat; label: string; hint: string }[] = [
  { value: 'docx', label: 'A bilingual Word table', hint: 'For a reviser who has Word or LibreOffice.' },
  { value: 'xliff', label: 'XLIFF', hint: 'For a reviser who has a translation tool.' },
];

export function SendForReviewDialog({ job, onClose }: { job: TranslationJob; onClose(): void }): ReactElement {
  const toast = useToast();
  const [document, setDocument] = useState<number>();
  const [format, setFormat] = useState<ReviewFormat>('docx');
  const sending = useSendForReview(job.id);
  function onSuccess(name: string): void {
    if (!IS_DESKTOP) toast({ message: `Sent ${name} to the browser’s downloads.` });
    onClose();
  }
  return (
    <FormDialog
      title="Export for review"
      submitLabel="Export"
      saving={sending}
      onSubmit={() => sending.mutate({ document, format }, { onSuccess })}
      onClose={onClose}
    >
      <DocumentField
        documents={job.documents}
        all="All documents, in one file"
        value={document}
        onChange={setDocument}
      />
      <Choices<ReviewFormat> label="Format" options={FORMATS} value={format} onChange={setFormat} />
      <p className="field-hint">
        The file has the sources and your translations, and none of your notes. You can go on working while it is away.
      </p>
    </FormDialog>
  );
}
