import type { ReactElement } from 'react';
import {
  type AnalysisRow,
  analysisRow,
  analysisTotal,
  CATEGORIES,
  CATEGORY_LABELS,
  MAX_RATE_WEIGHT,
  type Prices,
  quoteFor,
  type RateWeights,
  type Volumes,
} from '../../../../src-shared/analysis.ts';
import { formatNumber } from '../../../text/format.ts';

interface Props {
  volumes: Volumes;
  weights: RateWeights;
  prices: Prices;
  /** Whether the volumes are the whole job's, to which the minimum charge applies. */
  isWhole: boolean;
  onChange(weights: RateWeights): void;
}

const HEADINGS = ['Segments', 'Words', 'Characters', 'Share of words', 'Weight (%)', 'Weighted words'];

export function AnalysisTable({ volumes, weights, prices, isWhole, onChange }: Props): ReactElement {
  const total = analysisTotal(volumes, weights);
  const quote = quoteFor(volumes, weights, prices);
  const isPriced = prices.perWord > 0;
  const money = (amount: number): string | undefined => (isPriced ? formatNumber(amount, quote.decimals) : undefined);
  const shown = CATEGORIES.filter(
    (category) => volumes[category].segments > 0 || !/^(locked|translated)$/.test(category),
  );
  return (
    <table className="table analysis">
      <thead>
        <tr>
          <th>Band</th>
          {(isPriced ? [...HEADINGS, `Price (${prices.currency})`] : HEADINGS).map((heading) => (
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
            price={money(quote.rows[category])}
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
        <Row label="Total" row={total} all={total.words} price={money(quote.total)} />
        {isPriced && isWhole && quote.total < prices.minimum && (
          <tr>
            <th scope="row" colSpan={HEADINGS.length + 1}>
              Minimum charge
            </th>
            <td className="number">{money(prices.minimum)}</td>
          </tr>
        )}
      </tfoot>
    </table>
  );
}

interface RowProps {
  label: string;
  row: AnalysisRow;
  /** The words of all rows. */
  all: number;
  price?: string;
  children?: ReactElement;
}

function Row({ label, row, all, price, children }: RowProps): ReactElement {
  return (
    <tr className={row.segments === 0 ? 'muted' : undefined}>
      <th scope="row">{label}</th>
      <td className="number">{formatNumber(row.segments)}</td>
      <td className="number">{formatNumber(row.words)}</td>
      <td className="number">{formatNumber(row.characters)}</td>
      <td className="number">{formatNumber((100 * row.words) / (all || 1))}%</td>
      <td className="number">{children}</td>
      <td className="number">{formatNumber(row.weighted, 1)}</td>
      {price !== undefined && <td className="number">{price}</td>}
    </tr>
  );
}
