import type { SideChoice } from '../../../../src-shared/browsing.ts';
import { fitsPattern, type QueryPart, type WordPattern } from './word-query.ts';
import { type SideId, WordStream, type WordStreamData } from './word-stream.ts';

/** The sides that hold `word` are `sides[offsets[word]]` up to `sides[offsets[word + 1]]`. */
interface Postings {
  offsets: Int32Array;
  sides: Int32Array;
}

export interface WordIndexData {
  text: WordStreamData;
  postings: Postings;
}

/** Sides that have changed since the postings were made are read one by one, until there are more than these. */
const MAX_UNPOSTED = 50_000;

/** So many words of a phrase leave few enough sides to read. */
const MAX_POSTED_WORDS = 6;

/** Reading an example takes about as long as following this many postings. */
const READING_COST = 50;

interface PlannedPart extends QueryPart {
  /** For each of its words, the ids that fit. */
  fitting: number[][];
  /** How many postings they have. */
  cost: number;
}

function postingsOf({ vocabulary, stream, starts }: WordStream): Postings {
  const offsets = new Int32Array(vocabulary.size + 1);
  const lastSide = new Int32Array(vocabulary.size);
  const eachOnce = (sides?: Int32Array): void => {
    lastSide.fill(-1);
    for (let side = starts.length - 1; side >= 0; side--) {
      for (let at = starts[side]; stream[at] !== 0; at++) {
        const word = stream[at];
        if (lastSide[word] === side) continue;
        lastSide[word] = side;
        if (sides) sides[--offsets[word]] = side;
        else offsets[word]++;
      }
    }
  };
  eachOnce();
  for (let word = 1; word < offsets.length; word++) offsets[word] += offsets[word - 1];
  const sides = new Int32Array(offsets[vocabulary.size]);
  eachOnce(sides);
  return { offsets, sides };
}

/** Finds examples by words and phrases. Postings name the sides that have the words, and the stream tells their order. */
export class WordIndex {
  readonly text: WordStream;
  private postings?: Postings;
  private readonly unposted = new Set<SideId>();

  constructor(data?: WordIndexData) {
    this.text = new WordStream(data?.text);
    this.postings = data?.postings;
  }

  get data(): WordIndexData {
    if (this.unposted.size > 0) this.dropPostings();
    this.postings ??= postingsOf(this.text);
    return { text: this.text.data, postings: this.postings };
  }

  set(id: number, source: string, target: string): void {
    if (this.text.set(2 * id, source) && this.postings) this.unposted.add(2 * id);
    if (this.text.set(2 * id + 1, target) && this.postings) this.unposted.add(2 * id + 1);
    if (this.unposted.size > MAX_UNPOSTED) this.dropPostings();
  }

  /** Keeps, at the front of `ids`, those that meet every part. Each part may be met on another side. */
  filter(ids: Int32Array, parts: QueryPart[], within: SideChoice): Int32Array {
    // The rarest part leaves the fewest examples to the others, and phrases come last, since they read the stream.
    return parts
      .map((part) => this.plan(part))
      .sort((a, b) => a.words.length - b.words.length || a.cost - b.cost)
      .reduce((left, part) => (left.length > 0 ? this.filterByPart(left, part, part.side ?? within) : left), ids);
  }

  private plan(part: QueryPart): PlannedPart {
    this.postings ??= postingsOf(this.text);
    const { offsets } = this.postings;
    const fitting = part.words.map((pattern) => this.wordsLike(pattern));
    const posted = fitting
      .slice(0, MAX_POSTED_WORDS)
      .flat()
      .filter((word) => word + 1 < offsets.length);
    return { ...part, fitting, cost: posted.reduce((sum, word) => sum + offsets[word + 1] - offsets[word], 0) };
  }

  private dropPostings(): void {
    this.postings = undefined;
    this.unposted.clear();
  }

  private filterByPart(ids: Int32Array, { fitting, cost, isExcluded }: PlannedPart, within: SideChoice): Int32Array {
    const { text } = this;
    const phrase = fitting.map((members) => {
      const set = new Uint8Array(text.vocabulary.size);
      for (const word of members) set[word] = 1;
      return set;
    });
    const wanted = ids.length * READING_COST < cost ? 0 : Math.min(fitting.length, MAX_POSTED_WORDS);
    const counts = this.countSets(fitting.slice(0, wanted));
    for (const side of this.unposted) counts[side] = text.holds(side, phrase) ? wanted : 0;
    const [first, last] = [within === 'target' ? 1 : 0, within === 'source' ? 0 : 1];
    let kept = 0;
    for (let n = 0; n < ids.length; n++) {
      const id = ids[n];
      let isFound = false;
      for (let side = 2 * id + first; side <= 2 * id + last && !isFound; side++) {
        isFound = counts[side] === wanted && (wanted === 1 || text.holds(side, phrase));
      }
      if (isFound !== isExcluded) ids[kept++] = id;
    }
    return ids.subarray(0, kept);
  }

  /** For each side, how many of the sets it has a word of, counted up to the first that it lacks. */
  private countSets(sets: number[][]): Uint8Array {
    this.postings ??= postingsOf(this.text);
    const { offsets, sides } = this.postings;
    const counts = new Uint8Array(this.text.starts.length);
    for (let n = 0; n < sets.length; n++) {
      for (const word of sets[n]) {
        if (word + 1 >= offsets.length) continue;
        for (let at = offsets[word], end = offsets[word + 1]; at < end; at++) {
          if (counts[sides[at]] === n) counts[sides[at]] = n + 1;
        }
      }
    }
    return counts;
  }

  private wordsLike(pattern: WordPattern): number[] {
    const { vocabulary } = this.text;
    if (!pattern.openStart && !pattern.openEnd) return [vocabulary.find(pattern.text)].filter((word) => word > 0);
    const found: number[] = [];
    for (let word = 1; word < vocabulary.size; word++)
      if (fitsPattern(vocabulary.words[word], pattern)) found.push(word);
    return found;
  }
}
