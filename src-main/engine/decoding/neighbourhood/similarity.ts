import { withRoom } from '../../base/arrays.ts';
import { END } from '../../corpus/sentences.ts';
import type { Models } from '../../models/models.ts';

/** The part of a similarity that comes from shared words; the rest comes from shared pairs of neighbours. */
const WORD_SHARE = 0.6;

/** Tables as large as the memory, which pass from one input to the next because clearing them beats making them anew. */
const lent = {
  owner: undefined as Similarity | undefined,
  /** For each word id, one more than its first position in the owner's input, or 0. */
  firstPlaces: new Int32Array(0) as Int32Array,
  /** For each example, one more than its similarity, or 0 if that has not been measured. */
  known: new Float32Array(0) as Float32Array,
  words: new Int32Array(0) as Int32Array,
  measured: [] as number[],
};

/**
 * How like the input an example's source is, from 0 to 1: Dice's coefficient over words, the rarer counting for more,
 * blended with that over pairs of neighbours. Unlike the match score, it does not mind a clause that has moved.
 * It is scaled by the example's soundness, so a doubtful example is never a near one.
 */
export class Similarity {
  /** The next position of the same word, or -1. */
  private readonly repeats: Int32Array;
  /** The example that last matched each position. */
  private readonly claimed: Int32Array;
  private readonly weight: number;

  constructor(
    private readonly models: Models,
    private readonly words: Int32Array,
  ) {
    this.repeats = words.map((word, at) => words.indexOf(word, at + 1));
    this.claimed = words.map(() => -1);
    this.weight = words.reduce((sum, word) => sum + models.sourceWords.rarityOf(word), 0);
  }

  of(example: number): number {
    if (lent.owner !== this) this.borrowTables();
    if (lent.known[example] === 0) {
      lent.known[example] = 1 + this.measure(example) * this.models.soundness.weightOf(example);
      lent.measured.push(example);
    }
    return lent.known[example] - 1;
  }

  private measure(example: number): number {
    const { repeats, claimed, models, words: input } = this;
    const { source } = models.base;
    const { sourceWords } = models;
    const { firstPlaces } = lent;
    let weight = 0;
    let shared = 0;
    let pairs = 0;
    let last = -1;
    for (let at = source.starts[example]; source.words[at] !== END; at++) {
      const word = source.words[at];
      const rarity = sourceWords.rarityOf(word);
      weight += rarity;
      let place = last + 1;
      if (place < input.length && input[place] === word && claimed[place] !== example) pairs++;
      else for (place = firstPlaces[word] - 1; place >= 0 && claimed[place] === example; ) place = repeats[place];
      last = place >= 0 ? place : input.length;
      if (place < 0) continue;
      claimed[place] = example;
      shared += rarity;
    }
    if (last === input.length - 1) pairs++;
    const words = (2 * shared) / (weight + this.weight);
    return WORD_SHARE * words + ((1 - WORD_SHARE) * 2 * pairs) / (input.length + source.lengthOf(example) + 2);
  }

  private borrowTables(): void {
    const { words, models } = this;
    for (const word of lent.words) if (word >= 0) lent.firstPlaces[word] = 0;
    for (const example of lent.measured) lent.known[example] = 0;
    const firstPlaces = withRoom(lent.firstPlaces, models.base.source.vocabulary.size);
    for (let at = words.length - 1; at >= 0; at--) if (words[at] >= 0) firstPlaces[words[at]] = at + 1;
    Object.assign(lent, {
      owner: this,
      words,
      firstPlaces,
      known: withRoom(lent.known, models.base.count),
      measured: [],
    });
    this.claimed.fill(-1);
  }
}
