import { shapeOf } from '../../../../../src-shared/casing.ts';
import { END } from '../../../corpus/sentences.ts';
import type { Feature } from '../../../decoding/feature.ts';
import { type OccurrenceInContext, PhrasePair, spellingOf } from '../../../models/phrases/support.ts';
import { WeightedShares } from './weighted-share.ts';

/** How much more an occurrence counts with the input's own neighbour beside it, or one of the neighbour's class. */
const SAME_WORD = 16;
const SAME_CLASS = 4;
const SAME_SPELLING = 8;

/** Whether the fragment is translated this way where it has the input's neighbours, and the input's very spelling. */
export const sourceContext: Feature = {
  names: ['same word before', 'same word after', 'same spelling', 'unseen capitals'],
  prepare(input) {
    const { models, tokens } = input;
    const { source } = models.base;
    const forms = tokens.map(({ text }) => source.formTexts.find(text));
    const capitals = tokens.map(({ kind, text }, at) => {
      const shape = shapeOf(text);
      return kind === 'word' && shape !== 'lower' && (at > 0 || shape !== 'capitalised');
    });
    const shares = new WeightedShares<OccurrenceInContext>(3, (occurrences, start, end, sums) => {
      const before = start > 0 ? input.words[start - 1] : END;
      const after = end < input.length ? input.words[end] : END;
      const [beforeClass, afterClass] = [models.sourceWords.classOf(before), models.sourceWords.classOf(after)];
      const spelling = spellingOf(forms, start, end);
      for (const seen of occurrences) {
        sums[0] +=
          seen.before === before ? SAME_WORD : models.sourceWords.classOf(seen.before) === beforeClass ? SAME_CLASS : 1;
        sums[1] +=
          seen.after === after ? SAME_WORD : models.sourceWords.classOf(seen.after) === afterClass ? SAME_CLASS : 1;
        sums[2] += seen.spelling === spelling ? SAME_SPELLING : 1;
      }
    });
    return {
      rate(option, values) {
        if (option.kind !== 'phrase' || !(option.support instanceof PhrasePair)) return;
        shares.addTo(values, option.support, option.start, option.end);
        for (let at = option.start; at < option.end; at++) {
          const offset = at - option.start;
          if (
            capitals[at] &&
            !option.support.occurrences.some(({ position }) => source.forms.at(position + offset) === forms[at])
          )
            values[3] += 1;
        }
      },
    };
  },
};
