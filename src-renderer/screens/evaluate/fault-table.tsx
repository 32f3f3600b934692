import type { ReactElement } from 'react';
import type { RunSummary } from '../../../src-shared/evaluation.ts';
import { FAULT_LABELS, TRANSLATION_FAULTS, type TranslationFaultKind } from '../../../src-shared/faults.ts';
import { engineLabel } from '../../text/engines.ts';
import { formatNumber } from '../../text/format.ts';

/** The segments in which one engine has one kind of fault. */
export interface FaultChoice {
  engine: string;
  kind: TranslationFaultKind;
}

interface Props {
  run: RunSummary;
  chosen?: FaultChoice;
  onChoose(choice: FaultChoice | undefined): void;
}

export function FaultTable({ run: { engines, faults, checksNegation }, chosen, onChoose }: Props): ReactElement {
  function cell(engine: string, kind: TranslationFaultKind): ReactElement | string {
    const count = faults[engine][kind];
    const isChosen = chosen?.engine === engine && chosen.kind === kind;
    if (kind === 'negation' && !checksNegation) return 'not checked';
    if (count === 0) return '0';
    return (
      <button
        type="button"
        className="fault-count"
        aria-pressed={isChosen}
        aria-label={`${FAULT_LABELS[kind]} in ${engineLabel(engine)}: ${count}`}
        onClick={() => onChoose(isChosen ? undefined : { engine, kind })}
      >
        {formatNumber(count)}
      </button>
    );
  }
  return (
    <table className="table scores">
      <caption>
        <strong>Faults</strong> <span className="muted">by segments. A count opens them.</span>
      </caption>
      <thead>
        <tr>
          <th>Engine</th>
          {TRANSLATION_FAULTS.map((kind) => (
            <th key={kind} className="number">
              {FAULT_LABELS[kind]}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {engines.map(({ engine }) => (
          <tr key={engine}>
            <th scope="row">{engineLabel(engine)}</th>
            {TRANSLATION_FAULTS.map((kind) => (
              <td key={kind} className="number">
                {cell(engine, kind)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
