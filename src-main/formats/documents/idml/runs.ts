// InDesign's character ranges: what of their formatting is seen, and how text is written in one.
import { childNamed, textOf, type XmlElement } from '../../xml/element.ts';
import { escapeText, markup, startTag } from '../../xml/write.ts';
import { childElements } from '../office/elements.ts';
import type { Inline, RunWriter, Text } from '../office/inline.ts';
import type { OfficeLanguage } from '../office/languages.ts';
import { type Style, styleOf } from '../office/style.ts';
import type { XmlSource } from '../xml-source.ts';

export const RANGE = 'CharacterStyleRange';

/** What fits the source's letters to their line, or cannot be seen. */
const UNSEEN =
  /^(?:Kerning\w+|Tracking|Leading|BaselineShift|(?:Horizontal|Vertical)Scale|Ligatures|NoBreak|AppliedLanguage|OTF\w+|OpenTypeFeatures|DiacriticPosition|CharacterAlignment|MiterLimit|(?:Kenten|Ruby)(?:FontSize|[XY]Scale)|ParagraphBreakType|PageNumberType)$/;

/** What belongs to particular characters of the source. */
const NOT_CARRIED = ['KerningValue', 'PageNumberType', 'ParagraphBreakType', 'NoBreak'];

/** The names that `Style.look` has for InDesign's properties. */
const LOOKS: Record<string, string | undefined> = {
  AppliedCharacterStyle: 'rStyle',
  AppliedConditions: 'shd',
  AppliedFont: 'latin',
  Capitalization: 'caps',
  FillColor: 'color',
  PointSize: 'sz',
  Position: 'vertAlign',
  StrikeThru: 'strike',
  Underline: 'u',
};

/** InDesign's names for languages, by code with a region or without. */
const LANGUAGES: Record<string, string | undefined> = {
  ...Object.fromEntries(
    `ar Arabic,bg Bulgarian,ca Catalan,cs Czech,da Danish,de de_DE_2006,de-CH de_CH_2006,el Greek,en English: UK,
    en-CA English: Canadian,en-US English: USA,es Spanish: Castilian,et Estonian,fi Finnish,fr French,
    fr-CA French: Canadian,he Hebrew,hr Croatian,hu Hungarian,it Italian,lt Lithuanian,lv Latvian,nb Norwegian: Bokmal,
    nl nl_NL_2005,nn Norwegian: Nynorsk,no Norwegian: Bokmal,pl Polish,pt Portuguese,pt-BR Portuguese: Brazilian,
    ro Romanian,ru Russian,sk Slovak,sl Slovenian,sv Swedish,tr Turkish,uk Ukrainian`
      .split(/,\s*/)
      .map((entry) => entry.split(/ (.*)/)),
  ),
  ...Object.fromEntries('bn gu hi kn ml mr or pa ta te'.split(' ').map((code) => [code, `${code}_IN`])),
};

const attribute = (name: string, value: string): string => startTag('', { [name]: value }).slice(1, -1);

/** A property is an attribute, whose markup opens with a space, or a child of `Properties`. */
export function styleOfRange(source: XmlSource, range: XmlElement | undefined): Style {
  const [properties, look] = [new Map<string, string>(), new Map<string, string>()];
  const add = (name: string, written: string, value: string): void => {
    properties.set(name, written);
    if (UNSEEN.test(name) || value.endsWith('[No character style]')) return;
    if (name !== 'FontStyle') look.set(LOOKS[name] ?? name, value.replace(/^(?:false|Normal)$/, ''));
    else {
      const weight = value.replace(/Italic|Oblique/i, '').trim();
      if (weight !== value) look.set('i', 'on');
      if (weight) look.set(/bold|black|heavy|demi/i.test(weight) ? 'b' : 'rFont', weight);
    }
  };
  for (const [name, value = ''] of Object.entries(range?.attributes ?? {})) add(name, attribute(name, value), value);
  for (const child of childElements(childNamed(range, 'Properties')))
    add(child.name, source.outer(child), textOf(child));
  return styleOf(properties, look);
}

/** Gives all text of one look the style that most of it has, so that the tracking of a first letter does not spread. */
export function evenOut(content: Inline[]): void {
  const textsOf = (nodes: Inline[]): Text[] =>
    nodes.flatMap((node) => (node.kind === 'group' ? textsOf(node.children) : node.kind === 'text' ? node : []));
  const [texts, lengths, commonest] = [textsOf(content), new Map<string, number>(), new Map<string, [Style, number]>()];
  for (const { text, style } of texts) {
    const spelled = [...style.properties].filter(([name]) => !NOT_CARRIED.includes(name)).join();
    const length = (lengths.get(spelled) ?? 0) + text.length;
    lengths.set(spelled, length);
    if (length > (commonest.get(style.key)?.[1] ?? 0)) commonest.set(style.key, [style, length]);
  }
  for (const text of texts) text.style = commonest.get(text.style.key)?.[0] ?? text.style;
}

/** The start of a range, up to its content. */
export function rangeOpening(properties: Style['properties']): string {
  const all = [...properties.values()];
  const children = all.filter((written) => !written.startsWith(' ')).join('');
  return `<${RANGE}${all.filter((written) => written.startsWith(' ')).join('')}>${children && markup('Properties', {}, children)}`;
}

/** A language that InDesign lacks is marked as none, so that it is not hyphenated by the source's rules. */
export function runWriter({ code }: OfficeLanguage): RunWriter {
  const language = `$ID/${LANGUAGES[code] ?? LANGUAGES[code.split('-')[0]] ?? '[No Language]'}`;
  return (text, given, translated) => {
    const properties = new Map(given);
    if (translated) {
      for (const name of NOT_CARRIED) properties.delete(name);
      properties.set('AppliedLanguage', attribute('AppliedLanguage', language));
    }
    const content = escapeText(text.replace(/\r\n?|[\u2028\u2029]/g, '\n')).replaceAll('\n', '\u2028');
    return `${rangeOpening(properties)}<Content>${content}</Content></${RANGE}>`;
  };
}

const ONE_RANGE = new RegExp(
  `(<(HyperlinkTextSource|XMLElement) [^<>]*[^/]>)(<${RANGE}[^<>]*>(?:<Properties>(?:(?!</Properties>).)*</Properties>)?)(<Content>[^<]*</Content>)</${RANGE}></\\2>`,
  'g',
);

/** InDesign writes a link around its ranges if it has several, and otherwise inside the one. */
export function withLinksInside(xml: string): string {
  return xml.replace(ONE_RANGE, `$3$1$4</$2></${RANGE}>`);
}
