import { NULL_WORD } from '../../../alignment/dictionary.ts';
import type { Feature } from '../../../decoding/feature.ts';

/** The least that a link counts for, and the least in an example too new for the dictionary to know. */
const FLOOR = 1e-4;
const FRESH_FLOOR = 0.2;

/** How well the words translate one by one, in both directions (Koehn et al. 2003), and how many have no partner. */
export const lexicalWeights: Feature = {
  names: [
    'lexical forward',
    'lexical inverse',
    'added words',
    'added edge words',
    'dropped words',
    'dropped content',
    'added marks',
    'dropped marks',
  ],
  prepare(input) {
    const { dictionary, base } = input.models;
    const sums = new Float64Array(input.length);
    const counts = new Int32Array(input.length);
    return {
      rate({ kind, start, ownWords, ownSources, support }, values) {
        if (support.occurrences.length === 0) return;
        const newest = support.occurrences[support.occurrences.length - 1];
        const floor = newest.example >= base.frozenCount ? FRESH_FLOOR : FLOOR;
        const wordAt = (position: number): number =>
          kind === 'stem' ? base.source.words[newest.position + position - start] : input.words[position];
        for (const position of ownSources) sums[position] = counts[position] = 0;
        for (let at = 0; at < ownWords.length; at++) {
          const { word, sources } = ownWords[at];
          let sum = 0;
          for (const position of sources) {
            sum += dictionary.forward(wordAt(position), word);
            sums[position] += dictionary.reverse(wordAt(position), word);
            counts[position]++;
          }
          values[0] += Math.log(
            sources.length > 0
              ? Math.max(sum / sources.length, floor)
              : Math.max(dictionary.forward(NULL_WORD, word), FLOOR),
          );
          if (sources.length > 0) continue;
          values[at === 0 || at === ownWords.length - 1 ? 3 : 2] += 1;
          if (base.target.kinds[word] === 'punctuation') values[6] += 1;
        }
        for (const position of ownSources) {
          if (counts[position] > 0) {
            values[1] += Math.log(Math.max(sums[position] / counts[position], floor));
            continue;
          }
          values[1] += Math.log(Math.max(dictionary.reverse(wordAt(position), NULL_WORD), FLOOR));
          values[4] += 1;
          if (input.tokens[position].kind === 'punctuation') values[7] += 1;
          values[5] += 1 - dictionary.forward(wordAt(position), NULL_WORD);
        }
      },
    };
  },
};
