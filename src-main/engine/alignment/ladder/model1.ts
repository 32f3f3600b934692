import type { Model, ModelParameters } from './model.ts';
import { MAX_CELLS, type Pair } from './pair.ts';
import type { Posterior } from './sample.ts';
import { ABSENT } from './t-table.ts';
import { tally } from './tally.ts';

/** A smaller count is not worth the trip to memory. */
const LEAST_COUNT = 1e-6;

/** Model 1: every alignment is equally likely. Pr(f, a | e) = ε / (l + 1)ᵐ × Πⱼ t(fⱼ | e at aⱼ). */
export class Model1 implements Model {
  private readonly links = new Float64Array(MAX_CELLS);

  constructor(private readonly pair: Pair) {}

  logProbability(a: Uint8Array): number {
    return this.logAlignment() + this.pair.logTranslation(a);
  }

  /** The model cannot tell two copies of a word apart, so of equals the one nearest the diagonal is taken. */
  viterbi(): Uint8Array {
    const { l, m, width, t } = this.pair;
    const a = new Uint8Array(m + 1);
    for (let j = 1; j <= m; j++) {
      const diagonal = ((j - 0.5) * l) / m + 0.5;
      for (let i = 1; i <= l; i++) {
        const gain = t[j * width + i] - t[j * width + a[j]];
        if (gain > 0 || (gain === 0 && Math.abs(i - diagonal) < Math.abs(a[j] - diagonal))) a[j] = i;
      }
    }
    return a;
  }

  /** The sum over alignments factors: Pr(f | e) = ε / (l + 1)ᵐ × Πⱼ Σᵢ t(fⱼ | eᵢ). */
  posterior(): Posterior {
    const { links } = this;
    const { l, m, width, t } = this.pair;
    let logProbability = this.logAlignment();
    for (let j = 1, row = width; j <= m; j++, row += width) {
      let total = 0;
      for (let i = 0; i <= l; i++) total += t[row + i];
      for (let i = 0; i <= l; i++) links[row + i] = t[row + i] / total;
      logProbability += Math.log(total);
    }
    return { logProbability, links, best: () => this.viterbi() };
  }

  /** Model 1 has no table but t. */
  count(): void {}

  estimate(): Partial<ModelParameters> {
    return {};
  }

  private logAlignment(): number {
    return -this.pair.m * Math.log(this.pair.l + 1);
  }
}

/** c(f | e) = Σᵢ Σⱼ Pr(aⱼ = i | e, f) δ(f, fⱼ) δ(e, eᵢ), the same in every model. */
export function countTranslations({ m, width, slots }: Pair, links: Float64Array, counts: Float64Array): void {
  for (let cell = width, end = (m + 1) * width; cell < end; cell++) {
    if (links[cell] > LEAST_COUNT && slots[cell] !== ABSENT) tally(counts, slots[cell], links[cell]);
  }
}
