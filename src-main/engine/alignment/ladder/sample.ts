import { withRoom } from '../../base/arrays.ts';
import { MAX_CELLS, type Pair } from './pair.ts';

/** The set 𝒮 of probable alignments that stands in for all of them where the sum has no closed form. */
export class Sample {
  size = 0;
  private alignments: Uint8Array = new Uint8Array(0);
  private logs: Float64Array = new Float64Array(0);
  private total = 0;
  private readonly links = new Float64Array(MAX_CELLS);

  constructor(private readonly pair: Pair) {}

  clear(): this {
    this.size = 0;
    return this;
  }

  /** Adds a copy of `a`, with its ln Pr(f, a | e). */
  add(a: Uint8Array, logProbability: number): this {
    const stride = this.pair.m + 1;
    this.alignments = withRoom(this.alignments, (this.size + 1) * stride);
    this.logs = withRoom(this.logs, this.size + 1);
    const { alignments } = this;
    for (let j = 0, start = this.size * stride; j < stride; j++) alignments[start + j] = a[j];
    this.logs[this.size++] = logProbability;
    return this;
  }

  at(index: number): Uint8Array {
    const stride = this.pair.m + 1;
    return this.alignments.subarray(index * stride, (index + 1) * stride);
  }

  /** Pr(a | e, f) within the set, once `posterior` has been taken. */
  weight(index: number): number {
    return Math.exp(this.logs[index] - this.total);
  }

  /** Gives each alignment its probability under another model. */
  rescore(logProbability: (a: Uint8Array) => number): this {
    for (let index = 0; index < this.size; index++) this.logs[index] = logProbability(this.at(index));
    return this;
  }

  best(): Uint8Array {
    return this.at(this.bestIndex()).slice();
  }

  posterior(): Posterior {
    const { links, logs, alignments } = this;
    const { m, width } = this.pair;
    const top = logs[this.bestIndex()];
    let relative = 0;
    for (let index = 0; index < this.size; index++) relative += Math.exp(logs[index] - top);
    this.total = top + Math.log(relative);
    links.fill(0, 0, (m + 1) * width);
    for (let index = 0; index < this.size; index++) {
      const weight = this.weight(index);
      for (let j = 1, start = index * (m + 1); j <= m; j++) links[j * width + alignments[start + j]] += weight;
    }
    return { logProbability: this.total, links, sample: this, best: () => this.best() };
  }

  private bestIndex(): number {
    let best = 0;
    for (let index = 1; index < this.size; index++) if (this.logs[index] > this.logs[best]) best = index;
    return best;
  }
}

/** Visits a posterior's whole alignments with their weights. A model with a closed form offers its best alone. */
export function forEachAlignment({ sample, best }: Posterior, visit: (a: Uint8Array, weight: number) => void): void {
  if (!sample) visit(best(), 1);
  else for (let index = 0; index < sample.size; index++) visit(sample.at(index), sample.weight(index));
}

/** What a model believes about the alignment of the pair in hand. It holds until that model's next call. */
export interface Posterior {
  /** ln Pr(f | e), over the alignments that the model sums. */
  logProbability: number;
  /** Pr(aⱼ = i | e, f) in each cell. */
  links: Float64Array;
  /** The alignments that were summed, where the model has no closed form. */
  sample?: Sample;
  /** The expected number of each jump, from the HMM. */
  jumps?: Float64Array;
  /** The best alignment. */
  best(): Uint8Array;
}
