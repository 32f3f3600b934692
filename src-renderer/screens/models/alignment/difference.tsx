import { Check, Play } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Alignment, AlignmentModel } from '../../../../src-shared/models.ts';
import type { Link } from '../../../../src-shared/suggestion.ts';
import { useCancelActivity } from '../../../api/activities.ts';
import { isUnderWay, useMemory } from '../../../api/memory.ts';
import { useRivalTraining } from '../../../api/training.ts';
import { Button } from '../../../components/button.tsx';
import { Notice, ProgressMeter } from '../../../components/feedback.tsx';
import { MODELS } from '../alignment-models.ts';
import { countStandings, type DrawnLink, SIGNS, type Standing } from './links.ts';

interface Props {
  model: AlignmentModel;
  /** Absent while the model has not been trained. */
  proposal?: Alignment;
  links: DrawnLink[];
  onAdopt(links: Link[]): void;
}

/** The key to a comparison with a model, or else the way to train that model. */
export function Difference({ model, proposal, links, onAdopt }: Props): ReactElement {
  if (!proposal) return <Untrained model={model} />;
  const counts = countStandings(links);
  const meanings: [Standing, string][] = [
    ['shared', 'in both'],
    ['added', `only in ${MODELS[model].label}`],
    ['lacking', 'only in use'],
  ];
  return (
    <div className="difference row">
      {meanings.map(([standing, meaning]) => (
        <span key={standing} className="row">
          <span className="link-mark" data-standing={standing} aria-hidden>
            {SIGNS[standing]}
          </span>
          {counts[standing]} {meaning}
        </span>
      ))}
      <span className="grow" />
      <Button icon={Check} isDisabled={counts.shared === links.length} onPress={() => onAdopt(proposal.links)}>
        Use these links
      </Button>
    </div>
  );
}

function Untrained({ model }: { model: AlignmentModel }): ReactElement {
  const train = useRivalTraining();
  const cancel = useCancelActivity();
  const activities = useMemory().jobs.filter(({ kind }) => kind === 'align');
  const running = activities.find(isUnderWay);
  const failure = train.error?.message ?? activities.at(-1)?.error;
  if (running) {
    return (
      <div className="difference row">
        <ProgressMeter label={running.title} progress={running.progress} />
        <Button onPress={() => cancel.mutate(running)}>Cancel</Button>
      </div>
    );
  }
  return (
    <>
      <div className="difference row">
        <span className="grow">
          {model === 'best'
            ? 'The agreement aligner needs a training of its own.'
            : 'One training serves Models 1 to 5 and the HMM.'}{' '}
          It runs in the background and changes no suggestion. Until then you see the links in use.
        </span>
        <Button variant="primary" icon={Play} isPending={train.isPending} onPress={() => train.mutate(model)}>
          Train to compare
        </Button>
      </div>
      {failure && <Notice tone="bad">{failure}</Notice>}
    </>
  );
}
