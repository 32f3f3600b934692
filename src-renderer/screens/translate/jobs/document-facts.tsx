import { FileText } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { DocumentPreview } from '../../../../src-shared/translation-job.ts';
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

/** Files that are about to join a job. As soon as they have been read, the documents in them take their place. */
export function ChosenFiles({ files, previews }: { files: File[]; previews?: DocumentPreview[] }): ReactElement {
  const rows = previews ?? files;
  const mayScroll = rows.length > 5 || previews?.some(({ warnings }) => warnings.length > 0);
  return (
    <ul className="file-list" aria-label="Files" tabIndex={mayScroll ? 0 : undefined}>
      {rows.map((row, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two packages may hold documents of one name, and rows never move.
        <li key={index} className="stack">
          <div className="row">
            <FileText />
            <span className="grow">{row.name}</span>
            <span className="caption">{row instanceof File ? formatSize(row.size) : describeDocument(row)}</span>
          </div>
          <DocumentWarnings document={previews?.[index]} />
        </li>
      ))}
    </ul>
  );
}
