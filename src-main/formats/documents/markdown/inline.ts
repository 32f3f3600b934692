import type { SyntaxNode } from '@lezer/common';
import { decodeHTMLStrict } from 'entities/decode';
import { plainSegment } from '../../../../src-shared/segment.ts';
import { attributeSlots, escapeHtml, isIcon, translates, VERBATIM } from '../html/elements.ts';
import { readMarkup } from '../html/tokens.ts';
import { flowingText, type MarkupSource, type Piece } from '../pieces.ts';
import { hasWords, type Slot } from '../slots.ts';
import { escapeMarkdown, type MarkdownPiece } from './render.ts';

export interface MarkdownSource extends MarkupSource {
  unquoted: string;
  /** The labels that links can refer to, by `labelKey`. */
  labels: Set<string>;
}

export const labelKey = (label: string): string => label.trim().replace(/\s+/g, ' ').toLowerCase();

const ELEMENTS: Record<string, string | undefined> = {
  Emphasis: 'em',
  StrongEmphasis: 'strong',
  Strikethrough: 'del',
  Marked: 'mark',
  Inserted: 'ins',
};

/** The title of a link or of a link's definition. */
export function titleSlots({ unquoted }: MarkdownSource, link: SyntaxNode): Slot[] {
  const { from: start = 0, to: end = 0 } = link.getChild('LinkTitle') ?? {};
  const decode = (found: string): string => (found[0] === '&' ? decodeHTMLStrict(found) : found[1]);
  const title = unquoted.slice(start + 1, Math.max(0, end - 1)).replace(/\\[!-/:-@[-`{-~]|&#?\w+;/g, decode);
  if (!hasWords(title)) return [];
  const unit = { source: plainSegment(title.replace(/[ \t\n]+/g, ' ').trim()), place: 'Link title' };
  return [
    {
      unit,
      start,
      end,
      render: ({ text }) => `"${text.replace(/[\\"|]|&(?=#?\w+;)/g, '\\$&').replace(/[\r\n]+/g, ' ')}"`,
    },
  ];
}

/** Turns the content of a paragraph, a heading or a cell into pieces. */
export class InlineReader {
  readonly pieces: MarkdownPiece[] = [];
  private done: number;
  /** The opening tag of HTML content that is kept as it is. */
  private kept?: { piece: Piece; index: number };

  constructor(
    private readonly source: MarkdownSource,
    block: SyntaxNode,
  ) {
    this.done = block.from;
    this.addChildren(block, block.to);
    this.addText(block.to);
  }

  private addText(end: number): void {
    if (end > this.done) this.pieces.push(flowingText(this.source.unquoted, this.done, end));
  }

  private add(kind: Piece['kind'], start: number, end: number, more?: Partial<MarkdownPiece>): MarkdownPiece {
    this.addText(start);
    const piece = { kind, start, end, value: this.source.text.slice(start, end), ...more };
    this.pieces.push(piece);
    this.done = end;
    return piece;
  }

  /** Those that are not yet read, up to `end`. */
  private addChildren(parent: SyntaxNode, end: number): void {
    for (let node = parent.firstChild; node && node.from < end; node = node.nextSibling) {
      if (node.from >= this.done) this.addNode(node);
    }
  }

  private addNode(node: SyntaxNode): void {
    const { name, from, to } = node;
    const raw = (): string => this.source.unquoted.slice(from, to);
    if (ELEMENTS[name]) {
      const width = name === 'Emphasis' ? 1 : 2;
      this.add('open', from, from + width, { name, safe: `<${ELEMENTS[name]}>` });
      this.addChildren(node, to - width);
      this.add('close', to - width, to, { name, safe: `</${ELEMENTS[name]}>` });
    } else if (name === 'Link' || name === 'Image') this.addLink(node);
    else if (name === 'Escape') this.add('text', from, to, { value: raw()[1] });
    else if (name === 'Entity') this.add('text', from, to, { value: decodeHTMLStrict(raw()) });
    else if (name === 'HardBreak')
      this.add('text', from, to, { value: '\n', lineBreak: raw().startsWith('\\') ? '\\' : '  ' });
    else if (name === 'HTMLTag') this.addHtml(from, to);
    else if (name === 'Attributes') this.addAttributes(from, to);
    else if (name === 'InlineCode') {
      const code = raw().slice(
        node.firstChild?.to ? node.firstChild.to - from : 0,
        (node.lastChild?.from ?? to) - from,
      );
      this.add('empty', from, to, {
        movable: true,
        safe: `<code>${escapeMarkdown(code.replace(/\s+/g, ' ').trim())}</code>`,
      });
    } else if (name === 'URL') {
      // Between angle brackets, a web address needs its scheme, and a mail host may have no underscore.
      const scheme = raw().startsWith('www.') ? 'http://' : /^[^:]*@.*_/.test(raw()) && 'mailto:';
      const safe = scheme ? `<a href="${scheme}${escapeHtml(raw())}">${escapeMarkdown(raw())}</a>` : `<${raw()}>`;
      this.add('empty', from, to, { movable: true, safe });
    } else if (!/^(QuoteMark|LinkMark|LinkLabel)$/.test(name)) {
      this.add('empty', from, to, { movable: name === 'Autolink' || name === 'Placeholder' });
    }
  }

  /** A list of attributes counts only right after its element, so it is part of that element's tag. */
  private addAttributes(start: number, end: number): void {
    const last = this.pieces.at(-1);
    if (last?.end !== start || last.kind === 'text' || last.kind === 'open') this.add('empty', start, end);
    else {
      last.attributes = this.source.text.slice(start, end);
      last.value += last.attributes;
      last.end = this.done = end;
    }
  }

  private addLink(link: SyntaxNode): void {
    const [open, close, parenthesis] = link.getChildren('LinkMark');
    const { text, unquoted, labels } = this.source;
    const label = unquoted.slice(open.to, close.from);
    const namedByText = !parenthesis && link.to - close.to <= '[]'.length;
    if (namedByText && !labels.has(labelKey(label))) {
      this.addChildren(link, link.to);
      return;
    }
    this.add('open', link.from, open.to, { name: link.name });
    this.addChildren(link, close.from);
    // A link whose text is its label must name the label once that text is translated.
    const value = namedByText ? `][${label.replace(/\s+/g, ' ')}]` : text.slice(close.from, link.to);
    this.add('close', close.from, link.to, {
      name: link.name,
      value,
      bound: namedByText,
      slots: titleSlots(this.source, link),
    });
  }

  private addHtml(start: number, end: number): void {
    readMarkup(this.source.unquoted, { start, end }, (markup) => {
      const { kind, name, attributes } = markup;
      if (name === 'br' && attributes.size === 0) this.add('text', start, end, { value: '\n' });
      else if (kind === 'close' && name === this.kept?.piece.name) {
        [this.pieces.length, this.done] = [this.kept.index, this.kept.piece.start];
        this.add('empty', this.done, end, { movable: true });
        this.kept = undefined;
      } else {
        const piece = this.add(kind, start, end, {
          name,
          slots: translates(markup) === false ? [] : attributeSlots(markup),
        });
        if (kind === 'open' && !(translates(markup) ?? !(VERBATIM.has(name) || isIcon(markup, this.source.unquoted))))
          this.kept ??= { piece, index: this.pieces.length - 1 };
      }
    });
  }
}
