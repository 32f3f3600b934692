/** How far from the table's diagonal tercom looks, in words. */
const BEAM = 25;

/** Which words a cheapest script leaves unmatched, and where it puts those of the reference. */
export interface Errors {
  inCandidate: boolean[];
  inReference: boolean[];
  /** For each gap of the reference, from before its first word, how many candidate words the script has used by then. */
  gaps: number[];
}

/** The edit-distance table of a candidate against a reference, filled only within tercom's beam. */
export class BeamTable {
  /** `rows[i]` holds the costs for the first `i` candidate words, from column `firstColumn(i)`. */
  private readonly rows: number[][];
  private readonly slope: number;
  private readonly beam: number;

  constructor(
    private readonly candidate: readonly string[],
    private readonly reference: readonly string[],
  ) {
    this.slope = reference.length / Math.max(1, candidate.length);
    this.beam = this.slope > 2 * BEAM ? Math.ceil(this.slope / 2 + BEAM) : BEAM;
    this.rows = [Array.from({ length: reference.length + 1 }, (_, j) => j)];
    for (const [i, word] of candidate.entries()) this.rows.push(this.nextRow(this.rows[i], i + 1, word));
  }

  get distance(): number {
    return this.cost(this.candidate.length, this.reference.length);
  }

  /** The distance of the same words in another order. The rows of their common beginning are used again. */
  distanceOf(reordered: readonly string[]): number {
    let i = 0;
    while (i < reordered.length && reordered[i] === this.candidate[i]) i++;
    let row = this.rows[i];
    for (; i < reordered.length; i++) row = this.nextRow(row, i + 1, reordered[i]);
    return row[row.length - 1];
  }

  /** Of equal scripts tercom takes, from the end, a pair of words first, then a candidate word alone. */
  errors(): Errors {
    const { candidate, reference } = this;
    const errors = { inCandidate: candidate.map(() => true), inReference: reference.map(() => true), gaps: [0] };
    for (let i = candidate.length, j = reference.length; j > 0; ) {
      const differ = candidate[i - 1] !== reference[j - 1];
      errors.gaps[j] = i;
      if (this.cost(i, j) === this.cost(i - 1, j - 1) + Number(differ)) {
        errors.inCandidate[--i] = differ;
        errors.inReference[--j] = differ;
      } else if (this.cost(i, j) === this.cost(i - 1, j) + 1) i--;
      else j--;
    }
    return errors;
  }

  private cost(i: number, j: number): number {
    return i < 0 ? Infinity : costAt(this.rows[i], j - this.firstColumn(i));
  }

  private firstColumn(i: number): number {
    return Math.max(0, Math.floor(i * this.slope) - this.beam);
  }

  private nextRow(above: number[], i: number, word: string): number[] {
    const { reference } = this;
    const end = Math.min(reference.length + 1, Math.floor(i * this.slope) + this.beam);
    const offset = this.firstColumn(i - 1);
    const row: number[] = [];
    for (let j = this.firstColumn(i), cost = Infinity; j < end; j++) {
      const paired = j > 0 ? costAt(above, j - 1 - offset) + Number(word !== reference[j - 1]) : Infinity;
      cost = Math.min(paired, costAt(above, j - offset) + 1, cost + 1);
      row.push(cost);
    }
    return row;
  }
}

function costAt(row: number[], at: number): number {
  return at >= 0 && at < row.length ? row[at] : Infinity;
}
