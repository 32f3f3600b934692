import { Check, CirclePause, X } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import type { JobStatus } from '../../src-shared/workspace.ts';
import { useCancelJob } from '../api/jobs.ts';
import { isUnderWay, useMemory } from '../api/memory.ts';
import { useTraining } from '../api/training.ts';
import { Button, IconButton } from '../components/button.tsx';
import { ProgressMeter } from '../components/feedback.tsx';
import { countOf, languageName } from '../text/format.ts';
import { useExportNews } from './use-export-news.ts';

export function StatusBar(): ReactElement {
  const { examples, languages, jobs } = useMemory();
  useExportNews();
  return (
    <footer className="status-bar row">
      <span>{countOf(examples, 'example')}</span>
      <span className="grow">
        {languageName(languages.source)} to {languageName(languages.target)}
      </span>
      {jobs.filter(isUnderWay).map((job) => (
        <RunningJob key={job.id} job={job} />
      ))}
      <ModelStatus />
    </footer>
  );
}

function RunningJob({ job }: { job: JobStatus }): ReactElement {
  const cancel = useCancelJob();
  return (
    <div className="row">
      <ProgressMeter label={job.title} progress={job.progress} />
      <IconButton icon={X} label={`Cancel: ${job.title}`} onPress={() => cancel.mutate(job)} />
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
    return models.canTranslate && reverseModels?.canTranslate !== false && <span>You can translate meanwhile</span>;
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
