import type { SegmentRole } from '../../../../src-shared/translation-job.ts';
import { allowedMarkup } from '../../xml/characters.ts';
import { childNamed, parseElement, textOf, type XmlElement } from '../../xml/element.ts';
import { placeWithin } from '../office/drawings.ts';
import { ancestorNamed, childElements, rangeOf } from '../office/elements.ts';
import { type Atom, atom, group, type Inline, type Markup, type RunWriter } from '../office/inline.ts';
import type { OfficeDocument } from '../office/office-document.ts';
import type { Part } from '../office/package.ts';
import type { Style } from '../office/style.ts';
import { HIDDEN_WARNING, TRACKED_WARNING } from '../office/word-reader.ts';
import { roleAround, roleOfStyle } from '../roles.ts';
import type { XmlSource } from '../xml-source.ts';
import type { Directions } from './directions.ts';
import { evenOut, RANGE, rangeOpening, styleOfRange, withLinksInside } from './runs.ts';
import { ITEMS, type Item } from './spreads.ts';

/** What the stories of one file share. */
export interface Publication {
  document: OfficeDocument;
  run: RunWriter;
  directions?: Directions;
  hiddenConditions: Set<string | undefined>;
  /** Collects the ids of the text variables that are shown. */
  variables: Set<string | undefined>;
}

const PARAGRAPHS = 'ParagraphStyleRange';

/** What lies around text and has an identity, with the label of its tags. */
const WRAPPERS = new Map([
  ['HyperlinkTextSource', 'link'],
  ['CrossReferenceSource', 'reference'],
  ['XMLElement', 'element'],
  ['EndnoteRange', 'endnote'],
]);

/** What describes its parent, and is no part of the text. */
const SETTINGS = /^(?:Properties|XMLAttribute|\w+Preference|InCopyExportOption|GridDataInformation)$/;

type Meaning = [Atom['role'], string];

/** Any other element among the text is an anchored object. */
const OBJECTS = new Map<string, Meaning>([
  ['Footnote', ['word', 'footnote']],
  ['Endnote', ['word', 'endnote']],
  ['TextVariableInstance', ['word', 'variable']],
  ['HiddenText', ['edge', 'hidden']],
  ['Note', ['back', 'note']],
  ['PageReference', ['front', 'index']],
  ['HyperlinkTextDestination', ['front', 'anchor']],
  ['ParagraphDestination', ['front', 'anchor']],
  ['XMLComment', ['back', 'comment']],
  ['XMLInstruction', ['edge', 'instruction']],
]);

/** The special characters that stand in `Content` as processing instructions, and the place holder of a marker. */
const SPECIALS = new Map<string, Meaning>([
  ['<?ACE 3?>', ['edge', 'end-style']],
  ['<?ACE 4?>', ['edge', 'number']],
  ['<?ACE 7?>', ['edge', 'indent']],
  ['<?ACE 8?>', ['divider', 'tab']],
  ['<?ACE 18?>', ['word', 'page']],
  ['<?ACE 19?>', ['word', 'section']],
  ['\uFEFF', ['edge', 'marker']],
]);

const CONTENT_PIECE = /<!\[CDATA\[.*?\]\]>|<!--.*?-->|<\?.*?\?>|\uFEFF|[^<\uFEFF]+/gs;

const isDeletion = ({ attributes }: XmlElement): boolean => attributes.ChangeType === 'DeletedText';
const contentOf = (element: XmlElement): XmlElement[] =>
  childElements(element).filter(({ name }) => !SETTINGS.test(name));

/** Whether an element can be closed at any point and opened again, since it has no identity. */
const isSplittable = (element: XmlElement): boolean =>
  element.name === RANGE || (element.name === 'Change' && !isDeletion(element));

/** Whether a paragraph ends at an element or within it. */
function breaks(element: XmlElement): boolean {
  if (element.name === 'Br' || element.name === 'Table' || element.name === 'Cell') return true;
  const holdsText = isSplittable(element) || WRAPPERS.has(element.name) || element.name === PARAGRAPHS;
  return holdsText && childElements(element).some(breaks);
}

