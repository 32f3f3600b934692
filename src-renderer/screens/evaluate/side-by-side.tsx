import { Fragment, type ReactElement, useState } from 'react';
import { METRIC_LABELS, type MetricName, type RunSummary } from '../../../src-shared/evaluation.ts';
import { FAULT_LABELS, TRANSLATION_FAULTS } from '../../../src-shared/faults.ts';
import { Button } from '../../components/button.tsx';
import { Dialog } from '../../components/dialog.tsx';
import { Notice } from '../../components/feedback.tsx';
import { SelectField } from '../../components/fields.tsx';
import { engineLabel } from '../../text/engines.ts';
import { formatMoment, formatNumber } from '../../text/format.ts';

interface Props {
  run: RunSummary;
  /** At least one. */
  others: RunSummary[];
  metric: MetricName;
  onClose(): void;
}

function signed(change: number, decimals = 0): string {
  const size = formatNumber(Math.abs(change), decimals);
  return size === formatNumber(0, decimals) ? size : `${change < 0 ? '−' : '+'}${size}`;
}

function asShown(score: number): number {
  return Number(score.toFixed(1));
}

/** Two runs, the earlier first, for each engine that either has. */
export function SideBySide({ run, others, metric, onClose }: Props): ReactElement {
  const [other, setOther] = useState(others.find(({ testSet }) => testSet === run.testSet) ?? others[0]);
  const pair = [run, other].sort((a, b) => a.id - b.id);
  const engines = [...new Set(pair.flatMap((each) => each.engines.map(({ engine }) => engine)))];
  const options = others.map(({ id, name, at }) => ({ value: id, label: `${name}, ${formatMoment(at)}` }));

  function rowsOf(engine: string): ReactElement {
    const found = pair.flatMap((each) => {
      const score = each.engines.find((one) => one.engine === engine)?.scores[metric];
      return score ? { each, score, faults: each.faults[engine] } : [];
    });
    const [before, after] = found;
    return (
      <Fragment key={engine}>
        {found.map(({ each, score, faults }, at) => (
          <tr key={each.id}>
            {at === 0 && (
              <th scope="rowgroup" rowSpan={after ? 3 : 1}>
                {engineLabel(engine)}
              </th>
            )}
            <td dir="auto">{each.name}</td>
            <td className="number">
              {formatNumber(score.value, 1)}{' '}
              <span className="caption">
                {formatNumber(score.low, 1)}–{formatNumber(score.high, 1)}
              </span>
            </td>
            {TRANSLATION_FAULTS.map((kind) => (
              <td key={kind} className="number">
                {kind === 'negation' && !each.checksNegation ? '–' : formatNumber(faults[kind])}
              </td>
            ))}
          </tr>
        ))}
        {after && (
          <tr className="run-change">
            <td>Change</td>
            <td className="number">{signed(asShown(after.score.value) - asShown(before.score.value), 1)}</td>
            {TRANSLATION_FAULTS.map((kind) => (
              <td key={kind} className="number">
                {signed(after.faults[kind] - before.faults[kind])}
              </td>
            ))}
          </tr>
        )}
      </Fragment>
    );
  }
  return (
    <Dialog
      title={`${run.name}, side by side`}
      isWide
      onClose={onClose}
      actions={<Button onPress={onClose}>Done</Button>}
    >
      <SelectField
        label="With"
        options={options}
        value={other.id}
        onChange={(id) => setOther(others.find((each) => each.id === id) ?? other)}
      />
      {other.testSet !== run.testSet && (
        <Notice tone="warning">
          These runs have different test segments, which may explain any change. For a fair comparison, choose “Repeat
          an earlier run” as the test set.
        </Notice>
      )}
      <table className="table" aria-label="Two runs">
        <thead>
          <tr>
            <th>Engine</th>
            <th>Run</th>
            {[METRIC_LABELS[metric], ...Object.values(FAULT_LABELS)].map((heading) => (
              <th key={heading} className="number">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{engines.map(rowsOf)}</tbody>
      </table>
      <p className="field-hint">
        The small figures are 95% confidence intervals. A change that is small beside them may be chance.
      </p>
    </Dialog>
  );
}
