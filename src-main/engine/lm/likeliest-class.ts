import { END } from '../corpus/sentences.ts';
import type { NgramModel } from './ngram-model.ts';

/** How many classes on either side are looked at. */
const REACH = 2;

/** The class that fits best at one place of a sentence of classes. */
export function likeliestClass(model: NgramModel, classes: readonly number[], at: number): number {
  let before = at > REACH ? model.empty : model.start;
  for (const each of classes.slice(Math.max(at - REACH, 0), at)) {
    model.score(before, each);
    before = model.next;
  }
  const after = [...classes.slice(at + 1, at + 1 + REACH), END].slice(0, REACH);
  let best = classes[at];
  let most = -Infinity;
  for (let candidate = END + 1; model.count(candidate) > 0; candidate++) {
    let score = model.score(before, candidate);
    for (const each of after) score += model.score(model.next, each);
    if (score > most) [best, most] = [candidate, score];
  }
  return best;
}
