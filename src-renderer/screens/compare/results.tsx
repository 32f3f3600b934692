import type { CSSProperties, ReactElement } from 'react';
import { type OutsideEngine, outsideLabel } from '../../../src-shared/outside.ts';
import type { EngineName } from '../../../src-shared/suggestion.ts';
import { Notice } from '../../components/feedback.tsx';
import { ENGINES } from '../../text/engines.ts';
import { formatNumber } from '../../text/format.ts';
import { useAttention } from './attention.ts';
import { LineResult, StrayCorrection } from './line-result.tsx';
import { type Line, lineOf } from './lines.ts';

const MAX_LINES = 1000;

interface Props {
  lines: Line[];
  engines: EngineName[];
  /** The sentences whose corrections have a draft. */
  drafted: string[];
  hidesAgreed: boolean;
  /** The outside engine, if it has a column. */
  outside?: OutsideEngine;
}

export function Results({ lines, engines, drafted, hidesAgreed, outside }: Props): ReactElement {
  const opened = useAttention().correction?.line;
  const shown = lines.slice(0, MAX_LINES);
  const corrected = [...drafted, ...(opened ? [opened.text] : [])].map((sentence) => lineOf(shown, sentence, opened));
  return (
    <section
      className="results"
      aria-label="Translations"
      style={{ '--columns': engines.length + Number(!!outside) } as CSSProperties}
    >
      <div className="columns column-heads" aria-hidden>
        {engines.map((engine) => (
          <div key={engine}>
            <strong>{ENGINES[engine].label}</strong> <span className="caption">{ENGINES[engine].summary}</span>
          </div>
        ))}
        {outside && (
          <div>
            <strong>{outsideLabel(outside)}</strong> <span className="caption">{new URL(outside.address).host}</span>
          </div>
        )}
      </div>
      {drafted.map((sentence, at) => !corrected[at] && <StrayCorrection key={sentence} sentence={sentence} />)}
      {shown.map((line) => (
        <LineResult
          key={line.number}
          line={line}
          engines={engines}
          hidesAgreed={hidesAgreed}
          outside={outside && outsideLabel(outside)}
          isCorrected={corrected.includes(line)}
        />
      ))}
      {hidesAgreed && <p className="agreed-note caption">Lines that the engines translate alike are hidden.</p>}
      {lines.length > MAX_LINES && (
        <Notice tone="info">
          Only the first {formatNumber(MAX_LINES)} lines are compared. “exempla translate” takes any number.
        </Notice>
      )}
    </section>
  );
}
