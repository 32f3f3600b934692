import type { Range } from '../../../src-shared/segment.ts';
import type { Link } from '../../../src-shared/suggestion.ts';
import { positions } from '../base/arrays.ts';
import { editScript } from '../corpus/fuzzy/edit-script.ts';
import { Vocabulary } from '../corpus/vocabulary.ts';

/** A longer run of new tokens is a rewording, whose words cannot be paired with the old ones. */
const LONGEST_REPLACEMENT = 5;

/** A pair as token keys, with its links. */
export interface LinkedKeys {
  source: readonly string[];
  target: readonly string[];
  links: readonly Link[];
}

/** The positions in the former text that a token stands in the place of. */
interface Descent {
  /** All the tokens that were replaced together. */
  among: number[];
  /** The one that it replaces, unless the aligner knows better. */
  likeliest: number;
}

/**
 * The links of an edited pair. A word that was kept keeps its links, and one that replaces another takes over its links.
 * The links that `edited` comes with, which are the aligner's, count for added words and choose within a replacement.
 */
export function linksAfterEdit(former: LinkedKeys, edited: LinkedKeys): Link[] {
  const [sources, targets] = [descentsOf(former.source, edited.source), descentsOf(former.target, edited.target)];
  const old = new Set(former.links.map(String));
  const links = edited.links.filter(([from, to]) => {
    const [source, target] = [sources[from], targets[to]];
    return source && target && source.among.some((i) => target.among.some((j) => old.has(`${i},${j}`)));
  });
  const isOpen = (side: 0 | 1, at: number): boolean => !links.some((link) => link[side] === at);
  const heirsOf = (descents: (Descent | undefined)[], position: number): number[] =>
    descents.flatMap((descent, at) => (descent?.likeliest === position ? at : []));
  const inherited = former.links
    .flatMap(([i, j]) => heirsOf(sources, i).flatMap((from) => heirsOf(targets, j).map((to): Link => [from, to])))
    .filter(([from, to]) => {
      const isCertain = sources[from]?.among.length === 1 && targets[to]?.among.length === 1;
      return isCertain || isOpen(0, from) || isOpen(1, to);
    });
  links.push(...inherited);
  const isNew = (side: 0 | 1, at: number): boolean => ![sources, targets][side][at] && isOpen(side, at);
  const added = edited.links.filter(
    ([from, to]) => isNew(0, from) || isNew(1, to) || (isOpen(0, from) && isOpen(1, to)),
  );
  const all = [...links, ...added];
  // A replacement shows what its source word means. A further link to a word that has another source is a stray one.
  const isReplaced = (to: number): boolean => !former.target.includes(edited.target[to]);
  const isStray = ([from, to]: Link): boolean =>
    !isReplaced(to) &&
    all.some(([i, j]) => i === from && isReplaced(j) && targets[j]) &&
    all.some(([i, j]) => j === to && i !== from);
  const distinct = new Map(all.filter((link) => !isStray(link)).map((link) => [String(link), link]));
  return [...distinct.values()].sort((a, b) => a[0] - b[0] || a[1] - b[1]);
}

/** A run of tokens that gave way to another. One of the two may be empty. */
export interface Change {
  from: Range;
  to: Range;
}

/** The runs in which two texts differ, in order. The texts are token keys. */
export function changesBetween(former: readonly string[], edited: readonly string[]): Change[] {
  const vocabulary = new Vocabulary();
  const [from, to] = [former, edited].map((keys) => keys.map((key) => vocabulary.add(key)));
  const changes: Change[] = [];
  for (const edit of editScript(from, to)) {
    const last = changes.at(-1);
    if (edit.kind === 'keep') continue;
    if (last?.from.end === edit.from.start && last.to.end === edit.to.start)
      [last.from.end, last.to.end] = [edit.from.end, edit.to.end];
    else changes.push({ from: edit.from, to: edit.to });
  }
  return changes;
}

/** For each token of the edited text. Undefined for one that was added. */
function descentsOf(former: readonly string[], edited: readonly string[]): (Descent | undefined)[] {
  const changes = changesBetween(former, edited);
  const only = (position: number): Descent => ({ among: [position], likeliest: position });
  const descents = edited.map((_, at): Descent | undefined => {
    const last = changes.findLast(({ to }) => to.start <= at);
    return last && at < last.to.end ? undefined : only(last ? last.from.end + at - last.to.end : at);
  });

  // A word that has only moved is no replacement.
  const gone = new Set(changes.flatMap((change) => within(change.from)));
  for (const at of changes.flatMap((change) => within(change.to))) {
    const origin = [...gone].find((position) => former[position] === edited[at]);
    if (origin !== undefined && gone.delete(origin)) descents[at] = only(origin);
  }
  for (const change of changes) {
    const among = within(change.from).filter((position) => gone.has(position));
    const heirs = within(change.to).filter((at) => !descents[at]);
    if (among.length === 0 || Math.max(among.length, heirs.length) > LONGEST_REPLACEMENT) continue;
    const longest = among.reduce((best, position) => (former[position].length > former[best].length ? position : best));
    for (const [offset, at] of heirs.entries())
      descents[at] = { among, likeliest: among.length === heirs.length ? among[offset] : longest };
  }
  return descents;
}

function within({ start, end }: Range): number[] {
  return positions(start, end);
}
