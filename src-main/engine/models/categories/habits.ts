import { type Alignments, type Bitext, linksAt } from '../../alignment/bitext.ts';
import { sharedArray } from '../../base/arrays.ts';
import { PairCounts, type PairCountsData } from '../../base/pair-counts.ts';
import { END, sentenceAt } from '../../corpus/sentences.ts';
import type { TargetWord } from '../ngrams/target-model.ts';
import { type TagData, Tags } from './tags.ts';

/**
 * The weight of the prior, in occurrences. Until a category has about so many, it counts as behaving like any other.
 */
const SMOOTHING = 20;

/** The kinds of context that are counted for each category, in the order of the constants below. */
export const HABITS = [
  'category by source word before',
  'category by second source word before',
  'category by source word after',
  'category by jump',
  'category by category before',
  'category by second category before',
  'word by category before',
] as const;
const [BEFORE, SECOND_BEFORE, AFTER, JUMP, TAG, SECOND_TAG, NEXT_WORD] = HABITS.keys();

/** The jump between the source words of two neighbouring target words is clamped to this range. */
const [FURTHEST_BACK, FURTHEST_ON] = [-2, 3];
const JUMPS = FURTHEST_ON - FURTHEST_BACK + 1;

/** Takes one observation: a word with this tag had `clue` as its context of the kind `habit`. */
export type Observer = (habit: number, tag: number, clue: number) => void;

/** The places in the state of a translation that is read word by word. All are 0 at its start. */
const [LAST_TAG, SECOND_LAST_TAG] = [0, 1];
export const NEXT_SOURCE = 2;
export const STATE_SIZE = 3;

/** Observes the words around the source of a target word. *You* two words back, say, calls for one form of a verb. */
export function observeSource(
  tag: number,
  { sources }: TargetWord,
  sentence: Int32Array,
  tags: Tags,
  observe: Observer,
): void {
  if (sources.length === 0) return;
  observe(BEFORE, tag, tags.ofSource(sentence, sources[0] - 1));
  observe(SECOND_BEFORE, tag, tags.ofSource(sentence, sources[0] - 2));
  observe(AFTER, tag, tags.ofSource(sentence, sources[sources.length - 1] + 1));
}

/** Observes how a target word follows on from those before it, and moves `state` on. */
export function observeTarget(tag: number, { word, sources }: TargetWord, state: Int32Array, observe: Observer): void {
  if (sources.length > 0) {
    const jump = sources[0] - state[NEXT_SOURCE] + 1;
    observe(JUMP, tag, Math.min(Math.max(jump, FURTHEST_BACK), FURTHEST_ON) - FURTHEST_BACK);
    state[NEXT_SOURCE] = sources[0] + 1;
  }
  observe(TAG, tag, state[LAST_TAG]);
  observe(SECOND_TAG, tag, state[SECOND_LAST_TAG]);
  observe(NEXT_WORD, state[LAST_TAG], word + 1);
  state[SECOND_LAST_TAG] = state[LAST_TAG];
  state[LAST_TAG] = tag;
}

export function observeEnd(state: Int32Array, observe: Observer): void {
  observeTarget(END, { word: END, sources: [] }, state, observe);
}

/** Counts of observations. The counts of a tag or a clue `x` are at `x * HABITS.length + habit`. */
export interface HabitData {
  together: PairCountsData;
  tags: Int32Array;
  clues: Int32Array;
  totals: number[];
}

/** The contexts that are usual for each category. They tell how a member behaves where no example shows it. */
export class Habits {
  private readonly together: PairCounts;

  constructor(private readonly data: HabitData) {
    this.together = new PairCounts(data.together);
  }

  /** The log of how much likelier the clue is with this tag than with any. */
  liking(habit: number, tag: number, clue: number): number {
    const { tags, clues, totals } = this.data;
    const key = clue * HABITS.length + habit;
    const chance = ((clues[key] ?? 0) + 0.5) / (totals[habit] + 1);
    return Math.log(
      (this.together.get(tag, key) / chance + SMOOTHING) / (tags[tag * HABITS.length + habit] + SMOOTHING),
    );
  }
}

/** Reads the examples just as a translation will be read, and counts what is observed. */
export function countHabits(
  bitext: Bitext,
  alignments: Alignments,
  tagData: TagData,
  examples: readonly number[],
): HabitData {
  const size = Math.max(tagData.size, bitext.targetWords.length + 1, JUMPS) * HABITS.length;
  const together = new PairCounts();
  const data = {
    tags: sharedArray(Int32Array, size),
    clues: sharedArray(Int32Array, size),
    totals: HABITS.map(() => 0),
  };
  const observe: Observer = (habit, tag, clue) => {
    together.add(tag, clue * HABITS.length + habit, 1);
    data.tags[tag * HABITS.length + habit]++;
    data.clues[clue * HABITS.length + habit]++;
    data.totals[habit]++;
  };

  const tags = new Tags(tagData);
  for (const example of examples) {
    const sentence = sentenceAt(bitext.source, example);
    const words = Array.from(sentenceAt(bitext.target, example), (word) => ({ word, sources: [] as number[] }));
    for (const [source, target] of linksAt(alignments, example)) words[target].sources.push(source);
    const state = new Int32Array(STATE_SIZE);
    for (const word of words) {
      const tag = tags.ofTarget(word.word, word.sources, sentence);
      observeSource(tag, word, sentence, tags, observe);
      observeTarget(tag, word, state, observe);
    }
    observeEnd(state, observe);
  }
  return { ...data, together: together.freeze() };
}
