import type { LanguageSide } from '../../../../src-shared/models.ts';
import type { Range, Segment } from '../../../../src-shared/segment.ts';
import type { Link } from '../../../../src-shared/suggestion.ts';
import { tagLabel } from '../../../text/tag-notation.ts';

/** How a link stands between the links in use and a model's: both have it, or the model adds it or lacks it. */
export type Standing = 'shared' | 'added' | 'lacking';

export interface DrawnLink extends Record<LanguageSide, number> {
  standing: Standing;
}

/** A word or a pair of words that the user is pointing at. */
export type Focus = Partial<Record<LanguageSide, number>>;

/** What the lines and the matrix are drawn from. */
export interface Drawing {
  words: Record<LanguageSide, string[]>;
  links: DrawnLink[];
  /** Adds the link to those in use, or removes it. */
  onToggle(link: Link): void;
  onFocus(focus: Focus): void;
}

export function compareLinks(inUse: Link[], model: Link[] = inUse): DrawnLink[] {
  const [used, proposed] = [new Set(inUse.map(String)), new Set(model.map(String))];
  return [...inUse, ...model.filter((link) => !used.has(String(link)))].map((link) => ({
    source: link[0],
    target: link[1],
    standing: !used.has(String(link)) ? 'added' : proposed.has(String(link)) ? 'shared' : 'lacking',
  }));
}

export function toggled(links: Link[], link: Link): Link[] {
  const others = links.filter((other) => String(other) !== String(link));
  return others.length < links.length ? others : [...links, link];
}

/** A token with no text is a tag that stands like a word. */
export function wordsOf({ text, tags }: Segment, tokens: Range[]): string[] {
  const standing = tags.filter(({ kind }) => kind === 'empty');
  let next = 0;
  return tokens.map(({ start, end }) => {
    if (end > start) return text.slice(start, end);
    while (standing[next].at < start) next++;
    return `⟨${tagLabel(standing[next++])}⟩`;
  });
}

/** The words to light up on one side: the one in focus, or those linked to the one in focus on the other side. */
export function litWords(side: LanguageSide, focus: Focus, links: DrawnLink[]): number[] {
  const other = side === 'source' ? 'target' : 'source';
  if (focus[side] !== undefined) return [focus[side]];
  return links.filter((link) => link[other] === focus[other] && link.standing !== 'added').map((link) => link[side]);
}

export function countStandings(links: DrawnLink[]): Record<Standing, number> {
  const counts = { shared: 0, added: 0, lacking: 0 };
  for (const { standing } of links) counts[standing]++;
  return counts;
}

/** A mark for each standing, so that colour is not the only cue. */
export const SIGNS: Record<Standing, string> = { shared: '', added: '+', lacking: '−' };
