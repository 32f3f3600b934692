import type { Pair } from '../../../../src-shared/memory.ts';
import type { Segment } from '../../../../src-shared/segment.ts';
import type { Link } from '../../../../src-shared/suggestion.ts';
import { editScript } from '../../corpus/fuzzy/edit-script.ts';
import { rangeOf, type Token, tokenise } from '../../text/tokens.ts';
import { placeTags } from './tags.ts';

/** An example's target with all the tags of `source` in place of its own, each round the translation of its words. */
export function withCarriedTags(source: Segment, example: Pair, links: readonly Link[]): Segment {
  const counterparts = counterpartsIn(tokenise(source), tokenise(example.source));
  const { text } = example.target;
  const words = tokenise(example.target).map((token) => ({ ...rangeOf(token), sources: [] as Token[] }));
  for (const [from, to] of links) words[to].sources.push(...counterparts[from]);
  return { text, tags: placeTags(source, words, text.length) };
}

/** For each of the example's tokens, the segment's token that repeats or replaces it, if there is one. */
function counterpartsIn(ours: Token[], theirs: Token[]): Token[][] {
  const ids = new Map([...ours, ...theirs].map(({ key }, id) => [key, id]));
  const [before, after] = [theirs, ours].map((tokens) => tokens.map(({ key }) => ids.get(key) ?? -1));
  return editScript(before, after).flatMap(({ kind, from, to }) =>
    theirs.slice(from.start, from.end).map((_, step) => (kind === 'delete' ? [] : [ours[to.start + step]])),
  );
}
