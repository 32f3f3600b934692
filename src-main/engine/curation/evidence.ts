import { sum } from '../base/arrays.ts';
import type { Clue, Reading } from './translation-odds.ts';
import type { Both } from './wordbook.ts';

/** The share of words that may be anywhere in the translation. The rest stay near the diagonal. */
const ROAMING = 0.3;
/** How far from the diagonal a word typically strays: so many words, plus a share of the sentence. */
const STRAY_WORDS = 2;
const STRAY_SHARE = 0.1;

/**
 * The prior probability that the word at `at`, of `length` words, translates the one at `otherAt` of `otherLength`. It
 * is highest on the diagonal, and sums to about 1 over the other sentence.
 */
export function placeWeight(at: number, length: number, otherAt: number, otherLength: number): number {
  const centre = ((at + 0.5) / length) * otherLength;
  const stray = STRAY_WORDS + STRAY_SHARE * otherLength;
  // A bell with the integral x / (1 + |x|), which is cheaper than an exponential and has longer tails.
  const bell = 1 + Math.abs(otherAt + 0.5 - centre) / stray;
  const area = stray * (centre / (stray + centre) + (otherLength - centre) / (stray + otherLength - centre));
  return ROAMING / otherLength + (1 - ROAMING) / (bell * bell * area);
}

/**
 * For each word of either sentence, the log of how much likelier the other sentence is as a translation than as a
 * random one: IBM Model 2 against a unigram model. A word that nothing is known of gives 0.
 */
export function wordEvidence(source: Reading, target: Reading, clues: readonly Clue[]): Both<Float32Array> {
  const [ofSource, ofTarget] = [source, target].map(({ expected }) => expected.map((chance) => 1 - chance));
  for (const clue of clues) {
    ofSource[clue.source] += clue.forSource * placeWeight(clue.source, ofSource.length, clue.target, ofTarget.length);
    ofTarget[clue.target] += clue.forTarget * placeWeight(clue.target, ofTarget.length, clue.source, ofSource.length);
  }
  return [ofSource.map(Math.log), ofTarget.map(Math.log)];
}

/**
 * The lowest total evidence of any run of words that starts or ends the sentence. It shows a part that is not
 * translated.
 */
export function worstEnd(evidence: Float32Array): number {
  let [worst, head] = [0, 0];
  const total = sum(evidence);
  for (const value of evidence) {
    worst = Math.min(worst, total - head, head + value);
    head += value;
  }
  return worst;
}

export function logistic(logOdds: number): number {
  return 1 / (1 + Math.exp(-logOdds));
}
