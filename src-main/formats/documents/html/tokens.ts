import { type Token, type TokenHandler, Tokenizer, TokenizerMode } from 'parse5';
import type { Range } from '../../../../src-shared/segment.ts';

export interface Attribute extends Range {
  value: string;
}

/** A tag, a comment or a doctype. What lies between two of them is text. */
export interface Markup extends Range {
  kind: 'open' | 'close' | 'empty';
  /** In lower case. It is `!` for a comment, and `!doctype` for a doctype. */
  name: string;
  attributes: Map<string, Attribute>;
}

export const names = (list: string): Set<string> => new Set(list.split(' '));

const VOID = names('area base br col embed hr img input link meta param source track wbr');
const RAW_TEXT = names('iframe noembed noframes style xmp');
const NONE = new Map<string, Attribute>();

/**
 * The markup in a range of text, as it is written. A parser's tree would add, move and drop tags, which does not suit
 * editing in place, least of all in a fragment.
 */
export function readMarkup(text: string, range: Range, visit: (markup: Markup) => void): void {
  const rangeOf = (location?: Token.Location | null): Range => ({
    start: range.start + (location?.startOffset ?? 0),
    end: Math.min(range.start + (location?.endOffset ?? 0), range.end),
  });
  const emit = (kind: Markup['kind'], name: string, location: Token.Location | null, attributes = NONE): void => {
    const { start, end } = rangeOf(location);
    visit({ kind, name, attributes, start, end });
  };
  const ignore = (): void => {};
  const handler: TokenHandler = {
    onStartTag({ tagName, selfClosing, attrs, location }) {
      const attributes = attrs.length === 0 ? NONE : new Map<string, Attribute>();
      for (const { name, value } of attrs) attributes.set(name, { value, ...rangeOf(location?.attrs?.[name]) });
      emit(selfClosing || VOID.has(tagName) ? 'empty' : 'open', tagName, location, attributes);
      if (selfClosing) return;
      if (tagName === 'script') tokenizer.state = TokenizerMode.SCRIPT_DATA;
      else if (tagName === 'title' || tagName === 'textarea') tokenizer.state = TokenizerMode.RCDATA;
      else if (RAW_TEXT.has(tagName)) tokenizer.state = TokenizerMode.RAWTEXT;
    },
    onEndTag: ({ tagName, location }) => emit('close', tagName, location),
    onComment: ({ location }) => emit('empty', '!', location),
    onDoctype: ({ location }) => emit('empty', '!doctype', location),
    onCharacter: ignore,
    onNullCharacter: ignore,
    onWhitespaceCharacter: ignore,
    onEof: ignore,
  };
  const tokenizer = new Tokenizer({ sourceCodeLocationInfo: true }, handler);
  tokenizer.write(text.slice(range.start, range.end), true);
}
