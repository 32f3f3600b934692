import { END } from '../corpus/sentences.ts';
import type { Input } from '../smt/input.ts';

/** The part of a similarity that comes from shared words; the rest comes from shared pairs of neighbours. */
const WORD_SHARE = 0.6;

/** For each word id, one more than its first position in `placed`, or 0. Kept from input to input for its size. */
let firstPlaces = new Int32Array(0);
let placed: Int32Array = new Int32Array(0);

/**
 * How like the input an example's source is, from 0 to 1: Dice's coefficient over words, the rarer counting for more,
 * blended with that over pairs of neighbours. Unlike the match score, it does not mind a clause that has moved.
 */
export class Similarity {
  private readonly known = new Map<number, number>();
  /** The next position of the same word, or -1. */
  private readonly repeats: Int32Array;
  /** The example that last matched each position. */
  private readonly claimed: Int32Array;
  private readonly weight: number;

  constructor(private readonly input: Input) {
    const { words, models } = input;
    this.repeats = words.map((word, at) => words.indexOf(word, at + 1));
    this.claimed = words.map(() => -1);
    this.weight = words.reduce((sum, word) => sum + models.rarityOf(word), 0);
  }

  of(example: number): number {
    let similarity = this.known.get(example);
    if (similarity === undefined) {
      similarity = this.measure(example);
      this.known.set(example, similarity);
    }
    return similarity;
  }

  private measure(example: number): number {
    const { repeats, claimed, input } = this;
    const { source } = input.models.base;
    if (placed !== input.words) this.placeWords();
    let weight = 0;
    let shared = 0;
    let pairs = 0;
    let last = -1;
    for (let at = source.starts[example]; source.words[at] !== END; at++) {
      const word = source.words[at];
      const rarity = input.models.rarityOf(word);
      weight += rarity;
      let place = last + 1;
      if (place < input.length && input.words[place] === word && claimed[place] !== example) pairs++;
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

  private placeWords(): void {
    const { words, models } = this.input;
    const { size } = models.base.source.vocabulary;
    if (firstPlaces.length < size) firstPlaces = new Int32Array(size + 1024);
    for (const word of placed) if (word >= 0) firstPlaces[word] = 0;
    for (let at = words.length - 1; at >= 0; at--) if (words[at] >= 0) firstPlaces[words[at]] = at + 1;
    placed = words;
  }
}
