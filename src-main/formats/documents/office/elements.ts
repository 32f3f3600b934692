import type { Range } from '../../../../src-shared/segment.ts';
import { localName, type XmlElement } from '../../xml/element.ts';
import type { XmlSource } from '../xml-source.ts';

export function childElements(element: XmlElement | undefined): XmlElement[] {
  return element?.children.filter((node) => typeof node !== 'string') ?? [];
}

/** With its colon. */
export function prefixOf({ name }: XmlElement): string {
  return name.slice(0, name.indexOf(':') + 1);
}

/** An attribute in the element's own namespace, as all of Word's are. */
export function ownAttribute(element: XmlElement | undefined, name: string): string | undefined {
  return element?.attributes[prefixOf(element) + name];
}

/** The `r:id` by which an element names a relationship, whatever the prefix. */
export function relationshipId({ attributes }: XmlElement): string | undefined {
  return Object.entries(attributes).find(([name]) => name.endsWith(':id'))?.[1];
}

export function ancestorNamed(element: XmlElement, name: string): XmlElement | undefined {
  let { parent } = element;
  while (parent && localName(parent) !== name) parent = parent.parent;
  return parent;
}

export function rangeOf(source: XmlSource, element: XmlElement): Range {
  return { start: source.start(element), end: element.closed };
}
