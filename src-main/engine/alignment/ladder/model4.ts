import { CLASSES, classOf, displacementIndex, estimateDisplacements } from './displacements.ts';
import { WordChoice } from './fertility.ts';
import type { Counts, Model, ModelParameters, Placement } from './model.ts';
import type { Climb } from './model3.ts';
import { type Distortion, Neighbourhood } from './neighbourhood.ts';
import { NULL, type Pair } from './pair.ts';
import { forEachAlignment, type Posterior, type Sample } from './sample.ts';
import { Tableau } from './tableau.ts';
import { tally } from './tally.ts';

/** Where the table `head` keeps d₁(displacement | 𝒜, ℬ). */
export function headIndex(previousClass: number, wordClass: number, displacement: number): number {
  return displacementIndex(previousClass * CLASSES + wordClass, displacement);
}

/**
 * Model 4: words are chosen as in Model 3, but placed relative to each other, so that a phrase can move as a whole.
 *
 * The head of cept i, its leftmost word, goes to j with d₁(j − ⊙ᵢ₋₁ | 𝒜(eᵢ₋₁), ℬ(fⱼ)), where i − 1 stands for the last
 * cept before it that has words. Each further word goes to j with d>₁(j − π | ℬ(fⱼ)), where π < j is the position of
 * the cept's previous word. Words may still collide or fall off the sentence, so the model is deficient.
 */
export class Model4 implements Model {
  private readonly words: WordChoice;
  private readonly distortion: RelativeDistortion;
  private readonly neighbourhood: Neighbourhood;
  private readonly tableau = new Tableau();

  constructor(
    private readonly pair: Pair,
    parameters: ModelParameters,
    private readonly climb: Climb,
  ) {
    this.words = new WordChoice(pair, parameters.fertilities);
    this.distortion = new RelativeDistortion(pair, parameters);
    this.neighbourhood = new Neighbourhood(pair, this.words, this.distortion);
  }

  logProbability(a: Uint8Array): number {
    this.tableau.set(this.pair, a);
    return this.words.logProbability(this.tableau) + this.distortion.logProbability(this.tableau);
  }

  viterbi(): Uint8Array {
    return this.explore().best();
  }

  posterior(): Posterior {
    return this.explore().posterior();
  }

  count(posterior: Posterior, counts: Counts): void {
    forEachAlignment(posterior, (a, weight) => this.distortion.count(this.tableau.set(this.pair, a), weight, counts));
  }

  estimate(counts: Counts): Partial<ModelParameters> {
    return { head: estimateDisplacements(counts.head), nonHead: estimateDisplacements(counts.nonHead, 1) };
  }

  explore(): Sample {
    return this.neighbourhood.explore(this.climb.guide.viterbi(), this.climb.pegging);
  }
}

/** The product of d₁ and d>₁ over all words that are not NULL's. */
class RelativeDistortion implements Distortion {
  constructor(
    private readonly pair: Pair,
    private readonly tables: Placement,
  ) {}

  logProbability(tableau: Tableau): number {
    let log = 0;
    for (let i = 1; i <= this.pair.l; i++) {
      if (tableau.fertility[i] === 0) continue;
      log += Math.log(this.headProbability(tableau, i));
      for (let j = tableau.head[i]; tableau.next[j] !== 0; j = tableau.next[j]) {
        log += Math.log(this.tables.nonHead[this.nonHeadAt(j, tableau.next[j])]);
      }
    }
    return log;
  }

  moveRatio(tableau: Tableau, j: number, i: number): number {
    const from = tableau.a[j];
    const before = this.around(tableau, from, i) * this.share(tableau, j);
    tableau.move(j, i);
    const after = this.around(tableau, from, i) * this.share(tableau, j);
    tableau.move(j, from);
    return after / before;
  }

  swapRatio(tableau: Tableau, j1: number, j2: number): number {
    const i1 = tableau.a[j1];
    const i2 = tableau.a[j2];
    const first = this.moveRatio(tableau, j1, i2);
    tableau.move(j1, i2);
    const second = this.moveRatio(tableau, j2, i1);
    tableau.move(j1, i1);
    return first * second;
  }

  count(tableau: Tableau, weight: number, counts: Counts): void {
    const { head, next } = tableau;
    for (let i = 1; i <= this.pair.l; i++) {
      if (head[i] === 0) continue;
      tally(counts.head, this.headAt(tableau, i), weight);
      for (let j = head[i]; next[j] !== 0; j = next[j]) tally(counts.nonHead, this.nonHeadAt(j, next[j]), weight);
    }
  }

  /** The d₁ factors that a change to two cepts can touch: their own, and that of the next cept after each. */
  private around(tableau: Tableau, i1: number, i2: number): number {
    const low = Math.min(i1, i2);
    const high = Math.max(i1, i2);
    return this.headsFrom(tableau, low, high) * this.headsFrom(tableau, high, this.pair.l + 1);
  }

  /** The d₁ of cept `i` times that of the next cept with words, if it comes before `end`. */
  private headsFrom(tableau: Tableau, i: number, end: number): number {
    if (i === NULL) return 1;
    let follower = i + 1;
    while (follower < end && tableau.fertility[follower] === 0) follower++;
    return this.headProbability(tableau, i) * (follower < end ? this.headProbability(tableau, follower) : 1);
  }

  /** The d>₁ factors of the cept that holds `j`, over what they would be without it. */
  private share({ a, head, next }: Tableau, j: number): number {
    if (a[j] === NULL) return 1;
    let previous = 0;
    for (let word = head[a[j]]; word !== j; word = next[word]) previous = word;
    return (this.step(previous, j) * this.step(j, next[j])) / this.step(previous, next[j]);
  }

  private step(from: number, to: number): number {
    return from === 0 || to === 0 ? 1 : this.tables.nonHead[this.nonHeadAt(from, to)];
  }

  private headProbability(tableau: Tableau, i: number): number {
    return tableau.fertility[i] === 0 ? 1 : this.tables.head[this.headAt(tableau, i)];
  }

  private headAt(tableau: Tableau, i: number): number {
    const { eClasses, fClasses } = this.tables;
    const { e, f } = this.pair;
    const previous = tableau.previousCept(i);
    const j = tableau.head[i];
    return headIndex(classOf(eClasses, e[previous]), classOf(fClasses, f[j]), j - tableau.centre(previous));
  }

  private nonHeadAt(previous: number, j: number): number {
    return displacementIndex(classOf(this.tables.fClasses, this.pair.f[j]), j - previous);
  }
}
