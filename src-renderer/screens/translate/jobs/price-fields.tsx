import type { ReactElement } from 'react';
import { MAX_PRICE, type Prices } from '../../../../src-shared/analysis.ts';
import { SelectField } from '../../../components/fields.tsx';

const CURRENCIES = Intl.supportedValuesOf('currency').map((value) => ({ value, label: value }));

interface Props {
  prices: Prices;
  onChange(prices: Prices): void;
}

export function PriceFields({ prices, onChange }: Props): ReactElement {
  const amount = (part: 'perWord' | 'minimum', label: string): ReactElement => (
    <label className="field">
      {label}
      <input
        className="input number"
        type="number"
        min={0}
        max={MAX_PRICE}
        step="any"
        defaultValue={prices[part] || ''}
        onChange={({ target }) =>
          onChange({ ...prices, [part]: Math.min(Math.max(target.valueAsNumber || 0, 0), MAX_PRICE) })
        }
      />
    </label>
  );
  return (
    <div className="price-fields">
      {amount('perWord', 'Price of a new word')}
      {amount('minimum', 'Minimum charge')}
      <SelectField
        label="Currency"
        options={CURRENCIES}
        value={prices.currency}
        onChange={(currency) => onChange({ ...prices, currency })}
      />
    </div>
  );
}
