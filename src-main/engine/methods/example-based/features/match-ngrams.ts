import { linkSource, linkTarget } from '../../../alignment/bitext.ts';
import { END } from '../../../corpus/sentences.ts';
import type { Feature } from '../../../decoding/feature.ts';
import type { Input } from '../../../decoding/input.ts';
import type { TargetWord } from '../../../models/ngrams/target-model.ts';

const ORDER = 4;
const ROOT = 0;

/** An n-gram of the neighbours' targets. */
interface Ngram {
  length: number;
  /** The n-gram without its first word. */
  suffix: number;
  next: Map<number, number>;
  /** The squared similarity of the nearest neighbour that has it. */
  nearest: number;
  /** The joint weight of the neighbours that have it. */
  consensus: number;
  lastExample: number;
}

/** How much of the translation stands in the nearest examples' targets, leaving out what translates words that the input lacks. */
export const matchNgrams: Feature = {
  names: [1, 2, 3, 4].flatMap((length) => [`nearest ${length}-grams`, `agreed ${length}-grams`]),
  stateSize: 1,
  prepare(input) {
    const ngrams = neighbourNgrams(input);
    const read = (state: number, word: number, values: Float64Array): number => {
      let from = state;
      while (from !== ROOT && !ngrams[from].next.has(word)) from = ngrams[from].suffix;
      const found = ngrams[from].next.get(word) ?? ROOT;
      for (let at = found; at !== ROOT; at = ngrams[at].suffix) {
        const { length, nearest, consensus } = ngrams[at];
        values[2 * length - 2] += nearest;
        values[2 * length - 1] += consensus;
      }
      return ngrams[found].length === ORDER ? ngrams[found].suffix : found;
    };
    const readAll = (from: number, words: readonly TargetWord[], values: Float64Array): number => {
      let state = from;
      for (const { word } of words) state = read(state, word, values);
      return state;
    };
    return {
      estimate: ({ words }, values) => readAll(ROOT, words, values),
      start(state, _, inHole) {
        state[0] = inHole ? ROOT : (ngrams[ROOT].next.get(END) ?? ROOT);
      },
      step({ words }, _, state, values) {
        state[0] = readAll(state[0], words, values);
      },
      finish: (state, values) => read(state[0], END, values),
    };
  },
};

function neighbourNgrams(input: Input): Ngram[] {
  const fresh = (length: number, suffix: number): Ngram => ({
    length,
    suffix,
    next: new Map(),
    nearest: 0,
    consensus: 0,
    lastExample: -1,
  });
  const ngrams = [fresh(0, ROOT)];
  for (const { example, similarity, share } of input.neighbourhood?.neighbours ?? []) {
    // The n-grams that end at the last word, from the empty one up.
    let ending = [ROOT];
    for (const word of [END, ...usableTarget(example, input), END]) {
      const longer = [ROOT];
      for (const prefix of word === undefined ? [] : ending.slice(0, ORDER)) {
        const at =
          ngrams[prefix].next.get(word ?? END) ?? ngrams.push(fresh(longer.length, longer[longer.length - 1])) - 1;
        ngrams[prefix].next.set(word ?? END, at);
        longer.push(at);
        if (ngrams[at].lastExample === example) continue;
        ngrams[at].lastExample = example;
        ngrams[at].nearest = Math.max(ngrams[at].nearest, similarity ** 2);
        ngrams[at].consensus += share * similarity;
      }
      ending = longer;
    }
  }
  return ngrams;
}

/**
 * An example's target words, with nothing in place of those whose source words are all missing from the input, or of
 * those whose form was chosen for such a word.
 */
function usableTarget(example: number, { models, words }: Input): (number | undefined)[] {
  const source = models.base.source.sentence(example);
  const target = models.base.target.sentence(example);
  const links = models.links.of(example);
  const wanted: (boolean | undefined)[] = [];
  for (const link of links) wanted[linkTarget(link)] ||= words.includes(source[linkSource(link)]);
  const usable = Array.from(target, (word, offset) => (wanted[offset] === false ? undefined : word));
  for (const link of links) {
    const offset = linkTarget(link);
    const governor = wanted[offset] && models.seams.alternationOf(source[linkSource(link)])?.governor;
    if (governor && wanted[offset + (governor === 'after' ? 1 : -1)] === false) usable[offset] = undefined;
  }
  return usable;
}
