import { childNamed, descendantsNamed, localName, textOf, type XmlElement } from '../../xml/element.ts';
import type { XmlSource } from '../xml-source.ts';
import { childElements, ownAttribute, rangeOf } from './elements.ts';
import { type Atom, atom, group, type Inline, type Markup } from './inline.ts';
import { field, type Mark, paired } from './word-ranges.ts';
import type { WordStyle } from './word-styles.ts';

/** The characters that Word writes as elements. */
export const CHARACTERS: Record<string, string | undefined> = {
  tab: '\t',
  br: '\n',
  cr: '\n',
  noBreakHyphen: '\u2011',
  softHyphen: '\u00ad',
};

export const TRACKED_WARNING =
  'The document has tracked changes. It is read as if they were accepted, and they are accepted in each paragraph that is translated.';
export const HIDDEN_WARNING = 'The document has hidden text, which is left as it is.';

/** Bookmarks that programs set for their own use, to which no field refers for their text. */
export const IDLE_BOOKMARK = /^(?:_(?!Ref)|OLE_LINK)/;
/** What a deletion may hold that other parts of the document refer to. */
const REFERRED_TO = /<[\w:]*?(?:fldChar|Reference|bookmark|commentRange|drawing|pict|object)/;

const OBJECTS: Record<string, [Atom['role'], string] | undefined> = {
  footnoteReference: ['word', 'footnote'],
  endnoteReference: ['word', 'endnote'],
  sym: ['word', 'symbol'],
  oMath: ['word', 'equation'],
  oMathPara: ['divider', 'equation'],
  footnoteRef: ['edge', 'number'],
  endnoteRef: ['edge', 'number'],
  annotationRef: ['edge', 'number'],
  br: ['divider', 'break'],
  ptab: ['divider', 'tab'],
};

/** Reads the content of one WordprocessingML paragraph. */
export class WordReader {
  constructor(
    private readonly source: XmlSource,
    private readonly styleOf: (rPr: XmlElement | undefined) => WordStyle,
    private readonly warnings: Set<string>,
  ) {}

  content(container: XmlElement | undefined): Inline[] {
    return paired(this.flow(container));
  }

  private flow(container: XmlElement | undefined): Inline[] {
    const nodes: Inline[] = [];
    for (const element of childElements(container)) {
      const read = this.read(element);
      if (Array.isArray(read)) for (const node of read) nodes.push(node);
      else nodes.push(read);
    }
    return nodes;
  }

  private read(element: XmlElement): Inline | Inline[] {
    const name = localName(element);
    if (name === 'r') return this.run(element);
    if (name === 'proofErr' || name.endsWith('Pr')) return [];
    const whole = rangeOf(this.source, element);
    const [open, close] = [
      [{ start: whole.start, end: element.opened }],
      element.opened === element.closed ? [] : [`</${element.name}>`],
    ];
    switch (name) {
      case 'ins':
      case 'moveTo':
        this.warnings.add(TRACKED_WARNING);
        return this.flow(element);
      case 'del':
      case 'moveFrom':
        this.warnings.add(TRACKED_WARNING);
        return REFERRED_TO.test(this.source.inner(element)) ? this.deletion(element) : [];
      case 'smartTag':
        return this.flow(element);
      case 'hyperlink':
      case 'dir':
      case 'bdo': {
        const label = name === 'hyperlink' ? 'link' : 'direction';
        return group({ label, open, close, children: this.content(element), repeatable: true });
      }
      case 'fldSimple':
        return field(ownAttribute(element, 'instr') ?? '', open, this.content(element), close);
      case 'sdt':
      case 'customXml':
        return this.control(element);
      case 'bookmarkStart':
        if (IDLE_BOOKMARK.test(ownAttribute(element, 'name') ?? '')) return atom('front', 'bookmark', whole);
    }
    const [, label, side] = /^(.*?)(?:Range)?(Start|End)$/.exec(name) ?? [];
    if (!side) return this.object(element, [whole]);
    const mark = atom(side === 'Start' ? 'front' : 'back', label, whole);
    if (label !== 'bookmark' && label !== 'comment') return mark;
    return marked(mark, side === 'Start' ? 'rangeStart' : 'rangeEnd', `${label} ${ownAttribute(element, 'id')}`);
  }

