// The blocks that MkDocs, its extensions and like generators add to Markdown.
import type { BlockContext, BlockParser, Line, MarkdownConfig } from '@lezer/markdown';

/** The line that opens an admonition, a folded one or a tab, whose content is indented. The group is its title. */
const INDENTING = /^(?:(?:!!!|\?\?\?\+?) ?[\w-]+(?: +[\w-]+)*|===[+!]{0,2}(?= +"))(?: +"(.*)")?[ \t]*$/d;

/** Lines that are markup, but for the text in their group. */
const LINES = [
  /^:{3,} ?[a-z]+\[(.*)\](?:\{[^{}]*\})?[ \t]*$/d,
  /^:{3,} ?[a-z]+ +([^\s{].*)$/d,
  /^:{3,}/d,
  /^\/{3,}(?: *[\w-]+(?: *\| *(\S.*)| *)| *)$/d,
  /^\*\[[^\]]+\] ?: *(.*)$/d,
  /^;*-+8<-+(?: |$)/d,
  /^\[TOC\][ \t]*$/d,
];

/** A list of files to include stands between two of these. */
const SNIPPETS = /^-+8<-+[ \t]*$/;

const DEFINITION = /^:[ \t]+(?=\S)/;

const restOf = (line: Line): string => (line.indent < line.baseIndent + 4 ? line.text.slice(line.pos) : '');

function titleOf(context: BlockContext, line: Line, { 1: title, indices }: RegExpExecArray): void {
  if (!title) return;
  const from = context.lineStart + line.pos + (indices?.[1]?.[0] ?? 0);
  context.addElement(context.elt('BlockTitle', from, from + title.length, context.parser.parseInline(title, from)));
}

/** Lezer lets a paragraph run on in a line that has left its containers, and counts those that the line is still in. */
function leavesIndented(context: BlockContext, line: Line): boolean {
  return context.parentType().name === 'Indented' && 'depth' in line && Number(line.depth) < context.depth;
}

const indented: BlockParser = {
  name: 'Indented',
  before: 'LinkReference',
  endLeaf: (context, line) =>
    INDENTING.test(restOf(line)) || DEFINITION.test(restOf(line)) || leavesIndented(context, line),
  parse(context, line) {
    const [opening, colon] = [INDENTING, DEFINITION].map((pattern) => pattern.exec(restOf(line)));
    if (!opening && !colon) return false;
    context.startComposite('Indented', line.pos, Math.min(colon?.[0].length ?? 4, 4));
    if (opening) titleOf(context, line, opening);
    line.moveBase(line.pos + (opening ?? colon ?? [''])[0].length);
    return null;
  },
};

const markupLine: BlockParser = {
  name: 'MarkupLine',
  before: 'LinkReference',
  endLeaf: (_, line) => LINES.some((pattern) => pattern.test(restOf(line))),
  parse(context, line) {
    const [text, indent] = [restOf(line), line.indent];
    const found = LINES.find((pattern) => pattern.test(text))?.exec(text);
    if (!found) return false;
    titleOf(context, line, found);
    let hasMore = context.nextLine();
    if (SNIPPETS.test(text)) {
      while (hasMore && !SNIPPETS.test(restOf(line))) hasMore = context.nextLine();
      context.nextLine();
    }
    // Options in YAML may follow the opening of a block.
    else if (/^[:/]/.test(text) && /^[a-z_]+:(?: |$)/.test(line.text.slice(line.pos)))
      while (hasMore && line.next > -1 && line.indent > indent) hasMore = context.nextLine();
    return true;
  },
};

export const siteBlocks: MarkdownConfig = {
  defineNodes: [
    { name: 'BlockTitle', block: true },
    {
      name: 'Indented',
      block: true,
      composite(_, line, width) {
        if (line.indent < line.baseIndent + width && line.next > -1) return false;
        line.moveBaseColumn(line.baseIndent + width);
        return true;
      },
    },
  ],
  parseBlock: [indented, markupLine],
};
