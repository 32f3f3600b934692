import { hasWords, type Inline, type Markup, type Text } from './inline.ts';
import { Passage } from './passage.ts';
import { spacesLookAlike } from './style.ts';

/** A paragraph as the passages that are translated, and the markup around them. */
export type Layout = (Markup | Passage)[];

/** A number or letter that was typed before a tab, to head an item of a list. */
const TYPED_NUMBER = /^(?:\(?\d[\d.]*\)?|\(?\p{L}[.)])$/u;

/** A tab, a line break, spaces, or words from the first to the last before one of those two. */
const PIECE = /[\t\n]|[^\S\t\n]+|\S(?:[^\t\n]*\S)?/g;

const isBlank = (node: Inline): node is Text => node.kind === 'text' && node.text.trim() === '';
const isBreak = (node: Inline | undefined): boolean => node?.kind === 'text' && /^[\t\n]$/.test(node.text);
const isDivider = (node: Inline): boolean => node.kind === 'atom' && node.role === 'divider';
const isIdle = (node: Inline): boolean => isBlank(node) || (node.kind === 'atom' && node.role !== 'word');

export function layOut(content: Inline[]): Layout {
  if (!content.some(isDivider)) return trimmed(content);
  const stretches: Inline[][] = [[]];
  for (const node of content) {
    stretches[stretches.length - 1].push(node);
    if (isDivider(node)) stretches.push([]);
  }
  return stretches.flatMap(trimmed);
}

/** Leaves out of the passage what stands before and after its words, and what wraps them all. */
function trimmed(content: Inline[]): Layout {
  const nodes = pieces(content);
  let [first, last] = [nodes.findIndex(hasWords), nodes.findLastIndex(hasWords)];
  if (first < 0) return [content];
  const head = nodes[first];
  if (first < last && head.kind === 'text' && TYPED_NUMBER.test(head.text) && isBreak(nodes[first + 1]))
    do first++;
    while (!hasWords(nodes[first]));
  while (first > 0 && !isBreak(nodes[first - 1])) first--;
  while (isIdle(nodes[first])) first++;
  while (last + 1 < nodes.length && !isBreak(nodes[last + 1])) last++;
  while (isIdle(nodes[last])) last--;

  const [before, after, only] = [nodes.slice(0, first), nodes.slice(last + 1), nodes[first]];
  if (first === last && only.kind === 'group') return [before, only.open, ...layOut(only.children), only.close, after];
  const moved: Record<'front' | 'back', Markup> = { front: [], back: [] };
  const passage = new Passage(tidied(nodes.slice(first, last + 1), moved));
  return [before, moved.front, passage, moved.back, after];
}

/** Joins runs that look the same, and then cuts out each tab, each line break, and the spaces at their ends. */
function pieces(content: Inline[]): Inline[] {
  const nodes: Inline[] = [];
  for (const node of joined(content)) {
    if (node.kind !== 'text') nodes.push(node);
    else for (const text of node.text.match(PIECE) ?? []) nodes.push({ kind: 'text', text, style: node.style });
  }
  return nodes;
}

function joined(content: Inline[]): Inline[] {
  const nodes: Inline[] = [];
  for (const node of content) {
    const previous = nodes.at(-1);
    if (node.kind === 'text' && previous?.kind === 'text' && previous.style.key === node.style.key)
      nodes[nodes.length - 1] = { kind: 'text', text: previous.text + node.text, style: previous.style };
    else nodes.push(node);
  }
  return nodes;
}

/** Takes out all that would make a tag without meaning: marks that can be `moved`, and styles that a space hides. */
function tidied(content: Inline[], moved: Record<'front' | 'back', Markup>): Inline[] {
  const kept: Inline[] = [];
  for (const node of content) {
    const previous = kept.at(-1);
    if (node.kind === 'group') kept.push({ ...node, children: tidied(node.children, moved) });
    else if (node.kind === 'text') kept.push(node);
    else if (node.role === 'front' || node.role === 'back') moved[node.role].push(node);
    else if (node.role === 'edge' && previous?.kind === 'atom' && previous.role === 'edge') previous.markup.push(node);
    else kept.push({ ...node, markup: [...node.markup] });
  }
  const nodes = joined(kept);
  nodes.forEach((node, i) => {
    if (!isBlank(node)) return;
    const alike = [nodes[i - 1], nodes[i + 1]].find(
      (other): other is Text => other?.kind === 'text' && spacesLookAlike(other.style, node.style),
    );
    // A plain space between a bold word and an italic one makes no tag as it is.
    const between = nodes[i - 1]?.kind === 'text' && nodes[i + 1]?.kind === 'text' && node.style.look.size === 0;
    const parts = between && (nodes[i - 1] as Text).style.key !== (nodes[i + 1] as Text).style.key;
    if (alike && !parts) nodes[i] = { ...node, style: alike.style };
  });
  return joined(nodes);
}
