import type { Judgement } from './evaluation.ts';

/** How one engine fared against another. */
export interface Tally {
  wins: number;
  losses: number;
  ties: number;
  /** The wins in percent of the judgements that were no tie, with its 95% interval. Absent while there are none. */
  rate?: { value: number; low: number; high: number };
}

const Z = 1.959964;

/** Wilson's (1927) score interval, which holds for few judgements too. */
function wilson(wins: number, trials: number): Tally['rate'] {
  const centre = (wins + Z ** 2 / 2) / (trials + Z ** 2);
  const half = (Z / (trials + Z ** 2)) * Math.sqrt((wins * (trials - wins)) / trials + Z ** 2 / 4);
  return {
    value: (100 * wins) / trials,
    low: 100 * Math.max(0, centre - half),
    high: 100 * Math.min(1, centre + half),
  };
}

export function judgementsOf(judgements: Judgement[], pair: readonly string[]): Judgement[] {
  return judgements.filter(({ engines }) => pair.every((engine) => engines.includes(engine)));
}

export function tally(judgements: Judgement[], engine: string, rival: string): Tally {
  const own = judgementsOf(judgements, [engine, rival]);
  const [wins, losses, ties] = [engine, rival, null].map((name) => own.filter(({ winner }) => winner === name).length);
  return { wins, losses, ties, rate: wins + losses > 0 ? wilson(wins, wins + losses) : undefined };
}
