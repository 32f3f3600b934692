import { MAX_SEGMENT_LENGTH, type Segment } from '../../../../src-shared/segment.ts';
import { INLINE } from '../html/elements.ts';
import type { Piece, PieceOf } from '../pieces.ts';
import { markdownParser } from './parser.ts';

export interface MarkdownPiece extends Piece {
  /** Set on a tag whose code counts as markup only between certain characters: the same in a form that always does. */
  safe?: string;
  /** The list of attributes that ends its code. */
  attributes?: string;
  /** On a hard line break, how it is spelled. */
  lineBreak?: string;
}

/** What could open or close markup anywhere in a line, a bare address included. */
const ACTIVE =
  /[\\`*[\]~|]|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|<(?! )|&(?=#?\w+;)|\{(?=[{%:]| ?[#.]| ?[\w-]{1,40}=)|\+(?=\+[\w+-]{1,100}\+\+)|(?<![\p{L}\p{N}=^])(?:=(?==[\p{L}\p{N}])|\^(?=\^[\p{L}\p{N}]))|:(?=\/\/)|(?<=www)\.|@(?=[\w-]+\.\w)|\$(?![\s\d])/giu;

/** What could open a block at the start of a line, or close a heading at its end. */
const AT_EDGE =
  /^[#>+=-]|^:(?![\w+-]{1,40}:)|^!(?=!!)|^\?(?=\?\?)|^\/(?=\/\/)|(?<=^;{1,9})-|(?<=^\d{1,9})[.)](?=\s|$)|(?<=\s)#(?=#{0,20}$)/g;

export const escapeMarkdown = (text: string): string => text.replace(ACTIVE, '\\$&');

function standsApart({ text, tags }: Segment, index: number): boolean {
  const tag = tags[index];
  const [before, after] = [text.slice(Math.max(0, tag.at - 1), tag.at), text.slice(tag.at, tag.at + 4)];
  const reach = tag.at + after.search(/ |$/);
  const touched = tags[index - 1]?.at === tag.at || tags[index + 1]?.at <= reach;
  return !touched && /^[ (]?$/.test(before) && /^\)?[.,:!?]?( |$)/.test(after);
}

/** A target, with NUL for its line breaks, and the range of each construct that must parse as one. */
function spell({ text, tags }: Segment, pieceOf: PieceOf<MarkdownPiece>, safely: boolean): [string, string[]] {
  const parts: string[] = [];
  const [ranges, starts]: [string[], Map<number, number>] = [[], new Map()];
  let [length, done, previous] = [0, 0, ''];
  for (const [index, tag] of [...tags, undefined].entries()) {
    const piece = tag && pieceOf(tag);
    if (tag && !piece) continue;
    const code = ((safely && piece?.safe) || piece?.value) ?? '';
    let stretch = escapeMarkdown(text.slice(done, tag?.at)).replace(/\r\n?|\n/g, '\0');
    if (previous.endsWith(']')) stretch = stretch.replace(/^[(:]/, '\\$&');
    if (code.startsWith('[')) stretch = stretch.replace(/!$/, '\\!');
    parts.push(stretch, code);
    const start = length + stretch.length;
    [length, done, previous] = [start + code.length, tag?.at ?? done, code];
    if (!tag || !piece?.safe) continue;
    // Parsers differ on where a bare address ends, unless a space soon follows.
    if (tag.kind === 'empty' && code[0] !== '`' && !standsApart({ text, tags }, index)) ranges.push('');
    if (tag.kind === 'open') starts.set(tag.id, start);
    else ranges.push(`${starts.get(tag.id) ?? start}-${length - (piece.attributes?.length ?? 0)}`);
  }
  return [parts.join(''), ranges];
}

const SIDES = { open: /^ [\p{L}\d]$/u, close: /^[\p{L}\d][ .,]$/u, empty: /^ [ .,]$/ };

/** Whether each tag has a letter on its inner side and a space or a stop on its outer, as most do. All parsers agree then. */
function isClearCut({ text, tags }: Segment, [before, after]: [string, string]): boolean {
  const padded = `${before.at(-1) ?? ' '}${text}${after[0] ?? ' '}`;
  return tags.every(({ kind, at }, i) => at !== tags[i - 1]?.at && SIDES[kind].test(padded.slice(at, at + 2)));
}

type Parsed = ReturnType<typeof markdownParser.parseInline>[number] & { children?: Parsed[] };

function parsesAsMeant(markdown: string, ranges: string[], [before, after]: [string, string]): boolean {
  if (ranges.length === 0) return true;
  const missing = new Set(ranges);
  const visit = ({ from, to, children }: Parsed): void => {
    missing.delete(`${from - before.length}-${to - before.length}`);
    children?.forEach(visit);
  };
  markdownParser.parseInline(before + markdown.replaceAll('\0', '\n') + after, 0).forEach(visit);
  return missing.size === 0;
}

/** An HTML comment or block element at the start of a line would turn the rest of it into HTML. */
function opensHtmlBlock(line: string): boolean {
  const name = /^<\/?([a-z\d]+(?=[\s/>])|[!?])/i.exec(line)?.[1].toLowerCase();
  return name !== undefined && (name === '!' || name === 'script' || !INLINE.has(name));
}

/**
 * A target as Markdown. `around` is the rest of its block, and `lineBreak` starts a new line in it. Where Markdown's
 * own marks would not count, as in `a**"b"**c`, the target's tags are written as HTML.
 */
export function renderMarkdown(
  target: Segment,
  pieceOf: PieceOf<MarkdownPiece>,
  around: [string, string],
  lineBreak?: string,
): string {
  const text = target.text.replaceAll('\0', '\uFFFD');
  const [plain, ranges] = spell({ ...target, text }, pieceOf, false);
  const parseable = around[0].length + plain.length + around[1].length <= MAX_SEGMENT_LENGTH;
  const sound =
    (isClearCut(target, around) && !ranges.includes('')) || (parseable && parsesAsMeant(plain, ranges, around));
  const lines = (sound ? plain : spell({ ...target, text }, pieceOf, true)[0]).split('\0').map((line) => line.trim());
  const shown = lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1);
  const guarded = (line: string): string => (opensHtmlBlock(line) ? `<wbr>${line}` : line.replace(AT_EDGE, '\\$&'));
  return lineBreak && shown.every(Boolean) ? shown.map(guarded).join(lineBreak) : guarded(shown.join('<br>'));
}
