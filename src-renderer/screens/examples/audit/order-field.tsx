import type { ReactNode } from 'react';
import type { Run } from '../../../api/job-tasks.ts';
import { isUnderWay } from '../../../api/memory.ts';
import { useTranslationJobs } from '../../../api/translation-jobs.ts';
import { Failure, ProgressMeter } from '../../../components/feedback.tsx';
import { SelectField } from '../../../components/fields.tsx';

interface Props {
  /** The job whose suggestions decide the order, if any does. */
  job?: number;
  run: Run<number>;
  onChange(job?: number): void;
}

export function OrderField({ job, run: { start, status, error }, onChange }: Props): ReactNode {
  const { data: jobs = [] } = useTranslationJobs();
  if (jobs.length === 0) return null;
  const openFirst = jobs.toSorted((a, b) => Number(b.open) - Number(a.open));
  const options = [
    { value: undefined, label: 'Worst first' },
    ...openFirst.map(({ id, name }) => ({ value: id, label: `Worst for ${name} first` })),
  ];
  function choose(chosen?: number): void {
    if (chosen !== undefined) start(chosen);
    onChange(chosen);
  }
  return (
    <>
      <SelectField<number | undefined> label="Order" options={options} value={job} onChange={choose} />
      {job !== undefined && status && isUnderWay(status) && (
        <ProgressMeter label={status.title} progress={status.progress} />
      )}
      {job !== undefined && <Failure error={error} />}
    </>
  );
}
