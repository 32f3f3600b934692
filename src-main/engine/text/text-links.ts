// Links between tokens, to and from links between stretches of text, which hold however the text is cut into tokens.
import type { Pair } from '../../../src-shared/memory.ts';
import type { Link, LinkEnd, TextLink } from '../../../src-shared/suggestion.ts';
import { type Token, tokenise } from './tokens.ts';

const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

/** The links must lie within the pair's tokens. */
export function textLinksOf({ source, target }: Pair, links: readonly Link[]): TextLink[] {
  const [sources, targets] = [tokenise(source), tokenise(target)];
  const endOf = ({ start, text, tag }: Token): LinkEnd =>
    tag === undefined ? [start, start + text.length] : [start, start, tag];
  return links.map(([from, to]) => [endOf(sources[from]), endOf(targets[to])]);
}

/** In rising order. Where a linked word has become several tokens, each has its links. */
export function tokenLinksOf({ source, target }: Pair, links: readonly TextLink[]): Link[] {
  const [sources, targets] = [tokenise(source), tokenise(target)];
  const found = new Map<number, Link>();
  for (const [from, to] of links)
    for (const one of tokensAt(from, sources))
      for (const other of tokensAt(to, targets)) found.set(one * targets.length + other, [one, other]);
  return [...found].sort((a, b) => a[0] - b[0]).map(([, link]) => link);
}

/** A token that has only a mark of the word, such as its apostrophe, is not that word. */
function tokensAt([start, end, tag]: LinkEnd, tokens: readonly Token[]): number[] {
  if (tag !== undefined) return tokens.flatMap((token, at) => (token.tag === tag ? at : []));
  const touched: number[] = [];
  for (let at = 0; at < tokens.length && tokens[at].start < end; at++)
    if (tokens[at].text !== '' && tokens[at].start + tokens[at].text.length > start) touched.push(at);
  const words = touched.filter((at) =>
    LETTER_OR_DIGIT.test(tokens[at].text.slice(Math.max(start - tokens[at].start, 0), end - tokens[at].start)),
  );
  return words.length > 0 ? words : touched;
}
