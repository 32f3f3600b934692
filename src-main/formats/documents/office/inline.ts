import type { Range } from '../../../../src-shared/segment.ts';
import type { Properties, Style } from './style.ts';

/** New markup, stretches of the part to copy, and content to write as it was read. */
export type Markup = (string | Range | Inline)[];

export interface Text {
  kind: 'text';
  text: string;
  style: Style;
}

/** Something in a paragraph that is not translated. */
export interface Atom {
  kind: 'atom';
  /**
   * `word`: it has a place in the sentence, like a field or a note's mark, and so is a tag.
   * `edge`: it is a tag only between words.
   * `divider`: it parts the paragraph into two units.
   * `front`, `back`: it is never a tag, and moves from between words to that end of the unit.
   */
  role: 'word' | 'edge' | 'divider' | 'front' | 'back';
  label: string;
  markup: Markup;
}

/** Something around translated text, such as a link. */
export interface Group {
  kind: 'group';
  label: string;
  open: Markup;
  close: Markup;
  children: Inline[];
  /** Set if it has no identity, so that a translation may leave it out or hold it twice. */
  repeatable?: boolean;
  /** Set if the format allows nothing but text in it. */
  textOnly?: boolean;
}

/** A paragraph's content, in the terms that Office, OpenDocument and IDML share. */
export type Inline = Text | Atom | Group;

/** Writes text as runs. Text that is `translated` is marked as of the target language. */
export type RunWriter = (text: string, properties: Properties, translated: boolean) => string;

/** What content is written with. `copy` gives a stretch of the part, with the translations that lie inside it. */
export interface Pen {
  run: RunWriter;
  copy(range: Range): string;
}

export function hasWords(node: Inline): boolean {
  return node.kind === 'text' ? /[\p{L}\p{N}]/u.test(node.text) : node.kind === 'group';
}

export function atom(role: Atom['role'], label: string, ...markup: Markup): Atom {
  return { kind: 'atom', role, label, markup };
}

/** What holds no words, like a link around a picture, is one tag instead of two. */
export function group(parts: Omit<Group, 'kind'>): Inline {
  const whole: Group = { kind: 'group', ...parts };
  return parts.children.some(hasWords) ? whole : atom('word', parts.label, whole);
}

export function writeMarkup(markup: Markup, pen: Pen): string {
  let xml = '';
  for (const piece of markup) {
    if (typeof piece === 'string') xml += piece;
    else if (!('kind' in piece)) xml += pen.copy(piece);
    else if (piece.kind === 'text') xml += pen.run(piece.text, piece.style.properties, false);
    else if (piece.kind === 'atom') xml += writeMarkup(piece.markup, pen);
    else xml += writeMarkup([...piece.open, ...piece.children, ...piece.close], pen);
  }
  return xml;
}
