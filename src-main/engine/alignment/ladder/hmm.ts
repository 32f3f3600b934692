import { displacementIndex, estimateDisplacements, SPAN } from './displacements.ts';
import type { Counts, Model, ModelParameters } from './model.ts';
import { MAX_CELLS, MAX_LENGTH, NULL, type Pair } from './pair.ts';
import type { Posterior } from './sample.ts';
import { sum, tally } from './tally.ts';

/** The probability that the next word comes from the empty cept. */
const P_NULL = 0.25;
/** The share of a jump's probability that is spread evenly over the sentence. */
const UNIFORM = 0.3;
/** Paths through a state with less of the forward probability than this are not followed. */
const NEGLIGIBLE = 1e-6;
/** A word is not linked where its t is less than this part of its best. No jump could make up for that. */
const HOPELESS = 1e-4;

/**
 * The HMM of Vogel, Ney and Tillmann (1996), with the empty word of Och and Ney (2003):
 * Pr(f, a | e) = ε Πⱼ p(aⱼ | k, l) t(fⱼ | e at aⱼ), where k is the last position other than NULL that was linked (0 at
 * first), and p(i | k, l) is in proportion to a weight for the jump i − k.
 *
 * What follows depends on k alone, so the state at k and the NULL state that remembers k share a cell of the trellis.
 */
export class Hmm implements Model {
  private readonly jump: Float32Array;
  /** p(i | k, l) at `k * width + i`. */
  private readonly transition = new Float64Array(MAX_CELLS);
  /** In row j, the positions other than NULL that fⱼ may link to, and then 0. */
  private readonly candidates = new Uint8Array(MAX_CELLS);
  private readonly forward = new Float64Array(MAX_CELLS);
  private readonly scales = new Float64Array(MAX_LENGTH + 1);
  private readonly links = new Float64Array(MAX_CELLS);
  private readonly jumps = new Float64Array(SPAN);
  private readonly cameFrom = new Int8Array(MAX_CELLS);
  private readonly backward = new Float64Array(MAX_LENGTH + 1);
  private readonly onward = new Float64Array(MAX_LENGTH + 1);

  constructor(
    private readonly pair: Pair,
    parameters: ModelParameters,
  ) {
    this.jump = parameters.jump;
  }

  logProbability(a: Uint8Array): number {
    const { m, width } = this.pair;
    this.fillTransitions();
    let log = this.pair.logTranslation(a);
    for (let j = 1, k = 0; j <= m; k = a[j++] || k) log += Math.log(this.transition[k * width + a[j]]);
    return log;
  }

  viterbi(): Uint8Array {
    const { transition, candidates, cameFrom, forward: best } = this;
    const { l, m, width, t } = this.pair;
    const BY_NULL = -1;
    this.fillTransitions();
    this.listCandidates();
    best.fill(0, 0, (m + 1) * width)[0] = 1;
    let last = 0;
    for (let j = 1, row = width; j <= m; j++, row += width) {
      for (let k = 0; k <= l; k++) {
        const before = best[row - width + k];
        // Any jump from the best state, which is scaled to 1, beats every jump from a state this weak.
        if (before < UNIFORM / l) continue;
        for (let at = row, i = candidates[at]; i !== 0; i = candidates[++at]) {
          const score = before * transition[k * width + i] * t[row + i];
          if (score <= best[row + i]) continue;
          best[row + i] = score;
          cameFrom[row + i] = k;
        }
      }
      let top = 0;
      for (let k = 0; k <= l; k++) {
        const stay = best[row - width + k] * P_NULL * t[row + NULL];
        if (stay >= best[row + k]) {
          best[row + k] = stay;
          cameFrom[row + k] = BY_NULL;
        }
        if (best[row + k] <= top) continue;
        top = best[row + k];
        last = k;
      }
      for (let k = 0; k <= l; k++) best[row + k] /= top;
    }
    const a = new Uint8Array(m + 1);
    for (let j = m, k = last; j >= 1; j--) {
      if (cameFrom[j * width + k] === BY_NULL) continue;
      a[j] = k;
      k = cameFrom[j * width + k];
    }
    return a;
  }

