import { decodeHTML } from 'entities/decode';
import type { Range, Segment } from '../../../../src-shared/segment.ts';
import { flowingText, type MarkupSource, type Piece, type PieceOf, paragraphSlots } from '../pieces.ts';
import { giveParagraphRole, ROLE_REACH, roleNamed } from '../roles.ts';
import { hasWords, joinTagged, type Slot } from '../slots.ts';
import {
  attributeSlots,
  BLOCK,
  ENDS,
  escapeHtml,
  INLINE,
  isIcon,
  optionValue,
  translates,
  VERBATIM,
  WORDLIKE,
} from './elements.ts';
import { type Markup, names, readMarkup } from './tokens.ts';

interface OpenElement {
  name: string;
  inline: boolean;
  /** As the `translate` attribute is inherited. */
  translated: boolean;
  verbatim: boolean;
  start?: Markup;
}

const ROOT: OpenElement = { name: '', inline: false, translated: true, verbatim: false };

/** Elements in which `<br>` is no line break. */
const ONE_LINE = names('title option');

/** A row of links with no words between them, as in a menu, is so many paragraphs. */
function splitMenu(pieces: Piece[]): Piece[][] {
  const parts: Piece[][] = [[]];
  let inLink = false;
  for (const piece of pieces) {
    if (piece.kind === 'text' && !inLink && hasWords(piece.value)) return [pieces];
    if (piece.name === 'a' && piece.kind === 'open') parts.push([]);
    parts[parts.length - 1].push(piece);
    if (piece.name === 'a') inLink = piece.kind === 'open';
  }
  return parts.length > 2 ? parts.flatMap(splitAfterLink) : [pieces];
}

function splitAfterLink(pieces: Piece[]): Piece[][] {
  const end = pieces.findIndex(({ name, kind }) => name === 'a' && kind === 'close') + 1;
  return [pieces.slice(0, end), pieces.slice(end)];
}

/** Finds the paragraphs and the attributes to translate in HTML. */
export class HtmlReader {
  readonly slots: Slot[] = [];
  private readonly open: OpenElement[] = [];
  private readonly counts = new Map<string, number>();
  private pieces: Piece[] = [];
  private hasText = false;
  /** The last piece, while it is content that is kept and may grow. */
  private kept?: Piece;
  /** As the file spells it. */
  private lineBreak = '<br>';

  constructor(private readonly source: MarkupSource & { unquoted: string }) {}

  /** Elements stay open from one range to the next. `visit` is shown all markup. */
  read(range: Range, visit?: (markup: Markup) => void): void {
    let done = range.start;
    readMarkup(this.source.unquoted, range, (markup) => {
      this.addText(done, markup.start);
      this.addMarkup(markup);
      visit?.(markup);
      done = markup.end;
    });
    this.addText(done, range.end);
    this.endParagraph();
  }

  private get current(): OpenElement {
    return this.open.at(-1) ?? ROOT;
  }

  private addText(start: number, end: number): void {
    if (start >= end) return;
    const piece = flowingText(this.source.unquoted, start, end);
    if (piece.value.includes('&')) piece.value = decodeHTML(piece.value);
    this.add(piece, this.current);
  }

  private addMarkup(markup: Markup): void {
    const { kind, name, start, end } = markup;
    const inline = INLINE.has(name) || (!BLOCK.has(name) && (this.hasText || this.current.verbatim));
    // An unfinished paragraph must be ended while its element is still the current one.
    const closed =
      kind === 'close' && this.counts.get(name) ? this.open.findLast((each) => each.name === name) : undefined;
    const stays = (closed?.inline ?? inline) || (this.kept !== undefined && this.counts.get('svg'));
    if (!stays) this.endParagraph();
    while (closed && this.pop() !== closed);
    while (kind !== 'close' && (ENDS[name]?.has(this.current.name) || (this.current.name === 'p' && BLOCK.has(name))))
      this.pop();
    const element = closed ?? {
      name,
      inline,
      translated: translates(markup) ?? this.current.translated,
      verbatim:
        this.current.verbatim || ((VERBATIM.has(name) || isIcon(markup, this.source.unquoted)) && !translates(markup)),
      start: markup,
    };
    if (kind === 'open') {
      this.open.push(element);
      this.counts.set(name, (this.counts.get(name) ?? 0) + 1);
    }
    const slots = element.translated ? attributeSlots(markup) : [];
    const value = this.source.text.slice(start, end);
    if (!stays) this.slots.push(...slots);
    else if (name === 'br' && markup.attributes.size === 0) {
      this.lineBreak = value;
      this.add({ kind: 'text', start, end, value: '\n' }, element);
    } else
      this.add({ kind, name, start, end, value, slots, movable: WORDLIKE.has(name) || !element.translated }, element);
  }

  private pop(): OpenElement | undefined {
    const element = this.open.pop();
    if (element) this.counts.set(element.name, (this.counts.get(element.name) ?? 0) - 1);
    return element;
  }

  /** All that is not to be translated, up to the next thing that is, becomes one tag. */
  private add(piece: Piece, { translated, verbatim }: OpenElement): void {
    if (translated && !verbatim) {
      this.pieces.push(piece);
      this.hasText ||= piece.kind === 'text' && hasWords(piece.value);
      this.kept = undefined;
      return;
    }
    if (!this.kept) {
      this.kept = { kind: 'empty', start: piece.start, end: piece.end, value: '', movable: piece.movable, slots: [] };
      this.pieces.push(this.kept);
    }
    this.kept.end = piece.end;
    this.kept.value += this.source.text.slice(piece.start, piece.end);
    this.kept.slots?.push(...(piece.slots ?? []));
  }

  private endParagraph(): void {
    if (this.pieces.length === 0) return;
    const { name, start } = this.current;
    const lineBreak = ONE_LINE.has(name) ? ' ' : this.lineBreak;
    const render = (target: Segment, pieceOf: PieceOf<Piece>): string =>
      joinTagged(
        target,
        (text) => escapeHtml(text).replace(/\r\n?|\n/g, lineBreak),
        (tag) => pieceOf(tag)?.value ?? '',
      );
    const role = this.open
      .slice(-ROLE_REACH)
      .map((element) => roleNamed(element.name))
      .findLast(Boolean);
    for (const pieces of splitMenu(this.pieces)) {
      const slots = paragraphSlots(this.source, pieces, render, name === 'title' ? 'Title' : undefined);
      giveParagraphRole(slots, role);
      if (slots[0] && name === 'option' && start && !start.attributes.has('value'))
        slots[0].along = optionValue(start, pieces.map(({ kind, value }) => (kind === 'text' ? value : '')).join(''));
      for (const slot of slots) this.slots.push(slot);
    }
    [this.pieces, this.hasText, this.kept] = [[], false, undefined];
  }
}
