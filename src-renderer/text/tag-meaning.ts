// What a tag does, read from its code: the label of an Office, OpenDocument or IDML tag, or the markup of HTML, Markdown,
// DITA or XLIFF.
import type { Tag } from '../../src-shared/segment.ts';

const NAMES: Record<string, string> = {
  bold: 'b strong bold',
  italic: 'i em italic emphasis',
  underline: 'u ins underline underlined',
  strike: 's del strike strikethrough line-through',
  superscript: 'sup superscript',
  subscript: 'sub subscript',
  highlight: 'mark highlight',
  link: 'a link hyperlink xref ulink',
  footnote: 'fn footnote footnotereference',
  picture: 'img image picture svg drawing',
  code: 'code kbd samp tt var codeph',
  break: 'br lb pb break',
  colour: 'color colour',
  equation: 'math equation',
  ...Object.fromEntries(
    'endnote field font size style capitals comment bookmark citation reference symbol tab hidden variable page'
      .split(' ')
      .map((name) => [name, name]),
  ),
};

const MEANINGS = new Map(
  Object.entries(NAMES).flatMap(([meaning, names]) => names.split(' ').map((name) => [name, meaning])),
);

const MARKDOWN: [RegExp, string][] = [
  [/^(?:\*\*|__)$/, 'bold'],
  [/^[*_]$/, 'italic'],
  [/^~~$/, 'strike'],
  [/^==$/, 'highlight'],
  [/^\^\^$/, 'underline'],
  [/^`/, 'code'],
  [/^!\[/, 'picture'],
  [/^\[\^/, 'footnote'],
  [/^(?:\[$|<?(?:https?:|mailto:|www\.))/, 'link'],
];

/** XLIFF's own elements tell their kind in an attribute. */
const XLIFF = /^<(?:g|x|bx|bpt|ph|it|pc|sc)\s/;
const XLIFF_TYPE = /\s(?:ctype|type|subType)=["'](?:x-(?:html-)?|\w+:)?([\w-]+)/g;

/** The formatting of Trados and memoQ, as in `<cf bold="on" size="11">`. */
const SWITCH = /\s(\w+)=(?:["']|&quot;)?(?:on|true|single)\b/gi;

/** The words of a code that may name what it does. */
function namesIn(code: string): string[] {
  if (XLIFF.test(code)) return Array.from(code.matchAll(XLIFF_TYPE), ([, type]) => type);
  if (/^<(?:cf|rpr)\s/i.test(code)) return Array.from(code.matchAll(SWITCH), ([, name]) => name);
  // A label is bare words, such as `<bold italic>`. Of markup with attributes or content, only the element counts.
  const label = /^<([a-z][\w -]*)\/?>$/.exec(code)?.[1];
  if (label && !label.startsWith('field')) return label.split(' ');
  return [/^[<[{](?:\w+:)?([\w-]+)[\s=/>\]}]/.exec(code)?.[1] ?? ''];
}

function meaningOf(name: string): string | undefined {
  const [, isOff, bare] = /^(no-)?(.*)$/.exec(name.toLowerCase()) ?? [];
  const meaning = MEANINGS.get(bare);
  return meaning && isOff ? `not ${meaning}` : meaning;
}

/** Such as "bold" or "link", if the code tells. A closing tag has none: its number says which it closes. */
export function tagMeaning({ kind, code }: Pick<Tag, 'kind' | 'code'>): string | undefined {
  if (kind === 'close') return undefined;
  // In Office's labels this stands for raised or lowered text. In HTML it is a whole element, and so an empty tag.
  if (kind === 'open' && code === '<script>') return 'super/subscript';
  const start = code.slice(0, 500);
  const marked = MARKDOWN.find(([pattern]) => pattern.test(start))?.[1];
  return marked ?? ([...new Set(namesIn(start).flatMap((name) => meaningOf(name) ?? []))].join(' ') || undefined);
}
