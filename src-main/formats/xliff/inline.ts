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

function collect(parent: XmlElement, builder: SegmentBuilder, data: Map<string | undefined, string>): void {
  for (const node of parent.children) {
    if (typeof node === 'string') {
      builder.addText(node);
      continue;
    }
    const { attributes } = node;
    const { id = '', rid = id, startRef = rid } = attributes;
    const name = localName(node);
    const code = (): string => textOf(node) || data.get(attributes.dataRef) || markup(name, attributes, '');
    if (name === 'g' || name === 'pc') {
      builder.addOpen(id, node, data.get(attributes.dataRefStart) ?? startTag(name, attributes));
      collect(node, builder, data);
      builder.addClose(node, data.get(attributes.dataRefEnd) ?? `</${name}>`);
    } else if (['bpt', 'bx', 'sc'].includes(name)) builder.addOpen(id, rid, code());
    else if (['ept', 'ex', 'ec'].includes(name)) builder.addClose(startRef, code());
    else if (['ph', 'x', 'it'].includes(name)) builder.addEmpty(id, code());
    else if (name === 'cp') builder.addText(codePoint(attributes.hex));
    else if (!isDeleted(node)) collect(node, builder, data);
  }
}

/**
 * The content of a source, a target or a segment's `mrk`, in XLIFF 1.2 or 2. A tag's code is the native code where the
 * file has it, in the tag or in the unit's `data`, and otherwise the XLIFF element. Markers leave only their text.
 */
export function readInline(element: XmlElement | undefined, ids: TagIds, data: XmlElement[] = []): Segment {
  const builder = new SegmentBuilder(ids);
  if (element) collect(element, builder, new Map(data.map((each) => [each.attributes.id ?? '', textOf(each)])));
  return builder.build();
}
