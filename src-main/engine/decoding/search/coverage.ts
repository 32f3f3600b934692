import type { Range } from '../../../../src-shared/segment.ts';
import type { Covered } from '../feature.ts';
import type { Option } from '../option.ts';
import type { OptionTable } from '../option-table.ts';

/** Words past the first untranslated one are remembered in one integer's bits, so none further may be translated. */
const WINDOW = 30;

/** Translating one run of words next. */
export interface Move {
  readonly start: number;
  readonly options: readonly Option[];
  readonly next: Coverage;
}

/** A set of translated words: all before `gap`, and those after it whose bit is set in `ahead`. */
export class Coverage implements Covered {
  /** By the length of the run. Filled when first asked for. */
  moves?: (Move[] | undefined)[];

  constructor(
    readonly id: number,
    readonly gap: number,
    readonly ahead: number,
    /** The best that the remaining words could score. */
    readonly future: number,
  ) {}

  has(position: number): boolean {
    const offset = position - this.gap;
    return offset < 0 || (offset < WINDOW && ((this.ahead >> offset) & 1) === 1);
  }
}

/** The coverages that a search over one range of the input can reach, each made once, and the moves between them. */
export class Coverages {
  readonly empty: Coverage;
  private readonly known = new Map<number, Coverage>();
  /** The best estimate for the run from `start` up to `end`, both counted from the range's start. */
  private readonly futures: Float64Array;
  private readonly width: number;

  /** No run starts more than `distortionLimit` words past the first gap, or overtakes a position in `ordered`. */
  constructor(
    private readonly table: OptionTable,
    private readonly range: Range,
    private readonly distortionLimit: number,
    private readonly ordered: readonly number[],
  ) {
    this.width = range.end - range.start + 1;
    this.futures = new Float64Array(this.width ** 2);
    for (let start = range.end - 1; start >= range.start; start--) {
      for (let end = start + 1; end <= range.end; end++) this.futures[this.cell(start, end)] = -Infinity;
      for (let middle = start + 1; middle <= Math.min(table.reach(start), range.end); middle++) {
        const [best] = table.at(start, middle);
        for (let end = middle; best && end <= range.end; end++) {
          const future = best.estimate + this.futures[this.cell(middle, end)];
          if (future > this.futures[this.cell(start, end)]) this.futures[this.cell(start, end)] = future;
        }
      }
    }
    this.empty = this.coverage(range.start, 0);
  }

  movesFrom(coverage: Coverage): (Move[] | undefined)[] {
    if (coverage.moves) return coverage.moves;
    const { table, range, ordered } = this;
    const { gap } = coverage;
    const moves: (Move[] | undefined)[] = [];
    const firstOrdered = ordered.find((position) => !coverage.has(position)) ?? Infinity;
    for (let start = gap; start < range.end && start <= gap + this.distortionLimit; start++) {
      let reach = Math.min(table.reach(start), range.end);
      if (start > gap) reach = Math.min(reach, gap + WINDOW);
      if (start > firstOrdered) reach = Math.min(reach, ordered.find((position) => position >= start) ?? Infinity);
      for (let end = start + 1; end <= reach && !coverage.has(end - 1); end++) {
        const options = table.at(start, end);
        if (options.length === 0) continue;
        const next = this.joined(coverage, start, end);
        if (next.future === -Infinity) continue;
        moves[end - start] ??= [];
        moves[end - start]?.push({ start, options, next });
      }
    }
    coverage.moves = moves;
    return moves;
  }

  /** The coverage with a run more, however far the jump, unless the run overlaps it or lies beyond its window. */
  adding(coverage: Coverage, start: number, end: number): Coverage | undefined {
    if (start === end) return coverage;
    if (start > coverage.gap && end > coverage.gap + WINDOW) return undefined;
    for (let position = start; position < end; position++) if (coverage.has(position)) return undefined;
    return this.joined(coverage, start, end);
  }

  private joined({ gap, ahead }: Coverage, start: number, end: number): Coverage {
    return start > gap
      ? this.coverage(gap, ahead | (((1 << (end - start)) - 1) << (start - gap)))
      : this.coverage(end, end - gap < WINDOW ? ahead >> (end - gap) : 0);
  }

  private coverage(from: number, bits: number): Coverage {
    let gap = from;
    let ahead = bits;
    for (; ahead & 1; ahead >>= 1) gap++;
    const key = ahead * this.width + gap - this.range.start;
    let coverage = this.known.get(key);
    if (!coverage) {
      coverage = new Coverage(this.known.size, gap, ahead, this.futureOf(gap, ahead));
      this.known.set(key, coverage);
    }
    return coverage;
  }

  private futureOf(gap: number, ahead: number): number {
    let future = 0;
    let open = gap;
    for (let position = gap, bits = ahead; bits !== 0; position++, bits >>= 1) {
      if ((bits & 1) === 0) continue;
      future += this.futures[this.cell(open, position)];
      open = position + 1;
    }
    return future + this.futures[this.cell(open, this.range.end)];
  }

  private cell(start: number, end: number): number {
    return (start - this.range.start) * this.width + end - this.range.start;
  }
}
