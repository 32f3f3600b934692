import type { Range } from '../../../../src-shared/segment.ts';
import { highest } from '../../base/arrays.ts';
import { Heap } from '../../base/heap.ts';
import type { Input } from '../input.ts';
import type { Option } from '../option.ts';
import type { OptionTable } from '../option-table.ts';
import type { Scoring } from '../scoring.ts';
import { type Coverage, Coverages, type Move } from './coverage.ts';
import { Lattice } from './lattice.ts';
import { distinctPaths, type Path, pathsTo } from './n-best.ts';

export interface SearchLimits {
  /** How many hypotheses are scored for each stack. */
  pops: number;
  /** How far below a stack's best a hypothesis may be ranked and still be scored or extended. */
  beam: number;
  /** How many of a stack's hypotheses are extended. All within the beam, if it is absent. */
  width?: number;
  /** How many untranslated words may be jumped over. */
  distortion: number;
}

/** The start of a translation that was found by other means, with all its words in one option. */
export interface Opening {
  option: Option;
  coverage: Coverage;
  /** How many input words it has translated. */
  covered: number;
  state: Int32Array;
  score: number;
}

/** Kept from one search to the next for the sake of their arrays. Searches run one at a time on a thread. */
const lattice = new Lattice();
const heap = new Heap();

/**
 * Beam search with one stack for each number of words covered (Koehn 2004), filled by lazy cube pruning (Huang and
 * Chiang 2007). A row is one hypothesis with one move; its options are tried in order of their estimates.
 */
export class Search {
  private readonly jumpWeight: number;

  constructor(
    private readonly input: Input,
    private readonly table: OptionTable,
    private readonly scoring: Scoring,
  ) {
    this.jumpWeight = Math.min(scoring.weightOf('distortion'), 0);
  }

  /** The best translations of the whole input, with different words. */
  sentence(limits: SearchLimits, count: number): Path[] {
    const range = { start: 0, end: this.input.length };
    return this.run(range, this.coveragesOf(range, limits), false, limits, count);
  }

  /** The best translations of the whole input that start with one of the openings, whose coverages are of `coverages`. */
  after(openings: readonly Opening[], coverages: Coverages, limits: SearchLimits, count: number): Path[] {
    return this.run({ start: 0, end: this.input.length }, coverages, false, limits, count, openings);
  }

  /** The best translations of a run of words, with nothing known of what stands around them. */
  hole(range: Range, limits: SearchLimits, count: number): Path[] {
    return this.run(range, this.coveragesOf(range, limits), true, limits, count);
  }

  coveragesOf(range: Range, { distortion }: SearchLimits): Coverages {
    return new Coverages(this.table, range, distortion, this.input.ordered);
  }

  /** The future cost, with the jump back to the first gap that is still owed (Moore and Quirk 2007). */
  outlook(coverage: Coverage, position: number): number {
    return coverage.future + this.jumpWeight * Math.abs(position - coverage.gap);
  }

  private run(
    range: Range,
    coverages: Coverages,
    inHole: boolean,
    limits: SearchLimits,
    count: number,
    openings?: readonly Opening[],
  ): Path[] {
    const length = range.end - range.start;
    this.scoring.start(range.start, inHole);
    lattice.reset(coverages.empty, this.scoring.state);
    const rows = Array.from(
      { length: length + 1 },
      (): Rows => ({ hypotheses: [], moves: [], ranks: [], best: -Infinity, openings: [] }),
    );
    for (const opening of openings ?? []) rows[opening.covered].openings.push(opening);
    let stack = openings ? this.fill(rows[0], limits, false) : [0];
    for (let covered = 0; covered < length; covered++) {
      for (const hypothesis of this.bestOf(stack, limits)) {
        const moves = coverages.movesFrom(lattice.coverages[hypothesis]);
        const position = hypothesis === 0 ? range.start : lattice.options[hypothesis].end;
        for (let words = 1; words < moves.length; words++)
          this.offer(rows[covered + words], hypothesis, position, moves[words], limits.beam);
      }
      stack = this.fill(rows[covered + 1], limits, !inHole && covered + 1 === length);
    }
    return distinctPaths(pathsTo(lattice, this.bestOf(stack, { ...limits, width: Infinity })), count);
  }

  private offer(rows: Rows, hypothesis: number, position: number, moves: Move[] | undefined, beam: number): void {
    if (!moves) return;
    const score = lattice.scores[hypothesis];
    for (const move of moves) {
      const { start, options, next } = move;
      const rank = score + this.jumpWeight * Math.abs(start - position) + this.outlook(next, options[0].end);
      const top = rank + options[0].estimate;
      if (top < rows.best - beam) continue;
      if (top > rows.best) rows.best = top;
      rows.hypotheses.push(hypothesis);
      rows.moves.push(move);
      rows.ranks.push(rank);
    }
  }

  /** Scores the most promising of the rows' options, and returns the hypotheses that stand for themselves and their rivals. */
  private fill(rows: Rows, { pops, beam }: SearchLimits, finishes: boolean): number[] {
    const { scoring } = this;
    const { hypotheses, moves, ranks } = rows;
    const tried = new Array<number>(moves.length).fill(0);
    heap.size = 0;
    for (let row = 0; row < moves.length; row++) {
      const top = ranks[row] + moves[row].options[0].estimate;
      if (top >= rows.best - beam) heap.push(row, top);
    }
    lattice.openStack();
    for (const { option, coverage, state, score } of rows.openings) lattice.add(0, option, coverage, state, score);
    for (let popped = 0; popped < pops && heap.size > 0 && heap.topPriority >= rows.best - beam; popped++) {
      const row = heap.pop();
      const previous = hypotheses[row];
      const { options, next } = moves[row];
      const option = options[tried[row]++];
      lattice.loadState(previous, scoring.state);
      const score = lattice.scores[previous] + scoring.step(option, lattice.coverages[previous], finishes);
      lattice.add(previous, option, next, scoring.state, score);
      if (tried[row] < options.length) heap.push(row, ranks[row] + options[tried[row]].estimate);
    }
    return lattice.survivors();
  }

  /** Those of a stack's hypotheses that are worth extending, best first. */
  private bestOf(stack: number[], { width = Infinity, beam }: SearchLimits): number[] {
    if (stack.length < 2) return stack;
    const rankAt = (at: number): number =>
      lattice.scores[stack[at]] + this.outlook(lattice.coverages[stack[at]], lattice.options[stack[at]].end);
    const ranked = highest(stack.length, width, rankAt);
    const least = rankAt(ranked[0]) - beam;
    const best: number[] = [];
    for (const at of ranked) if (rankAt(at) >= least) best.push(stack[at]);
    return best;
  }
}

/** The ways into one stack. A row's rank lacks only its option's estimate. */
interface Rows {
  hypotheses: number[];
  moves: Move[];
  ranks: number[];
  best: number;
  openings: Opening[];
}
