import { MAX_LENGTH, NULL, type Pair } from './pair.ts';

/** An alignment seen as the fertility models see it: for each position of e, its fertility and its words in order. */
export class Tableau {
  readonly a = new Uint8Array(MAX_LENGTH + 1);
  /** φᵢ. */
  readonly fertility = new Uint8Array(MAX_LENGTH + 1);
  /** The position in f of the leftmost word of each cept, or 0. */
  readonly head = new Uint8Array(MAX_LENGTH + 1);
  /** For each position of f, that of the next word of the same cept, or 0. */
  readonly next = new Uint8Array(MAX_LENGTH + 1);
  private readonly positionSum = new Uint16Array(MAX_LENGTH + 1);

  set({ l, m }: Pair, a: Uint8Array): this {
    for (let i = 0; i <= l; i++) this.fertility[i] = this.head[i] = this.positionSum[i] = 0;
    for (let j = m; j >= 1; j--) this.link(j, a[j]);
    return this;
  }

  move(j: number, i: number): void {
    this.unlink(j);
    this.link(j, i);
  }

  swap(j1: number, j2: number): void {
    const i1 = this.a[j1];
    this.move(j1, this.a[j2]);
    this.move(j2, i1);
  }

  /** ⊙ᵢ, the ceiling of the mean position of the cept's words. The start of the sentence, i = 0, has its centre at 0. */
  centre(i: number): number {
    return i === NULL ? 0 : Math.ceil(this.positionSum[i] / this.fertility[i]);
  }

  /** The last position before `i` that has words, or 0. */
  previousCept(i: number): number {
    let previous = i - 1;
    while (previous > 0 && this.fertility[previous] === 0) previous--;
    return previous;
  }

  private link(j: number, i: number): void {
    const { head, next } = this;
    this.a[j] = i;
    this.fertility[i]++;
    this.positionSum[i] += j;
    if (head[i] === 0 || head[i] > j) {
      next[j] = head[i];
      head[i] = j;
      return;
    }
    let before = head[i];
    while (next[before] !== 0 && next[before] < j) before = next[before];
    next[j] = next[before];
    next[before] = j;
  }

  private unlink(j: number): void {
    const { head, next } = this;
    const i = this.a[j];
    this.fertility[i]--;
    this.positionSum[i] -= j;
    if (head[i] === j) {
      head[i] = next[j];
      return;
    }
    let before = head[i];
    while (next[before] !== j) before = next[before];
    next[before] = next[j];
  }
}
