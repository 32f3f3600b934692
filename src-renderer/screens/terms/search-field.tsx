import type { ReactElement } from 'react';
import { MAX_QUERY_LENGTH } from '../../../src-shared/api/protocol.ts';

interface Props {
  label: string;
  value: string;
  onChange(value: string): void;
}

/** The down arrow leads from it to the first row of its section. */
export function SearchField({ label, value, onChange }: Props): ReactElement {
  return (
    <input
      className="input"
      type="search"
      aria-label={label}
      placeholder={`${label}, in either language`}
      dir="auto"
      spellCheck={false}
      maxLength={MAX_QUERY_LENGTH}
      value={value}
      onChange={({ target }) => onChange(target.value)}
      onKeyDown={(event) => {
        if (event.key !== 'ArrowDown' || event.nativeEvent.isComposing) return;
        event.preventDefault();
        event.currentTarget.closest('.terms')?.querySelector<HTMLElement>('tbody tr')?.focus();
      }}
    />
  );
}
