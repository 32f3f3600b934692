import { linkSource, linkTarget } from '../bitext.ts';
import { CERTAIN, type ScoredLinks, ScoredLinksBuilder } from '../scored-links.ts';
import type { Language } from './language.ts';

/** Beside the counts of a word that occurs so often, those of one pair are as nothing. */
const COMMON = 1000;

/**
 * Of the links of the pairs from `first` on, those that have a rare word. Only they need to be left out of a pair's
 * counts in the next iteration, and after Model 1 the others are most of a large text's memory.
 */
export function linksOfRareWords(scored: ScoredLinks, first: number, languages: readonly Language[]): ScoredLinks {
  const isRare = ({ text: { sentences, traits }, census }: Language, pair: number, at: number): boolean =>
    census.wordOccurrences[traits.word[sentences.words[sentences.starts[first + pair] + at]]] < COMMON;
  const kept = new ScoredLinksBuilder();
  for (let pair = 0; pair + 1 < scored.starts.length; pair++) {
    for (let at = scored.starts[pair]; at < scored.starts[pair + 1]; at++) {
      const link = scored.links[at];
      if (isRare(languages[0], pair, linkSource(link)) || isRare(languages[1], pair, linkTarget(link))) {
        kept.add(link, scored.forward[at] / CERTAIN, scored.reverse[at] / CERTAIN);
      }
    }
    kept.endPair();
  }
  return kept.build();
}
