import type { ReactElement } from 'react';
import { Radio, RadioGroup } from 'react-aria-components';
import { ALIGNMENT_MODELS, type AlignmentComparison, type AlignmentModel } from '../../../../src-shared/models.ts';
import type { Link } from '../../../../src-shared/suggestion.ts';
import { countOf } from '../../../text/format.ts';
import { MODELS } from '../alignment-models.ts';
import { compareLinks, countStandings } from './links.ts';

const IN_USE = 'in-use';

interface Props {
  inUse: Link[];
  models: AlignmentComparison['models'];
  model?: AlignmentModel;
  onChange(model?: AlignmentModel): void;
}

/** Each model says how many links it has that are not in use, and how many it lacks. */
export function ModelSwitch({ inUse, models, model, onChange }: Props): ReactElement {
  function summary(name: AlignmentModel): string {
    if (!models[name]) return 'not trained';
    const { added, lacking } = countStandings(compareLinks(inUse, models[name].links));
    return added + lacking === 0 ? 'the same' : `+${added} −${lacking}`;
  }
  return (
    <RadioGroup
      className="model-switch"
      aria-label="Links to show"
      orientation="horizontal"
      value={model ?? IN_USE}
      onChange={(value) => onChange(ALIGNMENT_MODELS.find((name) => name === value))}
    >
      <Radio value={IN_USE} className="model-choice">
        In use <span className="caption">{countOf(inUse.length, 'link')}</span>
      </Radio>
      {ALIGNMENT_MODELS.map((name) => (
        <Radio key={name} value={name} className="model-choice">
          {MODELS[name].label} <span className="caption">{summary(name)}</span>
        </Radio>
      ))}
    </RadioGroup>
  );
}
