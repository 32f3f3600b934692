import { Heap } from '../../base/heap.ts';
import type { Applications } from './applications.ts';
import type { Fluency } from './fluency.ts';
import type { Production } from './rule.ts';

export interface ChartLimits {
  /** How many items are kept for a span, and for a start of the sentence. */
  pops: number;
  gluePops: number;
  /** How far below a cell's best an item may score and still be kept. */
  beam: number;
}

/** A translation of a span: a production with its gaps filled or, without one, the start of the sentence and what follows it. */
export interface Item {
  readonly id: number;
  readonly production: Production | undefined;
  /** The fillers in source order, or the start of the sentence if there is one yet, and then what follows. */
  readonly parts: readonly Item[];
  readonly score: number;
  readonly signature: number;
  /** The worse items that no context can tell from this one. It stands for them all. */
  rivals: Item[] | undefined;
}

/** Every way to combine one of the productions, or glue, with one item from each cell. All are listed best first. */
interface Cube {
  productions: readonly Production[] | undefined;
  cells: (readonly Item[])[];
}

/** A place in a cube: the rank of the production, and of the item from each cell. */
interface Corner {
  cube: Cube;
  production: number;
  first: number;
  second: number;
  /** Absent until the n-gram models have scored it. */
  item: Item | undefined;
}

/** An optimistic guess at what the n-gram models gain at a seam, once they see the words on both sides of it. */
const HOPE = 1.5;

/**
 * Parses the input bottom up, span by span, and glues the spans' translations together from left to right. Each cell is
 * filled by cube pruning (Chiang 2007).
 */
export class Chart {
  /** `cells[start][length]`, best first. */
  private readonly cells: (readonly Item[])[][];
  private readonly heap = new Heap();
  private itemCount = 0;

  constructor(
    private readonly length: number,
    private readonly applications: Applications,
    private readonly fluency: Fluency,
    private readonly limits: ChartLimits,
  ) {
    this.cells = Array.from({ length }, () => []);
  }

  /** The best translations of the whole input. */
  parse(): readonly Item[] {
    const { cells, limits } = this;
    const starts: (readonly Item[])[] = [];
    for (let end = 1; end <= this.length; end++) {
      const glued: Cube[] = [];
      for (let start = end - 1; start >= 0; start--) {
        const cubes = this.applications.at(start, end).map(({ productions, gaps }) => ({
          productions,
          cells: gaps.map((gap) => cells[gap.start][gap.end - gap.start]),
        }));
        const cell = this.fill(cubes, limits.pops, false);
        cells[start][end - start] = cell;
        glued.push({ productions: undefined, cells: start > 0 ? [starts[start], cell] : [cell] });
      }
      starts[end] = this.fill(glued, limits.gluePops, end === this.length);
    }
    return starts[this.length];
  }

  private fill(cubes: readonly Cube[], pops: number, finishes: boolean): Item[] {
    const { heap } = this;
    const corners: Corner[] = [];
    const offer = (cube: Cube, production: number, first: number, second: number): void => {
      const corner = { cube, production, first, second, item: undefined };
      heap.push(corners.push(corner) - 1, promiseOf(corner));
    };
    heap.size = 0;
    for (const cube of cubes) if (cube.cells.every((cell) => cell.length > 0)) offer(cube, 0, 0, 0);

    const items = new Map<number, Item>();
    let best = -Infinity;
    for (let popped = 0; popped < pops && heap.size > 0 && heap.topPriority >= best - this.limits.beam; ) {
      const at = heap.pop();
      const corner = corners[at];
      if (!corner.item) {
        corner.item = this.itemAt(corner, finishes);
        heap.push(at, corner.item.score);
        continue;
      }
      const { cube, production, first, second, item } = corner;
      popped++;
      best = Math.max(best, item.score);
      this.recombine(items, item);
      // Each corner is offered by one neighbour only, so none comes twice.
      if (second + 1 < (cube.cells[1]?.length ?? 0)) offer(cube, production, first, second + 1);
      if (second === 0 && first + 1 < (cube.cells[0]?.length ?? 0)) offer(cube, production, first + 1, 0);
      if (second === 0 && first === 0 && production + 1 < (cube.productions?.length ?? 0))
        offer(cube, production + 1, 0, 0);
    }
    return [...items.values()].sort((a, b) => b.score - a.score);
  }

  private itemAt({ cube: { productions, cells }, production: rank, first, second }: Corner, finishes: boolean): Item {
    const { fluency } = this;
    const id = this.itemCount++;
    const production = productions?.[rank];
    const parts =
      cells.length === 2 ? [cells[0][first], cells[1][second]] : cells.length === 1 ? [cells[0][first]] : [];
    let score = production
      ? production.option.score + fluency.fill(id, production, parts[0]?.id ?? 0, parts[1]?.id ?? 0)
      : fluency.glue(id, parts.length > 1 ? parts[0].id : undefined, parts[parts.length - 1].id, finishes);
    for (const part of parts) score += part.score;
    return { id, production, parts, score, signature: fluency.signature, rivals: undefined };
  }

  /** Files the item by its signature, before or behind any that is like it. */
  private recombine(items: Map<number, Item>, item: Item): void {
    let key = item.signature;
    let holder = items.get(key);
    while (holder && !this.fluency.areAlike(holder.id, item.id)) holder = items.get(++key);
    if (holder && holder.score >= item.score) {
      holder.rivals ??= [];
      holder.rivals.push(item);
      return;
    }
    items.set(key, item);
    if (!holder) return;
    item.rivals = [holder, ...(holder.rivals ?? [])];
    holder.rivals = undefined;
  }
}

/** A hopeful guess at a corner's score, which saves scoring the many that stand no chance. */
function promiseOf({ cube: { productions, cells }, production, first, second }: Corner): number {
  let promise = productions ? productions[production].option.estimate : HOPE;
  if (cells.length > 0) promise += cells[0][first].score + HOPE;
  if (cells.length > 1) promise += cells[1][second].score + HOPE;
  return promise;
}
