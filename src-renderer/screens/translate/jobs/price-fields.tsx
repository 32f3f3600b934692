import { type ReactElement, useState } from 'react';
import { MAX_PRICE, type Prices } from '../../../../src-shared/analysis.ts';
import { SelectField, TextField } from '../../../components/fields.tsx';
import { amountOf } from '../../../text/amounts.ts';

const CURRENCIES = Intl.supportedValuesOf('currency').map((value) => ({ value, label: value }));

interface Props {
  prices: Prices;
  onChange(prices: Prices): void;
}

interface AmountProps {
  label: string;
  initial: number;
  onChange(amount: number): void;
}

/** It is a text field, since a browser in English drops the comma from a number field, and 0,12 becomes 12. */
function AmountField({ label, initial, onChange }: AmountProps): ReactElement {
  const [text, setText] = useState(initial ? `${initial}` : '');
  const isUnread = amountOf(text) === undefined;
  return (
    <TextField
      label={label}
      inputMode="decimal"
      value={text}
      aria-invalid={isUnread}
      hint={isUnread ? 'Not counted. Write it as 0.12, 0,12 or 5000.' : undefined}
      onChange={(typed) => {
        setText(typed);
        onChange(Math.min(amountOf(typed) ?? 0, MAX_PRICE));
      }}
    />
  );
}

export function PriceFields({ prices, onChange }: Props): ReactElement {
  const amount = (part: 'perWord' | 'minimum', label: string): ReactElement => (
    <AmountField label={label} initial={prices[part]} onChange={(value) => onChange({ ...prices, [part]: value })} />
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
