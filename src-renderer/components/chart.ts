// The app's look, as props for the parts of a chart.

export const CHART_AXIS = {
  tick: { fill: 'var(--text-muted)', fontSize: 11 },
  tickLine: false,
  stroke: 'var(--line-strong)',
};

export const CHART_TOOLTIP = {
  isAnimationActive: false,
  contentStyle: { background: 'var(--surface-raised)', border: 'var(--border)', borderRadius: 'var(--radius)' },
  itemStyle: { color: 'var(--text)', padding: 0 },
  itemSorter: (): number => 0,
};
