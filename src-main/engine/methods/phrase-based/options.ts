import { highest } from '../../base/arrays.ts';
import { END } from '../../corpus/sentences.ts';
import type { Input } from '../../decoding/input.ts';
import type { Option } from '../../decoding/option.ts';
import type { OptionPool, Pruning } from '../../decoding/option-pool.ts';
import { SAMPLE_SIZE } from '../../models/phrases/phrase-table.ts';
import type { Renderings } from '../../models/phrases/renderings.ts';
import type { PhrasePair } from '../../models/phrases/support.ts';

/** A fragment of more words than this is passed over if all its occurrences go on with the input for `ONWARD` words. */
const [SHORT, ONWARD] = [4, 2];

/** How many of a fragment's translations are rated, chosen in two ways, and how many of them are kept. */
export interface PhraseChoice extends Pruning {
  mostFrequent: number;
  /** Of those, one is passed over if it is rarer than this beside the most frequent. */
  leastShare?: number;
  mostSimilar: number;
}

/** Offers the translations of the runs of input words that occur in the examples. */
export function addPhrases(pool: OptionPool, choice: PhraseChoice): void {
  const { input } = pool;
  const { phrases } = input.models;
  input.fragments.forEach((fragments, start) => {
    for (const fragment of fragments) {
      const end = start + fragment.length;
      if (isInside(start, end, input)) continue;
      let pairs = choose(phrases.renderingsOf(fragment), choice, input);
      if (choice.mostSimilar > 0 && fragment.count > SAMPLE_SIZE)
        pairs = phrases.withOccurrences(fragment, pairs, neighbourPositions(input, start, end));
      const options: Option[] = [];
      for (const pair of pairs) options.push(input.phrase('phrase', start, end, pair));
      pool.addBest(options, choice);
    }
  });
}

/** A long match has as many fragments as the square of its length. The whole and its short parts say all that they do. */
function isInside(start: number, end: number, { fragments }: Input): boolean {
  if (end - start <= SHORT) return false;
  const countOf = (from: number, to: number): number =>
    from >= 0 && to - from <= fragments[from].length ? fragments[from][to - from - 1].count : 0;
  return Math.max(countOf(start - ONWARD, end), countOf(start, end + ONWARD)) === countOf(start, end);
}

function choose(
  renderings: Renderings,
  { mostFrequent, mostSimilar, leastShare = 0 }: PhraseChoice,
  { neighbourhood }: Input,
): PhrasePair[] {
  const { size, rivals } = renderings;
  let frequent = Math.min(mostFrequent, size);
  while (frequent > 1 && renderings.countAt(frequent - 1) < leastShare * renderings.countAt(0)) frequent--;
  const pairs = renderings.first(frequent);
  if (!neighbourhood || mostSimilar === 0 || size === frequent) return pairs;
  const similarities: number[] = [];
  for (const { example } of rivals) similarities.push(neighbourhood.similarity(example));
  for (const rank of highest(size, mostSimilar, (each) => renderings.greatestAt(each, similarities)))
    if (rank >= frequent) pairs.push(renderings.pairAt(rank));
  return pairs;
}

/** Where the nearest examples have the input words from `start` up to `end`. */
function neighbourPositions(input: Input, start: number, end: number): number[] {
  const { words, starts } = input.models.base.source;
  const positions: number[] = [];
  for (const { example } of input.neighbourhood?.neighbours ?? []) {
    for (let position = starts[example]; words[position] !== END; position++) {
      let length = 0;
      while (start + length < end && words[position + length] === input.words[start + length]) length++;
      if (start + length === end) positions.push(position);
    }
  }
  return positions;
}
