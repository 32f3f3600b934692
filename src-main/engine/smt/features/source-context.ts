import { END } from '../../corpus/sentences.ts';
import { shapeOf } from '../../text/casing.ts';
import type { Feature } from '../feature.ts';
import { weightedShare } from './weighted-share.ts';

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
    const likeness = (seen: number, wanted: number): number => {
      if (seen === wanted) return SAME_WORD;
      return models.sourceClassOf(seen) === models.sourceClassOf(wanted) ? SAME_CLASS : 1;
    };
    const before = weightedShare(({ position }, { start }) =>
      likeness(position > 0 ? source.words[position - 1] : END, start > 0 ? input.words[start - 1] : END),
    );
    const after = weightedShare(({ position }, { start, end }) =>
      likeness(source.words[position + end - start], end < input.length ? input.words[end] : END),
    );
    const spelling = weightedShare(({ position }, { start, end }) => {
      for (let at = start; at < end; at++) if (source.forms[position + at - start] !== forms[at]) return 1;
      return SAME_SPELLING;
    });
    return {
      rate(option, values) {
        if (option.kind !== 'phrase') return;
        values[0] += before(option);
        values[1] += after(option);
        values[2] += spelling(option);
        for (let at = option.start; at < option.end; at++) {
          const offset = at - option.start;
          if (
            capitals[at] &&
            !option.support.occurrences.some(({ position }) => source.forms[position + offset] === forms[at])
          )
            values[3] += 1;
        }
      },
    };
  },
};
