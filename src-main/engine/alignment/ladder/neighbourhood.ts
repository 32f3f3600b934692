import type { WordChoice } from './fertility.ts';
import { MAX_CELLS, MAX_LENGTH, NULL, type Pair } from './pair.ts';
import { Sample } from './sample.ts';
import { Tableau } from './tableau.ts';

/** The part of Model 3 or 4 that places the words. A ratio is its value after a change over its value before. */
export interface Distortion {
  logProbability(tableau: Tableau): number;
  moveRatio(tableau: Tableau, j: number, i: number): number;
  swapRatio(tableau: Tableau, j1: number, j2: number): number;
}

/**
 * A change that makes the choice of words this much less likely is dropped without a look at its distortion. A move to
 * NULL is not, as it sheds a distortion factor whole.
 */
const HOPELESS = 1e-3;
/** A neighbour with less than this part of its centre's probability is left out of the sample. */
const NEGLIGIBLE = 1e-3;
/** Each peg costs a climb of its own, so only this many links of a pair are pegged. */
const MOST_PEGS = 24;
/** A step must gain more than rounding can, or the climb might circle. */
const GAIN = 1 + 1e-9;
const NO_PEG = 0;

/**
 * Finds the alignments that Models 3 to 5 count from: 𝒮 = 𝒩(b^∞(V)) ∪ ⋃ᵢⱼ 𝒩(b^∞ with aⱼ pegged to i). Two alignments
 * are neighbours if they differ by a move (one aⱼ changes) or a swap (two are exchanged).
 */
export class Neighbourhood {
  private readonly tableau = new Tableau();
  private readonly sample: Sample;
  private readonly growth = new Float64Array(MAX_LENGTH + 1);
  /** The neighbours of the last survey that are not negligible: `j` moves to position `to`, or swaps with `-to`. */
  private readonly changes = {
    size: 0,
    j: new Uint8Array(2 * MAX_CELLS),
    to: new Int8Array(2 * MAX_CELLS),
    ratio: new Float64Array(2 * MAX_CELLS),
  };

  constructor(
    private readonly pair: Pair,
    private readonly words: WordChoice,
    private readonly distortion: Distortion,
  ) {
    this.sample = new Sample(pair);
  }

  /** `start` is V, the Viterbi alignment of a simpler model. */
  explore(start: Uint8Array, pegging: boolean): Sample {
    const seen = pegging ? new Set<string>() : undefined;
    this.sample.clear();
    this.climb(start, NO_PEG);
    this.collect(seen);
    if (!pegging) return this.sample;
    for (const [j, i] of this.plausibleLinks()) {
      const pegged = start.slice();
      pegged[j] = i;
      this.climb(pegged, j);
      // The summit's neighbours are all wanted, also those that pull the peg out.
      this.survey(NO_PEG);
      this.collect(seen);
    }
    return this.sample;
  }

  /**
   * b^∞: steps to better neighbours, with a at `peg` held still, until there is none. Most gains in one survey are
   * independent, so they are all taken, the greatest first, as long as each is still a gain.
   */
  private climb(start: Uint8Array, peg: number): void {
    const { changes } = this;
    this.tableau.set(this.pair, start);
    this.relieveEmptyCept(peg);
    for (;;) {
      this.survey(peg);
      const gains: number[] = [];
      for (let change = 0; change < changes.size; change++) if (changes.ratio[change] > GAIN) gains.push(change);
      if (gains.length === 0) return;
      gains.sort((one, other) => changes.ratio[other] - changes.ratio[one]);
      for (const change of gains) {
        const j = changes.j[change];
        const to = changes.to[change];
        if (change !== gains[0] && this.ratio(j, to) <= GAIN) continue;
        if (to < 0) this.tableau.swap(j, -to);
        else this.tableau.move(j, to);
      }
    }
  }

