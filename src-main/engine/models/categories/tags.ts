import type { Bitext } from '../../alignment/bitext.ts';
import { sharedArray } from '../../base/arrays.ts';
import { countsOf } from '../../base/grouping.ts';
import { PairCounts, type PairCountsData } from '../../base/pair-counts.ts';
import { END } from '../../corpus/sentences.ts';

/** Tag 0 is `END`, this is the tag of a rare word of which nothing is known, and the categories' tags follow. */
const RARE = 1;
const FIRST_CATEGORY = 2;
/** A target word that is seldom in a category gets a tag to itself if it is seen this often. */
const LEAST_COUNT = 4;
/** A source word gets a tag to itself if it makes up this share of the text. */
const LEAST_SOURCE_SHARE = 0.001;
const LONGEST_ENDING = 3;

/** A member with one source word. */
export interface WordMember {
  source: number[];
  target: number[];
  category: number;
  count: number;
}

/** Every word has a tag, under which its habits are counted: its category, a tag to itself, or `RARE`. */
export interface TagData {
  /** The tag of a target word as the translation of a source word. */
  pairs: PairCountsData;
  /** By word id. For a target word, the tag where the source word does not settle it. */
  source: Int32Array;
  target: Int32Array;
  /** More than every tag. */
  size: number;
}

export function tagWords(bitext: Bitext, members: readonly WordMember[]): TagData {
  const pairs = new PairCounts();
  const source = sharedArray(Int32Array, bitext.sourceWords.length);
  const target = sharedArray(Int32Array, bitext.targetWords.length);
  const targetCounts = countsOf(bitext.target.words, target.length);
  let size = FIRST_CATEGORY;
  for (const member of members.toSorted((a, b) => b.count - a.count)) {
    const tag = FIRST_CATEGORY + member.category;
    const [word] = member.target;
    size = Math.max(size, tag + 1);
    source[member.source[0]] ||= tag;
    if (member.target.length > 1) continue;
    pairs.add(member.source[0], word, tag);
    if (member.count * LEAST_COUNT >= targetCounts[word]) target[word] ||= tag;
  }
  const guess = guesserFor(bitext.targetWords, target);
  for (let word = END + 1; word < target.length; word++)
    target[word] ||= targetCounts[word] >= LEAST_COUNT ? size++ : guess(bitext.targetWords[word]);
  const sourceCounts = countsOf(bitext.source.words, source.length);
  for (let word = END + 1; word < source.length; word++)
    source[word] =
      sourceCounts[word] >= LEAST_SOURCE_SHARE * bitext.source.words.length ? size++ : source[word] || RARE;
  return { pairs: pairs.freeze(), source, target, size };
}

/** Guesses a rare word's category: the commonest among the members that end like it. */
function guesserFor(words: readonly string[], tags: Int32Array): (word: string) => number {
  const endingsOf = (word: string): string[] =>
    Array.from({ length: LONGEST_ENDING }, (_, less) => word.slice(less - LONGEST_ENDING));
  const votes = new Map<string, number>();
  const winners = new Map<string, { tag: number; count: number }>();
  tags.forEach((tag, word) => {
    for (const ending of tag === 0 ? [] : new Set(endingsOf(words[word]))) {
      const count = (votes.get(`${tag} ${ending}`) ?? 0) + 1;
      votes.set(`${tag} ${ending}`, count);
      if (count > (winners.get(ending)?.count ?? 1)) winners.set(ending, { tag, count });
    }
  });
  return (word) => endingsOf(word).flatMap((ending) => winners.get(ending)?.tag ?? [])[0] ?? RARE;
}

export class Tags {
  private readonly pairs: PairCounts;

  constructor(private readonly data: TagData) {
    this.pairs = new PairCounts(data.pairs);
  }

  /** The tag of the source word at a position, or `END` outside the sentence. */
  ofSource(sentence: Int32Array, position: number): number {
    return position < 0 || position >= sentence.length ? END : (this.data.source[sentence[position]] ?? RARE);
  }

  /** The tag of a target word that translates the words of `sentence` at the positions `sources`. */
  ofTarget(word: number, sources: readonly number[], sentence: Int32Array): number {
    for (const position of sources) {
      const tag = word > END && sentence[position] > END ? this.pairs.get(sentence[position], word) : 0;
      if (tag > 0) return tag;
    }
    return this.data.target[word] ?? RARE;
  }
}