/** A style is known by its name alone, which is escaped as in `ParagraphStyle/Titles%3aMain`. */
function roleOf(holder: XmlElement): SegmentRole | undefined {
  const { AppliedParagraphStyle = '', BulletsAndNumberingListType = 'NoList' } =
    (holder.name === PARAGRAPHS ? holder : ancestorNamed(holder, PARAGRAPHS))?.attributes ?? {};
  const around = roleAround(holder);
  const own = roleOfStyle(AppliedParagraphStyle.replaceAll('%3a', ' '));
  return around === 'note' ? around : (own ?? (BulletsAndNumberingListType === 'NoList' ? around : 'item'));
}

/**
 * Reads one story. A paragraph is no element: it runs from one `Br` to the next, and may begin and end in the middle of
 * a character range. So its translation closes the ranges that are open at its start, and opens those of its end again.
 */
export class StoryReader {
  private readonly source: XmlSource;
  private readonly styles = new Map<XmlElement | undefined, Style>();
  private readonly anchored: Item[] = [];

  constructor(
    private readonly publication: Publication,
    private readonly part: Part,
  ) {
    this.source = part.source;
  }

  /** Adds the story's units, and gives the frames and pictures that are anchored in it. */
  read(place: string | undefined): Item[] {
    for (const story of this.part.records('Story')) {
      // The root of the part has the same local name as the story in it.
      for (const inner of story.name === 'Story' ? [story] : childElements(story)) this.addFlow(inner, place);
    }
    return this.anchored;
  }

  /** Adds the paragraphs within an element that no paragraph runs out of. */
  private addFlow(holder: XmlElement, place: string | undefined): void {
    let pieces: XmlElement[] = [];
    const finish = (): void => {
      if (pieces.length > 0) this.addParagraph(holder, pieces, place);
      pieces = [];
    };
    const visit = (element: XmlElement): void => {
      const isOuter = WRAPPERS.has(element.name) && !ancestorNamed(element, PARAGRAPHS);
      if (element.name === 'Change') this.warn(TRACKED_WARNING);
      if (isSplittable(element)) contentOf(element).forEach(visit);
      else if (element.name === PARAGRAPHS || isOuter || breaks(element)) {
        finish();
        if (this.isHidden(element)) return;
        if (element.name !== 'Table') this.addFlow(element, place);
        else for (const cell of contentOf(element)) this.addFlow(cell, place);
      } else pieces.push(element);
    };
    contentOf(holder).forEach(visit);
    finish();
  }

  private addParagraph(holder: XmlElement, pieces: XmlElement[], place: string | undefined): void {
    const { document, run, directions } = this.publication;
    const objects: XmlElement[] = [];
    const content = pieces.flatMap((piece) => this.inline(piece, objects));
    evenOut(content);
    const [first, last] = [
      this.widened(pieces[0], holder, 'start'),
      this.widened(pieces[pieces.length - 1], holder, 'end'),
    ];
    const around = ({ parent }: XmlElement): XmlElement[] =>
      parent && parent !== holder ? [parent, ...around(parent)] : [];
    const reopened = (element: XmlElement): string =>
      element.name === RANGE ? rangeOpening(this.styleOf(element).properties) : this.source.startTag(element);
    document.addParagraph(
      { part: this.part, place, role: roleOf(holder) },
      {
        element: first,
        range: { start: this.source.start(first), end: last.closed },
        open: around(first).map(({ name }) => `</${name}>`),
        close: around(last).reverse().map(reopened),
        content,
        run,
        finish: withLinksInside,
        also: directions?.around(this.source, holder),
      },
    );
    for (const object of objects) this.addObject(object, place);
  }

  /** The outermost range that begins or ends with a piece. Taking it in leaves no empty range behind. */
  private widened(piece: XmlElement, holder: XmlElement, side: 'start' | 'end'): XmlElement {
    const { parent } = piece;
    if (!parent || parent === holder) return piece;
    const isContent = (node: XmlElement | string): boolean => typeof node !== 'string' && node.name !== 'Properties';
    const outermost = side === 'start' ? parent.children.find(isContent) : parent.children.findLast(isContent);
    return outermost === piece ? this.widened(parent, holder, side) : piece;
  }

