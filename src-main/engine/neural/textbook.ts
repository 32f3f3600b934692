import type { ExampleLinks } from '../alignment/example-links.ts';
import { positions } from '../base/arrays.ts';
import { mix, seededRandom, shuffle } from '../base/random.ts';
import type { ExampleBase } from '../corpus/example-base.ts';
import type { Side } from '../corpus/side.ts';
import type { Lesson } from './network.ts';
import { hashOf, learnSubwords, Subwords } from './subwords.ts';
import { MOST_ROWS } from './trainer.ts';

/** A shard is full when it has this many rows. With the longest lesson added, that is still under `MOST_ROWS`. */
const SHARD_ROWS = 240;
const LONGEST_LESSON = MOST_ROWS - SHARD_ROWS;
/** So many examples at a time are sorted by length, since an LSTM is quicker on sentences that end together. */
const SORTED_RUN = 2000;
/** In tokens. Only such examples are held out: a label tells little of the scorer, and a paragraph takes long. */
const [SHORTEST_HELD, LONGEST_HELD] = [5, 40];
const [MOST_HELD, MOST_HELD_SHARE] = [800, 0.08];

/** The hashes of each language's subwords. */
export interface SubwordData {
  source: Int32Array;
  target: Int32Array;
}

/** The examples that may be learned from or held out. */
export function usableExamples(base: ExampleBase): number[] {
  const fits = (side: Side, example: number): boolean =>
    side.lengthOf(example) > 0 && side.lengthOf(example) < LONGEST_LESSON;
  // The network outlasts the memory's references, so it learns nothing that they have lent.
  return positions(base.lentCount, base.count).filter(
    (example) => base.isLive(example) && fits(base.source, example) && fits(base.target, example),
  );
}

/**
 * Splits the examples into those that are `held` out and those to learn. A hash of the source words decides, so the same
 * sources stay hidden while the memory changes, their repetitions too. The `share` that is held can only shrink.
 */
export function holdOut(
  base: ExampleBase,
  mostShare = MOST_HELD_SHARE,
): { held: number[]; learned: number[]; share: number } {
  const { source } = base;
  const usable = usableExamples(base);
  const hashes = source.vocabulary.words.map((key) => hashOf(key));
  const drawn = usable.map((example) => {
    const words = source.sentence(example);
    if (words.length < SHORTEST_HELD || words.length > LONGEST_HELD) return 1;
    return (words.reduce((hash, word) => mix(hash + hashes[word]), 0) >>> 0) / 2 ** 32;
  });
  const share = Math.min(mostShare, MOST_HELD / drawn.filter((draw) => draw < 1).length);
  return {
    held: usable.filter((_, at) => drawn[at] < share),
    learned: usable.filter((_, at) => drawn[at] >= share),
    share,
  };
}

export function wordCount(side: Side, examples: readonly number[]): number {
  return examples.reduce((sum, example) => sum + side.lengthOf(example), 0);
}

function countsOf(side: Side, examples: readonly number[]): Map<string, number> {
  const counts = new Int32Array(side.vocabulary.size);
  for (const example of examples) for (const word of side.sentence(example)) counts[word]++;
  return new Map(side.vocabulary.words.flatMap((key, word) => (counts[word] > 0 ? [[key, counts[word]]] : [])));
}

export function subwordsFor(base: ExampleBase, examples: readonly number[], size: number): SubwordData {
  return {
    source: learnSubwords(countsOf(base.source, examples), size),
    target: learnSubwords(countsOf(base.target, examples), size),
  };
}

/** The examples of a memory as lessons for the network. */
export class Textbook {
  readonly source: Subwords;
  readonly target: Subwords;
  private readonly spelled = { source: new Map<number, number[]>(), target: new Map<number, number[]>() };

  constructor(
    private readonly base: ExampleBase,
    private readonly links: ExampleLinks,
    subwords: SubwordData,
  ) {
    this.source = new Subwords(subwords.source);
    this.target = new Subwords(subwords.target);
  }

  lesson(example: number): Lesson {
    const target = this.spell('target', example);
    return {
      source: this.spell('source', example),
      target,
      links: target.map((_, at) => this.links.sourceOf(example, at)),
    };
  }

  /** How often each target subword occurs. */
  counts(examples: readonly number[]): Int32Array {
    const counts = new Int32Array(this.target.size);
    for (const [key, count] of countsOf(this.base.target, examples))
      for (const id of this.target.of(key)) counts[id] += count;
    counts[0] = examples.length;
    return counts;
  }

  /** One pass over the examples, in an order that the seed decides. Those that are too long are left out. */
  shards(examples: readonly number[], seed: number): number[][] {
    const random = seededRandom(seed);
    const order = shuffle([...examples], random);
    const shards: number[][] = [[]];
    let rows = 0;
    for (let start = 0; start < order.length; start += SORTED_RUN) {
      const run = order.slice(start, start + SORTED_RUN).map((example) => ({ example, size: this.rowsOf(example) }));
      for (const { example, size } of run.sort((a, b) => a.size - b.size)) {
        if (size > LONGEST_LESSON) break;
        if (rows >= SHARD_ROWS) {
          shards.push([]);
          rows = 0;
        }
        shards[shards.length - 1].push(example);
        rows += size;
      }
    }
    return rows > 0 ? shuffle(shards, random) : [];
  }

  private rowsOf(example: number): number {
    const subwords = this.spell('target', example).reduce((sum, ids) => sum + ids.length, 0);
    return 1 + Math.max(subwords, this.base.source.lengthOf(example));
  }

  private spell(name: 'source' | 'target', example: number): number[][] {
    const [side, known] = [this.base[name], this.spelled[name]];
    return Array.from(side.sentence(example), (word) => {
      const ids = known.get(word) ?? this[name].of(side.vocabulary.words[word]);
      known.set(word, ids);
      return ids;
    });
  }
}
