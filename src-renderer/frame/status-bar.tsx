import { Check, CirclePause, TriangleAlert, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { Activity } from '../../src-shared/workspace.ts';
import { useCancelActivity } from '../api/activities.ts';
import { isUnderWay, useMemory } from '../api/memory.ts';
import { useTraining } from '../api/training.ts';
import { Button, IconButton } from '../components/button.tsx';
import { ProgressMeter } from '../components/feedback.tsx';
import { countOf, languageName } from '../text/format.ts';
import { Unfinished } from './unfinished.tsx';
import { useExportNews } from './use-export-news.ts';

export function StatusBar(): ReactElement {
  const { examples, languages, references, jobs: activities } = useMemory();
  useExportNews();
  return (
    <footer className="status-bar row">
      <span>{countOf(examples, 'example')}</span>
      {references.length > 0 && (
        <span title={references.map(({ name }) => name).join(', ')}>{countOf(references.length, 'reference')}</span>
      )}
      <span className="grow">
        {languageName(languages.source)} to {languageName(languages.target)}
      </span>
      {references.map(
        ({ id, name, fault }) =>
          fault && (
            <span key={id} className="row" role="status" title={fault.error}>
              <TriangleAlert />
              Working without the reference “{name}”
            </span>
          ),
      )}
      <Unfinished />
      {activities.filter(isUnderWay).map((activity) => (
        <RunningActivity key={activity.id} activity={activity} />
      ))}
      <ModelStatus />
    </footer>
  );
}

function RunningActivity({ activity }: { activity: Activity }): ReactElement {
  const cancel = useCancelActivity();
  return (
    <div className="row">
      <ProgressMeter label={activity.title} progress={activity.progress} />
      <IconButton icon={X} label={`Cancel: ${activity.title}`} onPress={() => cancel.mutate(activity)} />
    </div>
  );
}

function ModelStatus(): ReactNode {
  const { models, reverseModels } = useMemory();
  const direction = models.halted ? 'forward' : 'reverse';
  const train = useTraining();
  const halted = models.halted ?? reverseModels?.halted;
  if (models.job || reverseModels?.job) {
    if (models.behind || reverseModels?.behind)
      return <span>Suggestions do not use the last import or bulk change yet</span>;
    return (
      models.canTranslate &&
      reverseModels?.canTranslate !== false && <span className="status-aside">You can translate meanwhile</span>
    );
  }
  if (halted) {
    return (
      <span className="row">
        <CirclePause />
        {halted}
        <Button onPress={() => train.mutate(direction)}>Start training</Button>
      </span>
    );
  }
  if (!models.canTranslate || reverseModels?.canTranslate === false) return <span>Loading the models…</span>;
  return (
    <span className="row">
      <Check />
      Models ready
    </span>
  );
}
