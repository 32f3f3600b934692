import { mix } from '../base/random.ts';
import { type Arena, type Matrix, type Packed, rowOf, sizeOf } from './matrices.ts';

/** A matrix of weights, with a row for each output. One that is only looked up in is not packed. */
export interface Parameter extends Matrix {
  packed?: { rows: Packed; columns: Packed };
}

export interface Lstm {
  input: Parameter;
  recurrent: Parameter;
  bias: Parameter;
}

/** A layer's result, with a row for each word or subword. While learning, its gradient lies `offset` bytes further on. */
export interface Tensor extends Matrix {
  offset: number;
}

/** The rows of the encoded source that a row of the target may attend to. */
export interface Window {
  start: number;
  end: number;
}

export interface Learning {
  /** How many bytes after each parameter its gradient lies. */
  offset: number;
  dropout: number;
  seed: number;
}

/** How much it counts that attention follows the word links, against predicting the subwords. */
const GUIDANCE = 0.3;

const gradientOf = ({ at, rows, width, offset }: Tensor): Matrix => ({ at: at + offset, rows, width });

function packedOf({ packed }: Parameter): NonNullable<Parameter['packed']> {
  if (!packed) throw new Error('This parameter is not packed for multiplying.');
  return packed;
}

/**
 * One pass through layers of a network. While it is `learning`, each layer notes how to hand its gradient back, and
 * `backward` plays those notes in reverse. No row's result depends on the other rows that it is computed with.
 */
export class Layers {
  /** The sum of all that learning is to lower, in nats. */
  loss = 0;
  private readonly notes: (() => void)[] = [];

  constructor(
    readonly arena: Arena,
    private readonly learning?: Learning,
  ) {}

  /** Adds the gradient of `loss` to those of the parameters. */
  backward(): void {
    for (const note of this.notes.toReversed()) this.arena.briefly(note);
  }

  /** For each bag of the table's rows, their sum over the root of their number, times `scale`. */
  embed(table: Parameter, bags: readonly (readonly number[])[], scale: number): Tensor {
    const { addScaled } = this.arena.kernels;
    const y = this.tensor(bags.length, table.width);
    const each = (use: (row: number, entry: number, factor: number) => void): void => {
      for (const [row, bag] of bags.entries())
        for (const id of bag) use(rowOf(y, row), rowOf(table, id), scale / Math.sqrt(bag.length));
    };
    each((row, entry, factor) => addScaled(row, entry, factor, y.width));
    this.note(({ offset }) => each((row, entry, factor) => addScaled(entry + offset, row + y.offset, factor, y.width)));
    return y;
  }

  linear(x: Tensor, weights: Parameter, bias?: Parameter): Tensor {
    const { arena } = this;
    const { addScaled } = arena.kernels;
    const { rows, columns } = packedOf(weights);
    const y = this.tensor(x.rows, weights.rows);
    if (bias) for (let row = 0; row < y.rows; row++) addScaled(rowOf(y, row), bias.at, 1, y.width);
    arena.briefly(() => arena.multiply(y, arena.packRows(x), rows));
    this.note(({ offset }) => {
      const dy = gradientOf(y);
      if (bias) for (let row = 0; row < y.rows; row++) addScaled(bias.at + offset, rowOf(dy, row), 1, y.width);
      arena.briefly(() => arena.multiply(gradientOf(x), arena.packRows(dy), columns));
      arena.multiply(gradientOf({ ...weights, offset }), arena.packColumns(dy), arena.packColumns(x));
    });
    return y;
  }

  /** Scales each row to a mean square of 1 (Zhang and Sennrich 2019). */
  normalise(x: Tensor): Tensor {
    const { addScaled, dot } = this.arena.kernels;
    const { rows, width } = x;
    const y = this.tensor(rows, width);
    const factors = new Float64Array(rows);
    for (let row = 0; row < rows; row++) {
      factors[row] = 1 / Math.sqrt(dot(rowOf(x, row), rowOf(x, row), width) / width + 1e-5);
      addScaled(rowOf(y, row), rowOf(x, row), factors[row], width);
    }
    this.note(() => {
      for (let row = 0; row < rows; row++) {
        const [dx, value] = [rowOf(x, row) + x.offset, rowOf(y, row)];
        addScaled(dx, value + y.offset, factors[row], width);
        addScaled(dx, value, (-factors[row] * dot(value + y.offset, value, width)) / width, width);
      }
    });
    return y;
  }

