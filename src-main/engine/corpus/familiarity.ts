/**
 * The words of one sentence make up all of a text of a few sentences. Their share falls as the text grows, to about a
 * fifth. It has halved once they have so many occurrences.
 */
const [LEAST_SHARE, HALVED_AT] = [1 / 5, 100];
/** The size of text, in tokens, at which maturity is one half. */
const HALF_MATURE = 500;
/** The maturity, reached at about 25,000 tokens, from which no allowance is made for few examples. */
const GROWN = 0.98;
/** The sizes of text between which `scarcity` falls from 1 to 0. */
const [FEW_CONTEXTS, MOST_CONTEXTS] = [50_000, 400_000];

/**
 * How much the examples know of the words at hand, such as those of one sentence. Rare words have no statistics,
 * however large the memory is around them, so single examples must decide. Every method that depends on that asks here.
 */
export class Familiarity {
  /** How large a memory is, in tokens, that knows an ordinary sentence as well as these words are known. */
  readonly tokens: number;
  /** From 0 for words that no example has towards 1 for common ones. */
  readonly maturity: number;
  /** From 1 for words that no example has down to exactly 0 for common ones. */
  readonly youth: number;
  /**
   * From 1 down to exactly 0, once the examples show the words in most contexts. Those are better evidence than what words
   * of the same category do.
   */
  readonly scarcity: number;
  /** Whether only a handful of examples have any of the words. */
  readonly isScant: boolean;

  /** `occurrences` is the sum over the different words. Punctuation marks tell nothing, and do not count. */
  constructor(occurrences: number) {
    this.tokens = occurrences / Math.max(LEAST_SHARE, HALVED_AT / (HALVED_AT + occurrences));
    this.maturity = this.tokens / (this.tokens + HALF_MATURE);
    this.youth = Math.max(0, 1 - this.maturity / GROWN);
    this.scarcity = Math.min(Math.max((MOST_CONTEXTS - this.tokens) / (MOST_CONTEXTS - FEW_CONTEXTS), 0), 1);
    this.isScant = this.youth > 0.5;
  }
}
