import { Scale } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Activity } from '../../../src-shared/workspace.ts';
import { useActivityResult, useCancelActivity } from '../../api/activities.ts';
import { isUnderWay, useMemory } from '../../api/memory.ts';
import { useUpload } from '../../api/upload.ts';
import { Button } from '../../components/button.tsx';
import { EmptyState, Failure, Notice, ProgressMeter } from '../../components/feedback.tsx';
import { Findings } from './findings.tsx';
import { Setup } from './setup.tsx';
import './evaluate.css';

export default function EvaluateScreen(): ReactElement {
  const runs = useMemory().jobs.filter(({ kind }) => kind === 'evaluate');
  const latest: Activity | undefined = runs.at(-1);
  const finished = runs.findLast(({ state }) => state === 'done');
  const result = useActivityResult('evaluate', finished);
  const upload = useUpload('evaluations');
  const cancel = useCancelActivity();
  const running = latest && isUnderWay(latest) ? latest : undefined;
  const isBusy = Boolean(upload.progress || running);

  return (
    <div className="evaluate">
      <Setup isBusy={isBusy} isRefused={Boolean(upload.error)} onStart={upload.start}>
        {isBusy && (
          <>
            <ProgressMeter label="Evaluating" progress={upload.progress ?? running?.progress} />
            <Button onPress={() => (running ? cancel.mutate(running) : upload.cancel())}>Cancel</Button>
          </>
        )}
        <Failure error={upload.error ?? result.error} />
        {!upload.error && latest?.error && <Notice tone="bad">{latest.error}</Notice>}
        {!isBusy && latest?.state === 'cancelled' && <Notice tone="info">The evaluation was cancelled.</Notice>}
      </Setup>
      {finished && result.data ? (
        <Findings key={finished.id} jobId={finished.id} evaluation={result.data} />
      ) : (
        <EmptyState icon={Scale} title="Which engine suits this memory?">
          <p>
            Exempla translates segments that the engines have never seen, and scores the results against your own
            translations. It runs in the background, and does not change the memory.
          </p>
        </EmptyState>
      )}
    </div>
  );
}
