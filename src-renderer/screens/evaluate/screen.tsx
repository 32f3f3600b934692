import { Scale } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { useCancelActivity, useLatestActivity } from '../../api/activities.ts';
import { isUnderWay } from '../../api/memory.ts';
import { useRun, useRuns } from '../../api/runs.ts';
import { useUpload } from '../../api/upload.ts';
import { Button } from '../../components/button.tsx';
import { EmptyState, Failure, Notice, ProgressMeter } from '../../components/feedback.tsx';
import { EffortView } from './effort.tsx';
import { Findings } from './findings.tsx';
import { RunList, type Shown } from './run-list.tsx';
import { Setup } from './setup.tsx';
import './evaluate.css';

export default function EvaluateScreen(): ReactElement {
  const latest = useLatestActivity('evaluate');
  const { data: runs = [], error, isPending } = useRuns();
  // A choice holds until another run is saved, which is then shown.
  const [choice, setChoice] = useState<{ shown: Shown; newest?: number }>();
  const chosen = choice?.newest === runs[0]?.id ? choice?.shown : undefined;
  const summary = chosen === 'effort' ? undefined : (runs.find(({ id }) => id === chosen) ?? runs[0]);
  const run = useRun(summary?.id);
  const upload = useUpload('evaluations');
  const cancel = useCancelActivity();
  const running = latest && isUnderWay(latest) ? latest : undefined;
  const isBusy = Boolean(upload.progress || running);

  return (
    <div className="evaluate">
      <div className="evaluate-side stack">
        <Setup runs={runs} isBusy={isBusy} cause={upload.cause} onStart={upload.start}>
          {isBusy && (
            <>
              <ProgressMeter label="Evaluating" progress={upload.progress ?? running?.progress} />
              <Button onPress={() => (running ? cancel.mutate(running) : upload.cancel())}>Cancel</Button>
            </>
          )}
          <Failure error={upload.error ?? error ?? run.error} />
          {!upload.error && latest?.error && <Notice tone="bad">{latest.error}</Notice>}
          {!isBusy && latest?.state === 'cancelled' && <Notice tone="info">The evaluation was cancelled.</Notice>}
        </Setup>
        <RunList
          runs={runs}
          shown={summary?.id ?? chosen}
          onShow={(shown) => setChoice({ shown, newest: runs[0]?.id })}
        />
      </div>
      {chosen === 'effort' && <EffortView />}
      {summary && run.data && <Findings key={summary.id} run={{ ...run.data, name: summary.name }} runs={runs} />}
      {!summary && chosen !== 'effort' && !isPending && (
        <EmptyState icon={Scale} title="Which engine suits this memory?">
          <p>
            Exempla translates segments that the engines have never seen, and scores the results against your own
            translations. It runs in the background, and leaves your examples as they are.
          </p>
        </EmptyState>
      )}
    </div>
  );
}
