import type { ReactElement } from 'react';
import type { ModelReport, TrainingRecord } from '../../../../src-shared/models.ts';
import { useCancelActivity } from '../../../api/activities.ts';
import { useMemory } from '../../../api/memory.ts';
import { Button } from '../../../components/button.tsx';
import { Notice, ProgressMeter } from '../../../components/feedback.tsx';
import { formatNumber, languageName } from '../../../text/format.ts';
import { MODELS } from '../alignment-models.ts';
import { PerplexityChart } from './perplexity-chart.tsx';

/** What the models in use came from, and how any training is going. */
export function State({ report: { alignment, trained } }: { report: ModelReport }): ReactElement {
  const { examples, models } = useMemory();
  const { job: activity, halted } = models;
  const cancel = useCancelActivity();
  const isLive = activity !== undefined && activity.iterations.length > 0;
  const iterations = isLive ? activity.iterations : (trained?.iterations ?? []);
  return (
    <section className="stack" aria-label="State of the models">
      <div className="training-head row">
        <h2>{activity ? `${activity.title}…` : halted ? 'Training has stopped' : 'The models are ready'}</h2>
        {activity && (
          <>
            <ProgressMeter label={activity.title} progress={activity.progress} />
            <Button onPress={() => cancel.mutate(activity)}>Cancel</Button>
          </>
        )}
      </div>
      {halted && (
        <Notice tone="warning">
          {halted}
          {trained && trained.alignment !== alignment && ` ${MODELS[alignment].label} is chosen, but not yet in use.`}
        </Notice>
      )}
      <p className="muted">
        {examples === 0
          ? 'The memory is empty. Import some translations, and the models are trained by themselves.'
          : 'The models follow the memory by themselves. A confirmed segment counts at once, and you can go on translating while they train.'}
      </p>
      {trained && <Facts trained={trained} />}
      {examples > 0 && iterations.length > 0 && <PerplexityChart iterations={iterations} isLive={isLive} />}
    </section>
  );
}

function Facts({ trained }: { trained: TrainingRecord }): ReactElement {
  const { languages, models } = useMemory();
  const facts = [
    ['Aligned with', MODELS[trained.alignment].label],
    ['Examples trained on', formatNumber(trained.examples)],
    ['Changed since', formatNumber(models.changes)],
    [`${languageName(languages.source)} vocabulary`, formatNumber(trained.words.source)],
    [`${languageName(languages.target)} vocabulary`, formatNumber(trained.words.target)],
    ['Word links', formatNumber(trained.links)],
  ];
  return (
    <dl className="training-facts">
      {facts.map(([name, value]) => (
        <div key={name}>
          <dt className="caption">{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
