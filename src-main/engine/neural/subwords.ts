import { Heap } from '../base/heap.ts';
import { mix } from '../base/random.ts';
import { Vocabulary } from '../corpus/vocabulary.ts';
import { kindOf } from '../text/tokens.ts';

/** The ids after `STOP` that are shared by all characters too rare to have their own. */
const SHARED_IDS = 31;
/** Marks a subword that starts its word. */
const START = ' ';
/** In characters. */
const LONGEST_SUBWORD = 24;
/** A word has at most this many subwords. Those in its middle give way, since the ending matters to grammar. */
const MOST_SUBWORDS = 8;
/** A subword must occur this often. */
const LEAST_COUNT = 5;
/** Subwords are learned from this many of the commonest words. */
const MOST_WORDS = 40_000;

export function hashOf(text: string, seed = 0): number {
  let hash = seed;
  for (let at = 0; at < text.length; at++) hash = mix(hash + text.charCodeAt(at) + 1);
  return hash;
}

/** The first and the further characters of a word. A mark, or a placeable's class, is all one. */
function lettersOf(key: string): string[] {
  const [first = '', ...rest] = kindOf(key) === 'word' ? key : [key];
  return [START + first, ...rest];
}

/**
 * Cuts token keys into subwords, taking the longest known one each time. It knows them by their hashes alone, so that what
 * is stored holds no text.
 */
export class Subwords {
  private readonly ids = new Map<number, number>();
  /** How many ids there are, rounded up to a multiple of 8. */
  readonly size: number;

  constructor(hashes: Int32Array) {
    for (const [at, hash] of hashes.entries()) this.ids.set(hash, 1 + SHARED_IDS + at);
    this.size = Math.ceil((1 + SHARED_IDS + hashes.length) / 8) * 8;
  }

  of(key: string): number[] {
    const letters = lettersOf(key);
    const found: number[] = [];
    for (let start = 0; start < letters.length; ) {
      let [id, length] = [1 + ((hashOf(letters[start]) >>> 0) % SHARED_IDS), 1];
      for (let end = start, hash = 0; end < Math.min(letters.length, start + LONGEST_SUBWORD); end++) {
        hash = hashOf(letters[end], hash);
        const known = this.ids.get(hash);
        if (known !== undefined) [id, length] = [known, end + 1 - start];
      }
      found.push(id);
      start += length;
    }
    if (found.length > MOST_SUBWORDS) found.splice(MOST_SUBWORDS - 2, found.length - MOST_SUBWORDS);
    return found;
  }
}

/** The hashes of the subwords for at most `size` ids, by byte-pair encoding (Sennrich et al. 2016) of counted token keys. */
export function learnSubwords(counts: ReadonlyMap<string, number>, size: number): Int32Array {
  const words = [...counts]
    .sort((a, b) => b[1] - a[1])
    .slice(0, MOST_WORDS)
    .map(([key, count]) => ({ parts: lettersOf(key), count }));
  const room = size - 1 - SHARED_IDS;
  const letters = new Map<string, number>();
  for (const { parts, count } of words) for (const part of parts) letters.set(part, (letters.get(part) ?? 0) + count);
  const common = [...letters].filter(([, count]) => count >= LEAST_COUNT).sort((a, b) => b[1] - a[1]);
  const subwords = new Set(common.slice(0, Math.floor(room * 0.75)).map(([letter]) => letter));

  // A pair goes by its joined text. The queue may hold it with counts that are out of date.
  type Word = (typeof words)[number];
  const texts = new Vocabulary([]);
  const pairs: { count: number; words: Set<Word> }[] = [];
  const queue = new Heap();
  const changed = new Set<number>();
  const tally = (word: Word, sign: 1 | -1): void => {
    for (let at = 1; at < word.parts.length; at++) {
      const id = texts.add(word.parts[at - 1] + word.parts[at]);
      pairs[id] ??= { count: 0, words: new Set() };
      pairs[id].count += sign * word.count;
      if (sign > 0) pairs[id].words.add(word);
      changed.add(id);
    }
  };
  for (const word of words) tally(word, 1);
  while (subwords.size < room) {
    for (const id of changed) if (pairs[id].count >= LEAST_COUNT) queue.push(id, pairs[id].count);
    changed.clear();
    if (queue.size === 0) break;
    const [count, best] = [queue.topPriority, queue.pop()];
    const [pair, text] = [pairs[best], texts.words[best]];
    if (pair.count !== count) continue;
    subwords.add(text);
    for (const word of [...pair.words]) {
      const { parts } = word;
      tally(word, -1);
      for (let at = 1; at < parts.length; at++) if (parts[at - 1] + parts[at] === text) parts.splice(at - 1, 2, text);
      tally(word, 1);
    }
  }
  return Int32Array.from(subwords, (text) => hashOf(text));
}
