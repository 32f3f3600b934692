import type { ReactElement } from 'react';
import { type Evaluation, METRIC_LABELS, METRIC_NAMES, type MetricName } from '../../../src-shared/evaluation.ts';
import { engineLabel } from '../../text/engines.ts';
import { formatNumber } from '../../text/format.ts';

const ERROR_RATES: MetricName[] = ['ter', 'wer'];
const SIGNIFICANCE = 0.05;

/** The engines whose scores read the same as the best. */
function leadersBy({ engines }: Evaluation, metric: MetricName): string[] {
  const sign = ERROR_RATES.includes(metric) ? -1 : 1;
  const shown = engines.map(({ scores }) => sign * Number(scores[metric].value.toFixed(1)));
  return engines.flatMap(({ engine }, at) => (shown[at] === Math.max(...shown) ? engine : []));
}

/** Whether an engine is behind the leader by more than chance. */
function verdict(evaluation: Evaluation, engine: string, metric: MetricName): { text: string; detail?: string } {
  const [leader, ...tied] = leadersBy(evaluation, metric);
  if (tied.length > 0 && [leader, ...tied].includes(engine)) return { text: 'Tie' };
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
              <th scope="row">{engineLabel(engine)}</th>
              {METRIC_NAMES.map((name) => (
                <td key={name} className="number" data-leads={leadersBy(evaluation, name).includes(engine)}>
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
