import { childNamed, localName, textOf, type XmlElement } from '../../xml/element.ts';
import { escapeText, markup } from '../../xml/write.ts';
import type { XmlSource } from '../xml-source.ts';
import { childElements, prefixOf } from './elements.ts';
import type { Inline, RunWriter } from './inline.ts';
import type { Paragraph } from './office-document.ts';
import { type Style, styleOf } from './style.ts';

const UNSEEN = /^(?:charset|family|scheme)$/;
const NEUTRAL = /^(?:0|false|none|baseline)$/;

/** Excel writes a character that XML cannot hold as `_x000B_`, and so must escape text that looks like that. */
export function fromExcel(text: string): string {
  return text
    .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\r\n?/g, '\n');
}

export function toExcel(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(/_(?=x[\da-f]{4}_)/gi, '_x005F_');
}

function styleOfRun(source: XmlSource, rPr: XmlElement | undefined): Style {
  const [properties, look] = [new Map<string, string>(), new Map<string, string>()];
  for (const child of childElements(rPr)) {
    const name = localName(child);
    const value = Object.values(child.attributes)
      .join()
      .replace(/^(?:true|1|)$/, 'on');
    properties.set(name, source.outer(child));
    if (!UNSEEN.test(name) && (name === 'color' || !NEUTRAL.test(value))) look.set(name, value);
  }
  return styleOf(properties, look);
}

/** Reads a shared string, an inline one or a note. A translation drops the phonetic guide of the source. */
export function cellParagraph(source: XmlSource, element: XmlElement): Paragraph {
  const x = prefixOf(element);
  const runs = childElements(element).filter((child) => ['t', 'r'].includes(localName(child)));
  const content = runs.map((run): Inline => {
    const text = fromExcel(textOf(childNamed(run, 't') ?? run));
    return { kind: 'text', text, style: styleOfRun(source, childNamed(run, 'rPr')) };
  });
  const rich = runs.some((run) => localName(run) === 'r');
  const [opening, closing] = [`<${x}t xml:space="preserve">`, `</${x}t>`];
  const run: RunWriter = (text, properties) => {
    const escaped = escapeText(toExcel(text));
    const rPr = properties.size > 0 ? markup(`${x}rPr`, {}, [...properties.values()].join('')) : '';
    return rich ? `<${x}r>${rPr}${opening}${escaped}${closing}</${x}r>` : escaped;
  };
  const open = [source.startTag(element), rich ? '' : opening];
  return { element, open, close: [rich ? '' : closing, `</${element.name}>`], content, run };
}

export function cellText({ content }: Paragraph): string {
  return content.map((node) => (node.kind === 'text' ? node.text : '')).join('');
}
