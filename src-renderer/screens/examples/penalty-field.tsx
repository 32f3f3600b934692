import { type ReactElement, useState } from 'react';

interface Props {
  /** Of the collection or the reference. */
  name: string;
  value: number;
  onChange(penalty: number): void;
}

/** It saves on Enter, and when it loses the focus. */
export function PenaltyField({ name, value, onChange }: Props): ReactElement {
  const [typed, setTyped] = useState<string>();
  function save(): void {
    if (typed !== undefined && Number(typed) !== value) onChange(Number(typed));
    setTyped(undefined);
  }
  return (
    <input
      className="input penalty"
      type="number"
      min={0}
      max={100}
      aria-label={`${name}: penalty`}
      value={typed ?? value}
      onChange={({ target }) => setTyped(target.value)}
      onBlur={save}
      onKeyDown={({ key }) => key === 'Enter' && save()}
    />
  );
}
