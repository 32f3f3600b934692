import type { ReactElement } from 'react';
import type { Translation } from '../../../../src-shared/suggestion.ts';
import { formatNumber } from '../../../text/format.ts';

function sharesOf({ features }: Translation): Map<string, number> {
  return new Map(features.map(({ name, value, weight }) => [name, value * weight]));
}

/** Each feature's part in a score, the largest first. Beside a `winner`, it is the difference from that one's part. */
export function FeatureShares({
  translation,
  winner,
}: {
  translation: Translation;
  winner?: Translation;
}): ReactElement {
  const [own, winning] = [sharesOf(translation), winner && sharesOf(winner)];
  const absent = winner?.features.filter(({ name }) => !own.has(name)).map((each) => ({ ...each, value: 0 })) ?? [];
  const rows = [...translation.features, ...absent]
    .map((feature) => ({ ...feature, share: feature.value * feature.weight - (winning?.get(feature.name) ?? 0) }))
    .filter(({ share }) => Math.abs(share) > 1e-9)
    .sort((a, b) => Math.abs(b.share) - Math.abs(a.share));
  if (rows.length === 0) return <p className="inspector-hint muted">This translation was not scored by any feature.</p>;
  const largest = Math.abs(rows[0].share);
  return (
    <table className="table feature-shares">
      <thead>
        <tr>
          <th>Feature</th>
          <th className="number">Value</th>
          <th className="number">Weight</th>
          <th className="number">{winner ? 'Against the first' : 'Share'}</th>
          <td />
        </tr>
      </thead>
      <tbody>
        {rows.map(({ name, value, weight, share }) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            <td className="number muted">{formatNumber(value, 2)}</td>
            <td className="number muted">{formatNumber(weight, 3)}</td>
            <td className="number">{formatNumber(share, 2)}</td>
            <td className="share-axis">
              <span data-negative={share < 0} style={{ width: `${(50 * Math.abs(share)) / largest}%` }} />
            </td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" colSpan={3}>
            Score
          </th>
          <td className="number">
            <strong>{formatNumber(translation.score - (winner?.score ?? 0), 2)}</strong>
          </td>
          <td />
        </tr>
      </tfoot>
    </table>
  );
}
