import type { ReactElement, ReactNode } from 'react';
import type { LanguagePair } from '../../../../src-shared/memory.ts';
import type { TranslationJob } from '../../../../src-shared/translation-job.ts';
import { directionLabel } from '../../../../src-shared/view.ts';
import { Failure } from '../../../components/feedback.tsx';
import { formatDate, formatMoment, formatNumber } from '../../../text/format.ts';

/** `last` heads the column that each row fills with its children. */
export function JobTable({
  label,
  last,
  children,
}: {
  label: string;
  last: ReactNode;
  children: ReactNode;
}): ReactElement {
  return (
    <table className="table" aria-label={label}>
      <thead>
        <tr>
          <th>Job</th>
          <th>Languages</th>
          <th className="number">Words</th>
          <th>Confirmed segments</th>
          <th>Due</th>
          <th>Changed</th>
          <th>{last}</th>
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  );
}

interface RowProps {
  job: TranslationJob;
  /** Of its memory. */
  languages: LanguagePair;
  error: Error | null;
  onOpen(): void;
  children: ReactNode;
}

export function JobTableRow({ job, languages, error, onOpen, children }: RowProps): ReactElement {
  const sum = (part: 'words' | 'segments' | 'confirmed'): number =>
    job.documents.reduce((total, document) => total + document[part], 0);
  const [confirmed, segments] = [sum('confirmed'), sum('segments')];
  const isLate = (job.deadline ?? Infinity) < Date.now() && confirmed < segments;
  return (
    <tr>
      <th scope="row">
        <button type="button" className="job-link" onClick={onOpen}>
          <strong dir="auto">{job.name}</strong>
          <span className="caption">{job.documents.map(({ name }) => name).join(', ') || 'No documents'}</span>
        </button>
        <Failure error={error} />
      </th>
      <td>{directionLabel(job.settings.direction, languages)}</td>
      <td className="number">{formatNumber(sum('words'))}</td>
      <td>
        <span className="job-progress row">
          <span className="progress-track">
            <span className="progress-fill" style={{ width: `${(100 * confirmed) / (segments || 1)}%` }} />
          </span>
          {formatNumber(confirmed)} of {formatNumber(segments)}
        </span>
      </td>
      <td>
        {job.deadline !== undefined && formatMoment(job.deadline)}
        {isLate && <strong className="job-late">Overdue</strong>}
      </td>
      <td className="muted">{formatDate(job.changedAt)}</td>
      <td>{children}</td>
    </tr>
  );
}
