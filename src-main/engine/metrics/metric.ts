/** A segment's sufficient statistics. Those of a corpus are the sums of its segments'. */
export type Statistics = number[];

/** A measure of translations against references. */
export interface Metric {
  /** As reports write it. */
  readonly name: string;
  /** How many statistics a segment has. */
  readonly size: number;
  readonly higherIsBetter: boolean;
  /** Readies one segment's references (at least one), for any number of candidate translations. */
  prepare(references: readonly string[]): (candidate: string) => Statistics;
  /** The score in percent, from one segment's statistics or from a sum of them. */
  score(totals: ArrayLike<number>): number;
}

/** The statistics of each candidate. `references[s]` holds all the references of segment `s`. */
export function segmentStatistics(
  metric: Metric,
  candidates: readonly string[],
  references: readonly (readonly string[])[],
): Statistics[] {
  return candidates.map((candidate, segment) => metric.prepare(references[segment])(candidate));
}

/** The score of the corpus whose segments have these statistics. */
export function totalScore(metric: Metric, segments: Iterable<ArrayLike<number>>): number {
  const totals = new Float64Array(metric.size);
  for (const statistics of segments) for (let k = 0; k < totals.length; k++) totals[k] += statistics[k];
  return metric.score(totals);
}

/** A corpus score in percent. `references[s]` holds all the references of segment `s`. */
export function corpusScore(
  metric: Metric,
  candidates: readonly string[],
  references: readonly (readonly string[])[],
): number {
  return totalScore(metric, segmentStatistics(metric, candidates, references));
}
