import { lookUp, type TTable } from './t-table.ts';

/** The most words on a side that a model sees at once. Longer pairs are cut into pieces. */
export const MAX_LENGTH = 100;
/** The size of a matrix with a cell for every (i, j) of the longest pair. */
export const MAX_CELLS = (MAX_LENGTH + 1) ** 2;
/** The position, and the word id, of the empty cept e₀. */
export const NULL = 0;

const RULED_OUT = 1e-14;

/**
 * The sentence pair in hand, in the notation of Brown et al. (1993): e₁ … eₗ generate f₁ … fₘ. Positions count from 1,
 * `i` in e and `j` in f. A matrix over the pair has the cell of (i, j) at `j * width + i`.
 */
export class Pair {
  l = 0;
  m = 0;
  width = 1;
  readonly e = new Int32Array(MAX_LENGTH + 1);
  readonly f = new Int32Array(MAX_LENGTH + 1);
  /** t(fⱼ | eᵢ) in each cell. */
  readonly t = new Float64Array(MAX_CELLS);
  /** Where the t-table keeps each cell, or `ABSENT`. */
  readonly slots = new Int32Array(MAX_CELLS);

  /** Each side has from 1 to `MAX_LENGTH` words, known to the table or not. */
  load(table: TTable, e: Int32Array, f: Int32Array): void {
    this.l = e.length;
    this.m = f.length;
    this.width = e.length + 1;
    this.e.set(e, 1);
    this.f.set(f, 1);
    for (let i = 0; i <= this.l; i++) lookUp(table, this.e[i], f, this, this.width + i, this.width);
  }

  /** Makes fⱼ all but certain to link to one of the given positions of e, or to NULL if there are none. */
  restrict(j: number, positions: readonly number[]): void {
    for (let i = 0; i <= this.l; i++) {
      const allowed = positions.length > 0 ? positions.includes(i) : i === NULL;
      if (!allowed) this.t[j * this.width + i] *= RULED_OUT;
    }
  }

  /** ln Π t(fⱼ | e at aⱼ), the factor that all the models share. */
  logTranslation(a: Uint8Array): number {
    let log = 0;
    for (let j = 1; j <= this.m; j++) log += Math.log(this.t[j * this.width + a[j]]);
    return log;
  }
}

/** A part of a pair, with the 0-based offsets of its two sides in the whole. */
export interface Piece {
  e: Int32Array;
  f: Int32Array;
  eOffset: number;
  fOffset: number;
}

/** The pair itself or, if it is too long, equal parts of it along the diagonal. No piece has an empty side. */
export function piecesOf(e: Int32Array, f: Int32Array): Piece[] {
  const count = Math.ceil(Math.max(e.length, f.length) / MAX_LENGTH);
  const cut = (side: Int32Array, piece: number): number => Math.ceil((side.length * piece) / count);
  const pieces: Piece[] = [];
  for (let piece = 0; piece < count; piece++) {
    const [eOffset, eEnd, fOffset, fEnd] = [cut(e, piece), cut(e, piece + 1), cut(f, piece), cut(f, piece + 1)];
    if (eOffset < eEnd && fOffset < fEnd) {
      pieces.push({ e: e.subarray(eOffset, eEnd), f: f.subarray(fOffset, fEnd), eOffset, fOffset });
    }
  }
  return pieces;
}
