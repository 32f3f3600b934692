import type { SyntaxNode, Tree } from '@lezer/common';
import { MAX_SEGMENT_LENGTH, type Range, type Segment } from '../../../../src-shared/segment.ts';
import type { DocumentFormat } from '../document-format.ts';
import { HtmlReader } from '../html/reader.ts';
import { type PieceOf, paragraphSlots } from '../pieces.ts';
import { giveParagraphRole, roleAround } from '../roles.ts';
import { type Slot, slotDocument } from '../slots.ts';
import { applyEdits, type Edit, TextFile } from '../text-file.ts';
import { Anchors } from './anchors.ts';
import { readFrontMatter } from './front-matter.ts';
import { InlineReader, labelKey, type MarkdownSource, titleSlots } from './inline.ts';
import { LongParagraph, markdownParser } from './parser.ts';
import { type MarkdownPiece, renderMarkdown } from './render.ts';

const MAX_DEPTH = 200;

const TOO_DEEP = `markup is nested more than ${MAX_DEPTH} deep. Simplify it.`;

function parse(file: TextFile, start: number): Tree {
  try {
    return markdownParser.parse('\n'.repeat(start) + file.text.slice(start));
  } catch (error) {
    if (error instanceof RangeError) throw file.fault(0, TOO_DEEP);
    if (!(error instanceof LongParagraph)) throw error;
    throw file.fault(
      error.offset,
      `a paragraph is over ${MAX_SEGMENT_LENGTH.toLocaleString('en')} characters. Split it up.`,
    );
  }
}

function sourceOf(file: TextFile, tree: Tree): MarkdownSource {
  const [labels, blanks]: [Set<string>, Edit[]] = [new Set(), []];
  let [depth, defining] = [0, false];
  tree.iterate({
    enter({ name, from, to }) {
      if (++depth > MAX_DEPTH) throw file.fault(from, TOO_DEEP);
      if (name === 'QuoteMark') blanks.push({ start: from, end: to, text: ' ' });
      if (defining) labels.add(labelKey(file.text.slice(from + 1, to - 1)));
      defining = name === 'LinkReference';
    },
    leave: () => void depth--,
  });
  return { text: file.text, unquoted: applyEdits(file.text, blanks), labels };
}

function blockSlots(source: MarkdownSource, block: SyntaxNode, anchors: Anchors): Slot[] {
  const { text, unquoted } = source;
  const { pieces } = new InlineReader(source, block);
  const [{ from, to }, hardBreak] = [block, pieces.find(({ lineBreak }) => lineBreak)];
  const indentation = hardBreak && /^[ \t]*/.exec(unquoted.slice(hardBreak.end, to))?.[0].length;
  const lineBreak =
    hardBreak && `${hardBreak.lineBreak}\n${text.slice(hardBreak.end, hardBreak.end + (indentation ?? 0))}`;
  const render = (target: Segment, pieceOf: PieceOf<MarkdownPiece>, { start, end }: Range): string =>
    renderMarkdown(target, pieceOf, [unquoted.slice(from, start), unquoted.slice(end, to)], lineBreak);
  const slots = paragraphSlots(source, pieces, render);
  giveParagraphRole(slots, roleAround(block));
  const anchor = block.name.includes('Heading') ? anchors.for(block, pieces) : undefined;
  if (anchor && slots[0] && !slots[0].unit.place) slots[0].along = anchor;
  return slots;
}

/** CommonMark with the extensions of GitHub and MkDocs, front matter and HTML blocks. */
export const markdownFormat: DocumentFormat = {
  name: 'Markdown',
  extensions: ['md', 'markdown'],
  open(bytes, options) {
    const file = new TextFile(bytes, options);
    const { end, slots } = readFrontMatter(file.text);
    const tree = parse(file, end);
    const source = sourceOf(file, tree);
    const html = new HtmlReader(source);
    const anchors = new Anchors(source.unquoted, options.linked);
    const add = (found: Slot[]): false => {
      for (const slot of found) slots.push(slot);
      return false;
    };
    tree.iterate({
      enter({ name, from, to, node }) {
        if (/^(Paragraph|Task|TableCell|BlockTitle|ATXHeading\d|SetextHeading\d)$/.test(name))
          return add(blockSlots(source, node, anchors));
        if (name === 'LinkReference') return add(titleSlots(source, node));
        if (name !== 'HTMLBlock') return true;
        html.read({ start: from, end: to });
        return add(html.slots.splice(0));
      },
    });
    return slotDocument(file, slots);
  },
};
