import type { Provenance } from './memory.ts';
import type { Range, Segment } from './segment.ts';
import type { Match } from './suggestion.ts';

/** The rate of an exact match that had the same neighbours or the same string id. */
export const CONTEXT_RATE = 101;

/** Best first, each with its lowest score. */
export const BANDS = [
  { band: '101', min: CONTEXT_RATE },
  { band: '100', min: 100 },
  { band: '95-99', min: 95 },
  { band: '85-94', min: 85 },
  { band: '75-84', min: 75 },
  { band: '50-74', min: 50 },
  { band: 'new', min: 0 },
] as const;

export type Band = (typeof BANDS)[number]['band'];

export const LEAST_MATCH = 50;

/** The lowest rate that pre-translation takes unless it is told another. Below it, a match is paid as new text. */
export const USUAL_LOWEST_RATE = 75;

export function bandOf(score: number): Band {
  return BANDS.find(({ min }) => score >= min)?.band ?? 'new';
}

export const PENALTY_LABELS = {
  formatting: 'different formatting',
  variants: 'several translations',
  aligned: 'automatically aligned',
  form: 'another plural form',
  retracted: 'confirmation taken back',
  collection: 'collection penalty',
  reference: 'reference penalty',
  outranked: 'this memory has its own translation',
};

export interface Penalty {
  kind: keyof typeof PENALTY_LABELS;
  points: number;
}

/** A difference between a match's source and the segment that changes what is said, with its place in each text. */
export interface Clash {
  kind: 'negation' | 'opposite' | 'quantity';
  example: Range[];
  segment: Range[];
}

/** A match for a job's segment. `source` and `target` are the example's own, in the job's direction. */
export interface JobMatch extends Match, Provenance {
  /** How many duplicates and near-duplicates among the best matches are folded into it. */
  alike?: number;
  /** The rate before penalties. A context match that has any loses its extra point too. */
  rate: number;
  band: Band;
  penalties: Penalty[];
  /** What to insert: the target with the segment's own tags, numbers and placeholders. */
  insert: Segment;
  /** The values that `insert` has in place of the example's. */
  adjusted: { was: string; now: string }[];
  /** Absent if there are none. */
  clashes?: Clash[];
  /** Set if the example has too few tags, so that those of `insert` were placed by its word links. */
  tagsPlaced?: true;
}
