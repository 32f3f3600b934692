import type { Segment, Tag } from '../../../../src-shared/segment.ts';
import type { TagIds } from '../../segment-builder.ts';
import { type InlineOptions, readInline } from '../../xliff/inline.ts';
import { descendantsNamed, localName, textOf, type XmlElement } from '../../xml/element.ts';
import { escapeText } from '../../xml/write.ts';
import type { DocumentUnit } from '../document-format.ts';
import { isEmpty, joinTagged } from '../slots.ts';
import type { XmlSource } from '../xml-source.ts';
import { isLockedText, lockedTags } from './locked-text.ts';

/** What a file says of a segment besides its text. */
export type Marks = Pick<DocumentUnit, 'status' | 'origin' | 'match' | 'locked' | 'note' | 'role'>;

export interface TagReading extends Pick<InlineOptions, 'data' | 'keyOf'> {
  /** A tag's native code, if the file keeps it elsewhere. */
  codeOf?(element: XmlElement, kind: Tag['kind']): string;
  /** The locked text that a tag stands for. */
  lockedTextOf?(element: XmlElement): string;
}

const isProtected = ({ attributes }: XmlElement): boolean =>
  attributes.mtype === 'protected' || attributes.translate === 'no';

const isComment = ({ attributes }: XmlElement): boolean =>
  attributes.mtype === 'x-sdl-comment' || attributes.type === 'comment';

/** Without the spaces and line breaks that only lay a file out. */
const wordsOf = ({ text }: Segment): string => text.trim().replace(/[ \t\r\n]+/g, ' ');

/** The comment markers within an element. */
export function commentMarkers(element: XmlElement | undefined): XmlElement[] {
  return descendantsNamed(element, 'mrk').filter(isComment);
}

/** A segment of either version of XLIFF: its two sides, and the markup for a new target. */
export class XliffSegment {
  readonly source: Segment;
  private readonly target: Segment;
  /** The element of each tag of the source, and then of the target. */
  private readonly elements: XmlElement[] = [];

  constructor(
    private readonly xml: XmlSource,
    readonly sourceElement: XmlElement,
    readonly targetElement: XmlElement | undefined,
    { data, keyOf, codeOf, lockedTextOf = () => '' }: TagReading,
  ) {
    const ids: TagIds = new Map();
    // The tags of locked text have other ids on each side. They are paired by their text, or else by their order.
    const lockedTexts = lockedTags(sourceElement).map(lockedTextOf);
    const isAlike = lockedTags(targetElement).every((element) => lockedTexts.includes(lockedTextOf(element)));
    const lockedKey = (element: XmlElement): string => `locked ${isAlike ? lockedTextOf(element) : ''}`;
    const options: InlineOptions = {
      data,
      keyOf: (element) =>
        isLockedText(element) ? lockedKey(element) : isProtected(element) ? textOf(element) : keyOf?.(element),
      isAtom: (element) => localName(element) === 'mrk' && isProtected(element),
      onTag: (element) => this.elements.push(element),
    };
    this.source = readInline(sourceElement, ids, options);
    this.target = readInline(targetElement, ids, options);
    if (!codeOf) return;
    for (const [i, tag] of [...this.source.tags, ...this.target.tags].entries()) {
      tag.code = codeOf(this.elements[i], tag.kind) || tag.code;
    }
  }

  get hasText(): boolean {
    return this.source.text.trim() !== '';
  }

  get hasTarget(): boolean {
    return !isEmpty(this.target);
  }

  /** Many tools fill each target with its source, or with the source's tags, before anyone has translated it. */
  get isPrefilled(): boolean {
    return !this.target.text.trim() || wordsOf(this.source) === wordsOf(this.target);
  }

  unit({ status, origin = 'file', match, locked, note }: Marks): DocumentUnit {
    const unit: DocumentUnit = { source: this.source, whole: true, status: 'untranslated' };
    const translated =
      status === 'draft' ? this.target.text.trim() !== '' : status !== 'untranslated' && this.hasTarget;
    if (translated) Object.assign(unit, { target: this.target, status, origin });
    if (unit.target && match) unit.match = match;
    if (locked) unit.locked = true;
    if (note) unit.note = note;
    return unit;
  }

  /** A comment on part of the old target comes to cover all of the new one. Its tracked changes are accepted. */
  markup(target: Segment, escaped: (text: string) => string = escapeText): string {
    const known = new Map<string, XmlElement>();
    [...this.source.tags, ...this.target.tags].forEach(({ id, kind }, i) => {
      if (!known.has(`${id} ${kind}`) || isLockedText(this.elements[i])) known.set(`${id} ${kind}`, this.elements[i]);
    });
    const tagMarkup = ({ id, kind }: Tag): string => {
      const element = known.get(`${id} ${kind}`);
      if (!element) return '';
      if (!['g', 'pc'].includes(localName(element))) return this.xml.outer(element);
      return kind === 'open' ? this.xml.startTag(element) : `</${element.name}>`;
    };
    return commentMarkers(this.targetElement).reduceRight(
      (inner, marker) => `${this.xml.startTag(marker)}${inner}</${marker.name}>`,
      joinTagged(target, escaped, tagMarkup),
    );
  }
}
