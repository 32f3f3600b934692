import { childNamed, localName, type XmlElement } from '../../xml/element.ts';
import { escapeText, markup } from '../../xml/write.ts';
import type { Edit } from '../text-file.ts';
import type { XmlSource } from '../xml-source.ts';
import { childElements, prefixOf, rangeOf } from './elements.ts';
import type { Markup, RunWriter } from './inline.ts';
import type { OfficeLanguage, OfficeLanguages } from './languages.ts';
import { inSchemaOrder, type Properties } from './style.ts';
import { CHARACTERS } from './word-reader.ts';

const RUN_ORDER = `rStyle rFonts b bCs i iCs caps smallCaps strike dstrike outline shadow emboss imprint noProof
  snapToGrid vanish webHidden color spacing w kern position sz szCs highlight u effect bdr shd fitText vertAlign rtl cs em
  lang eastAsianLayout specVanish oMath *`.split(/\s+/);

/** For a paragraph and for a table: the property that turns it, and those that the schema puts before that. */
const DIRECTIONS = {
  pPr: {
    name: 'bidi',
    after: `pStyle keepNext keepLines pageBreakBefore framePr widowControl numPr suppressLineNumbers pBdr shd tabs
      suppressAutoHyphens kinsoku wordWrap overflowPunct topLinePunct autoSpaceDE autoSpaceDN`.split(/\s+/),
  },
  tblPr: { name: 'bidiVisual', after: ['tblStyle', 'tblpPr', 'tblOverlap'] },
};

const LANGUAGE_SLOTS = { latin: 'val', eastAsian: 'eastAsia', complex: 'bidi' };
const ELEMENTS = new Map(Object.entries(CHARACTERS).flatMap(([name, text]) => (name === 'cr' ? [] : [[text, name]])));

const WESTERN = String.raw`[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]`;
/** Words of such scripts, with the marks between them and the numbers that follow. */
const LEFT_TO_RIGHT = new RegExp(String.raw`(${WESTERN}(?:[^\p{L}\t\n]{0,8}(?:${WESTERN}|\d)|\p{M})*)`, 'u');

/** `w` is the prefix of Word's namespace in the part. */
export function wordRunWriter(w: string, { target }: OfficeLanguages): RunWriter {
  const run = (text: string, properties: Properties): string => {
    const content = text.split(/([\t\n\u2011\u00ad])/).map((piece) => {
      const name = ELEMENTS.get(piece);
      return name ? `<${w}${name}/>` : piece && `<${w}t xml:space="preserve">${escapeText(piece)}</${w}t>`;
    });
    const rPr = properties.size > 0 ? markup(`${w}rPr`, {}, inSchemaOrder(properties, RUN_ORDER)) : '';
    return text && `<${w}r>${rPr}${content.join('')}</${w}r>`;
  };
  return (given, properties, translated) => {
    const text = given.replace(/\r\n?/g, '\n');
    if (!translated) return run(text, properties);
    const own = inLanguage(w, properties, target);
    if (!target.rightToLeft) return run(text, own);
    const turned = new Map(own).set('rtl', `<${w}rtl/>`);
    return text
      .split(LEFT_TO_RIGHT)
      .map((piece, i) => run(piece, i % 2 === 0 ? turned : own))
      .join('');
  };
}

/** Word has bold, italic and size twice over, and takes those that end in `Cs` for a complex script. */
function inLanguage(w: string, source: Properties, { code, script }: OfficeLanguage): Properties {
  const properties = new Map(source);
  const wasComplex = [properties.delete('rtl'), properties.delete('cs')].includes(true);
  for (const name of ['b', 'i', 'sz']) {
    const plain = (wasComplex ? source.get(`${name}Cs`)?.replaceAll(`${name}Cs`, name) : undefined) ?? source.get(name);
    if (plain) properties.set(name, plain);
    if (plain && script === 'complex') properties.set(`${name}Cs`, plain.replaceAll(w + name, `${w}${name}Cs`));
  }
  // The hint would set a translation's quotes and accents in the font of the source's script.
  const fonts = source.get('rFonts');
  if (fonts && script === 'latin') properties.set('rFonts', fonts.replace(/\s[\w:]*hint=(["']).*?\1/, ''));
  return properties.set('lang', markup(`${w}lang`, { [w + LANGUAGE_SLOTS[script]]: code }, ''));
}

/** Gives the target's direction to the properties of a paragraph or a table. */
export function directionEdit(source: XmlSource, holder: XmlElement, { target }: OfficeLanguages): Edit {
  const { name, after } = DIRECTIONS[localName(holder) as keyof typeof DIRECTIONS];
  const text = direction(prefixOf(holder), name, target);
  const own = childNamed(holder, name);
  if (own) return { ...rangeOf(source, own), text };
  if (holder.opened === holder.closed) return source.setContent(holder, text);
  const at = childElements(holder).findLast((child) => after.includes(localName(child)))?.closed ?? holder.opened;
  return { start: at, end: at, text };
}

function direction(w: string, name: string, { rightToLeft }: OfficeLanguage): string {
  return markup(w + name, { [`${w}val`]: rightToLeft ? undefined : '0' }, '');
}

/** A translated paragraph's start tag and properties. */
export function paragraphOpening(source: XmlSource, paragraph: XmlElement, languages: OfficeLanguages): Markup {
  const [w, tag, pPr] = [prefixOf(paragraph), source.startTag(paragraph), childNamed(paragraph, 'pPr')];
  if (!languages.turned) return pPr ? [tag, rangeOf(source, pPr)] : [tag];
  if (!pPr) return [tag, markup(`${w}pPr`, {}, direction(w, 'bidi', languages.target))];
  const { start, end, text } = directionEdit(source, pPr, languages);
  return [tag, { start: source.start(pPr), end: start }, text, { start: end, end: pPr.closed }];
}
