// A segment may have 50,000 characters, and each may be a token. The engines take milliseconds for a token, so a long
// segment gets a rougher search, and even that only so much work.

import { plainSegment, type Segment } from '../../../src-shared/segment.ts';
import { phraseDecoder, type System } from '../methods/phrase-based/decoder.ts';
import { addFallbacks, addTerms } from '../methods/phrase-based/fallback-options.ts';
import { addPhrases } from '../methods/phrase-based/options.ts';
import { type TokenKind, tokenise } from '../text/tokens.ts';
import { type DecoderName, SYSTEMS } from './systems.ts';

/** The most tokens of a segment that an engine translates in its own way. 600 are about 500 words. */
export function longestInFull(engine: DecoderName): number {
  return engine === 'channel' ? 300 : 600;
}

/** The work that the rough search may do, in words. 50,000 characters of prose need less. */
export const ALLOWANCE = 13_000;
/** What a token costs in words: marks have many translations, and each number is looked up in the examples. */
const COSTS: Partial<Record<TokenKind, number>> = { word: 1, punctuation: 2, number: 5 };
const OTHER_COST = 3;
/** What it costs to start a search. A segment with markup may need thousands. */
const START_COST = 10;

const ROUGH: System = {
  ...SYSTEMS.smt,
  sources: [
    (pool) => addPhrases(pool, { mostFrequent: 2, leastShare: 0.1, mostSimilar: 0, kept: 2 }),
    addTerms,
    addFallbacks,
  ],
  limits: { pops: 6, beam: 4, distortion: 2 },
};

export const ROUGH_DECODER = phraseDecoder(ROUGH);

const IS_ROUGH = 'The segment is too long for a full search, so this translation is rough. Split it for a better one.';
const IS_CUT = 'The segment is too long to translate to its end, which is left as it is.';

export function isLong(source: Segment, engine: DecoderName): boolean {
  const longest = longestInFull(engine);
  if (source.text.length + source.tags.length <= longest) return false;
  // The start mostly tells, and is quicker to read than the whole.
  const start = plainSegment(source.text.slice(0, 10 * longest));
  return tokenise(start).length > 2 * longest || tokenise(source).length > longest;
}

/** The work that is left for one long segment, which all its blocks and forms share. */
export class Allowance {
  private left = ALLOWANCE;
  private readonly told = new Set<string>();

  /** What the user must know of the translation so far. */
  get warnings(): string[] {
    return [...this.told];
  }

  /** How many of the first tokens of a block or form may be translated. */
  take(source: Segment): number {
    const tokens = tokenise(source);
    let granted = 0;
    for (this.left -= START_COST; granted < tokens.length && this.left > 0; granted++)
      this.left -= COSTS[tokens[granted].kind] ?? OTHER_COST;
    this.told.add(IS_ROUGH);
    if (granted < tokens.length) this.told.add(IS_CUT);
    return granted;
  }
}