  relu(x: Tensor): Tensor {
    const { addGated } = this.arena.kernels;
    const y = this.tensor(x.rows, x.width);
    addGated(y.at, x.at, x.at, sizeOf(x));
    this.note(() => addGated(x.at + x.offset, y.at + y.offset, x.at, sizeOf(x)));
    return y;
  }

  /** `x` after dropout, plus all of `residual`. */
  drop(x: Tensor, residual?: Tensor): Tensor {
    const { addScaled, addSome } = this.arena.kernels;
    const { dropout = 0, seed: base = 0 } = this.learning ?? {};
    const seed = mix(base + this.notes.length);
    const y = this.tensor(x.rows, x.width);
    if (residual) addScaled(y.at, residual.at, 1, sizeOf(x));
    addSome(y.at, x.at, 1 - dropout, seed, sizeOf(x));
    this.note(() => {
      if (residual) addScaled(residual.at + residual.offset, y.at + y.offset, 1, sizeOf(x));
      addSome(x.at + x.offset, y.at + y.offset, 1 - dropout, seed, sizeOf(x));
    });
    return y;
  }

  /** Two tensors of one shape, side by side. */
  join(left: Tensor, right: Tensor): Tensor {
    const { addScaled } = this.arena.kernels;
    const { rows, width } = left;
    const y = this.tensor(rows, 2 * width);
    for (const [side, x] of [left, right].entries()) {
      const place = (row: number): number => rowOf(y, row) + 4 * side * width;
      for (let row = 0; row < rows; row++) addScaled(place(row), rowOf(x, row), 1, width);
      this.note(() => {
        for (let row = 0; row < rows; row++) addScaled(rowOf(x, row) + x.offset, place(row) + y.offset, 1, width);
      });
    }
    return y;
  }

  /**
   * An LSTM in which each row goes on from the state of its parent, or from nothing where that is -1. So the rows may be
   * several sentences, read in either direction, or a tree of prefixes.
   */
  lstm(x: Tensor, { input, recurrent, bias }: Lstm, parents: readonly number[]): Tensor {
    const { arena } = this;
    const { addScaled, cell, cellBack } = arena.kernels;
    const { width } = recurrent;
    const gates = this.linear(x, input, bias);
    const [cells, states, nothing] = [x.rows, x.rows, 1].map((rows) => this.tensor(rows, width));
    const cellBefore = (row: number): [at: number, offset: number] =>
      parents[row] < 0 ? [nothing.at, nothing.offset] : [rowOf(cells, parents[row]), cells.offset];
    const levels = levelsOf(parents);
    for (const [depth, level] of levels.entries()) {
      arena.briefly(() => {
        if (depth === 0) return;
        const [fed, before] = [arena.zeros(level.length, 4 * width), level.map((row) => parents[row])];
        arena.multiply(fed, arena.packRows(states, before), packedOf(recurrent).rows);
        for (const [at, row] of level.entries()) addScaled(rowOf(gates, row), rowOf(fed, at), 1, 4 * width);
      });
      for (const row of level)
        cell(rowOf(gates, row), cellBefore(row)[0], rowOf(cells, row), rowOf(states, row), width);
    }
    this.note(({ offset }) => {
      const [dGates, dCells, dStates] = [gates, cells, states].map(gradientOf);
      const statesBefore = arena.zeros(x.rows, width);
      for (const level of levels.toReversed()) {
        for (const row of level) {
          const [before, further] = cellBefore(row);
          const [gate, own, dOwn] = [rowOf(gates, row), rowOf(cells, row), rowOf(dCells, row)];
          cellBack(gate, before, own, rowOf(dGates, row), before + further, dOwn, rowOf(dStates, row), width);
        }
        if (level === levels[0]) break;
        arena.briefly(() => {
          const handedBack = arena.zeros(level.length, width);
          arena.multiply(handedBack, arena.packRows(dGates, level), packedOf(recurrent).columns);
          for (const [at, row] of level.entries()) {
            addScaled(rowOf(dStates, parents[row]), rowOf(handedBack, at), 1, width);
            addScaled(rowOf(statesBefore, row), rowOf(states, parents[row]), 1, width);
          }
        });
      }
      arena.multiply(gradientOf({ ...recurrent, offset }), arena.packColumns(dGates), arena.packColumns(statesBefore));
    });
    return states;
  }

