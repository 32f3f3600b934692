import type { ReactElement, ReactNode } from 'react';
import { LOOKS } from './origins.ts';
import './provenance.css';

/** What the underlines of pieces mean. The children are further items. */
export function Legend({ children }: { children: ReactNode }): ReactElement {
  return (
    <ul className="legend segment row" aria-label="Legend">
      {Object.entries(LOOKS).map(([look, { label, meaning }]) => (
        <li key={look} data-look={look} title={meaning}>
          {label}
        </li>
      ))}
      <li title="Given another form, to agree with the rest.">✱ Mended</li>
      {children}
    </ul>
  );
}
