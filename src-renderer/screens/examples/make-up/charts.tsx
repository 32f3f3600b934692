import type { ReactElement } from 'react';
import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from 'recharts';
import type { ExampleQuery } from '../../../../src-shared/browsing.ts';
import { CHART_AXIS, CHART_TOOLTIP } from '../../../components/chart.ts';
import { formatNumber } from '../../../text/format.ts';
import { useNavigation } from '../navigation.ts';

/** The smaller shares are shown as one. */
const MAX_SHARES = 12;

export interface Share {
  label: string;
  examples: number;
  /** What lists them. */
  query?: ExampleQuery;
}

interface Props {
  title: string;
  shares: Share[];
}

/** For shares that have an order of their own. */
export function Columns({ title, note, shares }: Props & { note?: string }): ReactElement {
  const { browse } = useNavigation();
  return (
    <figure>
      <figcaption>
        <strong>{title}</strong> {note && <span className="muted">(and {note})</span>}
      </figcaption>
      <BarChart responsive data={shares} margin={{ top: 8 }} title={title}>
        <CartesianGrid vertical={false} stroke="var(--line)" />
        <XAxis dataKey="label" {...CHART_AXIS} />
        <YAxis
          width="auto"
          axisLine={false}
          allowDecimals={false}
          tickFormatter={(count) => formatNumber(count)}
          {...CHART_AXIS}
        />
        <Tooltip
          {...CHART_TOOLTIP}
          cursor={{ fill: 'var(--surface-hover)' }}
          formatter={(count) => formatNumber(Number(count))}
        />
        <Bar
          name="Examples"
          dataKey="examples"
          fill="var(--series)"
          maxBarSize={36}
          radius={[2, 2, 0, 0]}
          minPointSize={(count) => (count ? 2 : 0)}
          isAnimationActive={false}
          cursor={shares[0]?.query && 'pointer'}
          onClick={(_bar, n) => shares[n].query && browse(shares[n].query)}
        />
      </BarChart>
    </figure>
  );
}

/** The largest first. Each leads to its examples. */
export function Shares({ title, shares }: Props): ReactElement {
  const { browse } = useNavigation();
  const shown = shares.toSorted((a, b) => b.examples - a.examples);
  if (shown.length > MAX_SHARES) {
    const rest = shown.splice(MAX_SHARES - 1);
    shown.push({
      label: `${formatNumber(rest.length)} others`,
      examples: rest.reduce((sum, each) => sum + each.examples, 0),
    });
  }
  const most = Math.max(...shown.map(({ examples }) => examples));
  return (
    <figure>
      <figcaption>
        <strong>{title}</strong>
      </figcaption>
      {shown.map(({ label, examples, query }) => {
        const Row = query ? 'button' : 'div';
        return (
          <Row key={JSON.stringify(query ?? null)} className="share" onClick={query && (() => browse(query))}>
            <span>{label}</span>
            <span className="share-bar" style={{ width: `${(100 * examples) / most}%` }} />
            <span>{formatNumber(examples)}</span>
          </Row>
        );
      })}
    </figure>
  );
}
