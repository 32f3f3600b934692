// Picks the examples that the neural scorer consults for an input.

import type { Occurrences } from '../corpus/suffix-array.ts';
import type { Passage } from '../neural/reader.ts';
import type { Input } from './input.ts';
import type { Neighbourhood } from './neighbourhood/neighbourhood.ts';

/** So many of the nearest examples come first. */
const NEAREST = 3;
/** A word gets so many examples of its own, out of a sample of this size. */
const [PER_WORD, SAMPLE] = [3, 40];
/** The network knows a word that is commoner than this well enough. */
const COMMON = 2000;
/** In tokens. A longer example would take the room of several. */
const LONGEST = 60;

const passages = new WeakMap<Input, Passage>();

/** The input as the scorer reads it. It is the same object each time. */
export function passageOf(input: Input): Passage {
  const { models, tokens, neighbourhood } = input;
  const { source, target } = models.base;
  const passage = passages.get(input) ?? {
    source: tokens.map(({ key }) => key),
    precedents: (neighbourhood ? examplesFor(input, neighbourhood) : []).map((example) => ({
      pair: { source: source.keysOf(example), target: target.keysOf(example) },
      similarity: neighbourhood?.similarity(example) ?? 0,
    })),
  };
  passages.set(input, passage);
  return passage;
}

/** The nearest examples, then in rounds the nearest for each word, the rarest word first, then the other neighbours. */
function examplesFor({ models, fragments }: Input, neighbourhood: Neighbourhood): number[] {
  const { source, target } = models.base;
  const holding = (found: Occurrences): number[] =>
    source.suffixes.sample(found, SAMPLE).map((position) => source.sentenceAt(position));
  const serves = (example: number): boolean => target.lengthOf(example) <= LONGEST && models.soundness.teaches(example);
  const byWord = fragments
    .filter((found) => found.length > 0 && found[0].count <= COMMON)
    .sort((a, b) => a[0].count - b[0].count)
    .map((found) => [...new Set([...holding(found[0]), ...holding(found[found.length - 1])])])
    .map((examples) => neighbourhood.nearestFirst(examples.filter(serves)));
  const near = neighbourhood.neighbours.map(({ example }) => example);
  const rounds = Array.from({ length: PER_WORD }, (_, round) => byWord.flatMap((examples) => examples[round] ?? []));
  return [...new Set([...near.slice(0, NEAREST), ...rounds.flat(), ...near])];
}
