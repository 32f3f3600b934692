import type { ReactElement } from 'react';
import { Bar, BarChart, CartesianGrid, Legend, Tooltip, XAxis, YAxis } from 'recharts';
import { type Band, type Evaluation, METRIC_LABELS, type MetricName } from '../../../src-shared/evaluation.ts';
import { CHART_AXIS, CHART_TOOLTIP } from '../../components/chart.ts';
import { engineLabel, isEngine } from '../../text/engines.ts';
import { formatNumber } from '../../text/format.ts';

/** For other systems, in turn. */
const OTHER_COLOURS = ['--accent', '--term', '--bad'];

function bandLabel({ name, segments }: Band): string {
  return `${name === 'new' ? 'New' : `${name}%`} (${formatNumber(segments)})`;
}

/** In every band the bars stand in the order of the legend, so that colour is not needed to tell them apart. */
export function BandChart({ evaluation, metric }: { evaluation: Evaluation; metric: MetricName }): ReactElement {
  return (
    <figure className="band-chart">
      <figcaption>
        <strong>{METRIC_LABELS[metric]} by match band</strong>{' '}
        <span className="muted">with the number of segments</span>
      </figcaption>
      <BarChart responsive data={evaluation.bands} barGap={2} margin={{ top: 8 }} title="Scores by match band">
        <CartesianGrid vertical={false} stroke="var(--line)" />
        <XAxis dataKey={bandLabel} {...CHART_AXIS} />
        <YAxis width={30} axisLine={false} {...CHART_AXIS} />
        <Tooltip
          {...CHART_TOOLTIP}
          cursor={{ fill: 'var(--surface-hover)' }}
          formatter={(value) => formatNumber(Number(value), 1)}
        />
        <Legend
          itemSorter={null}
          iconSize={9}
          iconType="square"
          formatter={(name) => <span className="muted">{name}</span>}
        />
        {evaluation.engines.map(({ engine }, position) => (
          <Bar
            key={engine}
            name={engineLabel(engine)}
            dataKey={(band: Band) => band.engines[position].scores[metric]}
            fill={`var(${isEngine(engine) ? `--engine-${engine}` : OTHER_COLOURS[position % OTHER_COLOURS.length]})`}
            maxBarSize={24}
            radius={[2, 2, 0, 0]}
            isAnimationActive={false}
          />
        ))}
      </BarChart>
    </figure>
  );
}
