import type { ReactElement } from 'react';
import { CartesianGrid, Legend, Line, LineChart, ReferenceArea, Tooltip, XAxis, YAxis } from 'recharts';
import type { AlignmentModel } from '../../../../src-shared/models.ts';
import type { Iteration } from '../../../../src-shared/progress.ts';
import { useMemory } from '../../../api/memory.ts';
import { CHART_AXIS, CHART_TOOLTIP } from '../../../components/chart.ts';
import { formatNumber, languageName } from '../../../text/format.ts';
import { MODELS } from '../alignment-models.ts';

/** One iteration, in whichever directions have come that far. */
interface Point extends Partial<Record<Iteration['direction'], number>> {
  step: number;
  model: string;
  number: number;
}

function pointsOf(iterations: Iteration[]): Point[] {
  const points: Point[] = [];
  const steps = { forward: 0, reverse: 0 };
  for (const { model, number, direction, perplexity } of iterations) {
    const step = steps[direction]++;
    points[step] = { ...points[step], step, model, number, [direction]: perplexity };
  }
  return points;
}

/** Powers of ten, from below the least perplexity to above the greatest. */
function decadesOf(iterations: Iteration[]): number[] {
  const powers = iterations.map(({ perplexity }) => Math.log10(perplexity));
  const lowest = Math.floor(Math.min(...powers));
  return Array.from({ length: Math.floor(Math.max(...powers)) - lowest + 2 }, (_, step) => 10 ** (lowest + step));
}

function modelName(model: string): string {
  return MODELS[model as AlignmentModel]?.label ?? model;
}

export function PerplexityChart({ iterations, isLive }: { iterations: Iteration[]; isLive: boolean }): ReactElement {
  const { languages } = useMemory();
  const [source, target] = [languageName(languages.source), languageName(languages.target)];
  const points = pointsOf(iterations);
  const decades = decadesOf(iterations);
  const firsts = points.filter(({ model }, step) => model !== points[step - 1]?.model);
  const lines = [
    { dataKey: 'forward', name: `${target} given ${source}`, stroke: 'var(--text)' },
    { dataKey: 'reverse', name: `${source} given ${target}`, stroke: 'var(--engine-hiero)', dashes: '5 4' },
  ];
  return (
    <figure className="perplexity-chart">
      <figcaption>
        <strong>Perplexity in {isLive ? 'this' : 'the last'} training</strong>{' '}
        <span className="muted">by iteration. The lower it is, the better one side explains the other.</span>
      </figcaption>
      <LineChart responsive data={points} margin={{ top: 8 }} title="Perplexity by iteration">
        {firsts.map(({ step, model }, rank) => (
          <ReferenceArea
            key={step}
            x1={step - 0.5}
            x2={(firsts[rank + 1]?.step ?? points.length) - 0.5}
            fill={rank % 2 ? 'transparent' : 'var(--surface-hover)'}
            label={{ value: modelName(model), position: 'insideTop', ...CHART_AXIS.tick }}
          />
        ))}
        <CartesianGrid vertical={false} stroke="var(--line)" />
        <XAxis
          dataKey="step"
          type="number"
          domain={[-0.5, points.length - 0.5]}
          ticks={points.map(({ step }) => step)}
          tickFormatter={(step) => `${points[step]?.number}`}
          {...CHART_AXIS}
        />
        <YAxis
          width="auto"
          axisLine={false}
          scale="log"
          domain={[decades[0], decades[decades.length - 1]]}
          ticks={decades}
          tickFormatter={(value) => formatNumber(value)}
          {...CHART_AXIS}
        />
        <Tooltip
          {...CHART_TOOLTIP}
          labelFormatter={(step) => {
            const point = points[Number(step)];
            return point && `${modelName(point.model)}, iteration ${point.number}`;
          }}
          formatter={(value) => formatNumber(Number(value), 2)}
        />
        <Legend itemSorter={null} iconType="plainline" formatter={(name) => <span className="muted">{name}</span>} />
        {lines.map(({ dashes, ...line }) => (
          <Line
            key={line.dataKey}
            {...line}
            strokeWidth={2}
            strokeDasharray={dashes}
            dot={{ r: 2.5, fill: line.stroke, strokeWidth: 0 }}
            isAnimationActive={false}
          />
        ))}
      </LineChart>
    </figure>
  );
}
