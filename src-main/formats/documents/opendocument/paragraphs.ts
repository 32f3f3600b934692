import { MAX_SEGMENT_LENGTH, type Range } from '../../../../src-shared/segment.ts';
import { allowedText } from '../../xml/characters.ts';
import { childNamed, localName, textOf, type XmlElement } from '../../xml/element.ts';
import { escapeText, startTag } from '../../xml/write.ts';
import { ancestorNamed, childElements, prefixOf, rangeOf } from '../office/elements.ts';
import { type Atom, atom, group, type Inline, type Markup, type RunWriter } from '../office/inline.ts';
import type { Paragraph } from '../office/office-document.ts';
import { type Properties, type Style, styleOf } from '../office/style.ts';
import { paired } from '../office/word-ranges.ts';
import { HIDDEN_WARNING, IDLE_BOOKMARK, marked } from '../office/word-reader.ts';
import type { Edit } from '../text-file.ts';
import type { XmlSource } from '../xml-source.ts';
import { attribute } from './attributes.ts';
import type { Styles } from './styles.ts';

/**
 * Where a paragraph stands, which decides what LibreOffice reads in it. `body`: anything. `drawing`: a link holds bare
 * text. `cell`: the same, and a new line takes a new paragraph. `label`, in a chart or a message: no spans at all.
 */
export type Setting = 'body' | 'drawing' | 'cell' | 'label';

/** What the paragraphs of one part share. */
export interface Surroundings {
  source: XmlSource;
  styles: Styles;
  warnings: Set<string>;
  /** By its id, the edit that takes a tracked change off the document's list. */
  changes: Map<string | undefined, Edit>;
}

/** A property of text inside a field, where no element may stand. */
const BARE = 'bare';

/** Fields that show the author's words. Those of the second kind are filled from the document's properties unless fixed. */
const WORDED_FIELD =
  /^(?:(?:bookmark|reference|sequence)-ref|text-input|placeholder|(title|subject|description|user-defined))$/;

const CONTROLS = /^(?:meta|meta-field|content-control)$/;
/** White space folds across these. */
const MARK = /mark|^change|^number$/;
const RANGE_END = /^(.*)-(start|end)$/;

/** Text of more spaces than this is layout, and is kept as a tag. */
const MAX_SPACES = MAX_SEGMENT_LENGTH / 100;

const OBJECTS = new Map<string, [Atom['role'], string]>([
  ['annotation', ['back', 'comment']],
  ['bookmark', ['front', 'bookmark']],
  ['reference-mark', ['front', 'bookmark']],
  ['alphabetical-index-mark', ['front', 'index']],
  ['toc-mark', ['front', 'index']],
  ['user-index-mark', ['front', 'index']],
  ['number', ['front', 'number']],
  ['change', ['back', 'deletion']],
  ['hidden-paragraph', ['front', 'hidden']],
  ['hidden-text', ['edge', 'hidden']],
  ['script', ['edge', 'script']],
  ['bibliography-mark', ['word', 'citation']],
]);

/** Reads one paragraph, or those of one cell, which are its lines. */
export function paragraphOf(surroundings: Surroundings, elements: XmlElement[], setting: Setting): Paragraph {
  const { source, styles } = surroundings;
  const [first, last] = [elements[0], elements[elements.length - 1]];
  const also: Edit[] = [];
  const content = elements.flatMap((element): Inline[] => {
    const line = new ParagraphReader(surroundings, element, setting, also).content();
    return element === first ? line : [{ kind: 'text', text: '\n', style: styles.ofRun('', [], true) }, ...line];
  });
  const turning = setting === 'body' || setting === 'drawing' ? styles.turning(first, 'paragraph') : {};
  return {
    element: first,
    range: { start: source.start(first), end: last.closed },
    open: [startTag(first.name, { ...first.attributes, ...turning })],
    close: [`</${first.name}>`],
    content,
    run: runWriter(styles, first.name, prefixOf(first), setting),
    finish: withPlainSpaces,
    also,
  };
}

function spanned(t: string, names: string[]): [open: string, close: string] {
  return [
    names.map((name) => startTag(`${t}span`, { [`${t}style-name`]: name })).join(''),
    `</${t}span>`.repeat(names.length),
  ];
}

/**
 * `paragraph` is the name of the element written in, and `t` the prefix of the text namespace. A reader folds white space,
 * so all but a single space is an element.
 */
