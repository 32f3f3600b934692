import { sharedArray } from '../../base/arrays.ts';
import type { Counts, Fertilities } from './model.ts';
import { MAX_LENGTH, NULL, type Pair } from './pair.ts';
import { forEachAlignment, type Posterior } from './sample.ts';
import type { Tableau } from './tableau.ts';
import { sum, tally } from './tally.ts';

/** The table holds φ from 0 to 9. Each word past that costs `OVERFLOW`, so that a lopsided pair stays possible. */
export const FERTILITIES = 10;
const OVERFLOW = 1e-3;
/** The fertilities of all words together weigh as much as this many occurrences of one. */
const POOLED_COUNTS = 8;
/** What is assumed before any count: mostly one word, and ever less often more. */
const PRIOR = Array.from({ length: FERTILITIES }, (_, phi) => 0.15 ** Math.abs(phi - 1));
const PRIOR_P1 = 0.05;

/** n(φ | e), for any word and any φ. */
export function fertilityProbability(n: Float32Array, e: number, phi: number): number {
  const row = e > 0 && e * FERTILITIES < n.length ? e * FERTILITIES : 0;
  return phi < FERTILITIES ? n[row + phi] : n[row + FERTILITIES - 1] * OVERFLOW ** (phi - FERTILITIES + 1);
}

/** ln of C(m − φ₀, φ₀) p₀^(m − 2φ₀) p₁^φ₀: the chance that φ₀ of the m words come from the empty cept. */
export function logEmptyCept(p1: number, m: number, phi0: number): number {
  if (2 * phi0 > m) return Number.NEGATIVE_INFINITY;
  let log = (m - 2 * phi0) * Math.log(1 - p1) + phi0 * Math.log(p1);
  for (let k = 1; k <= phi0; k++) log += Math.log((m - 2 * phi0 + k) / k);
  return log;
}

/** The factor by which that chance changes when φ₀ rises by one. */
export function emptyCeptGrowth(p1: number, m: number, phi0: number): number {
  if (2 * (phi0 + 1) > m) return 0;
  return ((m - 2 * phi0) * (m - 2 * phi0 - 1) * p1) / ((m - phi0) * (phi0 + 1) * (1 - p1) ** 2);
}

/**
 * The part of Models 3, 4 and 5 that chooses the words, before any is placed:
 * C(m − φ₀, φ₀) p₀^(m − 2φ₀) p₁^φ₀ × Πᵢ n(φᵢ | eᵢ) × Πⱼ t(fⱼ | e at aⱼ).
 */
export class WordChoice {
  private readonly expected = new Float64Array((MAX_LENGTH + 1) * FERTILITIES);
  private readonly phi = new Uint8Array(MAX_LENGTH + 1);

  constructor(
    private readonly pair: Pair,
    private readonly fertilities: Fertilities,
  ) {}

  logProbability({ a, fertility }: Tableau): number {
    const { l, m, e } = this.pair;
    const { n, p1 } = this.fertilities;
    let log = logEmptyCept(p1, m, fertility[NULL]) + this.pair.logTranslation(a);
    for (let i = 1; i <= l; i++) log += Math.log(fertilityProbability(n, e[i], fertility[i]));
    return log;
  }

  /** The factor by which the fertility terms change when cept `i` goes from `phi` words to one more. */
  growth(i: number, phi: number): number {
    const { m, e } = this.pair;
    const { n, p1 } = this.fertilities;
    if (i === NULL) return emptyCeptGrowth(p1, m, phi);
    return fertilityProbability(n, e[i], phi + 1) / fertilityProbability(n, e[i], phi);
  }

  /** c(φ | e) = Σₐ Pr(a | e, f) Σᵢ δ(φ, φᵢ) δ(e, eᵢ); c(1) = the expected φ₀, and c(0) = m − 2 c(1). */
  count(posterior: Posterior, counts: Counts): void {
    const { l, m, e, width } = this.pair;
    this.expected.fill(0, 0, width * FERTILITIES);
    if (posterior.sample) this.expectFromSample(posterior);
    else this.expectFromLinks(posterior.links);
    for (let i = 1; i <= l; i++) {
      for (let phi = 0; phi < FERTILITIES; phi++) {
        tally(counts.n, e[i] * FERTILITIES + phi, this.expected[i * FERTILITIES + phi]);
      }
    }
    let phi0 = 0;
    for (let j = 1; j <= m; j++) phi0 += posterior.links[j * width + NULL];
    tally(counts.p, 0, Math.max(0, m - 2 * phi0));
    tally(counts.p, 1, phi0);
  }

  private expectFromSample(posterior: Posterior): void {
    const { phi, expected } = this;
    const { l, m } = this.pair;
    forEachAlignment(posterior, (a, weight) => {
      for (let i = 0; i <= l; i++) phi[i] = 0;
      for (let j = 1; j <= m; j++) phi[a[j]]++;
      for (let i = 1; i <= l; i++) expected[i * FERTILITIES + Math.min(phi[i], FERTILITIES - 1)] += weight;
    });
  }

  /**
   * With independent links, Pr(φᵢ = φ) is the coefficient of xᵠ in Πⱼ (1 − pᵢⱼ + pᵢⱼ x). This is the paper's exact
   * transfer from Model 2, and an approximation after the HMM.
   */
  private expectFromLinks(links: Float64Array): void {
    const { expected } = this;
    const { l, m, width } = this.pair;
    for (let i = 1, row = FERTILITIES; i <= l; i++, row += FERTILITIES) {
      expected[row] = 1;
      for (let j = 1; j <= m; j++) {
        const p = links[j * width + i];
        if (p < 1e-9) continue;
        for (let at = row + FERTILITIES - 1; at > row; at--)
          expected[at] = expected[at] * (1 - p) + expected[at - 1] * p;
        expected[row] *= 1 - p;
      }
    }
  }
}

/** Relative frequencies for each word, backed off to those of all words. */
export function estimateFertilities(counts: Pick<Counts, 'n' | 'p'>): Fertilities {
  const pooled = [...PRIOR];
  for (let index = FERTILITIES; index < counts.n.length; index++) pooled[index % FERTILITIES] += counts.n[index];
  const perCount = POOLED_COUNTS / sum(pooled);
  const n = sharedArray(Float32Array, counts.n.length);
  for (let row = 0; row < n.length; row += FERTILITIES) {
    const total = sum(counts.n, row, row + FERTILITIES) + POOLED_COUNTS;
    for (let phi = 0; phi < FERTILITIES; phi++) n[row + phi] = (counts.n[row + phi] + perCount * pooled[phi]) / total;
  }
  return { n, p1: (counts.p[1] + PRIOR_P1) / (counts.p[0] + counts.p[1] + 1) };
}
