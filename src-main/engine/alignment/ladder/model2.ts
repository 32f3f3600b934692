import type { Counts, Model, ModelParameters } from './model.ts';
import { MAX_CELLS, type Pair } from './pair.ts';
import { Positions } from './position-table.ts';
import type { Posterior } from './sample.ts';

/** Model 2: links depend on positions. Pr(f, a | e) = ε Πⱼ t(fⱼ | e at aⱼ) a(aⱼ | j, m, l). */
export class Model2 implements Model {
  private readonly positions: Positions;
  private readonly links = new Float64Array(MAX_CELLS);

  constructor(
    private readonly pair: Pair,
    parameters: ModelParameters,
  ) {
    this.positions = new Positions(parameters.a);
  }

  logProbability(a: Uint8Array): number {
    const { m, width } = this.pair;
    const position = this.positions.matrix(this.pair);
    let log = this.pair.logTranslation(a);
    for (let j = 1; j <= m; j++) log += Math.log(position[j * width + a[j]]);
    return log;
  }

  /** Each aⱼ is chosen on its own. */
  viterbi(): Uint8Array {
    const { l, m, width, t } = this.pair;
    const position = this.positions.matrix(this.pair);
    const a = new Uint8Array(m + 1);
    for (let j = 1, row = width; j <= m; j++, row += width) {
      let best = 0;
      for (let i = 0; i <= l; i++) {
        if (t[row + i] * position[row + i] <= best) continue;
        best = t[row + i] * position[row + i];
        a[j] = i;
      }
    }
    return a;
  }

  /** Pr(f | e) = ε Πⱼ Σᵢ t(fⱼ | eᵢ) a(i | j, m, l). */
  posterior(): Posterior {
    const { links } = this;
    const { m, width, t } = this.pair;
    const position = this.positions.matrix(this.pair);
    let logProbability = 0;
    for (let j = 1, row = width; j <= m; j++, row += width) {
      let total = 0;
      for (let cell = row; cell < row + width; cell++) total += t[cell] * position[cell];
      for (let cell = row; cell < row + width; cell++) links[cell] = (t[cell] * position[cell]) / total;
      logProbability += Math.log(total);
    }
    return { logProbability, links, best: () => this.viterbi() };
  }

  /** c(i | j, m, l) = Pr(aⱼ = i | e, f). */
  count(posterior: Posterior, counts: Counts): void {
    this.positions.count(this.pair, posterior.links, counts.a);
  }

  estimate(counts: Counts): Partial<ModelParameters> {
    return { a: this.positions.estimate(counts.a) };
  }
}
