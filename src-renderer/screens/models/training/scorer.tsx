import type { ReactElement } from 'react';
import { Switch } from 'react-aria-components';
import type { ScorerRecord, ScorerState } from '../../../../src-shared/models.ts';
import { useScorer, useScorerSwitch } from '../../../api/scorer.ts';
import { Failure, Notice, ProgressMeter } from '../../../components/feedback.tsx';
import { countOf, formatNumber } from '../../../text/format.ts';

/** The neural scorer: its switch, how far it is trained, and what it gains. */
export function Scorer(): ReactElement {
  const { data: state, error } = useScorer();
  const change = useScorerSwitch();
  return (
    <section className="stack" aria-label="Neural scorer">
      <div className="training-head row">
        <h2>Neural scorer</h2>
        {state && (
          <Switch
            className="scorer-switch row"
            isSelected={change.isPending ? change.variables : state.isOn}
            onChange={(isOn) => change.mutate(isOn)}
          >
            <span className="scorer-track" />
            Train and use it
          </Switch>
        )}
      </div>
      <p className="muted">
        A small network that learns from this memory alone, while you are not working. It reads each sentence whole, and
        chooses among the translations that your examples give. It adds no word of its own.
      </p>
      <Failure error={error ?? change.error} />
      {state?.error && <Notice tone="bad">{state.error}</Notice>}
      {state && <Facts state={state} />}
    </section>
  );
}

function Facts({ state }: { state: ScorerState }): ReactElement {
  const { isOn, phase, progress, record } = state;
  const isUnfinished = phase === 'learning' || phase === 'weighing' || (progress && progress.done < progress.total);
  return (
    <dl className="training-facts scorer-facts">
      <div>
        <dt className="caption">Training</dt>
        <dd>{PHASES[phase]}</dd>
        <dd className="scorer-detail muted">
          {isUnfinished ? <ProgressMeter label={progress?.stage ?? 'Starting'} progress={progress} /> : detailOf(state)}
        </dd>
      </div>
      <div>
        <dt className="caption">Gain</dt>
        <dd>{record ? `${record.gain < 0 ? '' : '+'}${formatNumber(record.gain, 1)} BLEU` : 'Not measured yet'}</dd>
        {record && <dd className="scorer-detail muted">{measuredOn(record)}</dd>}
      </div>
      <div>
        <dt className="caption">In suggestions</dt>
        <dd>{isOn && record?.helps ? 'In use' : 'Not in use'}</dd>
        {isOn && !record?.helps && <dd className="scorer-detail muted">It is used once it shows a sure gain.</dd>}
      </div>
    </dl>
  );
}

const PHASES: Record<ScorerState['phase'], string> = {
  off: 'Switched off',
  'too-small': 'Too few examples',
  waiting: 'Waiting until you pause',
  learning: 'Learning',
  weighing: 'Measuring its gain',
  done: 'Up to date',
  failed: 'Stopped',
};

function detailOf({ phase, leastExamples }: ScorerState): string | undefined {
  if (phase === 'too-small') return `It starts at ${countOf(leastExamples, 'example')}.`;
  if (phase === 'failed') return 'Switch it off and on to try again.';
  return phase === 'done' ? 'It learns on as the memory grows.' : undefined;
}

function measuredOn({ cases, weighedOn }: ScorerRecord): string {
  if (weighedOn === 'given') return `On ${countOf(cases, 'segment')} of your tuning set.`;
  return `On ${countOf(cases, 'example')} that it has never seen.`;
}
