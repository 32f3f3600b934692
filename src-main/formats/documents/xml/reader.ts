// Finds the text of any XML by rules. From the strongest to the weakest, they are: an element's own `translate`, the user's
// choices, the file's global ITS rules, and the vocabulary.

import type { Segment } from '../../../../src-shared/segment.ts';
import type { XmlChoice, XmlOutline } from '../../../../src-shared/xml-rules.ts';
import { escapeText } from '../../xml/write.ts';
import { type Piece, type PieceOf, paragraphSlots } from '../pieces.ts';
import { hasWords, joinTagged, type Slot } from '../slots.ts';
import { htmlSlots, isHtml } from './embedded-html.ts';
import { attributeName, isData } from './guessing.ts';
import { type Flow, type ItsRules, isRules, markOf } from './its.ts';
import { Outliner } from './outline.ts';
import { type Attribute, attributeOf, decoded, type Element, isElement, isText, type Leaf, localOf } from './tree.ts';
import type { Vocabulary } from './vocabulary.ts';
import { escapeAttribute, escapeFlowing, inCdata, withEntities, writeTagged } from './writing.ts';

/** What an element passes on to those within it. */
interface State {
  translated: boolean;
  /** What the nearest `translate` attribute says. */
  mark?: boolean;
  keepsSpaces: boolean;
  note?: string;
}

interface XmlPiece extends Piece {
  isCdata?: boolean;
}

/** A block that is being read. */
interface Block {
  element: Element;
  state: State;
  /** Those of the paragraph that is not ended yet. */
  pieces: XmlPiece[];
  slots: Slot[];
}

/** The attributes that name an entry, by which it is known again in the next version of the file. */
const KEYS = ['key', 'name', 'id', 'xml:id'];

export class XmlReader {
  private readonly choices: Map<string, XmlChoice>;
  private outliner?: Outliner;

  constructor(
    private readonly text: string,
    private readonly vocabulary: Vocabulary,
    private readonly its: ItsRules,
    choices: XmlChoice[],
  ) {
    this.choices = new Map(choices.map((choice) => [choice.name, choice]));
  }

  /** In reading order. */
  slots(root: Element): Slot[] {
    const slots: Slot[] = [];
    this.readBlock(root, this.stateOf(root, { translated: true, keepsSpaces: false }, 'block'), slots);
    return slots;
  }

  outline(root: Element): XmlOutline {
    this.outliner = new Outliner();
    this.slots(root);
    return this.outliner.items();
  }

  private flowOf(element: Element): Flow {
    const usual = this.its.flowOf(element) ?? this.vocabulary.flowOf(element);
    const inline = this.choices.get(element.name)?.inline;
    if (inline === undefined) return usual;
    return !inline ? 'block' : usual === 'block' ? 'inline' : usual;
  }

  private stateOf(element: Element, outer: State, flow: Flow): State {
    const { its, vocabulary } = this;
    const [own, ruled] = [markOf(element), its.translated.get(element)];
    const mark = own ?? (ruled === undefined ? outer.mark : undefined);
    const chosen = mark === false ? false : this.choices.get(element.name)?.text;
    // A guess gives way to what the file says of an element around this one.
    const usual = vocabulary.isGuessed && mark ? undefined : vocabulary.translates(element);
    const translated = own ?? chosen ?? ruled ?? usual ?? outer.translated;
    const space = attributeOf(element, 'xml:space');
    this.outliner?.addElement(element, translated, flow !== 'block', own !== undefined || mark === false);
    return {
      translated,
      mark,
      keepsSpaces: space ? space === 'preserve' : outer.keepsSpaces || !!vocabulary.keepsSpaces?.(element),
      note: its.noteOn(element) ?? outer.note,
    };
  }

  private readBlock(element: Element, state: State, slots: Slot[]): void {
    const own = this.vocabulary.slotsOf?.(element);
    for (const slot of own ?? this.attributeSlots(element, state)) slots.push(slot);
    if (own) return;
    const [leaf, second] = element.children.filter((node) => node.kind !== 'text' || isText(node));
    if (this.vocabulary.isGuessed && state.translated && leaf && !second && isText(leaf) && isHtml(leaf)) {
      for (const slot of htmlSlots(this.text, leaf)) slots.push(slot);
      return;
    }
    const block: Block = { element, state, pieces: [], slots };
    this.readContent(element, state, block);
    this.endParagraph(block);
  }

