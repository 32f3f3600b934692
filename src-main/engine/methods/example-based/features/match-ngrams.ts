import { linkSource, linkTarget } from '../../../alignment/bitext.ts';
import { PairNumbers } from '../../../base/pair-numbers.ts';
import { mix } from '../../../base/random.ts';
import { END } from '../../../corpus/sentences.ts';
import type { Feature } from '../../../decoding/feature.ts';
import type { Input } from '../../../decoding/input.ts';
import type { Neighbour } from '../../../decoding/neighbourhood/neighbourhood.ts';
import type { TargetWord } from '../../../models/ngrams/target-model.ts';

const ORDER = 4;
const ROOT = 0;

/** Stands in an example's target for a word that is of no use to the input. */
const UNUSABLE = -2;

/** The n-grams of the neighbours' targets, each known by its number. */
class Ngrams {
  readonly lengths = [0];
  /** The n-gram without its first word. */
  readonly suffixes = [ROOT];
  /** The squared similarity of the nearest neighbour that has it. */
  readonly nearest = [0];
  /** The joint weight of the neighbours that have it. */
  readonly consensus = [0];
  private readonly lastExamples = [-1];
  private readonly numbers = new PairNumbers();

  constructor(input: Input) {
    for (const neighbour of input.neighbourhood?.neighbours ?? [])
      this.add(usableTarget(neighbour.example, input), neighbour);
  }

  /** The longest n-gram that ends in `word` after an end of `context`. */
  after(context: number, word: number): number {
    const key = mix(word);
    const alone = this.numbers.find(ROOT, key);
    if (alone < 0) return ROOT;
    for (let from = context; from !== ROOT; from = this.suffixes[from]) {
      const found = this.numbers.find(from, key);
      if (found >= 0) return found;
    }
    return alone;
  }

  private add(words: readonly number[], { example, similarity, share }: Neighbour): void {
    // The n-grams that end at the last word, from the empty one up.
    const ending = new Array<number>(ORDER + 1).fill(ROOT);
    let longest = 0;
    for (const word of words) {
      longest = word === UNUSABLE ? 0 : Math.min(longest + 1, ORDER);
      for (let length = 1, prefix = ROOT; length <= longest; length++) {
        const ngram = this.numbers.add(prefix, mix(word));
        if (ngram === this.lengths.length) {
          this.lengths.push(length);
          this.suffixes.push(ending[length - 1]);
          this.nearest.push(similarity ** 2);
          this.consensus.push(0);
          this.lastExamples.push(-1);
        }
        if (this.lastExamples[ngram] !== example) this.consensus[ngram] += share * similarity;
        this.lastExamples[ngram] = example;
        prefix = ending[length];
        ending[length] = ngram;
      }
    }
  }
}

/** How much of the translation stands in the nearest examples' targets, leaving out what translates words that the input lacks. */
export const matchNgrams: Feature = {
  names: [1, 2, 3, 4].flatMap((length) => [`nearest ${length}-grams`, `agreed ${length}-grams`]),
  stateSize: 1,
  prepare(input) {
    const ngrams = new Ngrams(input);
    const { lengths, suffixes, nearest, consensus } = ngrams;
    const read = (state: number, word: number, values: Float64Array): number => {
      const found = ngrams.after(state, word);
      for (let at = found; at !== ROOT; at = suffixes[at]) {
        values[2 * lengths[at] - 2] += nearest[at];
        values[2 * lengths[at] - 1] += consensus[at];
      }
      return lengths[found] === ORDER ? suffixes[found] : found;
    };
    const readAll = (from: number, words: readonly TargetWord[], values: Float64Array): number => {
      let state = from;
      for (const { word } of words) state = read(state, word, values);
      return state;
    };
    return {
      estimate: ({ words }, values) => readAll(ROOT, words, values),
      start(state, _, inHole) {
        state[0] = inHole ? ROOT : ngrams.after(ROOT, END);
      },
      step({ words }, _, state, values) {
        state[0] = readAll(state[0], words, values);
      },
      finish: (state, values) => read(state[0], END, values),
    };
  },
};

/**
 * An example's target words between two `END`s. Those are unusable whose source words are all missing from the input, or
 * whose form was chosen for such a word.
 */
function usableTarget(example: number, { models, words, familiarity }: Input): number[] {
  const { source, target } = models.base;
  const { links, starts } = models.links;
  const sourceOf = (at: number): number => source.words[source.starts[example] + linkSource(links[at])];
  const usable = [END];
  for (let at = target.starts[example]; at < target.starts[example + 1]; at++) usable.push(target.words[at]);
  const [UNLINKED, UNWANTED, WANTED] = [0, 1, 2];
  const status = new Array<number>(usable.length).fill(UNLINKED);
  for (let at = starts[example]; at < starts[example + 1]; at++) {
    const place = linkTarget(links[at]) + 1;
    if (status[place] !== WANTED) status[place] = words.includes(sourceOf(at)) ? WANTED : UNWANTED;
  }
  for (let at = starts[example]; at < starts[example + 1]; at++) {
    const place = linkTarget(links[at]) + 1;
    const [before, after] = [status[place - 1] === UNWANTED, status[place + 1] === UNWANTED];
    if (status[place] === UNWANTED) usable[place] = UNUSABLE;
    else if (before || after) {
      const governor = models.seams.alternationOf(sourceOf(at), familiarity.isScant)?.governor;
      if (governor && (governor === 'after' ? after : before)) usable[place] = UNUSABLE;
    }
  }
  return usable;
}
