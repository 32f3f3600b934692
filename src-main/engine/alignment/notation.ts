import type { Link } from '../../../src-shared/suggestion.ts';

/** `0-0 1-2`: positions from 0, the source's first. */
export function linkNotation(links: readonly Link[]): string {
  return links.map(([source, target]) => `${source}-${target}`).join(' ');
}

/** The notation of Brown et al. (1993): each source word with its target positions from 1, as in `not(2,4)`. */
export function paperNotation(sourceWords: readonly string[], links: readonly Link[]): string {
  const cepts = sourceWords.map((): number[] => []);
  for (const [source, target] of links) cepts[source].push(target + 1);
  return sourceWords.map((word, at) => (cepts[at].length > 0 ? `${word}(${cepts[at].join(',')})` : word)).join(' ');
}