function runWriter(styles: Styles, paragraph: string, t: string, setting: Setting): RunWriter {
  const spaces = (found: string, at: number): string => {
    const more = found.length > 2 ? `<${t}s ${t}c="${found.length - 1}"/>` : found.length > 1 ? `<${t}s/>` : '';
    return (at > 0 ? ' ' : `<${t}s />`) + more;
  };
  const line = (text: string): string =>
    text
      .split('\t')
      .map((piece) => escapeText(piece).replace(/ +/g, spaces))
      .join(`<${t}tab/>`);
  return (given: string, properties: Properties, translated: boolean): string => {
    const text = allowedText(given).replace(/\r\n?/g, '\n');
    if (properties.has(BARE)) return escapeText(text.replace(/[\t\n]/g, ' '));
    const [open, close] = spanned(t, setting === 'label' ? [] : styles.spansFor(properties, translated));
    const lines = text.split('\n').map(line);
    if (setting === 'cell') return lines.map((xml) => xml && open + xml + close).join(`</${paragraph}><${paragraph}>`);
    return open + lines.join(`<${t}line-break/>`) + close;
  };
}

/** A space that opens a run is written `<text:s />`. It needs no element if the run before it ends in a word. */
function withPlainSpaces(xml: string): string {
  return xml.replace(/([^\s>](?:<\/?(?:[\w.-]+:)?(?:span|a)(?: [^<>]*[^/])?>)*)<(?:[\w.-]+:)?s \/>/g, '$1 ');
}

class ParagraphReader {
  private readonly source: XmlSource;
  /** Whether white space here is folded away, as at the start and after other white space. */
  private folding = true;
  /** The tracked changes that lie wholly within the paragraph. */
  private readonly accepted = new Set<string | undefined>();

  constructor(
    private readonly surroundings: Surroundings,
    private readonly paragraph: XmlElement,
    private readonly setting: Setting,
    private readonly also: Edit[],
  ) {
    this.source = surroundings.source;
  }

  content(): Inline[] {
    if (this.surroundings.changes.size > 0) this.accept(this.paragraph, new Set());
    const content = paired(this.flow(this.paragraph, []));
    return ancestorNamed(this.paragraph, 'index-body') ? withPageNumbers(content) : content;
  }

  private accept(holder: XmlElement, started: Set<string | undefined>): void {
    for (const element of childElements(holder)) {
      const [name, id] = [localName(element), attribute(element, 'change-id')];
      const removal = this.surroundings.changes.get(id);
      if (name === 'span' || name === 'a') this.accept(element, started);
      else if (name === 'change-start') started.add(id);
      else if (removal && (name === 'change' || started.has(id))) {
        this.accepted.add(id);
        this.also.push(removal);
      }
    }
  }

  private flow(holder: XmlElement, spans: string[]): Inline[] {
    return holder.children.flatMap((node) => {
      if (typeof node !== 'string') return this.read(node, spans);
      const folded = node.replace(/[ \t\r\n]+/g, ' ');
      const text = this.folding ? folded.replace(/^ /, '') : folded;
      if (text) this.folding = text.endsWith(' ');
      return this.text(text, spans);
    });
  }

  private text(text: string, spans: string[]): Inline[] {
    const node: Inline = { kind: 'text', text, style: this.style(spans) };
    if (node.style.look.get('display') !== 'none') return text ? [node] : [];
    if (text.trim()) this.surroundings.warnings.add(HIDDEN_WARNING);
    return [atom('edge', 'hidden', node)];
  }

