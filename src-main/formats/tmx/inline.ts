import type { Segment, Tag } from '../../../src-shared/segment.ts';
import { SegmentBuilder, type TagIds } from '../segment-builder.ts';
import { parseElement, textOf, type XmlElement } from '../xml/element.ts';
import { escapeText, markup, startTag } from '../xml/write.ts';

/** The inline elements of TMX 1.4b, with the attributes that its DTD allows them. */
const ATTRIBUTES = new Map([
  ['bpt', ['i', 'x', 'type']],
  ['ept', ['i']],
  ['it', ['pos', 'x', 'type']],
  ['ph', ['x', 'assoc', 'type']],
  ['ut', ['x']],
  ['hi', ['x', 'type']],
  ['sub', ['datatype', 'type']],
]);

/** The elements that hold native code, where the others hold text. */
const CODES = ['bpt', 'ept', 'it', 'ph', 'ut'];

function validAttributes({ name, attributes }: XmlElement): XmlElement['attributes'] {
  const allowed = ATTRIBUTES.get(name) ?? [];
  const valid = Object.fromEntries(Object.entries(attributes).filter(([key]) => allowed.includes(key)));
  if (allowed.includes('i')) valid.i ??= attributes.rid ?? attributes.id ?? '1';
  if (name === 'it') valid.pos = valid.pos === 'end' || valid.pos === 'close' ? 'end' : 'begin';
  return valid;
}

/** An inline element as valid TMX. An element that the DTD does not allow in its place leaves only its text. */
function validMarkup(element: XmlElement): string {
  const content = element.children.map((node) => {
    const allowed =
      typeof node !== 'string' && ATTRIBUTES.has(node.name) && (node.name === 'sub') === CODES.includes(element.name);
    return allowed ? validMarkup(node) : escapeText(textOf(node));
  });
  return markup(element.name, validAttributes(element), content.join(''));
}

function collect(parent: XmlElement, builder: SegmentBuilder): void {
  for (const node of parent.children) {
    if (typeof node === 'string') {
      builder.addText(node);
      continue;
    }
    const { name, attributes } = node;
    const { i = attributes.rid ?? attributes.id, x = attributes.id, type = '' } = attributes;
    const key = x === undefined ? `${name} ${type} ${(CODES.includes(name) && textOf(node)) || i}` : `x ${x}`;
    if (name === 'bpt') builder.addOpen(key, i, validMarkup(node));
    else if (name === 'ept') builder.addClose(i, validMarkup(node));
    else if (CODES.includes(name)) builder.addEmpty(key, validMarkup(node));
    else if (name !== 'hi' && node.children.length === 0) builder.addEmpty(key, markup(name, attributes, ''));
    else if (name !== 'sub') {
      builder.addOpen(key, node, startTag(name, name === 'hi' ? validAttributes(node) : attributes));
      collect(node, builder);
      builder.addClose(node, `</${name}>`);
    }
  }
}

/** A tag's code is its whole TMX element. */
export function readSeg(seg: XmlElement, ids: TagIds): Segment {
  const [first] = seg.children;
  if (seg.children.length === 1 && typeof first === 'string') return { text: first, tags: [] };
  const builder = new SegmentBuilder(ids);
  collect(seg, builder);
  return builder.build();
}

/** The tags that open or close a `hi` and nest as XML demands, with their markup. */
function highlights(tags: Tag[]): Map<Tag, string> {
  const nested = new Map<Tag, string>();
  const open: [Tag, XmlElement][] = [];
  for (const tag of tags) {
    const element = tag.kind === 'open' && /^<hi[ >]/.test(tag.code) && parseElement(`${tag.code}</hi>`);
    if (element) open.push([tag, element]);
    const [top, hi] = open.at(-1) ?? [];
    if (top && hi && tag.kind === 'close' && tag.id === top.id) {
      nested.set(top, startTag('hi', validAttributes(hi))).set(tag, '</hi>');
      open.pop();
    }
  }
  return nested;
}

/** A tag that came from TMX goes back as it was. The code of any other becomes the content of a new element. */
function tagMarkup({ kind, id, code }: Tag, paired: boolean): string {
  const element = /^<(bpt|ept|it|ph|ut)[ />]/.test(code) && parseElement(code);
  if (element && validMarkup(element) === code) return code;
  const [x, content] = [String(id), escapeText(code)];
  if (kind === 'empty') return markup('ph', { x }, content);
  if (!paired) return markup('it', { pos: kind === 'open' ? 'begin' : 'end', x }, content);
  return kind === 'open' ? markup('bpt', { i: x, x }, content) : markup('ept', { i: x }, content);
}

/** The content of a `seg`. */
export function writeSeg({ text, tags }: Segment): string {
  if (tags.length === 0) return escapeText(text);
  const nested = highlights(tags);
  const present = new Set(tags.map(({ kind, id }) => kind + id));
  let content = '';
  let written = 0;
  for (const tag of tags) {
    const paired = present.has(`open${tag.id}`) && present.has(`close${tag.id}`);
    content += escapeText(text.slice(written, tag.at)) + (nested.get(tag) ?? tagMarkup(tag, paired));
    written = tag.at;
  }
  return content + escapeText(text.slice(written));
}
