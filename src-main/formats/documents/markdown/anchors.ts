import type { SyntaxNode } from '@lezer/common';
import { escapeHtml } from '../html/elements.ts';
import type { Piece } from '../pieces.ts';
import type { Edit } from '../text-file.ts';

/** The fragment of an address in a link, a link's definition or an `href`. */
const FRAGMENT = /(?:\]\(|\]:|\bhref=)[ \t]{0,9}["'<]?(?![a-z]+:|\/\/)[^\s#()<>"']{0,300}#([^\s()<>"']{1,300})/gi;

/** An id that the file gives in so many words. */
const OWN_ID = /\b(?:id|name)=["']?([^\s"'<>]+)|\{:?[ \t]?#([^\s{}]+)/g;

function decoded(fragment: string): string {
  try {
    return decodeURIComponent(fragment);
  } catch {
    return fragment;
  }
}

/** What the ids that GitHub, MkDocs and others make of one heading have in common: its letters and digits. */
const essence = (text: string): string =>
  text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** The fragments of a Markdown text's links, but for those to other sites. */
export function linkedFragments(text: string): string[] {
  return Array.from(text.matchAll(FRAGMENT), ([, fragment]) => decoded(fragment));
}

type FragmentIndex = Map<string, string[]>;

/** All the files of a job are given one list, which is thus indexed once. */
const indexes = new WeakMap<readonly string[], FragmentIndex>();

function byEssence(fragments: readonly string[]): FragmentIndex {
  const known = indexes.get(fragments);
  if (known) return known;
  const index: FragmentIndex = new Map();
  for (const fragment of new Set(fragments)) {
    const alike = index.get(essence(fragment));
    if (alike) alike.push(fragment);
    else index.set(essence(fragment), [fragment]);
  }
  indexes.set(fragments, index);
  return index;
}

/**
 * A heading's id is made from its text, and each site generator makes it in its own way. So a translated heading that
 * is linked to gets an anchor with its old id, and the links stay as they are.
 */
export class Anchors {
  private readonly linked: FragmentIndex[];
  private readonly own: Set<string>;
  private readonly seen = new Map<string, number>();

  constructor(
    private readonly text: string,
    linkedFromOutside: readonly string[] = [],
  ) {
    this.own = new Set(Array.from(text.matchAll(OWN_ID), ([, attribute, listed]) => attribute ?? listed));
    this.linked = [linkedFragments(text), linkedFromOutside].map(byEssence);
  }

  /** Must be asked of every heading in turn, since the second with one text has `-1` or `_1` added to its id. */
  for(heading: SyntaxNode, pieces: Piece[]): Edit | undefined {
    const words = pieces.filter(({ kind, value }) => kind === 'text' || value.startsWith('`'));
    const name = essence(words.map(({ value }) => value).join(''));
    const earlier = this.seen.get(name) ?? 0;
    this.seen.set(name, earlier + 1);
    const fragments = name ? this.linked.flatMap((index) => index.get(`${name}${earlier || ''}`) ?? []) : [];
    const ids = new Set(fragments.filter((fragment) => !this.own.has(fragment)));
    if (ids.size === 0) return undefined;
    const last = pieces.findLast(({ kind, value }) =>
      kind === 'text' ? value.trim() : !/^(?:[#=-]+$|\{[^{])/.test(value),
    );
    const at = heading.from + this.text.slice(heading.from, last?.end).trimEnd().length;
    return { start: at, end: at, text: [...ids].map((id) => `<a id="${escapeHtml(id)}"></a>`).join('') };
  }
}
