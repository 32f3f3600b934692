import type { Range } from '../../../src-shared/segment.ts';
import type { XmlElement } from '../xml/element.ts';
import { startTag } from '../xml/write.ts';
import type { Edit } from './text-file.ts';

/** An attribute whose value is undefined is to be absent. */
export type Attributes = Record<string, string | undefined>;

/** Its group is the encoding. */
export const XML_DECLARATION = /^\s*<\?xml\s[^>]*?encoding\s*=\s*["']([^"'>]+)/d;

const ATTRIBUTE = /\s+([^\s=]+)\s*=\s*(?:"[^"]*"|'[^']*')/gy;

const spelled = (attributes: Attributes): string => startTag('', attributes).slice(1, -1);

/** The text that elements were parsed from: gives their markup as it stands, and the edits that change them. */
export class XmlSource {
  constructor(readonly text: string) {}

  start({ opened }: XmlElement): number {
    return this.text.lastIndexOf('<', opened - 1);
  }

  content({ opened, closed }: XmlElement): Range {
    return { start: opened, end: opened === closed ? opened : this.text.lastIndexOf('<', closed - 1) };
  }

  outer(element: XmlElement): string {
    return this.text.slice(this.start(element), element.closed);
  }

  inner(element: XmlElement): string {
    const { start, end } = this.content(element);
    return this.text.slice(start, end);
  }

  /** One that leaves the element open. */
  startTag(element: XmlElement): string {
    return this.text.slice(this.start(element), element.opened).replace(/\/>$/, '>');
  }

  /** The line break and indentation before an element, if it opens a line. */
  indentation(element: XmlElement): string {
    const start = this.start(element);
    return /\n[ \t]*$/.exec(this.text.slice(Math.max(0, start - 200), start))?.[0] ?? '';
  }

  setContent(element: XmlElement, markup: string): Edit {
    const { name, opened, closed } = element;
    if (opened === closed) return { start: opened - 2, end: opened, text: `>${markup}</${name}>` };
    return { ...this.content(element), text: markup };
  }

  /** Attributes keep their order, and those that do not change keep their spelling. */
  setAttributes(element: XmlElement, attributes: Attributes): Edit[] {
    const names = Object.keys(attributes).filter((name) => attributes[name] !== element.attributes[name]);
    if (names.length === 0) return [];
    const start = this.start(element) + 1 + element.name.length;
    let [text, end] = ['', start];
    for (const [found, name] of this.text.slice(start, element.opened).matchAll(ATTRIBUTE)) {
      text += names.includes(name) ? spelled({ [name]: attributes[name] }) : found;
      end += found.length;
    }
    for (const name of names) if (element.attributes[name] === undefined) text += spelled({ [name]: attributes[name] });
    return [{ start, end, text }];
  }
}
