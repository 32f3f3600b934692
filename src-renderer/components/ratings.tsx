import type { ReactElement } from 'react';
import { CONFIDENCE_LEVELS } from '../../src-shared/confidence.ts';
import './ratings.css';

/** The only percentage shown beside a translation. */
export function MatchRate({ score }: { score: number }): ReactElement {
  return (
    <span className="match-rate" data-band={score >= 100 ? 'exact' : score >= 75 ? 'close' : 'far'}>
      {score}%<span className="visually-hidden"> match</span>
    </span>
  );
}

/** Bars and words, so that nobody takes an engine's confidence for a match rate. */
export function Confidence({ value }: { value: number }): ReactElement {
  const { label, tone } = CONFIDENCE_LEVELS.findLast(({ from }) => value >= from) ?? CONFIDENCE_LEVELS[0];
  return (
    <span className="confidence" data-tone={tone}>
      <span className="confidence-bars">
        {CONFIDENCE_LEVELS.map(({ from }) => (
          <span key={from} data-filled={value >= from} />
        ))}
      </span>
      {label}
    </span>
  );
}
