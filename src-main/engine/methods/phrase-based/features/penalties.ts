import type { Feature } from '../../../decoding/feature.ts';
import { shapeOf } from '../../../text/casing.ts';

/** Counts of words and pieces, and of the pieces that rest on weaker ground than a phrase pair. */
export const penalties: Feature = {
  names: [
    'words',
    'pieces',
    'punctuation',
    'gloss',
    'stem',
    'copied word',
    'copied known word',
    'copied name',
    'copied capitals',
  ],
  prepare: (input) => ({
    rate({ kind, start, ownWords }, values) {
      values[0] += ownWords.length;
      values[1] += 1;
      for (const { word } of ownWords) if (input.models.base.target.kinds[word] === 'punctuation') values[2] += 1;
      if (kind === 'gloss') values[3] += 1;
      if (kind === 'stem') values[4] += 1;
      if (kind !== 'copy' || input.tokens[start].kind !== 'word') return;
      const shape = shapeOf(input.tokens[start].text);
      values[5] += 1;
      if (input.fragments[start].length > 0) values[6] += 1 + Math.log(input.fragments[start][0].count);
      if (shape === 'mixed' || (shape === 'capitalised' && start > 0)) values[7] += 1;
      if (shape === 'upper') values[8] += 1;
    },
  }),
};
