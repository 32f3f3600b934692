import type { CSSProperties, ReactElement } from 'react';
import type { EngineName } from '../../../src-shared/suggestion.ts';
import { Notice } from '../../components/feedback.tsx';
import { ENGINES } from '../../text/engines.ts';
import { formatNumber } from '../../text/format.ts';
import { LineResult } from './line-result.tsx';
import type { Line } from './lines.ts';

const MAX_LINES = 1000;

export function Results({ lines, engines }: { lines: Line[]; engines: EngineName[] }): ReactElement {
  return (
    <section className="results" aria-label="Translations" style={{ '--columns': engines.length } as CSSProperties}>
      <div className="columns column-heads" aria-hidden>
        {engines.map((engine) => (
          <div key={engine}>
            <strong>{ENGINES[engine].label}</strong> <span className="caption">{ENGINES[engine].summary}</span>
          </div>
        ))}
      </div>
      {lines.slice(0, MAX_LINES).map((line) => (
        <LineResult key={line.number} line={line} engines={engines} />
      ))}
      {lines.length > MAX_LINES && (
        <Notice tone="info">
          Only the first {formatNumber(MAX_LINES)} lines are compared. “exempla translate” takes any number.
        </Notice>
      )}
    </section>
  );
}
