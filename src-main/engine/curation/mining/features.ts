import { sum } from '../../base/arrays.ts';
import { wordEvidence, worstEnd } from '../evidence.ts';
import type { Clue, Reading } from '../translation-odds.ts';
import { type Both, both, SOURCE, TARGET, type Wordbook } from '../wordbook.ts';

/** The word overlap filter: the share of each sentence's words that must have a possible translation in the other. */
const LEAST_OVERLAP = 0.25;
/** A word counts as connected by a clue that makes it so many times likelier. */
const CONNECTING = 3;

/** A pair of sentences, aligned word by word. */
interface Aligned {
  evidence: Both<Float32Array>;
  /** For each word, the place of the word that explains it best, or -1. */
  partners: Both<Int32Array>;
  /** Numbers and other placeables without a partner. */
  strays: number;
  /** By `LengthModel`. */
  misfit: number;
}

function longestRun(partners: Int32Array, connected: boolean): number {
  let [longest, run] = [0, 0];
  for (const partner of partners) {
    run = partner >= 0 === connected ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}

function overlap(partners: Int32Array): number {
  return partners.filter((partner) => partner >= 0).length / partners.length;
}

function topFertility(partners: Int32Array): number {
  const fertilities: number[] = [];
  for (const partner of partners) if (partner >= 0) fertilities[partner] = (fertilities[partner] ?? 0) + 1;
  return fertilities.reduce((most, fertility) => Math.max(most, fertility), 0);
}

/** A feature is scaled to vary by about 1. `usual` is its weight until the memory shows a better one. */
interface Feature {
  usual: number;
  of(pair: Aligned): number;
}

function eachSide(usual: number, of: (evidence: Float32Array, partners: Int32Array) => number): Feature[] {
  return both((side) => ({ usual, of: (pair: Aligned) => of(pair.evidence[side], pair.partners[side]) }));
}

/** Those of Munteanu and Marcu (2005), and the alignment's likelihood against chance. */
const FEATURES: readonly Feature[] = [
  { usual: 0, of: () => 1 },
  { usual: -1, of: ({ misfit }) => misfit },
  { usual: -1, of: ({ strays }) => Math.min(strays, 3) },
  { usual: 0, of: ({ partners }) => Math.log((partners[SOURCE].length + partners[TARGET].length) / 40) },
  ...eachSide(2, (evidence) => sum(evidence) / 10),
  ...eachSide(0.5, (evidence) => sum(evidence) / Math.sqrt(evidence.length) / 2),
  ...eachSide(0.5, (evidence) => worstEnd(evidence) / 3),
  ...eachSide(0, (_, partners) => 5 * (overlap(partners) - 0.6)),
  ...eachSide(0, (_, partners) => longestRun(partners, true) / 5 - 1),
  ...eachSide(0, (_, partners) => longestRun(partners, false) / 5 - 1),
  ...eachSide(0, (_, partners) => topFertility(partners) / 2 - 1),
];

export const USUAL_WEIGHTS = Float64Array.from(FEATURES, ({ usual }) => usual);

/** Undefined for a pair that the word overlap filter stops. */
export function featuresOf(
  book: Wordbook,
  readings: Both<Reading>,
  clues: readonly Clue[],
  misfit: number,
): Float32Array | undefined {
  const partners = both((side) => new Int32Array(readings[side].stems.length).fill(-1));
  const strengths = both((side) => new Float32Array(partners[side].length).fill(CONNECTING));
  const connect = (side: number, at: number, partner: number, strength: number): void => {
    if (strength <= strengths[side][at]) return;
    strengths[side][at] = strength;
    partners[side][at] = partner;
  };
  for (const { source, target, forSource, forTarget } of clues) {
    connect(SOURCE, source, target, forSource);
    connect(TARGET, target, source, forTarget);
  }
  if (!partners.every((side) => overlap(side) >= LEAST_OVERLAP)) return undefined;
  const strays = sum(
    both((side) => readings[side].stems.filter((stem, at) => partners[side][at] < 0 && book.isCopied(stem)).length),
  );
  const aligned = { evidence: wordEvidence(...readings, clues), partners, strays, misfit };
  return Float32Array.from(FEATURES, (feature) => feature.of(aligned));
}
