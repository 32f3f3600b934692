import { sharedArray } from '../../base/arrays.ts';

/** The most words of either side that are aligned at once. */
export const WINDOW = 160;

/** Each kind of jump covers the distances from its entry here up to the next. */
const KIND_STARTS = [-WINDOW - 1, -15, -7, -4, -2, -1, 0, 1, 2, 3, 4, 6, 9, 17, WINDOW + 2];
/** The last kind: the word comes from NULL, and the position stays. */
export const TO_NULL = KIND_STARTS.length - 1;
export const KINDS = TO_NULL + 1;

/** `KIND` and `SPREAD` are indexed by distance plus this. */
export const NO_DISTANCE = WINDOW + 1;
export const KIND = Uint8Array.from({ length: 2 * NO_DISTANCE + 1 }, (_, at) =>
  KIND_STARTS.findLastIndex((start) => start <= at - NO_DISTANCE),
);
const nearness = (at: number): number => 1 / (1 + (at - NO_DISTANCE - 1) ** 2);
const overKind = (kind: number): number => KIND.reduce((sum, its, at) => (its === kind ? sum + nearness(at) : sum), 0);
/** Each distance's share of its kind's probability. */
export const SPREAD = Float64Array.from(KIND, (kind, at) => nearness(at) / overKind(kind));

/** What is believed before any count: near jumps are likelier, and the next word is likeliest. */
const PRIOR = Array.from({ length: KINDS }, (_, kind) => (kind === TO_NULL ? 0.5 : overKind(kind))).map(
  (weight, _, all) => weight / all.reduce((sum, each) => sum + each),
);

/** The most frequent stems have jumps of their own. The others share class 0. */
const CLASSES = 2048;
/** How many counts `PRIOR` is worth against all words' jumps, and those against one class's. */
const PRIOR_STRENGTH = 10;
const CLASS_SMOOTHING = 60;
/** Rare words have too few counts to outvote jumps as sharp as their own, so those keep up to this much of `PRIOR`. */
const YOUNG_PRIOR_SHARE = 0.35;
const DAMPING = 0.4;
/** Words whose links are in doubt are counted as NULL's. Undiscounted, NULL would grow to take all function words. */
const NULL_DISCOUNT = 0.3;

/** One direction's jumps, by the words around them (after He 2007). Tables have a row of `KINDS` for each class. */
export interface Jumps {
  /** p(kind | the given word that is left). A class has two rows: straight after a link, and after NULL. */
  leaving: Float32Array;
  /** How much the given word that is reached favours each kind. */
  arriving: Float32Array;
  /** How much the generated word favours each kind. */
  generating: Float32Array;
}

export function jumpClasses(stemOccurrences: Float32Array): Uint16Array {
  const classes = sharedArray(Uint16Array, stemOccurrences.length);
  const ranked = Array.from(stemOccurrences.keys()).sort((a, b) => stemOccurrences[b] - stemOccurrences[a]);
  for (const [rank, stem] of ranked.slice(0, CLASSES - 1).entries()) if (stem > 0) classes[stem] = rank + 1;
  return classes;
}

export class JumpCounts {
  private readonly leaving: Float64Array;
  private readonly arriving: Float64Array;
  private readonly generating: Float64Array;

  constructor(
    private readonly givenClasses: Uint16Array,
    private readonly classes: Uint16Array,
  ) {
    const rows = (stems: Uint16Array): number => Math.min(CLASSES, stems.length + 1);
    this.leaving = new Float64Array(2 * KINDS * rows(givenClasses));
    this.arriving = new Float64Array(KINDS * rows(givenClasses));
    this.generating = new Float64Array(KINDS * rows(classes));
  }

  /** Counts one path: for each of `length` generated stems its position among the given ones, or -1 for NULL. */
  add(path: Int32Array, length: number, given: Int32Array, generated: Int32Array, weight: number): void {
    let from = -1;
    let row = 0;
    for (let at = 0; at < length; at++) {
      const to = path[at];
      if (to < 0) {
        this.leaving[row * KINDS + TO_NULL] += weight;
        row |= 1;
        continue;
      }
      const kind = KIND[Math.max(-WINDOW, Math.min(WINDOW, to - from)) + NO_DISTANCE];
      const reached = this.givenClasses[given[to]];
      this.leaving[row * KINDS + kind] += weight;
      this.arriving[reached * KINDS + kind] += weight;
      this.generating[this.classes[generated[at]] * KINDS + kind] += weight;
      from = to;
      row = 2 * reached;
    }
  }

  /** `youth` is the mean of the counted pairs': see `Familiarity`. */
  estimate(youth: number): Jumps {
    const priorShare = YOUNG_PRIOR_SHARE * Math.sqrt(youth);
    const leaving = sharedArray(Float32Array, this.leaving.length);
    for (const afterNull of [0, 1]) {
      const overall = pooled(this.leaving, afterNull, 2, priorShare);
      for (let row = afterNull * KINDS; row < leaving.length; row += 2 * KINDS) {
        leaving.set(smoothed(this.leaving.subarray(row, row + KINDS), overall, CLASS_SMOOTHING), row);
        leaving[row + TO_NULL] *= NULL_DISCOUNT;
      }
    }
    return {
      leaving,
      arriving: preferences(this.arriving),
      generating: preferences(this.generating),
    };
  }
}

function smoothed(counts: Float64Array, prior: readonly number[], strength: number): number[] {
  const total = counts.reduce((sum, count) => sum + count, strength);
  return prior.map((share, kind) => (counts[kind] + strength * share) / total);
}

/** The distribution of kinds over every `step`th row. `PRIOR` makes up at least `priorShare` of it. */
function pooled(counts: Float64Array, firstRow: number, step: number, priorShare: number): number[] {
  const sums = new Float64Array(KINDS);
  for (let row = firstRow * KINDS; row < counts.length; row += step * KINDS) {
    for (let kind = 0; kind < KINDS; kind++) sums[kind] += counts[row + kind];
  }
  const total = sums.reduce((sum, count) => sum + count);
  return smoothed(sums, PRIOR, Math.max(PRIOR_STRENGTH, (total * priorShare) / (1 - priorShare)));
}

/** p(kind | class) / p(kind), damped because the three words at a jump tell much the same. */
function preferences(counts: Float64Array): Float32Array {
  const overall = pooled(counts, 0, 1, 0);
  const ratios = sharedArray(Float32Array, counts.length);
  for (let row = 0; row < counts.length; row += KINDS) {
    const shares = smoothed(counts.subarray(row, row + KINDS), overall, CLASS_SMOOTHING);
    for (let kind = 0; kind < KINDS; kind++) ratios[row + kind] = (shares[kind] / overall[kind]) ** DAMPING;
  }
  return ratios;
}
