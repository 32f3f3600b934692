import { END } from '../corpus/sentences.ts';
import type { TargetWord } from '../models/ngrams/target-model.ts';
import type { Input } from './input.ts';
import type { Piece, Stretch } from './option.ts';

/**
 * The words at seams whose form is not the one that the adjoining example had there. With *Je vois* from *Je vois le
 * livre* and then *la table*, the word *la* replaces *le*, because of the neighbour that governs it.
 */
export function mendsOf(stretches: readonly Stretch[], input: Input): Piece['mends'] {
  const { base, seams } = input.models;
  const words = stretches.flatMap((stretch) => stretch.words);
  const mends = new Map<TargetWord, { was: string; because: 1 | -1 }>();
  const compare = (word: TargetWord | undefined, expected: number, because: 1 | -1): void => {
    if (!word || word.word === expected || word.sources.length === 0) return;
    const alternation = seams.alternationOf(input.words[word.sources[0]]);
    if (!alternation?.forms.includes(word.word) || !alternation.forms.includes(expected)) return;
    if ((alternation.governor === 'after' ? 1 : -1) === because && words[words.indexOf(word) + because])
      mends.set(word, { was: base.target.vocabulary.words[expected], because });
  };
  stretches.forEach((stretch, at) => {
    const place = placeInNearest(stretch, input);
    if (place === undefined) return;
    compare(stretches[at - 1]?.words.at(-1), base.target.words[place - 1] ?? END, -1);
    compare(stretches[at + 1]?.words[0], base.target.words[place + stretch.words.length], 1);
  });
  return mends;
}

/** Where the stretch's words stand in the most similar of its examples. */
function placeInNearest({ option, words }: Stretch, { models, neighbourhood }: Input): number | undefined {
  const { occurrences, targetPositions } = option.support;
  const [nearest] = neighbourhood?.nearestFirst(occurrences.map(({ example }) => example)) ?? [];
  if (nearest === undefined) return undefined;
  const { target } = models.base;
  for (
    let place = targetPositions[occurrences.findIndex(({ example }) => example === nearest)];
    target.words[place] !== END;
    place++
  ) {
    if (words.every(({ word }, offset) => target.words[place + offset] === word)) return place;
  }
  return undefined;
}