  /** The factor by which one change would multiply Pr(f, a | e). */
  private ratio(j: number, to: number): number {
    const { tableau, words, distortion } = this;
    const { a, fertility } = tableau;
    const { width, t } = this.pair;
    const i = to < 0 ? a[-to] : to;
    if (i === a[j]) return 1;
    const relink = t[j * width + i] / t[j * width + a[j]];
    if (to < 0) return ((relink * t[-to * width + a[j]]) / t[-to * width + i]) * distortion.swapRatio(tableau, j, -to);
    const fertilities = words.growth(i, fertility[i]) / words.growth(a[j], fertility[a[j]] - 1);
    return relink * fertilities * distortion.moveRatio(tableau, j, i);
  }

  /** The simpler models may give NULL over half the words, which has no probability here. */
  private relieveEmptyCept(peg: number): void {
    const { tableau } = this;
    const { l, m, width, t } = this.pair;
    while (2 * tableau.fertility[NULL] > m) {
      let best = { j: 0, i: 0, ratio: -1 };
      for (let j = tableau.head[NULL]; j !== 0; j = tableau.next[j]) {
        for (let i = 1; i <= l && j !== peg; i++) {
          const ratio = (t[j * width + i] / t[j * width + NULL]) * this.words.growth(i, tableau.fertility[i]);
          if (ratio > best.ratio) best = { j, i, ratio };
        }
      }
      tableau.move(best.j, best.i);
    }
  }

  /** Scores every neighbour against the present alignment, from the few factors in which they differ. */
  private survey(peg: number): void {
    const { tableau, distortion, growth } = this;
    const { a, fertility } = tableau;
    const { l, m, width, t } = this.pair;
    this.changes.size = 0;
    for (let i = 0; i <= l; i++) growth[i] = this.words.growth(i, fertility[i]);
    for (let j = 1, row = width; j <= m; j++, row += width) {
      if (j === peg) continue;
      const from = a[j];
      const present = t[row + from];
      const leaving = 1 / (present * this.words.growth(from, fertility[from] - 1));
      for (let i = 0; i <= l; i++) {
        const words = leaving * t[row + i] * growth[i];
        if (i === from || (words < HOPELESS && i !== NULL)) continue;
        this.note(j, i, words * distortion.moveRatio(tableau, j, i));
      }
      for (let other = j + 1, otherRow = row + width; other <= m; other++, otherRow += width) {
        const after = t[row + a[other]] * t[otherRow + from];
        const before = present * t[otherRow + a[other]];
        if (after < HOPELESS * before || a[other] === from || other === peg) continue;
        this.note(j, -other, (after / before) * distortion.swapRatio(tableau, j, other));
      }
    }
  }

  private note(j: number, to: number, ratio: number): void {
    if (ratio < NEGLIGIBLE) return;
    const { changes } = this;
    changes.j[changes.size] = j;
    changes.to[changes.size] = to;
    changes.ratio[changes.size++] = ratio;
  }

  /** Adds the present alignment and its surveyed neighbours to the sample, those in `seen` apart. */
  private collect(seen: Set<string> | undefined): void {
    const { tableau, changes, sample } = this;
    const a = tableau.a.slice(0, this.pair.m + 1);
    const centre = this.words.logProbability(tableau) + this.distortion.logProbability(tableau);
    if (isNew(a, seen)) sample.add(a, centre);
    for (let change = 0; change < changes.size; change++) {
      const j = changes.j[change];
      const to = changes.to[change];
      a[j] = to < 0 ? a[-to] : to;
      if (to < 0) a[-to] = tableau.a[j];
      if (isNew(a, seen)) sample.add(a, centre + Math.log(changes.ratio[change]));
      a[j] = tableau.a[j];
      if (to < 0) a[-to] = tableau.a[-to];
    }
  }

  /** The links, as [j, i], that the likeliest moves would add to the present alignment. */
  private plausibleLinks(): [number, number][] {
    const { size, j, to, ratio } = this.changes;
    const moves = Array.from({ length: size }, (_, change) => change).filter((change) => to[change] >= 0);
    moves.sort((one, other) => ratio[other] - ratio[one]);
    return moves.slice(0, MOST_PEGS).map((change) => [j[change], to[change]]);
  }
}

function isNew(a: Uint8Array, seen: Set<string> | undefined): boolean {
  return !seen || seen.size < seen.add(Reflect.apply(String.fromCharCode, undefined, a)).size;
}
