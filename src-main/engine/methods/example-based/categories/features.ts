import type { Feature } from '../../../decoding/feature.ts';
import type { Option } from '../../../decoding/option.ts';
import {
  HABITS,
  NEXT_SOURCE,
  type Observer,
  observeEnd,
  observeSource,
  observeTarget,
  STATE_SIZE,
} from '../../../models/categories/habits.ts';

/** How far a template is to be trusted: by its words, its slots and its examples, and by how surely its fillers belong. */
const templates: Feature = {
  names: [
    'template',
    'template kept words',
    'template slots',
    'template reorders',
    'template examples',
    'member fit',
    'template for familiar words',
  ],
  prepare: ({ familiarity: { scarcity } }) => ({
    rate({ kind, words, ownSources, fillers, support }, values) {
      if (kind !== 'template') return;
      const order = words.flatMap(({ sources }) => sources[0] ?? []);
      values[0] += 1;
      values[1] += scarcity * ownSources.length;
      values[2] += fillers.length;
      values[3] += order.some((position, at) => position < order[at - 1]) ? 1 : 0;
      values[4] += Math.log(support.occurrences.length);
      for (const { fit = 1 } of fillers) values[5] += Math.log(fit);
      values[6] += 1 - scarcity;
    },
  }),
};

/** An option's tags, and what is known of all its words after the first `head`, whatever comes before it. */
interface Reading {
  tags: number[];
  head: number;
  tail?: { values: Float64Array; state: Int32Array };
}

/**
 * Whether each word has the neighbours and the order that are usual for its category. This chooses among word forms.
 */
const habits: Feature = {
  names: HABITS,
  stateSize: STATE_SIZE,
  prepare({ models, words: sentence, familiarity }) {
    const { categories } = models;
    // In a few examples, habits are mostly chance.
    const trust = familiarity.scarcity * familiarity.maturity;
    if (trust === 0) return {};
    const known: Reading[] = [];
    let sums: Float64Array;
    const score: Observer = (habit, tag, clue) => {
      sums[habit] += trust * categories.habits.liking(habit, tag, clue);
    };
    const readingOf = ({ words }: Option): Reading => {
      const tags = words.map(({ word, sources }) => categories.tags.ofTarget(word, sources, sentence));
      const head = Math.max(words.findIndex(({ sources }) => sources.length > 0) + 1, 2);
      if (head >= words.length || words.every(({ sources }) => sources.length === 0))
        return { tags, head: words.length };
      const tail = { values: new Float64Array(HABITS.length), state: new Int32Array(STATE_SIZE) };
      sums = tail.values;
      for (const [at, word] of words.entries()) observeTarget(tags[at], word, tail.state, at < head ? () => {} : score);
      return { tags, head, tail };
    };
    return {
      rate({ ownWords }, values) {
        sums = values;
        for (const word of ownWords) {
          const tag = categories.tags.ofTarget(word.word, word.sources, sentence);
          observeSource(tag, word, sentence, categories.tags, score);
        }
      },
      start(state, position) {
        state[NEXT_SOURCE] = position;
      },
      step(option, _, state, values) {
        known[option.id] ??= readingOf(option);
        const { tags, head, tail } = known[option.id];
        sums = values;
        for (let at = 0; at < head; at++) observeTarget(tags[at], option.words[at], state, score);
        if (!tail) return;
        for (let habit = 0; habit < HABITS.length; habit++) values[habit] += tail.values[habit];
        state.set(tail.state);
      },
      finish(state, values) {
        sums = values;
        observeEnd(state, score);
      },
    };
  },
};

export const CATEGORY_FEATURES: readonly Feature[] = [templates, habits];
