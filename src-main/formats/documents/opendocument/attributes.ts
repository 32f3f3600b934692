import type { XmlElement } from '../../xml/element.ts';

export const localPart = (name: string): string => name.slice(name.indexOf(':') + 1);

/** The name, with its prefix, of an element's attribute. */
export function attributeName(element: XmlElement | undefined, local: string): string | undefined {
  for (const name in element?.attributes) if (localPart(name) === local) return name;
  return undefined;
}

/** An attribute's value, whatever its prefix. */
export function attribute(element: XmlElement | undefined, local: string): string | undefined {
  return element?.attributes[attributeName(element, local) ?? ''];
}
