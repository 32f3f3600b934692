import { type Bigrams, type Neighbours, xLogX } from './bigrams.ts';

/** A smaller gain than this is rounding error. */
const LEAST_GAIN = 1e-5;

/**
 * Words in classes, with the counts that tell what moving one of them would gain (Martin, Liermann and Ney 1998).
 * `END` stands between sentences and keeps class 0 to itself.
 */
export class Exchange {
  /** The mutual information of adjacent classes, in nats, times the length of the text. */
  objective: number;

  private readonly wordCounts: Int32Array;
  private readonly classCounts: Int32Array;
  private readonly after: Side;
  private readonly before: Side;
  private readonly gains: Float64Array;

  /** `classes` holds each word's first class, and is kept up to date. */
  constructor(
    { wordCounts, after, before }: Bigrams,
    private readonly classes: Int32Array,
    private readonly classCount: number,
  ) {
    this.wordCounts = wordCounts;
    this.classCounts = new Int32Array(classCount);
    for (let word = 0; word < classes.length; word++) this.classCounts[classes[word]] += wordCounts[word];
    this.after = new Side(after, classes, classCount);
    this.before = new Side(before, classes, classCount);
    this.gains = new Float64Array(classCount);
    const sum = (counts: Int32Array): number => counts.reduce((total, count) => total + xLogX(count), 0);
    const tokens = this.classCounts.reduce((total, count) => total + count);
    this.objective = sum(this.pairs) - 2 * sum(this.classCounts) + xLogX(tokens);
  }

  /** At `first * classCount + second`, how often the two classes are adjacent in that order. */
  get pairs(): Int32Array {
    return this.before.pairs;
  }

  /** Puts a word other than `END` in the class where it raises the objective most. */
  improve(word: number): void {
    const { after, before, gains, classCounts, classCount } = this;
    const count = this.wordCounts[word];
    const old = this.classes[word];
    after.gather(word);
    before.gather(word);
    this.shift(word, old, -1);

    for (let to = 1; to < classCount; to++) gains[to] = 2 * (xLogX(classCounts[to]) - xLogX(classCounts[to] + count));
    after.addGains(gains);
    before.addGains(gains);
    this.mendDiagonal();

    let best = 1;
    for (let to = 2; to < classCount; to++) if (gains[to] > gains[best]) best = to;
    if (gains[best] < gains[old] + LEAST_GAIN) best = old;
    this.objective += gains[best] - gains[old];
    this.shift(word, best, 1);
    this.classes[word] = best;
  }

  /** Pairs within the new class come from both sides and from the word's repeats, and x log x is not additive. */
  private mendDiagonal(): void {
    const { after, before, gains, classCount } = this;
    for (let to = 1; to < classCount; to++) {
      const [right, left] = [after.tally[to], before.tally[to]];
      if (after.repeats === 0 && (right === 0 || left === 0)) continue;
      const pairs = after.pairs[to * classCount + to];
      const counted = xLogX(pairs + right) + xLogX(pairs + left) - xLogX(pairs);
      gains[to] += xLogX(pairs + right + left + after.repeats) - counted;
    }
  }

  /** Adds the gathered word's counts to a class, or with a `sign` of -1 takes them out. */
  private shift(word: number, wordClass: number, sign: number): void {
    this.classCounts[wordClass] += sign * this.wordCounts[word];
    this.after.shift(wordClass, sign, this.before);
    this.before.shift(wordClass, sign, this.after);
  }
}

/** What stands on one side of words and of classes. The two sides' `pairs` are each other's transpose. */
class Side {
  /** At `neighbour * classCount + own`, how often class `own` has class `neighbour` on this side. */
  readonly pairs: Int32Array;
  /** By class, the gathered word's neighbours other than itself. */
  readonly tally: Int32Array;
  /** How often the gathered word is its own neighbour. */
  repeats = 0;
  private readonly tallied: Int32Array;
  private talliedCount = 0;

  constructor(
    private readonly neighbours: Neighbours,
    private readonly classes: Int32Array,
    private readonly classCount: number,
  ) {
    this.pairs = new Int32Array(classCount * classCount);
    this.tally = new Int32Array(classCount);
    this.tallied = new Int32Array(classCount);
    const { starts, words, counts } = neighbours;
    for (let word = 0; word < classes.length; word++) {
      for (let at = starts[word]; at < starts[word + 1]; at++) {
        this.pairs[classes[words[at]] * classCount + classes[word]] += counts[at];
      }
    }
  }

  gather(word: number): void {
    const { tally, tallied, classes } = this;
    const { starts, words, counts } = this.neighbours;
    while (this.talliedCount > 0) tally[tallied[--this.talliedCount]] = 0;
    this.repeats = 0;
    for (let at = starts[word]; at < starts[word + 1]; at++) {
      if (words[at] === word) this.repeats = counts[at];
      else {
        const neighbour = classes[words[at]];
        if (tally[neighbour] === 0) tallied[this.talliedCount++] = neighbour;
        tally[neighbour] += counts[at];
      }
    }
  }

  /** Adds, for each class, what this side's pairs would gain if the gathered word joined it. */
  addGains(gains: Float64Array): void {
    const { pairs, classCount } = this;
    for (let index = 0; index < this.talliedCount; index++) {
      const row = this.tallied[index] * classCount;
      const count = this.tally[this.tallied[index]];
      for (let to = 1; to < classCount; to++) gains[to] += xLogX(pairs[row + to] + count) - xLogX(pairs[row + to]);
    }
  }

  shift(own: number, sign: number, opposite: Side): void {
    const { pairs, classCount } = this;
    for (let index = 0; index < this.talliedCount; index++) {
      const neighbour = this.tallied[index];
      pairs[neighbour * classCount + own] += sign * this.tally[neighbour];
      opposite.pairs[own * classCount + neighbour] += sign * this.tally[neighbour];
    }
    pairs[own * classCount + own] += sign * this.repeats;
  }
}
