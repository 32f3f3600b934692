import type { XmlElement } from '../../xml/element.ts';
import { markup } from '../../xml/write.ts';
import type { Edit } from '../text-file.ts';
import type { Attributes, XmlSource } from '../xml-source.ts';

interface Sides {
  source: XmlElement;
  /** What a new target follows, if not the source. */
  after?: XmlElement;
  target?: XmlElement;
}

/** Gives a `target` its attributes and, if defined, its content. It is made if it is missing and there is content. */
export function targetEdits(xml: XmlSource, sides: Sides, content?: string, attributes: Attributes = {}): Edit[] {
  const { source, after = source, target } = sides;
  if (target) {
    return [
      ...xml.setAttributes(target, attributes),
      ...(content === undefined ? [] : [xml.setContent(target, content)]),
    ];
  }
  if (content === undefined) return [];
  const name = source.name.replace(/source$/, 'target');
  const element = markup(name, { 'xml:space': source.attributes['xml:space'], ...attributes }, content);
  return [{ start: after.closed, end: after.closed, text: xml.indentation(source) + element }];
}
