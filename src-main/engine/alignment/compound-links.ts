// The aligner knows a rare compound only as a whole, and so often links it to just one of the words that it translates.
// *Funktionsfarbe* would then pass for a translation of *function*. Its parts it knows well.

import type { Link } from '../../../src-shared/suggestion.ts';
import { positions } from '../base/arrays.ts';
import type { ExampleBase } from '../corpus/example-base.ts';
import { isFunctionWord } from '../text/function-words.ts';
import { Morphology } from '../text/morphology.ts';
import type { Aligner } from './aligner.ts';

/** A word that occurs more often than this has links enough of its own. */
const RARE = 3;
/** A part occurs at least this often. */
const LEAST_PART = 2;
/** In letters. A first part that no example has must be longer, since any word may end in another by chance. */
const [SHORTEST_PART, SHORTEST_NEW_PART, LONGEST_WORD] = [3, 5, 60];

/** The links of an example, where each rare compound of its target also has those that its parts would get. */
export function withCompoundLinks(base: ExampleBase, example: number, links: Link[], aligner: Aligner): Link[] {
  const { source } = base;
  const parts = partsIn(base, example);
  if (!parts) return links;
  const owners = parts.flatMap((own, at) => own.map(() => at));
  const cut = aligner.align(source.keysOf(example), parts.flat()).map(([from, to]): Link => [from, owners[to]]);
  const has = (all: Link[], [from, to]: Link): boolean => all.some(([i, j]) => i === from && j === to);
  const added = cut.filter(
    (link, at) => parts[link[1]].length > 1 && !has(links, link) && !has(cut.slice(0, at), link),
  );
  const isStray = (link: Link): boolean => added.some(([from]) => from === link[0]) && !has(cut, link);
  return [...links.filter((link) => !isStray(link)), ...added].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

/** Each word of an example's target as its parts, if its language joins words freely and one of them is a rare compound. */
export function partsIn(base: ExampleBase, example: number): string[][] | undefined {
  const side = base.target;
  const joints = Morphology.of(side.language)?.grammar.joints?.split(',');
  if (!joints) return undefined;
  const countOf = (key: string): number => side.suffixes.find([side.vocabulary.find(key)]).count;
  const isPart = (key: string): boolean =>
    key.length >= SHORTEST_PART &&
    side.vocabulary.find(key) > 0 &&
    countOf(key) >= LEAST_PART &&
    !isFunctionWord(key, side.language);
  const cut = (key: string): string[] => {
    for (let end = SHORTEST_PART; end <= key.length - SHORTEST_PART; end++) {
      const [first, last] = [key.slice(0, end), key.slice(end)];
      if (!isPart(last)) continue;
      const bare = joints.flatMap((joint) => (first.endsWith(joint) ? first.slice(0, -joint.length) : []));
      const [known] = [first, ...bare, `${first}e`].filter(isPart).sort((a, b) => countOf(b) - countOf(a));
      if (known) return [known, last];
      if (first.length >= SHORTEST_NEW_PART && last.length > SHORTEST_PART) return [...cut(first), last];
    }
    // The user may have put a new word in the place of a compound's last part.
    const ends = base.handwork.has(example) ? positions(SHORTEST_NEW_PART, key.length - SHORTEST_PART) : [];
    const end = ends.findLast((each) => isPart(key.slice(0, each)));
    return end ? [key.slice(0, end), key.slice(end)] : [key];
  };
  const parts = side
    .keysOf(example)
    .map((key) =>
      key.length >= 2 * SHORTEST_PART && key.length <= LONGEST_WORD && countOf(key) <= RARE ? cut(key) : [key],
    );
  return parts.some(({ length }) => length > 1) ? parts : undefined;
}
