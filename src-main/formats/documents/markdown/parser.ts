import { GFM, type InlineContext, type MarkdownConfig, parser } from '@lezer/markdown';
import { MAX_SEGMENT_LENGTH } from '../../../../src-shared/segment.ts';
import { siteBlocks } from './site-blocks.ts';

/** Thrown for a paragraph that is too long to parse in good time. */
export class LongParagraph extends Error {
  constructor(readonly offset: number) {
    super('The paragraph is too long.');
  }
}

/** Footnote references, template variables, formulas and keys such as `++ctrl+c++`, which read as words. */
const PLACEHOLDER =
  /\[\^[^\s[\]]{1,100}\]|\{\{[^{}]{1,500}\}\}|\$\$[^$]{1,5000}\$\$|\$(?![\s\d])[^$\n]{1,500}(?<!\s)\$(?!\w)|(?<![\w+])\+\+[\w-]{1,30}(?:\+[\w-]{1,30}){0,5}\+\+/y;

/** Alerts and template statements. */
const DIRECTIVE = /\[![A-Za-z]{1,20}\]|\{%[^{}]{1,500}%\}/y;

/** A list of attributes, such as `{: #intro .wide }` or `{ width="300" }`. */
const ATTRIBUTES = /\{(?:: ?[\w#.]| ?[#.][^\s{}]| ?[\w-]{1,40}=)[^{}\n]{0,500}\}/y;

const WORD = /[\p{L}\p{N}]/u;

const FOOTNOTE = /^\[\^[^\s[\]]+\]:\s*/;

/** What GitHub and site generators add to the language, so that it is kept and not taken for text. */
const additions: MarkdownConfig = {
  defineNodes: [
    'Placeholder',
    'Directive',
    'Attributes',
    {
      name: 'Footnote',
      block: true,
      composite(_, line) {
        if (line.indent < line.baseIndent + 4 && line.next > -1) return false;
        line.moveBaseColumn(line.baseIndent + 4);
        return true;
      },
    },
  ],
  parseBlock: [
    {
      name: 'Footnote',
      before: 'LinkReference',
      endLeaf: (_, line) => FOOTNOTE.test(line.text.slice(line.pos)),
      parse(context, line) {
        const label = FOOTNOTE.exec(line.text.slice(line.pos));
        if (!label) return false;
        context.startComposite('Footnote', line.pos);
        line.moveBase(line.pos + label[0].length);
        return null;
      },
    },
  ],
  parseInline: [
    {
      name: 'Placeholder',
      before: 'Escape',
      parse(context, next, start) {
        if (context.text.length > MAX_SEGMENT_LENGTH) throw new LongParagraph(context.offset);
        if (next !== 0x5b && next !== 0x7b && next !== 0x24 && next !== 0x2b) return -1;
        for (const [name, pattern] of [
          ['Placeholder', PLACEHOLDER],
          ['Directive', DIRECTIVE],
          ['Attributes', ATTRIBUTES],
        ] as const) {
          pattern.lastIndex = start - context.offset;
          if (pattern.test(context.text))
            return context.addElement(context.elt(name, start, context.offset + pattern.lastIndex));
        }
        return -1;
      },
    },
  ],
};

/** MkDocs' `==marked==` and `^^inserted^^` text, as whole words. */
function doubled(name: string, mark: string): MarkdownConfig {
  const delimiter = { resolve: name, mark: `${name}Mark` };
  const parse = (context: InlineContext, next: number, start: number): number => {
    if (next !== mark.charCodeAt(0) || context.char(start + 1) !== next) return -1;
    const [before, after] = [context.slice(start - 1, start), context.slice(start + 2, start + 3)];
    if (before === mark || after === mark) return -1;
    const opens = WORD.test(after) && !WORD.test(before);
    return context.addDelimiter(delimiter, start, start + 2, opens, /\S/.test(before) && !WORD.test(after));
  };
  return { defineNodes: [name, delimiter.mark], parseInline: [{ name, parse, after: 'Emphasis' }] };
}

/** CommonMark with the extensions of GitHub and MkDocs. */
export const markdownParser = parser.configure([
  GFM,
  additions,
  siteBlocks,
  doubled('Marked', '='),
  doubled('Inserted', '^'),
]);