  private addObject(element: XmlElement, place: string | undefined): void {
    if (ITEMS.includes(element.name)) this.anchored.push({ element, site: { part: this.part, place } });
    if (element.name === 'Footnote') this.addFlow(element, placeWithin(place, 'Footnote'));
    else for (const child of childElements(element)) this.addObject(child, place);
  }

  /** Collects in `objects` what may hold text of its own. */
  private inline(element: XmlElement, objects: XmlElement[]): Inline[] {
    const { name, attributes } = element;
    const whole = rangeOf(this.source, element);
    const children = (): Inline[] => contentOf(element).flatMap((child) => this.inline(child, objects));
    if (name === 'Change') this.warn(TRACKED_WARNING);
    if (isSplittable(element) || name === PARAGRAPHS) return children();
    // Other parts of the file may refer to what has an id.
    if (isDeletion(element))
      return /\sSelf=/.test(this.source.inner(element)) ? [this.atom(element, ['back', 'deletion'], whole)] : [];
    if (name === 'HiddenText' || this.isHidden(element)) {
      this.warn(HIDDEN_WARNING);
      return [this.atom(element, ['edge', 'hidden'], whole)];
    }
    if (name === 'Content') return this.text(element);
    const label = WRAPPERS.get(name);
    if (label) {
      const settings = (wanted: boolean): Markup =>
        childElements(element)
          .filter((child) => SETTINGS.test(child.name) && (child.name === 'Properties') === wanted)
          .map((child) => rangeOf(this.source, child));
      const [open, close] = [
        [this.source.startTag(element), ...settings(true)],
        [...settings(false), `</${name}>`],
      ];
      return [group({ label, open, close, children: children() })];
    }
    if (name === 'TextVariableInstance') this.publication.variables.add(attributes.AssociatedTextVariable);
    if (name !== 'Note') objects.push(element);
    const floats = childNamed(element, 'AnchoredObjectSetting')?.attributes.AnchoredPosition === 'Anchored';
    return [this.atom(element, OBJECTS.get(name) ?? [floats ? 'front' : 'word', 'object'], whole)];
  }

  private text(content: XmlElement): Inline[] {
    const style = this.styleOf(ancestorNamed(content, RANGE));
    const plain = (text: string): Inline[] =>
      text ? [{ kind: 'text', text: text.replaceAll('\u2028', '\n'), style }] : [];
    const written = this.source.inner(content);
    if (!/<\?|\uFEFF/.test(written)) return plain(textOf(content));
    return (written.match(CONTENT_PIECE) ?? []).flatMap((piece) =>
      piece.startsWith('<?') || piece === '\uFEFF'
        ? this.atom(content, SPECIALS.get(piece) ?? ['word', 'character'], `<Content>${piece}</Content>`)
        : plain(textOf(parseElement(`<a>${allowedMarkup(piece, () => {})}</a>`))),
    );
  }

  /** It keeps a range of its own, like the one that it stands in. */
  private atom(element: XmlElement, [role, label]: Meaning, markup: Markup[number]): Atom {
    const range = ancestorNamed(element, RANGE);
    return range
      ? atom(role, label, rangeOpening(this.styleOf(range).properties), markup, `</${RANGE}>`)
      : atom(role, label, markup);
  }

  /** Conditional text shows if any of its conditions does. */
  private isHidden(element: XmlElement): boolean {
    const conditions = ancestorNamed(element, RANGE)?.attributes.AppliedConditions;
    const { hiddenConditions } = this.publication;
    return !!conditions && conditions.split(' ').every((name) => hiddenConditions.has(name.replaceAll('%20', ' ')));
  }

  private styleOf(range: XmlElement | undefined): Style {
    const style = this.styles.get(range) ?? styleOfRange(this.source, range);
    this.styles.set(range, style);
    return style;
  }

  private warn(warning: string): void {
    this.publication.document.pack.warnings.add(warning);
  }
}
