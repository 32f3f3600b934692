import { END } from '../../../corpus/sentences.ts';
import type { Feature } from '../../../decoding/feature.ts';
import type { Option } from '../../../decoding/option.ts';

const [LAST_WORD, NEXT_WORD] = [0, 1];
const NONE = -2;
/**
 * Rare words have no other clue to word order, so a move from a clause's end to the front counts up to this much
 * extra.
 */
const YOUNG_EMPHASIS = 3;

interface Margins {
  /** The words that stand before the fragment's translation in its examples. */
  before: number[];
  /** The word after it in the most similar example. */
  after: number;
  /** The share of its examples in which it opens the translation though it does not open the source. */
  fronted: number;
}

/**
 * Two fragments fit together if the example of one goes on with the first word of the other, so that the examples
 * overlap. And a fragment belongs at the front of the translation if its examples moved it there.
 */
export const overlap: Feature = {
  names: ['overlap before', 'overlap after', 'fronted as in its example', 'not fronted as in its example'],
  stateSize: 2,
  prepare({ models, neighbourhood, familiarity }) {
    const { source, target } = models.base;
    const emphasis = 1 + YOUNG_EMPHASIS * familiarity.youth;
    const closes = (next: number): boolean =>
      source.words[next] === END || source.kinds[source.words[next]] === 'punctuation';
    const known: Margins[] = [];
    const marginsOf = ({ support, words, kind, start, end }: Option): Margins => {
      const margins: Margins = { before: [], after: NONE, fronted: 0 };
      let nearest = -1;
      for (let at = 0; at < support.occurrences.length; at++) {
        const { example, position } = support.occurrences[at];
        const place = support.targetPositions[at];
        const before = place > 0 ? target.words[place - 1] : END;
        if (!margins.before.includes(before)) margins.before.push(before);
        if (before === END && position > source.starts[example])
          margins.fronted += (closes(position + end - start) ? emphasis : 1) / (support.occurrences.length + 0.5);
        const similarity = neighbourhood?.similarity(example) ?? 0;
        if (kind !== 'phrase' || similarity <= nearest) continue;
        nearest = similarity;
        margins.after = target.words[place + words.length];
      }
      return margins;
    };
    return {
      start(state, _, inHole) {
        state[LAST_WORD] = inHole ? NONE : END;
        state[NEXT_WORD] = NONE;
      },
      step(option, _, state, values) {
        known[option.id] ??= marginsOf(option);
        const { before, after, fronted } = known[option.id];
        if (!before.includes(state[LAST_WORD])) values[0] -= 1;
        if (state[NEXT_WORD] === option.words[0].word) values[1] += 1;
        if (option.start > 0) values[state[LAST_WORD] === END ? 2 : 3] += fronted;
        state[LAST_WORD] = option.words[option.words.length - 1].word;
        state[NEXT_WORD] = after;
      },
      finish(state, values) {
        if (state[NEXT_WORD] === END) values[1] += 1;
      },
    };
  },
};
