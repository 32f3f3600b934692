import { placeWeight } from '../evidence.ts';
import type { LengthModel } from '../lengths.ts';
import type { Clue, Reading, TranslationOdds } from '../translation-odds.ts';
import { type Both, both, MAX_WORDS, SIDES, SOURCE, TARGET } from '../wordbook.ts';
import type { Endings } from './endings.ts';
import { LONGEST, type Shape } from './path.ts';

/**
 * The factor for the words' log evidence. It is under 1, as words are not independent and each link counts on both
 * sides.
 */
const WORD_WEIGHT = 0.5;
/** Lengths that fit worse than this rule a link out, before its words are looked at. */
const WORST_MISFIT = 9;

function runningTotals(values: readonly number[]): Float64Array {
  const totals = new Float64Array(values.length + 1);
  for (const [at, value] of values.entries()) totals[at + 1] = totals[at] + value;
  return totals;
}

export interface Knowledge {
  odds: TranslationOdds;
  readings: Both<Reading[]>;
  /** In characters. */
  sizes: Both<number[]>;
  lengths: LengthModel;
  endings: Endings;
}

/** The log odds that sentences translate each other, against their being unrelated. Ask in rising order of `row`. */
export class LinkScorer {
  private readonly characters: Both<Float64Array>;
  private readonly words: Both<Float64Array>;
  private readonly meanSizes: Both<number>;
  /** The clues of the latest source sentences, by target sentence. */
  private readonly recent = new Map<number, Map<number, Clue[]>>();
  private readonly ratios = both(() => new Float64Array(LONGEST * MAX_WORDS));

  constructor(private readonly knowledge: Knowledge) {
    const { sizes, readings } = knowledge;
    this.characters = both((side) => runningTotals(sizes[side]));
    this.words = both((side) => runningTotals(readings[side].map(({ stems }) => stems.length)));
    this.meanSizes = both((side) => 1 + this.characters[side][sizes[side].length] / sizes[side].length);
  }

  /** For the link of this shape that ends just before source sentence `row` and target sentence `column`. */
  score(row: number, column: number, shape: Shape): number {
    const { lengths, endings } = this.knowledge;
    const [top, left] = [row - shape.source, column - shape.target];
    const source = this.characters[SOURCE][row] - this.characters[SOURCE][top];
    const target = this.characters[TARGET][column] - this.characters[TARGET][left];
    const misfit = lengths.misfit(source, target);
    if (misfit > WORST_MISFIT && shape.source + shape.target > 2) return -Infinity;
    const chance =
      (this.chanceOfSize(SOURCE, source, shape.source) + this.chanceOfSize(TARGET, target, shape.target)) / 2;
    let ends = endings.atEnd(row - 1, column - 1);
    for (let at = top; at < row - 1; at++) ends += endings.within(SOURCE, at);
    for (let at = left; at < column - 1; at++) ends += endings.within(TARGET, at);
    const fit = lengths.peak(source, target) - misfit - chance;
    return fit + ends + WORD_WEIGHT * this.wordEvidence([top, left], [row, column]);
  }

  /** The log density of the size of `count` random sentences, each of which is exponential. */
  private chanceOfSize(side: number, size: number, count: number): number {
    const mean = this.meanSizes[side];
    let density = Math.exp(-Math.min(size / mean, 3 + count)) / mean;
    for (let more = 1; more < count; more++) density *= (size + 1) / mean / more;
    return Math.log(density);
  }

  /** The total of `wordEvidence` for the joined sentences, from clues that are found once for each two. */
  private wordEvidence(starts: Both<number>, ends: Both<number>): number {
    const { words, ratios } = this;
    const counts = [0, 0];
    for (const side of SIDES) {
      for (let sentence = starts[side]; sentence < ends[side]; sentence++) {
        const { expected } = this.knowledge.readings[side][sentence];
        for (let at = 0; at < expected.length; at++) ratios[side][counts[side]++] = 1 - expected[at];
      }
    }
    for (let row = starts[SOURCE]; row < ends[SOURCE]; row++) {
      const down = words[SOURCE][row] - words[SOURCE][starts[SOURCE]];
      for (let column = starts[TARGET]; column < ends[TARGET]; column++) {
        const across = words[TARGET][column] - words[TARGET][starts[TARGET]];
        for (const clue of this.cluesOf(row, column)) {
          const i = down + clue.source;
          const j = across + clue.target;
          ratios[SOURCE][i] += clue.forSource * placeWeight(i, counts[SOURCE], j, counts[TARGET]);
          ratios[TARGET][j] += clue.forTarget * placeWeight(j, counts[TARGET], i, counts[SOURCE]);
        }
      }
    }
    let [total, product] = [0, 1];
    for (const side of SIDES) {
      for (let at = 0; at < counts[side]; at++) {
        product *= ratios[side][at];
        // One logarithm serves many words, as long as their product stays in range.
        if (product < 1e100 && product > 1e-100) continue;
        total += Math.log(product);
        product = 1;
      }
    }
    return total + Math.log(product);
  }

  private cluesOf(row: number, column: number): Clue[] {
    const { odds, readings } = this.knowledge;
    let known = this.recent.get(row);
    if (!known) {
      known = new Map();
      this.recent.set(row, known);
      this.recent.delete(row - LONGEST);
    }
    let clues = known.get(column);
    if (!clues) {
      clues = odds.clues(readings[SOURCE][row], readings[TARGET][column]);
      known.set(column, clues);
    }
    return clues;
  }
}