  private readContent({ children }: Element, outer: State, block: Block): void {
    for (const node of children) {
      if (!isElement(node)) block.pieces.push(this.leafPiece(node, outer));
      else if (isRules(node)) block.pieces.push(this.tag('empty', node.start, node.end));
      else {
        const flow = this.flowOf(node);
        const state = this.stateOf(node, outer, flow);
        if (flow === 'block') {
          this.endParagraph(block);
          this.readBlock(node, state, block.slots);
        } else if (flow === 'inline' && state.translated && this.wrapsText(node)) this.readInline(node, state, block);
        else {
          const slots: Slot[] = [];
          this.readBlock(node, state, slots);
          block.pieces.push({ ...this.tag('empty', node.start, node.end), slots, movable: flow === 'inline' });
        }
      }
    }
  }

  /** Any other inline element is one tag, and the blocks in it, such as a picture's description, are read by themselves. */
  private wrapsText({ children }: Element): boolean {
    return children.length > 0 && !children.some((node) => isElement(node) && this.flowOf(node) === 'block');
  }

  private readInline(element: Element, state: State, block: Block): void {
    const { name, start, content, end } = element;
    block.pieces.push({ ...this.tag('open', start, content.start), name, slots: this.attributeSlots(element, state) });
    this.readContent(element, state, block);
    block.pieces.push({ ...this.tag('close', content.end, end), name });
  }

  private tag(kind: Piece['kind'], start: number, end: number): XmlPiece {
    return { kind, start, end, value: this.text.slice(start, end) };
  }

  private leafPiece(leaf: Leaf, { translated, keepsSpaces }: State): XmlPiece {
    const { kind, start, end, value } = leaf;
    if (kind === 'aside' || kind === 'entity' || (!translated && isText(leaf)))
      return { ...this.tag('empty', start, end), movable: kind !== 'aside' };
    if (kind === 'cdata' || keepsSpaces) return { kind: 'text', start, end, value, isCdata: kind === 'cdata' };
    return { kind: 'text', start, end, value: decoded(this.text.slice(start, end).replace(/[\t\n]/g, ' ')) };
  }

  private endParagraph(block: Block): void {
    const { element, state, pieces, slots } = block;
    block.pieces = [];
    const texts = pieces.filter(({ kind, value }) => kind === 'text' && value.trim());
    if (texts.length === 0 && !pieces.some((piece) => piece.slots?.length)) return;
    const isCdata = texts.every((piece) => piece.isCdata);
    const escaped = isCdata ? inCdata : state.keepsSpaces ? escapeText : escapeFlowing;
    const render = (target: Segment, pieceOf: PieceOf<XmlPiece>): string =>
      joinTagged(target, escaped, (tag) => pieceOf(tag)?.value ?? '');
    const source = { text: this.text, keepsSpaces: state.keepsSpaces || isCdata };
    const found = paragraphSlots(source, pieces, render, `<${element.name}>`);
    if (texts.some(({ value }) => hasWords(value))) {
      const { unit } = found[0];
      if (state.note) unit.note = state.note;
      if (this.vocabulary.isGuessed && !element.children.some(isElement)) {
        const key = KEYS.map((name) => attributeOf(element, name)).find(Boolean);
        if (key) unit.key = key;
        const isWanted = state.mark || this.choices.get(element.name)?.text || this.its.translated.get(element);
        if (!isWanted && /^\d+$/.test(unit.source.text)) found.shift();
        else if (!isWanted && /\p{L}/u.test(unit.source.text) && isData(unit.source.text, localOf(element)))
          unit.locked = true;
      }
    }
    for (const slot of found) slots.push(slot);
  }

  private attributeSlots({ attributes }: Element, state: State): Slot[] {
    return attributes.flatMap((attribute) => {
      if (/^xml(?:ns)?(?::|$)/.test(attribute.name)) return [];
      const chosen = state.mark === false ? undefined : this.choices.get(attributeName(attribute))?.text;
      const translated =
        chosen ??
        this.its.translated.get(attribute) ??
        (state.translated && this.vocabulary.translatesAttribute(attribute));
      this.outliner?.addAttribute(attribute, translated, state.mark === false);
      return translated ? this.attributeSlot(attribute) : [];
    });
  }

  private attributeSlot(attribute: Attribute): Slot[] {
    const { start, end, name, parent } = attribute;
    const { read = String, write = String } = this.vocabulary.attributeSyntax ?? {};
    const source = withEntities(this.text.slice(start, end).replace(/[\t\n]/g, ' '), read);
    if (!hasWords(source.text)) return [];
    const [place, note] = [`${name} of <${parent.name}>`, this.its.noteOn(attribute)];
    const render = (target: Segment): string =>
      writeTagged(target, source, (text) => escapeAttribute(write(text), this.text[end]));
    return [{ unit: note ? { source, place, note } : { source, place }, start, end, render }];
  }
}
