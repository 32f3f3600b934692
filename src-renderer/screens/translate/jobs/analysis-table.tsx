import type { ReactElement } from 'react';
import {
  type AnalysisRow,
  analysisRow,
  analysisTotal,
  CATEGORIES,
  CATEGORY_LABELS,
  MAX_RATE_WEIGHT,
  type RateWeights,
  type Volumes,
} from '../../../../src-shared/analysis.ts';
import { formatNumber } from '../../../text/format.ts';

interface Props {
  volumes: Volumes;
  weights: RateWeights;
  onChange(weights: RateWeights): void;
}

const HEADINGS = ['Segments', 'Words', 'Characters', 'Share of words', 'Weight (%)', 'Weighted words'];

export function AnalysisTable({ volumes, weights, onChange }: Props): ReactElement {
  const total = analysisTotal(volumes, weights);
  const shown = CATEGORIES.filter(
    (category) => volumes[category].segments > 0 || !/^(locked|translated)$/.test(category),
  );
  return (
    <table className="table analysis">
      <thead>
        <tr>
          <th>Band</th>
          {HEADINGS.map((heading) => (
            <th key={heading} className="number">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {shown.map((category) => (
          <Row
            key={category}
            label={CATEGORY_LABELS[category]}
            row={analysisRow(volumes, weights, category)}
            all={total.words}
          >
            <input
              className="input number"
              type="number"
              min={0}
              max={MAX_RATE_WEIGHT}
              step="any"
              aria-label={`Weight of ${CATEGORY_LABELS[category]}`}
              defaultValue={weights[category]}
              onChange={({ target }) =>
                onChange({ ...weights, [category]: Math.min(Math.max(target.valueAsNumber || 0, 0), MAX_RATE_WEIGHT) })
              }
            />
          </Row>
        ))}
      </tbody>
      <tfoot>
        <Row label="Total" row={total} all={total.words} />
      </tfoot>
    </table>
  );
}

interface RowProps {
  label: string;
  row: AnalysisRow;
  /** The words of all rows. */
  all: number;
  children?: ReactElement;
}

function Row({ label, row, all, children }: RowProps): ReactElement {
  return (
    <tr className={row.segments === 0 ? 'muted' : undefined}>
      <th scope="row">{label}</th>
      <td className="number">{formatNumber(row.segments)}</td>
      <td className="number">{formatNumber(row.words)}</td>
      <td className="number">{formatNumber(row.characters)}</td>
      <td className="number">{formatNumber((100 * row.words) / (all || 1))}%</td>
      <td className="number">{children}</td>
      <td className="number">{formatNumber(row.weighted, 1)}</td>
    </tr>
  );
}