  private read(element: XmlElement, spans: string[]): Inline[] {
    const name = localName(element);
    if (name === 'span') return this.flow(element, [...spans, ...(attribute(element, 'style-name')?.split(' ') ?? [])]);
    if (name === 'soft-page-break') return [];
    if (name.startsWith('change') && this.accepted.has(attribute(element, 'change-id'))) return [];
    const whole = rangeOf(this.source, element);
    const inner = name === 'ruby' ? childNamed(element, 'ruby-base') : element;
    const isLink = name === 'a' && prefixOf(element) === prefixOf(this.paragraph);
    if (
      inner &&
      inner.opened < inner.closed &&
      ((isLink && this.setting === 'body') || name === 'ruby' || CONTROLS.test(name))
    ) {
      // A cell keeps neither, and a new line could not begin inside one.
      if (this.setting === 'cell') return this.flow(inner, spans);
      const content = this.source.content(inner);
      const [open, close] = [[{ start: whole.start, end: content.start }], [{ start: content.end, end: whole.end }]];
      const label = isLink ? 'link' : name === 'ruby' ? name : 'control';
      return [group({ label, open, close, children: paired(this.flow(inner, spans)), repeatable: isLink })];
    }
    if (!MARK.test(name)) this.folding = false;
    const range = this.rangeEnd(element, whole);
    if (range) return [range];
    if (name === 'tab' || name === 'line-break') return this.text(name === 'tab' ? '\t' : '\n', spans);
    if (name === 's') {
      const count = Math.max(0, Number(attribute(element, 'c') ?? 1) || 0);
      return count > MAX_SPACES ? [atom('divider', 'spaces', whole)] : this.text(' '.repeat(count), spans);
    }
    const [before, after] = spanned(prefixOf(this.paragraph), spans);
    const worded = WORDED_FIELD.exec(name);
    const style = this.style(spans);
    if ((isLink || worded) && /\p{L}/u.test(textOf(element)) && style.look.get('display') !== 'none') {
      const fixed = { ...element.attributes, [`${prefixOf(element)}fixed`]: 'true' };
      const open: Markup = [
        before,
        worded?.[1] ? startTag(element.name, fixed) : { start: whole.start, end: element.opened },
      ];
      const bare = styleOf(new Map(style.properties).set(BARE, ''), style.look);
      const children: Inline[] = [{ kind: 'text', text: textOf(element).replace(/[ \t\r\n]+/g, ' '), style: bare }];
      return [
        group({
          label: isLink ? 'link' : `field ${name}`,
          open,
          close: [`</${element.name}>`, after],
          children,
          textOnly: true,
        }),
      ];
    }
    const [role, label] = OBJECTS.get(name) ?? objectOf(element);
    return [atom(role, label, before, whole, after)];
  }

  /** One end of a bookmark, a comment's range, a form field or a tracked change. */
  private rangeEnd(element: XmlElement, whole: Range): Atom | undefined {
    const id = attribute(element, 'name') ?? attribute(element, 'id');
    const name = localName(element) === 'annotation' && id ? 'annotation-start' : localName(element);
    const [, kind, side] = RANGE_END.exec(name) ?? [];
    if (!side) return undefined;
    const label = OBJECTS.get(kind)?.[1] ?? 'field';
    const end = atom(kind === 'fieldmark' ? 'edge' : side === 'start' ? 'front' : 'back', label, whole);
    if (kind === 'change' || (kind === 'bookmark' && IDLE_BOOKMARK.test(id ?? ''))) return end;
    return marked(end, side === 'start' ? 'rangeStart' : 'rangeEnd', kind === 'fieldmark' ? kind : `${kind} ${id}`);
  }

  private style(spans: string[]): Style {
    return this.surroundings.styles.ofRun(
      attribute(this.paragraph, 'style-name') ?? '',
      spans,
      this.setting !== 'body',
    );
  }
}

/** An entry of an index or a table of contents holds its page numbers as plain text, after its last tab. */
function withPageNumbers(content: Inline[]): Inline[] {
  const last = content.at(-1);
  if (last?.kind === 'group') return content.with(-1, { ...last, children: withPageNumbers(last.children) });
  const tab = content.findLastIndex((node) => node.kind === 'text' && node.text === '\t');
  const rest = content.slice(tab + 1);
  const arePages = rest.every((node) => node.kind === 'text' && /^(?:[\d\s,–-]|f+\.|[ivxlc])+$/.test(node.text));
  return tab > 0 && rest.length > 0 && arePages
    ? [...content.slice(0, tab + 1), atom('word', 'page', ...rest)]
    : content;
}

/** A note, a picture or a shape, or else a field that is worked out. */
function objectOf(element: XmlElement): [Atom['role'], string] {
  const name = localName(element);
  if (name === 'note') return ['word', attribute(element, 'note-class') ?? 'footnote'];
  const anchor = attribute(name === 'a' ? childElements(element)[0] : element, 'anchor-type');
  if (anchor || name === 'frame') return [anchor && anchor !== 'as-char' ? 'front' : 'word', 'picture'];
  return [element.children.length > 0 ? 'word' : 'edge', `field ${name}`];
}
