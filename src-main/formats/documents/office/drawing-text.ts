import { childNamed, localName, textOf, type XmlElement } from '../../xml/element.ts';
import { escapeText, startTag } from '../../xml/write.ts';
import type { XmlSource } from '../xml-source.ts';
import { childElements, prefixOf, rangeOf } from './elements.ts';
import { atom, type Inline, type Markup, type RunWriter } from './inline.ts';
import type { OfficeLanguages, Script } from './languages.ts';
import type { Paragraph } from './office-document.ts';
import { inSchemaOrder, type Style, styleOf } from './style.ts';

const CHILD_ORDER =
  'ln fill effectLst effectDag highlight uLnTx uLn uFillTx uFill latin ea cs sym hlinkClick hlinkMouseOver rtl *'.split(
    ' ',
  );
const UNSEEN =
  /^(?:lang|altLang|dirty|err|noProof|smtClean|smtId|bmk|kern|kumimoji|normalizeH|rtl|extLst|sym|xmlns.*)$/;
/** The fonts that the text of a script is not set in. */
const OTHER_FONTS: Record<Script, string[]> = { latin: ['ea', 'cs'], eastAsian: ['cs'], complex: ['ea'] };
const NEUTRAL = /^(?:strike noStrike|u none|cap none|baseline 0|spc -?\d)$/;
const MIRRORED: Record<string, string | undefined> = { l: 'r', r: 'l' };

/** A property is an attribute or a child. The markup of an attribute opens with a space. */
function styleOfRun(source: XmlSource, rPr: XmlElement | undefined, script: Script): Style {
  const [properties, look] = [new Map<string, string>(), new Map<string, string>()];
  const add = (name: string, markup: string, value: string): void => {
    properties.set(name, markup);
    if (!UNSEEN.test(name) && !OTHER_FONTS[script].includes(name) && !NEUTRAL.test(`${name} ${value}`))
      look.set(name, value);
  };
  for (const [name, value = ''] of Object.entries(rPr?.attributes ?? {}))
    add(name, startTag('', { [name]: value }).slice(1, -1), value.replace(/^(?:0|false)$/, name.length > 1 ? '0' : ''));
  for (const child of childElements(rPr)) {
    const markup = source.outer(child);
    add(
      localName(child).replace(/^(?:no|solid|grad|blip|patt|grp)Fill$/, 'fill'),
      markup,
      child.attributes.typeface ?? markup,
    );
  }
  return styleOf(properties, look);
}

function runWriter(a: string, { target }: OfficeLanguages): RunWriter {
  return (text, given, translated) => {
    const properties = new Map(given);
    if (translated) {
      for (const name of ['altLang', 'err', 'rtl']) properties.delete(name);
      properties.set('lang', ` lang="${target.code}"`);
    }
    const attributes = [...properties.values()].filter((markup) => markup.startsWith(' ')).join('');
    const children = new Map([...properties].filter(([, markup]) => !markup.startsWith(' ')));
    const rPr = `<${a}rPr${attributes}>${inSchemaOrder(children, CHILD_ORDER)}</${a}rPr>`;
    return text
      .split(/\r\n?|\n/)
      .map((line) => line && `<${a}r>${rPr}<${a}t>${escapeText(line)}</${a}t></${a}r>`)
      .join(`<${a}br>${rPr}</${a}br>`);
  };
}

/** Unlike Word's, this alignment does not turn with the paragraph. */
function properties(
  source: XmlSource,
  paragraph: XmlElement,
  { turned, target }: OfficeLanguages,
  inherited?: string,
): Markup {
  const pPr = childNamed(paragraph, 'pPr');
  if (!turned) return pPr ? [rangeOf(source, pPr)] : [];
  const name = `${prefixOf(paragraph)}pPr`;
  const { algn = inherited } = pPr?.attributes ?? {};
  const attributes = { ...pPr?.attributes, rtl: target.rightToLeft ? '1' : '0', algn: MIRRORED[algn ?? ''] ?? algn };
  return [startTag(name, attributes), pPr ? source.content(pPr) : '', `</${name}>`];
}

/** Reads a DrawingML paragraph: the text of slides, shapes, charts and diagrams. `alignment` is the one that it inherits, if that is known. */
export function drawingParagraph(
  source: XmlSource,
  element: XmlElement,
  languages: OfficeLanguages,
  alignment?: string,
): Paragraph {
  const content = childElements(element).flatMap((child): Inline | [] => {
    const name = localName(child);
    if (name === 'pPr' || name === 'endParaRPr') return [];
    if (name !== 'r' && name !== 'br')
      return atom('word', name === 'fld' ? 'field' : 'equation', rangeOf(source, child));
    const text = name === 'br' ? '\n' : textOf(childNamed(child, 't'));
    return text
      ? { kind: 'text', text, style: styleOfRun(source, childNamed(child, 'rPr'), languages.source.script) }
      : [];
  });
  const last = childNamed(element, 'endParaRPr');
  return {
    element,
    open: [source.startTag(element), ...properties(source, element, languages, alignment)],
    close: [last ? rangeOf(source, last) : '', `</${element.name}>`],
    content,
    run: runWriter(prefixOf(element), languages),
  };
}