  posterior(): Posterior {
    this.fillTransitions();
    this.listCandidates();
    const logProbability = this.forwardPass();
    this.backwardPass();
    return { logProbability, links: this.links, jumps: this.jumps, best: () => this.viterbi() };
  }

  /** Counts the expected jumps or, from a model that knows none, those of its best alignment. */
  count({ jumps, best }: Posterior, counts: Counts): void {
    const { l, m } = this.pair;
    if (jumps) {
      for (let index = MAX_LENGTH - l; index <= MAX_LENGTH + l; index++) tally(counts.jump, index, jumps[index]);
      return;
    }
    const a = best();
    for (let j = 1, k = 0; j <= m; k = a[j++] || k) {
      if (a[j] !== NULL) tally(counts.jump, displacementIndex(0, a[j] - k), 1);
    }
  }

  estimate(counts: Counts): Partial<ModelParameters> {
    return { jump: estimateDisplacements(counts.jump) };
  }

  private fillTransitions(): void {
    const { jump, transition } = this;
    const { l, width } = this.pair;
    const even = ((1 - P_NULL) * UNIFORM) / l;
    for (let k = 0; k <= l; k++) {
      const origin = displacementIndex(0, -k);
      const scale = ((1 - P_NULL) * (1 - UNIFORM)) / sum(jump, origin + 1, origin + l + 1);
      transition[k * width + NULL] = P_NULL;
      for (let i = 1; i <= l; i++) transition[k * width + i] = scale * jump[origin + i] + even;
    }
  }

  private listCandidates(): void {
    const { candidates } = this;
    const { l, m, width, t } = this.pair;
    for (let j = 1, row = width; j <= m; j++, row += width) {
      let best = 0;
      for (let i = 0; i <= l; i++) if (t[row + i] > best) best = t[row + i];
      let end = row;
      for (let i = 1; i <= l; i++) if (t[row + i] >= HOPELESS * best) candidates[end++] = i;
      candidates[end] = 0;
    }
  }

  /** Fills `forward`, each row scaled to sum to 1, and `links` with the part of it that fⱼ's real links make up. */
  private forwardPass(): number {
    const { transition, candidates, forward, links, scales, onward: reach } = this;
    const { l, m, width, t } = this.pair;
    forward.fill(0, 0, width)[0] = 1;
    let logProbability = 0;
    for (let j = 1, row = width; j <= m; j++, row += width) {
      reach.fill(0, 0, width);
      for (let k = 0; k <= l; k++) {
        const before = forward[row - width + k];
        if (before < NEGLIGIBLE) continue;
        for (let at = row, i = candidates[at]; i !== 0; i = candidates[++at]) {
          reach[i] += before * transition[k * width + i];
        }
      }
      const empty = P_NULL * t[row + NULL];
      let total = empty;
      for (let i = 1; i <= l; i++) total += reach[i] * t[row + i];
      for (let i = 0; i <= l; i++) {
        links[row + i] = (reach[i] * t[row + i]) / total;
        forward[row + i] = links[row + i] + (forward[row - width + i] * empty) / total;
      }
      scales[j] = total;
      logProbability += Math.log(total);
    }
    return logProbability;
  }

  /** Turns `links` into posteriors, and sums the expected `jumps`. */
  private backwardPass(): void {
    const { transition, candidates, forward, links, scales, jumps, backward, onward } = this;
    const { l, m, width, t } = this.pair;
    backward.fill(1, 0, width);
    jumps.fill(0);
    for (let j = m, row = m * width; j >= 1; j--, row -= width) {
      for (let i = 1; i <= l; i++) {
        links[row + i] *= backward[i];
        onward[i] = (t[row + i] * backward[i]) / scales[j];
      }
      const empty = (P_NULL * t[row + NULL]) / scales[j];
      for (let k = 0; k <= l; k++) {
        const before = forward[row - width + k];
        let after = empty * backward[k];
        links[row + NULL] += before * after;
        if (before >= NEGLIGIBLE) {
          for (let at = row, i = candidates[at]; i !== 0; i = candidates[++at]) {
            const step = transition[k * width + i] * onward[i];
            after += step;
            jumps[MAX_LENGTH + i - k] += before * step;
          }
        }
        backward[k] = after;
      }
    }
  }
}
