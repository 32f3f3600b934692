import type { Occurrence } from '../../../models/phrases/support.ts';

/** How far the weighted estimate is smoothed toward the plain one. */
const PLAIN_SHARE = 0.05;

/**
 * Sums several weights at once over the occurrences of one fragment, and gives for each a translation's forward
 * probability under that weight, as a log ratio to the plain one. That is 0 where all occurrences weigh the same.
 */
export class WeightedShares<Each extends Occurrence> {
  private readonly totals: Float64Array;
  private readonly sums: Float64Array;
  private totalled?: readonly Each[];
  private start = -1;

  /** `weigh` adds the weights of occurrences of the input words from `start` up to `end` to `sums`. */
  constructor(
    count: number,
    private readonly weigh: (occurrences: readonly Each[], start: number, end: number, sums: Float64Array) => void,
  ) {
    this.totals = new Float64Array(count);
    this.sums = new Float64Array(count);
  }

  addTo(
    values: Float64Array,
    support: { occurrences: readonly Each[]; rivals: readonly Each[] },
    start: number,
    end: number,
  ): void {
    const { occurrences, rivals } = support;
    const { sums, totals } = this;
    if (occurrences.length === rivals.length) return;
    if (this.totalled !== rivals || this.start !== start) {
      this.totalled = rivals;
      this.start = start;
      this.weigh(rivals, start, end, totals.fill(0));
    }
    this.weigh(occurrences, start, end, sums.fill(0));
    const plain = occurrences.length / rivals.length;
    for (let at = 0; at < sums.length; at++)
      values[at] += Math.log(PLAIN_SHARE + ((1 - PLAIN_SHARE) * sums[at]) / totals[at] / plain);
  }
}
