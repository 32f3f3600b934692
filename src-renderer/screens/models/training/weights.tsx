import { RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import type { EngineWeights } from '../../../../src-shared/models.ts';
import { useForgetTuning } from '../../../api/training.ts';
import { IconButton } from '../../../components/button.tsx';
import { Failure } from '../../../components/feedback.tsx';
import { ENGINES, OFFERED_ENGINES } from '../../../text/engines.ts';
import { formatNumber } from '../../../text/format.ts';

const TUNED_ON = { 'held-out': 'Tuned on the memory', given: 'Tuned on your file' };

export function Weights({ engines }: { engines: EngineWeights[] }): ReactElement {
  const columns = OFFERED_ENGINES.flatMap((name) => engines.filter(({ engine }) => engine === name));
  const names = [...new Set(columns.flatMap(({ features }) => features.map(({ name }) => name)))];
  const forget = useForgetTuning();
  return (
    <section className="stack">
      <h2>Weights</h2>
      <p className="muted">
        How much each feature counts in a translation’s score. A tuned weight has its default after it, in brackets.
      </p>
      <Failure error={forget.error} />
      <table className="table weights" aria-label="Weights">
        <thead>
          <tr>
            <th>Feature</th>
            {columns.map((column) => (
              <th key={column.engine} className="number">
                <strong>{ENGINES[column.engine].label}</strong>
                <span className="row">
                  {column.tunedOn ? TUNED_ON[column.tunedOn] : 'Default'}
                  {column.tunedOn && (
                    <IconButton
                      icon={RotateCcw}
                      label={`Give ${ENGINES[column.engine].label} its default weights`}
                      onPress={() => forget.mutate(column)}
                    />
                  )}
                </span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {names.map((name) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {columns.map(({ engine, features, tunedOn }) => {
                const feature = features.find((other) => other.name === name);
                return (
                  <td key={engine} className="number">
                    {feature && formatNumber(feature.weight, 2)}
                    {feature && tunedOn && (
                      <span className="usual-weight muted">({formatNumber(feature.usual, 2)})</span>
                    )}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