  /**
   * Dot-product attention, with a head for each width of `source` in a query. The first head is taught to attend to the
   * rows in `guides`, where those are not -1 (Chen et al. 2016).
   */
  attend(queries: Tensor, source: Tensor, windows: readonly Window[], guides?: readonly number[]): Tensor {
    const { addScaled, dot } = this.arena.kernels;
    const { width } = source;
    const scale = 1 / Math.sqrt(width);
    const contexts = this.tensor(queries.rows, queries.width);
    for (const [row, { start, end }] of windows.entries()) {
      for (let head = 0; head < queries.width / width; head++) {
        const [query, context] = [rowOf(queries, row) + 4 * head * width, rowOf(contexts, row) + 4 * head * width];
        const first = rowOf(source, start);
        const shares: number[] = [];
        for (let at = 0; at < end - start; at++) shares.push(scale * dot(query, first + 4 * at * width, width));
        softmax(shares);
        for (let at = 0; at < shares.length; at++) addScaled(context, first + 4 * at * width, shares[at], width);
        const guide = head === 0 && guides ? guides[row] - start : -1;
        if (guide >= 0) this.loss -= GUIDANCE * Math.log(shares[guide]);
        if (!this.learning) continue;
        this.notes.push(() => {
          const dContext = context + contexts.offset;
          const mean = dot(dContext, context, width);
          for (let at = 0; at < shares.length; at++) {
            const word = first + 4 * at * width;
            const guided = guide < 0 ? 0 : GUIDANCE * (shares[at] - Number(at === guide));
            const slope = scale * (shares[at] * (dot(dContext, word, width) - mean) + guided);
            addScaled(query + queries.offset, word, slope, width);
            addScaled(word + source.offset, query, slope, width);
            addScaled(word + source.offset, dContext, shares[at], width);
          }
        });
      }
    }
    return contexts;
  }

  /** The log probability of the `wanted` columns of each row, by softmax. Learning takes the first for the truth. */
  choose(logits: Tensor, wanted: readonly (readonly number[])[]): number[][] {
    const { floats, kernels } = this.arena;
    const { width, offset } = logits;
    return wanted.map((columns, row) => {
      const at = rowOf(logits, row);
      const most = kernels.max(at, width);
      const found = columns.map((column) => floats[at / 4 + column] - most);
      const sum = kernels.exponentiate(at, most, width);
      if (this.learning) {
        this.loss += Math.log(sum) - found[0];
        kernels.addScaled(at + offset, at, 1 / sum, width);
        floats[(at + offset) / 4 + columns[0]] -= 1;
      }
      return found.map((logit) => logit - Math.log(sum));
    });
  }

  private tensor(rows: number, width: number): Tensor {
    const { at } = this.arena.zeros(rows, width);
    return { at, rows, width, offset: this.learning ? this.arena.zeros(rows, width).at - at : 0 };
  }

  private note(handBack: (learning: Learning) => void): void {
    const { learning } = this;
    if (learning) this.notes.push(() => handBack(learning));
  }
}

/** The rows, grouped by how many ancestors they have. */
function levelsOf(parents: readonly number[]): number[][] {
  const children = parents.map((): number[] => []);
  const roots: number[] = [];
  for (const [row, parent] of parents.entries()) (parent < 0 ? roots : children[parent]).push(row);
  const levels: number[][] = [];
  for (let level = roots; level.length > 0; level = level.flatMap((row) => children[row])) levels.push(level);
  return levels;
}

function softmax(values: number[]): void {
  const most = Math.max(...values);
  let sum = 0;
  for (let at = 0; at < values.length; at++) {
    values[at] = Math.exp(Math.max(values[at] - most, -30));
    sum += values[at];
  }
  for (let at = 0; at < values.length; at++) values[at] /= sum;
}
