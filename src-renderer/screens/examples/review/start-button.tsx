import type { ReactElement } from 'react';
import type { JobKind } from '../../../../src-shared/workspace.ts';
import { useCancelJob, useLatestJob } from '../../../api/jobs.ts';
import { isUnderWay } from '../../../api/memory.ts';
import type { JobUpload } from '../../../api/upload.ts';
import { Button } from '../../../components/button.tsx';
import { Failure, ProgressMeter } from '../../../components/feedback.tsx';

interface Props {
  kind: JobKind;
  /** The request that starts such a job. */
  starting: Pick<JobUpload, 'error'> & Partial<Pick<JobUpload, 'progress' | 'cancel'>>;
  label: string;
  isDisabled?: boolean;
}

/** A form's submit button, which gives way to the progress of its job, and why that failed. */
export function StartButton({ kind, starting, label, isDisabled }: Props): ReactElement {
  const job = useLatestJob(kind);
  const cancel = useCancelJob();
  const running = job && isUnderWay(job) ? job : undefined;
  if (running || starting.progress) {
    return (
      <>
        <ProgressMeter label={running?.title ?? 'Reading'} progress={starting.progress ?? running?.progress} />
        <Button onPress={() => (running ? cancel.mutate(running) : starting.cancel?.())}>Cancel</Button>
      </>
    );
  }
  return (
    <>
      <Button type="submit" variant="primary" isDisabled={isDisabled}>
        {label}
      </Button>
      <Failure error={starting.error ?? (job?.error ? new Error(job.error) : null)} />
    </>
  );
}
