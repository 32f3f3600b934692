import { SaxesParser } from 'saxes';

export interface XmlElement {
  /** With its prefix, if it has one. */
  name: string;
  attributes: Record<string, string | undefined>;
  children: (XmlElement | string)[];
  parent?: XmlElement;
  line: number;
  /** The offsets just past its start tag and its end tag. They are equal if the start tag closes itself. */
  opened: number;
  closed: number;
}

export const MAX_XML_DEPTH = 200;

export function localName({ name }: XmlElement): string {
  return name.slice(name.indexOf(':') + 1);
}

export function childrenNamed(element: XmlElement | undefined, name: string): XmlElement[] {
  const found: XmlElement[] = [];
  for (const node of element?.children ?? [])
    if (typeof node !== 'string' && localName(node) === name) found.push(node);
  return found;
}

export function childNamed(element: XmlElement | undefined, name: string): XmlElement | undefined {
  return element?.children.find((node): node is XmlElement => typeof node !== 'string' && localName(node) === name);
}

export function descendantsNamed(
  element: XmlElement | undefined,
  name: string,
  found: XmlElement[] = [],
): XmlElement[] {
  for (const node of element?.children ?? []) {
    if (typeof node === 'string') continue;
    if (localName(node) === name) found.push(node);
    descendantsNamed(node, name, found);
  }
  return found;
}

/** The attribute's value on the element, or else on the nearest ancestor that has it. */
export function inherited(element: XmlElement | undefined, attribute: string): string | undefined {
  return element && (element.attributes[attribute] ?? inherited(element.parent, attribute));
}

export function textOf(node: XmlElement | string | undefined): string {
  return typeof node === 'string' ? node : (node?.children.map(textOf).join('') ?? '');
}

/** Parses a short piece of XML. Undefined unless it is one well-formed element. */
export function parseElement(xml: string): XmlElement | undefined {
  const open: XmlElement[] = [{ name: '', attributes: {}, children: [], line: 1, opened: 0, closed: 0 }];
  const parser = new SaxesParser({ xmlns: false, defaultXMLVersion: '1.1' });
  parser.on('opentag', ({ name, attributes }) => {
    const element = { name, attributes, children: [], line: parser.line, opened: parser.position, closed: 0 };
    open[open.length - 1].children.push(element);
    if (open.push(element) > MAX_XML_DEPTH) parser.fail('too deep');
  });
  parser.on('closetag', () => {
    open[open.length - 1].closed = parser.position;
    open.pop();
  });
  for (const event of ['text', 'cdata'] as const) parser.on(event, (text) => open[open.length - 1].children.push(text));
  try {
    parser.write(xml).close();
  } catch {
    return undefined;
  }
  return open[0].children.find((node) => typeof node !== 'string');
}
