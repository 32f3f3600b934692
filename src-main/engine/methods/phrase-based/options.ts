import { END } from '../../corpus/sentences.ts';
import type { Input } from '../../decoding/input.ts';
import type { OptionPool } from '../../decoding/option-pool.ts';
import { byEstimate } from '../../decoding/option-table.ts';
import type { PhrasePair } from '../../models/phrases/extraction.ts';
import { SAMPLE_SIZE } from '../../models/phrases/phrase-table.ts';

/** How many of a fragment's translations are rated, chosen in two ways, and how many of them are kept. */
export interface PhraseChoice {
  mostFrequent: number;
  /** Of those, one is passed over if it is rarer than this beside the most frequent. */
  leastShare?: number;
  mostSimilar: number;
  kept: number;
}

/** Offers the translations of every run of input words that occurs in the examples. */
export function addPhrases(pool: OptionPool, choice: PhraseChoice): void {
  const { input } = pool;
  const { phrases } = input.models;
  input.fragments.forEach((fragments, start) => {
    for (const fragment of fragments) {
      const end = start + fragment.length;
      let pairs = choose(phrases.pairsOf(fragment), choice, input);
      if (choice.mostSimilar > 0 && fragment.count > SAMPLE_SIZE)
        pairs = phrases.withOccurrences(fragment, pairs, neighbourPositions(input, start, end));
      const options = pairs.map((pair) => input.phrase('phrase', start, end, pair));
      pool.table.add(
        options
          .filter((option) => pool.admit(option))
          .sort(byEstimate)
          .slice(0, choice.kept),
      );
    }
  });
}

function choose(
  pairs: PhrasePair[],
  { mostFrequent, mostSimilar, leastShare = 0 }: PhraseChoice,
  { neighbourhood }: Input,
): PhrasePair[] {
  const frequent = pairs
    .slice(0, mostFrequent)
    .filter(({ occurrences }) => occurrences.length >= leastShare * pairs[0].occurrences.length);
  if (!neighbourhood || mostSimilar === 0 || pairs.length <= mostFrequent) return frequent;
  const similar = pairs
    .map((pair) => ({ pair, nearest: neighbourhood.nearestOf(pair.occurrences) }))
    .sort((a, b) => b.nearest - a.nearest)
    .slice(0, mostSimilar);
  return [...new Set([...frequent, ...similar.map(({ pair }) => pair)])];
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
