import type { ReactElement } from 'react';
import { type Evaluation, METRIC_LABELS, METRIC_NAMES, type MetricName } from '../../../src-shared/evaluation.ts';
import type { EngineName } from '../../../src-shared/suggestion.ts';
import { ENGINES } from '../../text/engines.ts';
import { formatNumber } from '../../text/format.ts';

const ERROR_RATES: MetricName[] = ['ter', 'wer'];
const SIGNIFICANCE = 0.05;

function leaderBy({ engines }: Evaluation, metric: MetricName): EngineName {
  const sign = ERROR_RATES.includes(metric) ? -1 : 1;
  return engines.reduce((a, b) => (sign * b.scores[metric].value > sign * a.scores[metric].value ? b : a)).engine;
}

/** Whether an engine is behind the leader by more than chance. */
function verdict(evaluation: Evaluation, engine: EngineName, metric: MetricName): { text: string; detail?: string } {
  const leader = leaderBy(evaluation, metric);
  const difference = evaluation.comparisons.find(
    (pair) => engine !== leader && [engine, leader].every((name) => name === pair.engine || name === pair.baseline),
  )?.differences[metric];
  if (!difference) return { text: 'Leads' };
  const { value, p } = difference;
  const chance = p < 0.001 ? 'p < 0.001' : `p = ${formatNumber(p, 3)}`;
  return {
    text: p < SIGNIFICANCE ? 'Behind' : 'Too close to call',
    detail: `${formatNumber(Math.abs(value), 1)} off, ${chance}`,
  };
}

export function ScoreTable({ evaluation, metric }: { evaluation: Evaluation; metric: MetricName }): ReactElement {
  return (
    <table className="table scores">
      <caption>
        <strong>Scores</strong> <span className="muted">with 95% confidence intervals</span>
      </caption>
      <thead>
        <tr>
          <th>Engine</th>
          {METRIC_NAMES.map((name) => (
            <th key={name} className="number" title={`${ERROR_RATES.includes(name) ? 'Lower' : 'Higher'} is better`}>
              {METRIC_LABELS[name]} {ERROR_RATES.includes(name) ? '↓' : '↑'}
            </th>
          ))}
          <th>By {METRIC_LABELS[metric]}</th>
        </tr>
      </thead>
      <tbody>
        {evaluation.engines.map(({ engine, scores }) => {
          const { text, detail } = verdict(evaluation, engine, metric);
          return (
            <tr key={engine}>
              <th scope="row">{ENGINES[engine].label}</th>
              {METRIC_NAMES.map((name) => (
                <td key={name} className="number" data-leads={leaderBy(evaluation, name) === engine}>
                  {formatNumber(scores[name].value, 1)}
                  <span className="field-hint">
                    {formatNumber(scores[name].low, 1)}–{formatNumber(scores[name].high, 1)}
                  </span>
                </td>
              ))}
              <td>
                {text}
                <span className="field-hint">{detail}</span>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
