import { classOf, displacementIndex, estimateDisplacements, SPAN } from './displacements.ts';
import { WordChoice } from './fertility.ts';
import type { Counts, Model, ModelParameters } from './model.ts';
import type { Climb } from './model3.ts';
import { Model4 } from './model4.ts';
import { MAX_LENGTH, type Pair } from './pair.ts';
import { forEachAlignment, type Posterior, type Sample } from './sample.ts';
import { Tableau } from './tableau.ts';
import { tally } from './tally.ts';

/** One word's choice of place: the indices, in its table, of the displacement taken and of the first and last on offer. */
type Choice = (isHead: boolean, taken: number, first: number, last: number) => void;

/**
 * Model 5: as Model 4, but a word can only go to a vacant position that leaves room for the rest of its cept, so no
 * probability is lost on strings that cannot exist. With vⱼ the number of vacancies up to and including j:
 *
 * - a head goes to j with d₁(vⱼ | ℬ(fⱼ), v at ⊙ᵢ₋₁, vₘ − φᵢ + 1);
 * - the k-th word goes to j with d>₁(vⱼ − v at π | ℬ(fⱼ), vₘ − v at π − φᵢ + k), π being the previous word's position.
 *
 * Each is a weight for the word's class and the displacement in vacancies, normalised over the places on offer.
 * As in the paper, Model 4 supplies the alignments.
 */
export class Model5 implements Model {
  private readonly model4: Model4;
  private readonly words: WordChoice;
  private readonly tableau = new Tableau();
  private readonly vacancies = new Vacancies();
  private readonly headSums: Float64Array;
  private readonly nonHeadSums: Float64Array;

  constructor(
    private readonly pair: Pair,
    private readonly parameters: ModelParameters,
    climb: Climb,
  ) {
    this.model4 = new Model4(pair, parameters, climb);
    this.words = new WordChoice(pair, parameters.fertilities);
    this.headSums = runningSums(parameters.vacantHead);
    this.nonHeadSums = runningSums(parameters.vacantNonHead);
  }

  logProbability(a: Uint8Array): number {
    let log = this.words.logProbability(this.tableau.set(this.pair, a));
    this.place((isHead, taken, first, last) => {
      const weights = isHead ? this.parameters.vacantHead : this.parameters.vacantNonHead;
      const sums = isHead ? this.headSums : this.nonHeadSums;
      log += Math.log(weights[taken] / (sums[last] - sums[first] + weights[first]));
    });
    return log;
  }

  viterbi(): Uint8Array {
    return this.explore().best();
  }

  posterior(): Posterior {
    return this.explore().posterior();
  }

  count(posterior: Posterior, counts: Counts): void {
    forEachAlignment(posterior, (a, weight) => {
      this.tableau.set(this.pair, a);
      this.place((isHead, taken) => tally(isHead ? counts.vacantHead : counts.vacantNonHead, taken, weight));
    });
  }

  estimate(counts: Counts): Partial<ModelParameters> {
    return {
      vacantHead: estimateDisplacements(counts.vacantHead),
      vacantNonHead: estimateDisplacements(counts.vacantNonHead, 1),
    };
  }

  private explore(): Sample {
    return this.model4.explore().rescore((a) => this.logProbability(a));
  }

  /** Lays the tableau's words out, cept by cept. NULL's words take the places that are left. */
  private place(choose: Choice): void {
    const { tableau, vacancies } = this;
    const { l, m, f } = this.pair;
    vacancies.clear();
    for (let i = 1, centre = 0, vacant = m; i <= l; i++) {
      if (tableau.fertility[i] === 0) continue;
      let origin = vacancies.upTo(centre);
      for (let j = tableau.head[i], toCome = tableau.fertility[i] - 1; j !== 0; j = tableau.next[j], toCome--) {
        const isHead = j === tableau.head[i];
        const v = vacancies.upTo(j);
        const row = displacementIndex(classOf(this.parameters.fClasses, f[j]), -origin);
        choose(isHead, row + v, row + (isHead ? 1 : origin + 1), row + vacant - toCome);
        vacancies.fill(j);
        vacant--;
        origin = v - 1;
      }
      centre = tableau.centre(i);
    }
  }
}

/** Which positions of f are still vacant, as a bit for each one taken. */
class Vacancies {
  private readonly taken = new Int32Array((MAX_LENGTH >> 5) + 1);

  clear(): void {
    this.taken.fill(0);
  }

  fill(j: number): void {
    this.taken[j >> 5] |= 1 << (j & 31);
  }

  /** vⱼ. */
  upTo(j: number): number {
    let vacant = j - bitCount(this.taken[j >> 5] << (31 - (j & 31)));
    for (let block = 0; block < j >> 5; block++) vacant -= bitCount(this.taken[block]);
    return vacant;
  }
}

function bitCount(bits: number): number {
  const twos = bits - ((bits >>> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Each weight plus those before it in its row. */
function runningSums(weights: Float32Array): Float64Array {
  const sums = Float64Array.from(weights);
  for (let index = 0; index < sums.length; index++) if (index % SPAN > 0) sums[index] += sums[index - 1];
  return sums;
}
