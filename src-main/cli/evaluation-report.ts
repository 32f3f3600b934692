import { type Evaluation, METRIC_LABELS, METRIC_NAMES, remarksOn } from '../../src-shared/evaluation.ts';
import { FAULT_LABELS, TRANSLATION_FAULTS } from '../../src-shared/faults.ts';

const METRIC_HEADINGS = METRIC_NAMES.map((name) => METRIC_LABELS[name]);

/** An evaluation's totals, as tables for a terminal. */
export function evaluationReport(evaluation: Evaluation): string {
  const { heldOut, segments, examples, comparisons } = evaluation;
  const [tested, known] = [segments.length, examples].map((count) => count.toLocaleString('en'));
  return [
    `${heldOut ? 'Held-out' : 'Test'} segments: ${tested}. Examples to draw on: ${known}.`,
    ...remarksOn(evaluation, segments.length),
    `Scores, with 95% confidence intervals. Lower TER and WER are better.\n${scoreTable(evaluation)}`,
    `Segments with a fault.\n${faultTable(evaluation)}`,
    ...(comparisons.length > 0 ? [`Differences, by paired bootstrap.\n${comparisonTable(evaluation)}`] : []),
    `BLEU by the rate of the best match.\n${bandTable(evaluation)}`,
  ].join('\n\n');
}

function scoreTable({ engines }: Evaluation): string {
  const rows = engines.map(({ engine, scores }) => [
    engine,
    ...METRIC_NAMES.map((name) => {
      const { value, low, high } = scores[name];
      return `${value.toFixed(1)} (${low.toFixed(1)}-${high.toFixed(1)})`;
    }),
  ]);
  return table(['Engine', ...METRIC_HEADINGS], rows);
}

function faultTable({ engines, faults, checksNegation }: Evaluation): string {
  const rows = engines.map(({ engine }) => [
    engine,
    ...TRANSLATION_FAULTS.map((kind) =>
      kind === 'negation' && !checksNegation ? 'not checked' : `${faults[engine][kind]}`,
    ),
  ]);
  return table(['Faults', ...Object.values(FAULT_LABELS)], rows);
}

function comparisonTable({ comparisons }: Evaluation): string {
  const rows = comparisons.map(({ engine, baseline, differences }) => [
    `${engine} - ${baseline}`,
    ...METRIC_NAMES.map((name) => {
      const { value, p } = differences[name];
      if (Math.abs(value) < 0.05) return `tie (p ${p.toFixed(3)})`;
      return `${value < 0 ? '' : '+'}${value.toFixed(1)} (p ${p.toFixed(3)})`;
    }),
  ]);
  return table(['Engines', ...METRIC_HEADINGS], rows);
}

function bandTable({ engines, bands }: Evaluation): string {
  const rows = bands.map((band) => [
    band.name,
    String(band.segments),
    ...band.engines.map(({ scores }) => scores.bleu.toFixed(1)),
  ]);
  return table(['Match', 'Segments', ...engines.map(({ engine }) => engine)], rows);
}

/** The first column is set flush left, and the others flush right. */
function table(headings: string[], rows: string[][]): string {
  const lines = [headings, ...rows];
  const widths = headings.map((_, column) => Math.max(...lines.map((cells) => cells[column].length)));
  const pad = (cell: string, column: number): string =>
    column ? cell.padStart(widths[column]) : cell.padEnd(widths[0]);
  return lines.map((cells) => cells.map(pad).join('  ')).join('\n');
}
