import type { Decoder, Derivation } from '../../decoding/decoder.ts';
import type { Feature } from '../../decoding/feature.ts';
import type { Input } from '../../decoding/input.ts';
import { neighboursOf } from '../../decoding/neighbours.ts';
import { OptionPool } from '../../decoding/option-pool.ts';
import { piecesOf } from '../../decoding/provenance.ts';
import { Scoring, type Weights } from '../../decoding/scoring.ts';
import type { Path } from '../../decoding/search/n-best.ts';
import type { SearchLimits } from '../../decoding/search/search.ts';
import type { TermHit } from '../../text/terms.ts';

const QUICK_POPS = 80;
/** On the `multi30k` dev set, the neural scorer found little more in a search that was wider still. */
const WIDE = { pops: 200, beam: 12, width: 24 };

/** What makes one engine of the phrase-based search: where its options come from, and which features judge them. */
export interface System {
  usesExamples: boolean;
  /** Run in order, so that the later ones can fill their holes with what the earlier ones offered. */
  sources: readonly ((pool: OptionPool) => void)[];
  features: readonly Feature[];
  mendsSeams: boolean;
  limits: SearchLimits;
  defaultWeights: Weights;
}

/** The pool that a system last filled for an input. */
interface Filled {
  weights: Weights;
  pool: OptionPool;
}

/** All the options that a system has for an input. The same arguments get the same pool, so its table must be left as it is. */
export function poolOf(system: System, input: Input, weights: Weights, terms: readonly TermHit[]): OptionPool {
  const last = input.kept.get(system) as Filled | undefined;
  if (last?.weights === weights && last.pool.terms === terms) return last.pool;
  const pool = new OptionPool(input, new Scoring(input, system.features, weights), terms, system.mendsSeams);
  for (const addOptions of system.sources) addOptions(pool);
  input.kept.set(system, { weights, pool } satisfies Filled);
  return pool;
}

/** `narrow` may give the search another pool than the system's own. */
export function phraseDecoder(system: System, narrow = (pool: OptionPool): OptionPool => pool): Decoder {
  const { usesExamples, features, limits, defaultWeights } = system;
  return {
    featureNames: features.flatMap(({ names }) => names),
    defaultWeights,
    usesExamples,
    decode(input, { weights, count, terms, quick, wide }) {
      const pool = narrow(poolOf(system, input, weights, terms));
      const pops = quick ? Math.min(limits.pops, QUICK_POPS) : limits.pops;
      const derivationOf = (path: Path): Derivation => ({
        words: path.options.flatMap(({ words }) => words),
        score: path.score,
        values: () => pool.scoring.valuesOf(path.options),
        pieces: () => piecesOf(path.options, input),
        neighbours: (most) => neighboursOf(path, pool, most).map(derivationOf),
      });
      return pool.search.sentence({ ...limits, pops, ...(wide && WIDE) }, count).map(derivationOf);
    },
  };
}
