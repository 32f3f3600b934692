import { RefreshCw } from 'lucide-react';
import { type ReactElement, useId, useState } from 'react';
import { ALIGNMENT_MODELS, type AlignmentModel } from '../../../../src-shared/models.ts';
import { useRetraining } from '../../../api/training.ts';
import { Button } from '../../../components/button.tsx';
import { Failure } from '../../../components/feedback.tsx';
import { MODELS } from '../alignment-models.ts';

export function RetrainForm({ stored }: { stored: AlignmentModel }): ReactElement {
  const id = useId();
  const [model = stored, setModel] = useState<AlignmentModel>();
  const retrain = useRetraining();
  return (
    <form
      className="training-form stack"
      aria-label="Retraining"
      onSubmit={(event) => {
        event.preventDefault();
        retrain.mutate(model);
      }}
    >
      <h2>Train</h2>
      <div className="field">
        <label htmlFor={id}>Alignment model</label>
        <select
          id={id}
          className="input"
          aria-describedby={`${id}-hint`}
          value={model}
          onChange={(event) => setModel(event.target.value as AlignmentModel)}
        >
          {ALIGNMENT_MODELS.map((name) => (
            <option key={name} value={name}>
              {MODELS[name].label}
            </option>
          ))}
        </select>
        <span id={`${id}-hint`} className="field-hint">
          {MODELS[model].summary}. Suggestions are built on its links.
        </span>
      </div>
      <Button
        type="submit"
        variant={model === stored ? 'plain' : 'primary'}
        icon={RefreshCw}
        isPending={retrain.isPending}
      >
        {model === stored ? 'Retrain now' : `Retrain with ${MODELS[model].label}`}
      </Button>
      <Failure error={retrain.error} />
    </form>
  );
}
