import type { Both } from './wordbook.ts';

/** Gale and Church's variance of a translation's length, for each character. */
const USUAL_VARIANCE = 6.8;
/** So many imagined pairs hold the variance near the usual one when there are few real pairs. */
const PRIOR_PAIRS = 10;
/** Characters added to a pair's size, since short segments vary more than in proportion. */
const SLACK = 12;
/** The degrees of freedom of the Student distribution, whose tails allow for free translations. */
const FREEDOM = 5;
/** That distribution's density at 0, and the median of its square. */
const PEAK_DENSITY = 0.38;
const MEDIAN_SQUARE = 0.53;

function median(values: Float64Array): number {
  return values.sort()[values.length >> 1];
}

/** How long a translation is, in characters, after Gale and Church (1993). */
export class LengthModel {
  constructor(
    /** Target characters for each source character. */
    readonly ratio: number,
    private readonly variance: number = USUAL_VARIANCE,
  ) {}

  /** Fits pairs of lengths by medians, so that wrong pairs among them do no harm. */
  static fit(pairs: readonly Both<number>[]): LengthModel {
    if (pairs.length === 0) return new LengthModel(1);
    const unit = new LengthModel(median(Float64Array.from(pairs, ([one, other]) => (other + 1) / (one + 1))), 1);
    const variance = median(Float64Array.from(pairs, (pair) => unit.deviation(...pair) ** 2)) / MEDIAN_SQUARE;
    const blended = (variance * pairs.length + USUAL_VARIANCE * PRIOR_PAIRS) / (pairs.length + PRIOR_PAIRS);
    return new LengthModel(unit.ratio, Math.max(blended, 0.5));
  }

  /** By how many standard deviations the target is longer than the source makes one expect. */
  deviation(source: number, target: number): number {
    const scale = Math.sqrt(this.ratio);
    return (target / scale - source * scale) / this.spread(source, target);
  }

  /** The log density of the best fitting lengths of about this size. */
  peak(source: number, target: number): number {
    return Math.log(PEAK_DENSITY / this.spread(source, target));
  }

  /** The log of how much less likely these lengths are than the best fitting ones. */
  misfit(source: number, target: number): number {
    return ((FREEDOM + 1) / 2) * Math.log1p(this.deviation(source, target) ** 2 / FREEDOM);
  }

  private spread(source: number, target: number): number {
    const scale = Math.sqrt(this.ratio);
    return Math.sqrt((this.variance * (source * scale + target / scale + SLACK)) / 2);
  }
}
