import type { ReactElement } from 'react';
import './ratings.css';

/** The only percentage shown beside a translation. */
export function MatchRate({ score }: { score: number }): ReactElement {
  return (
    <span className="match-rate" data-band={score >= 100 ? 'exact' : score >= 75 ? 'close' : 'far'}>
      {score}%<span className="visually-hidden"> match</span>
    </span>
  );
}

const LEVELS = [
  { from: 0, label: 'Doubtful', tone: 'bad' },
  { from: 0.3, label: 'Needs checking', tone: 'warning' },
  { from: 0.7, label: 'Probably right', tone: 'good' },
  { from: 0.85, label: 'Very likely right', tone: 'good' },
];

/** Whether a piece is more likely to need an edit than not. */
export function isDoubtful(confidence: number): boolean {
  return confidence < 0.5;
}

/** Bars and words, so that nobody takes an engine's confidence for a match rate. */
export function Confidence({ value }: { value: number }): ReactElement {
  const { label, tone } = LEVELS.findLast(({ from }) => value >= from) ?? LEVELS[0];
  return (
    <span className="confidence" data-tone={tone}>
      <span className="confidence-bars">
        {LEVELS.map(({ from }) => (
          <span key={from} data-filled={value >= from} />
        ))}
      </span>
      {label}
    </span>
  );
}
