import { Heap } from '../../base/heap.ts';
import type { Cept } from './cepts.ts';
import type { Insertion } from './insertions.ts';

/** The start of a translation: the one before it, then some words of zero fertility, then a cept or the end. */
export interface Hypothesis {
  previous: Hypothesis | undefined;
  insertion: Insertion;
  cept: Cept | undefined;
  /** The step's language model factors, insertion included, and its d₁, as logs. */
  language: number;
  head: number;
  score: number;
  /** `score`, plus a guess at the source words that are left. */
  outlook: number;
  /** The source words accounted for: all before `gap`, and those after it whose bit is set in `ahead`. */
  gap: number;
  ahead: number;
  /** All else that the future depends on: the language model's state, the last cept's centre and class, and φ₀. */
  state: number;
  centre: number;
  wordClass: number;
  phi0: number;
  /** Worse hypotheses with the same future, kept for the n-best list. */
  rivals: Hypothesis[] | undefined;
}

/** The best hypotheses that account for one number of source words. */
export class Stack {
  /** A hypothesis with a worse outlook would not survive. */
  floor = Number.NEGATIVE_INFINITY;
  private hypotheses: Hypothesis[] = [];

  constructor(
    private readonly size: number,
    private readonly margin: number,
  ) {}

  add(hypothesis: Hypothesis): void {
    this.floor = Math.max(this.floor, hypothesis.outlook - this.margin);
    if (this.hypotheses.push(hypothesis) >= 3 * this.size) this.survivors();
  }

  /** Recombines and prunes. Best first. */
  survivors(): Hypothesis[] {
    const kept: Hypothesis[] = [];
    for (const hypothesis of this.hypotheses.sort((one, other) => other.outlook - one.outlook)) {
      if (hypothesis.outlook < this.floor) break;
      const better = kept.find((other) => sameFuture(hypothesis, other));
      if (better) {
        better.rivals ??= [];
        better.rivals.push(hypothesis, ...(hypothesis.rivals ?? []));
      } else if (kept.push(hypothesis) === this.size) {
        this.floor = hypothesis.outlook;
        break;
      }
    }
    this.hypotheses = kept;
    return kept;
  }
}

function sameFuture(one: Hypothesis, other: Hypothesis): boolean {
  return (
    one.state === other.state &&
    one.gap === other.gap &&
    one.ahead === other.ahead &&
    one.centre === other.centre &&
    one.wordClass === other.wordClass &&
    one.phi0 === other.phi0
  );
}

/** The steps of every way to one of the complete hypotheses, best first. */
export function* derivations(complete: readonly Hypothesis[]): Generator<Hypothesis[]> {
  // Each entry is a derivation that has a rival at `steps[0]`, and takes the best steps before it.
  const entries: Hypothesis[][] = [];
  const heap = new Heap();
  for (const last of complete) heap.push(entries.push([last]) - 1, last.score);
  while (heap.size > 0) {
    const score = heap.topPriority;
    const steps = entries[heap.pop()];
    for (let step = steps[0].previous; step?.previous; step = step.previous) {
      for (const rival of step.rivals ?? [])
        heap.push(entries.push([rival, ...steps]) - 1, score - step.score + rival.score);
      steps.unshift(step);
    }
    yield steps;
  }
}
