import type { Segment } from '../../../src-shared/segment.ts';
import { SegmentBuilder, type TagIds } from '../segment-builder.ts';
import { localName, textOf, type XmlElement } from '../xml/element.ts';
import { markup, startTag } from '../xml/write.ts';

/** Text that a tracked change of Trados or memoQ has removed. */
function isDeleted({ attributes }: XmlElement): boolean {
  return attributes.mtype === 'x-sdl-deleted' || attributes['mq:tctype'] === 'del';
}

function codePoint(hex: string = ''): string {
  const value = Number.parseInt(hex, 16);
  return value <= 0x10ffff && value >= 0 ? String.fromCodePoint(value) : '';
}

export interface InlineOptions {
  /** The native code that tags refer to, by its id. */
  data?: Map<string | undefined, string>;
  /** What a tag has in common with its counterpart, where that is not its id. */
  keyOf?(element: XmlElement): string | undefined;
  /** Whether a marker is one tag, with its text as its code. */
  isAtom?(element: XmlElement): boolean;
  /** Told the element of each tag, in order. */
  onTag?(element: XmlElement): void;
}

/**
 * The content of a source, a target or a segment's `mrk`, in XLIFF 1.2 or 2. A tag's code is the native code where the
 * file has it, in the tag or in the unit's `data`, and otherwise the XLIFF element. Markers leave only their text.
 */
export function readInline(element: XmlElement | undefined, ids: TagIds, options: InlineOptions = {}): Segment {
  const { data, keyOf, isAtom, onTag } = options;
  const builder = new SegmentBuilder(ids);
  const native = (reference?: string): string | undefined => (reference ? data?.get(reference) : undefined);
  const collect = (node: XmlElement | string): void => {
    if (typeof node === 'string') {
      builder.addText(node);
      return;
    }
    const { attributes } = node;
    const { id = '', rid = id, startRef = rid } = attributes;
    const [name, key] = [localName(node), keyOf?.(node) ?? id];
    const code = (): string => textOf(node) || native(attributes.dataRef) || markup(name, attributes, '');
    if (name === 'g' || name === 'pc') {
      builder.addOpen(key, node, native(attributes.dataRefStart) ?? startTag(name, attributes));
      onTag?.(node);
      node.children.forEach(collect);
      builder.addClose(node, native(attributes.dataRefEnd) ?? `</${name}>`);
    } else if (['bpt', 'bx', 'sc'].includes(name)) builder.addOpen(key, rid, code());
    else if (['ept', 'ex', 'ec'].includes(name)) builder.addClose(startRef, code());
    else if (['ph', 'x', 'it'].includes(name) || isAtom?.(node)) builder.addEmpty(key, code());
    else {
      if (name === 'cp') builder.addText(codePoint(attributes.hex));
      else if (!isDeleted(node)) node.children.forEach(collect);
      return;
    }
    onTag?.(node);
  };
  element?.children.forEach(collect);
  return builder.build();
}
