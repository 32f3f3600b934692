import type { ReactElement } from 'react';
import type { ActivityKind } from '../../../../src-shared/workspace.ts';
import { useCancelActivity, useLatestActivity } from '../../../api/activities.ts';
import { isUnderWay } from '../../../api/memory.ts';
import type { Upload } from '../../../api/upload.ts';
import { Button } from '../../../components/button.tsx';
import { Failure, ProgressMeter } from '../../../components/feedback.tsx';

interface Props {
  kind: ActivityKind;
  /** The request that starts such an activity. */
  starting: Pick<Upload, 'error'> & Partial<Pick<Upload, 'progress' | 'cancel'>>;
  label: string;
  isDisabled?: boolean;
}

/** A form's submit button, which gives way to the progress of its activity, and why that failed. */
export function StartButton({ kind, starting, label, isDisabled }: Props): ReactElement {
  const activity = useLatestActivity(kind);
  const cancel = useCancelActivity();
  const running = activity && isUnderWay(activity) ? activity : undefined;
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
      <Failure error={starting.error ?? (activity?.error ? new Error(activity.error) : null)} />
    </>
  );
}
