import type { ReactElement } from 'react';
import { ToggleButton, ToggleButtonGroup } from 'react-aria-components';
import { formatNumber } from '../text/format.ts';
import './chips.css';

interface Props<Id> {
  label: string;
  options: { id: Id; text: string; count?: number; lang?: string }[];
  chosen: Id | undefined;
  /** Pressing the chosen one again chooses none. */
  onChoose(id: Id | undefined): void;
}

/** A row of filters, of which one at most is on. */
export function Chips<Id extends string>({ label, options, chosen, onChoose }: Props<Id>): ReactElement {
  return (
    <ToggleButtonGroup
      className="chips"
      aria-label={label}
      selectedKeys={chosen === undefined ? [] : [chosen]}
      onSelectionChange={([id]) => onChoose(id as Id | undefined)}
    >
      {options.map(({ id, text, count, lang }) => (
        <ToggleButton key={id} id={id} className="chip">
          <bdi lang={lang}>{text}</bdi> {count !== undefined && <span className="caption">{formatNumber(count)}</span>}
        </ToggleButton>
      ))}
    </ToggleButtonGroup>
  );
}