  /** Half of a field must keep its place among the field's other parts. */
  private deletion(element: XmlElement): Atom {
    const types = descendantsNamed(element, 'fldChar').map((mark) => ownAttribute(mark, 'fldCharType'));
    const count = (wanted: string): number => types.filter((type) => type === wanted).length;
    const balanced = count('begin') === count('end') && count('separate') <= count('begin');
    return atom(balanced ? 'back' : 'edge', 'deletion', rangeOf(this.source, element));
  }

  /** A control that is bound to the document's data would get its old text back when Word opens the file. */
  private control(element: XmlElement): Inline {
    const holder = localName(element) === 'sdt' ? childNamed(element, 'sdtContent') : element;
    const children = this.content(holder);
    const { start, end } = rangeOf(this.source, element);
    if (!holder || children.length === 0) return atom('edge', 'control', { start, end });
    const inner = this.source.content(holder);
    const opened = childNamed(element, 'customXmlPr')?.closed ?? inner.start;
    const binding = childNamed(childNamed(element, 'sdtPr'), 'dataBinding');
    const cut = binding ? rangeOf(this.source, binding) : { start, end: start };
    const open = [
      { start, end: cut.start },
      { start: cut.end, end: opened },
    ];
    const control = group({ label: 'control', open, close: [{ start: inner.end, end }], children });
    return control.kind === 'group' ? control : atom('word', 'control', { start, end });
  }

  private run(run: XmlElement): Inline[] {
    const rPr = childNamed(run, 'rPr');
    const style = this.styleOf(rPr);
    const nodes: Inline[] = [];
    for (const element of childElements(run)) {
      const name = localName(element);
      if (element === rPr || name === 'lastRenderedPageBreak') continue;
      // Word shows a line end inside text as a space.
      const text = name === 't' ? textOf(element).replace(/[\r\n]/g, ' ') : characterOf(element);
      if (text !== undefined && !style.hidden) {
        if (text) nodes.push({ kind: 'text', text, style });
        continue;
      }
      const properties = rPr ? [rangeOf(this.source, rPr)] : [];
      const markup = [`<${run.name}>`, ...properties, rangeOf(this.source, element), `</${run.name}>`];
      if (text === undefined) nodes.push(this.object(element, markup));
      else {
        if (text.trim()) this.warnings.add(HIDDEN_WARNING);
        nodes.push(atom('edge', 'hidden', ...markup));
      }
    }
    return nodes;
  }

  private object(element: XmlElement, markup: Markup): Atom {
    const name = localName(element);
    const edge = atom('edge', 'field', ...markup);
    if (name === 'instrText') return marked(edge, 'instruction', textOf(element));
    if (name === 'fldChar') return marked(edge, ownAttribute(element, 'fldCharType') as Mark['mark'], '');
    if (name === 'commentReference') return marked(atom('back', 'comment', ...markup), 'reference', '');
    const floats = /<(?:\w+:)?anchor\b|position:\s*absolute/.test(this.source.inner(element).slice(0, 4000));
    const [role, label] = OBJECTS[name] ?? [floats ? 'front' : 'word', name === 'ruby' ? name : 'picture'];
    return atom(role, label, ...markup);
  }
}

export function marked(plain: Atom, mark: Mark['mark'], value: string): Mark {
  return { ...plain, mark, value };
}

function characterOf(element: XmlElement): string | undefined {
  const type = ownAttribute(element, 'type') ?? 'textWrapping';
  const plain = type === 'textWrapping' && (ownAttribute(element, 'clear') ?? 'none') === 'none';
  return plain ? CHARACTERS[localName(element)] : undefined;
}
