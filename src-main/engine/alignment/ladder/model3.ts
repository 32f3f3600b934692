import { WordChoice } from './fertility.ts';
import type { Counts, Model, ModelParameters } from './model.ts';
import { type Distortion, Neighbourhood } from './neighbourhood.ts';
import { NULL, type Pair } from './pair.ts';
import { Positions } from './position-table.ts';
import type { Posterior, Sample } from './sample.ts';
import { Tableau } from './tableau.ts';

/** How a fertility model looks for alignments. */
export interface Climb {
  /** The simpler model whose Viterbi alignment the climb starts from. */
  guide: Model;
  pegging: boolean;
}

/**
 * Model 3: each eᵢ chooses a fertility and that many words, and each word chooses its position on its own.
 *
 * Pr(f, a | e) = C(m − φ₀, φ₀) p₀^(m − 2φ₀) p₁^φ₀ × Πᵢ φᵢ! n(φᵢ | eᵢ) × Πⱼ t(fⱼ | e at aⱼ) × Π d(j | aⱼ, m, l),
 * the last product being over the words that are not NULL's. Two words may choose one position, so it is deficient.
 */
export class Model3 implements Model {
  private readonly positions: Positions;
  private readonly words: WordChoice;
  private readonly distortion: AbsoluteDistortion;
  private readonly neighbourhood: Neighbourhood;
  private readonly tableau = new Tableau();

  constructor(
    private readonly pair: Pair,
    parameters: ModelParameters,
    private readonly climb: Climb,
  ) {
    this.positions = new Positions(parameters.d);
    this.words = new WordChoice(pair, parameters.fertilities);
    this.distortion = new AbsoluteDistortion(pair);
    this.neighbourhood = new Neighbourhood(pair, this.words, this.distortion);
  }

  logProbability(a: Uint8Array): number {
    this.distortion.d = this.positions.matrix(this.pair);
    this.tableau.set(this.pair, a);
    return this.words.logProbability(this.tableau) + this.distortion.logProbability(this.tableau);
  }

  viterbi(): Uint8Array {
    return this.explore().best();
  }

  posterior(): Posterior {
    return this.explore().posterior();
  }

  /** c(j | i, m, l) = Σₐ Pr(a | e, f) δ(i, aⱼ). */
  count(posterior: Posterior, counts: Counts): void {
    this.positions.count(this.pair, posterior.links, counts.d);
  }

  estimate(counts: Counts): Partial<ModelParameters> {
    return { d: this.positions.estimate(counts.d) };
  }

  private explore(): Sample {
    this.distortion.d = this.positions.matrix(this.pair);
    return this.neighbourhood.explore(this.climb.guide.viterbi(), this.climb.pegging);
  }
}

/** Πᵢ φᵢ! × Π d(j | aⱼ, m, l), over the real cepts and their words. */
class AbsoluteDistortion implements Distortion {
  /** d(j | i, m, l) in each cell of the pair. */
  d: Float32Array = new Float32Array(0);

  constructor(private readonly pair: Pair) {}

  logProbability({ head, next }: Tableau): number {
    let log = 0;
    for (let i = 1; i <= this.pair.l; i++) {
      for (let j = head[i], k = 1; j !== 0; j = next[j], k++) log += Math.log(k * this.place(j, i));
    }
    return log;
  }

  moveRatio({ a, fertility }: Tableau, j: number, i: number): number {
    const orders = (i === NULL ? 1 : fertility[i] + 1) / (a[j] === NULL ? 1 : fertility[a[j]]);
    return (orders * this.place(j, i)) / this.place(j, a[j]);
  }

  swapRatio({ a }: Tableau, j1: number, j2: number): number {
    return (this.place(j1, a[j2]) * this.place(j2, a[j1])) / (this.place(j1, a[j1]) * this.place(j2, a[j2]));
  }

  private place(j: number, i: number): number {
    return i === NULL ? 1 : this.d[j * this.pair.width + i];
  }
}
