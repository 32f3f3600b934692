import { type Alignments, type Bitext, linksAt } from '../../alignment/bitext.ts';
import { sharedArray } from '../../base/arrays.ts';
import { PairCounts } from '../../base/pair-counts.ts';
import { sentenceAt, sentenceCount } from '../../corpus/sentences.ts';
import {
  HABITS,
  type HabitData,
  JUMPS,
  type Observer,
  observeEnd,
  observeSource,
  observeTarget,
  STATE_SIZE,
} from './habits.ts';
import { scarcityOf } from './scarcity.ts';
import { type TagData, Tags } from './tags.ts';

/** Reads the examples just as a translation will be read, and counts what is observed. A large memory is not read. */
export function countHabits(bitext: Bitext, alignments: Alignments, tagData: TagData): HabitData {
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
  const count = scarcityOf(bitext.target.words.length) > 0 ? sentenceCount(bitext.target) : 0;
  for (let example = 0; example < count; example++) {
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
