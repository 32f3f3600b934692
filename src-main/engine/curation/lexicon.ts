import type { Link } from '../../../src-shared/suggestion.ts';
import { Aligner, trainAligner } from '../alignment/aligner.ts';
import { linksAt } from '../alignment/bitext.ts';
import { withRoom } from '../base/arrays.ts';
import { PairCounts } from '../base/pair-counts.ts';
import type { Runner } from '../base/runner.ts';
import { packSentences } from '../corpus/sentences.ts';
import { type Both, both, SIDES, SOURCE, TARGET, type Wordbook, type Words } from './wordbook.ts';

const KEY_BASE = 2 ** 26;
/** A memory of up to this many examples is taken whole. */
const FEW = 5000;
/** Past this many words on both sides, an example is taken only for a word that no other has shown. */
const ENOUGH_WORDS = 2_000_000;

/** What one pair of sentences teaches. Each of its stems and links is there once, however often it occurs. */
export interface Lesson {
  stems: Both<Set<number>>;
  /** Keys of `linkKey`. */
  links: Set<number>;
}

export function linkKey(source: number, target: number): number {
  return source * KEY_BASE + target;
}

export function linkedStems(key: number): Both<number> {
  return [Math.floor(key / KEY_BASE), key % KEY_BASE];
}

export function lessonOf(book: Wordbook, pair: Both<Words>, links: readonly Link[]): Lesson {
  const stems = both((side) => book.stemsOf(side, pair[side]));
  return {
    stems: both((side) => new Set(stems[side])),
    links: new Set(links.map(([source, target]) => linkKey(stems[SOURCE][source], stems[TARGET][target]))),
  };
}

/** In how many pairs of sentences each stem occurs, and each two stems are linked. */
export class Lexicon {
  readonly links = new PairCounts();
  /** By stem. The arrays may be shorter than the wordbook. */
  readonly occurrences: Both<Int32Array> = both(() => new Int32Array(0));

  /** A `weight` of -1 takes a lesson back. */
  learn({ stems, links }: Lesson, weight = 1): void {
    for (const side of SIDES) {
      for (const stem of stems[side]) {
        this.occurrences[side] = withRoom(this.occurrences[side], stem + 1);
        this.occurrences[side][stem] += weight;
      }
    }
    for (const key of links) this.links.add(...linkedStems(key), weight);
  }
}

export interface WordLinks {
  /** The links of one of the pairs that were trained on. */
  of(pair: number): Link[];
  /** The links of any other pair. */
  align(pair: Both<Words>): Link[];
}

/** Trains the default word aligner, which is the only model that the audit, pairing and mining need. */
export async function linkWords(book: Wordbook, pairs: readonly Both<Words>[], runner: Runner): Promise<WordLinks> {
  const [source, target] = both((side) => packSentences(pairs.map((pair) => pair[side])));
  const bitext = { source, target, sourceWords: book.words[SOURCE].words, targetWords: book.words[TARGET].words };
  const { model, alignments } = await trainAligner(
    bitext,
    {},
    { ...runner, report: ({ stage, done, total }) => runner.report({ stage, done, total }) },
  );
  let aligner: Aligner | undefined;
  return {
    of: (pair) => linksAt(alignments, pair),
    align(pair) {
      aligner ??= new Aligner(model);
      return aligner.align(...both((side) => Array.from(pair[side], (word) => book.words[side].words[word])));
    },
  };
}

export interface ReadPair {
  words: Both<Words>;
  /** In characters. */
  lengths: Both<number>;
}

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
