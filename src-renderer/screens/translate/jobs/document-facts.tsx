import { FileText } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { DocumentPreview } from '../../../../src-shared/translation-job.ts';
import { fileKey } from '../../../api/translation-jobs.ts';
import { Notice } from '../../../components/feedback.tsx';
import { countOf, formatSize } from '../../../text/format.ts';
import '../../../components/file-choice.css';

export function describeDocument({ format, encoding, segments, words }: DocumentPreview): string {
  return [format, encoding, countOf(segments, 'segment'), countOf(words, 'word')].filter(Boolean).join(' · ');
}

export function DocumentWarnings({ document }: { document?: DocumentPreview }): ReactNode {
  return [...new Set(document?.warnings)].map((warning) => (
    <Notice key={warning} tone="warning">
      {warning}
    </Notice>
  ));
}

/** Files that are about to join a job, with what they hold as soon as that is known. */
export function ChosenFiles({ files, previews = [] }: { files: File[]; previews?: DocumentPreview[] }): ReactElement {
  const mayScroll = files.length > 5 || previews.some(({ warnings }) => warnings.length > 0);
  return (
    <ul className="file-list" aria-label="Files" tabIndex={mayScroll ? 0 : undefined}>
      {files.map((file, index) => (
        <li key={fileKey(file)} className="stack">
          <div className="row">
            <FileText />
            <span className="grow">{file.name}</span>
            <span className="caption">
              {previews[index] ? describeDocument(previews[index]) : formatSize(file.size)}
            </span>
          </div>
          <DocumentWarnings document={previews[index]} />
        </li>
      ))}
    </ul>
  );
}
