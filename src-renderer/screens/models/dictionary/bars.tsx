import type { ReactElement, ReactNode } from 'react';
import { ListBox, ListBoxItem } from 'react-aria-components';
import type { Finding } from '../../../../src-shared/models.ts';
import { formatNumber } from '../../../text/format.ts';

interface Props {
  title: string;
  hint: string;
  findings: Finding[];
  nameOf(finding: Finding): ReactNode;
  selected?: Finding;
  onSelect(finding?: Finding): void;
}

/** An item's id cannot be empty, as a label can. */
function idOf({ label }: Finding): string {
  return `=${label}`;
}

/** A table of probabilities, each with a bar. */
export function Bars({ title, hint, findings, nameOf, selected, onSelect }: Props): ReactElement {
  return (
    <div className="bars">
      <h3>
        {title} <span className="caption">{hint}</span>
      </h3>
      <ListBox
        aria-label={title}
        selectionMode="single"
        disallowEmptySelection
        selectedKeys={selected ? [idOf(selected)] : []}
        onSelectionChange={([id]) => onSelect(findings.find((finding) => idOf(finding) === id))}
      >
        {findings.map((finding) => (
          <ListBoxItem
            key={finding.label}
            id={idOf(finding)}
            textValue={finding.label || 'no word'}
            className="bar-row"
          >
            <span className="bar-name">{nameOf(finding)}</span>
            <span className="bar-track">
              <span className="bar-fill" style={{ width: `${100 * finding.probability}%` }} />
            </span>
            <span className="bar-value">{formatNumber(finding.probability, 3)}</span>
          </ListBoxItem>
        ))}
      </ListBox>
    </div>
  );
}
