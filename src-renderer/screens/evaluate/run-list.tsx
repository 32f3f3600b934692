import type { ReactElement } from 'react';
import type { RunSummary } from '../../../src-shared/evaluation.ts';
import { countOf, formatMoment } from '../../text/format.ts';

/** A run by its id, or the user's real effort. */
export type Shown = number | 'effort';

interface Props {
  runs: RunSummary[];
  shown?: Shown;
  onShow(shown: Shown): void;
}

export function RunList({ runs, shown, onShow }: Props): ReactElement {
  const entry = (id: Shown, name: string, detail: string): ReactElement => (
    <li key={id}>
      <button type="button" className="run-entry" aria-current={id === shown} onClick={() => onShow(id)}>
        <strong dir="auto">{name}</strong> <span className="caption">{detail}</span>
      </button>
    </li>
  );
  return (
    <nav className="run-list" aria-label="Results">
      <h2 className="caption">Results</h2>
      <ul>
        {entry('effort', 'Your real effort', 'What you kept of each suggestion')}
        {runs.map(({ id, name, at, size }) => entry(id, name, `${countOf(size, 'segment')}, ${formatMoment(at)}`))}
      </ul>
    </nav>
  );
}
