import { type Both, both, SOURCE, type Wordbook, type Words } from './wordbook.ts';

export interface ReadPair {
  words: Both<Words>;
  /** In characters. */
  lengths: Both<number>;
}

/** A memory of up to this many examples is taken whole. */
const FEW = 5000;
/** Past this many words on both sides, an example is taken only for a word that no other has shown. */
const ENOUGH_WORDS = 2_000_000;

/**
 * The examples that a lexicon for `text` needs: for each of its stems, the first `quota` that hold it. So the cost of
 * training follows the text, and not the memory.
 */
export function relevantPairs(
  book: Wordbook,
  text: Iterable<Words>,
  examples: Iterable<Both<string>>,
  quota: number,
): ReadPair[] {
  const shown = new Map<number, number>();
  for (const words of text)
    for (const stem of book.stemsOf(SOURCE, words)) if (!book.isCopied(stem)) shown.set(stem, 0);
  const pairs: ReadPair[] = [];
  let size = 0;
  for (const texts of examples) {
    const source = book.read(SOURCE, texts[SOURCE]);
    const stems = book.stemsOf(SOURCE, source);
    const wanted = size < ENOUGH_WORDS ? quota : 1;
    if (pairs.length >= FEW && !stems.some((stem) => (shown.get(stem) ?? wanted) < wanted)) continue;
    for (const stem of new Set(stems)) if (shown.has(stem)) shown.set(stem, (shown.get(stem) ?? 0) + 1);
    const words = both((side) => (side === SOURCE ? source : book.read(side, texts[side])));
    pairs.push({ words, lengths: both((side) => texts[side].length) });
    size += words[0].length + words[1].length;
  }
  return pairs;
}
