import { childNamed, childrenNamed, localName, type XmlElement } from '../../xml/element.ts';
import { markup } from '../../xml/write.ts';
import { childElements, prefixOf } from '../office/elements.ts';
import type { OfficeLanguages, Script } from '../office/languages.ts';
import type { Part } from '../office/package.ts';
import { type Properties, type Style, styleOf } from '../office/style.ts';
import type { Edit } from '../text-file.ts';
import { attribute, attributeName, localPart } from './attributes.ts';

/** Opens the name of a property that stands for a named style. All others are attributes of `style:text-properties`. */
const NAMED = 'named ';

/** The names that `Style.look` has for the properties. */
const LOOKS: Record<string, string | undefined> = {
  'background-color': 'highlight',
  'font-family': 'latin',
  'font-name': 'latin',
  'font-size': 'sz',
  'font-style': 'i',
  'font-variant': 'smallCaps',
  'font-weight': 'b',
  'text-line-through-style': 'strike',
  'text-position': 'vertAlign',
  'text-transform': 'caps',
  'text-underline-style': 'u',
};

/** Editing sessions, languages, fitting, and the details of a property that is seen by another. */
const UNSEEN =
  /rsid$|^(?:language|country|script|rfc-|hyphen|letter-|font-(?:charset|pitch|family-generic|style-name)|text-(?:scale|\S+-(?:width|color|mode|type))|use-window|opacity|color-lum|theme-|char-shading)/;
const NEUTRAL = /^(?:normal|none|false|transparent|0%(?: 100%)?)$/;
const SUFFIXES: Record<Script, string> = { latin: '', eastAsian: '-asian', complex: '-complex' };
const NAMESPACES = { style: 'style:1.0', fo: 'xsl-fo-compatible:1.0' };
const MIRRORED: Record<string, string | undefined> = { start: 'right', left: 'right', end: 'left', right: 'left' };

type Family = 'text' | 'paragraph' | 'table' | 'graphic' | 'presentation';

const keyOf = (style: XmlElement): string => `${attribute(style, 'family')} ${attribute(style, 'name')}`;

/** The styles that one part can use, and the automatic ones that its translation adds. */
export class Styles {
  private readonly automatic = new Map<string, XmlElement>();
  private readonly resolved = new Map<string, Map<string, string>>();
  private readonly runs = new Map<string, Style>();
  /** New styles by their definition: those of turned paragraphs and tables, and those that one writing asks for. */
  private readonly turnedStyles = new Map<string, { name: string; xml: string }>();
  private readonly runStyles = new Map<string, { name: string; xml: string }>();
  private readonly prefixes = { style: 'style:', fo: 'fo:' };
  /** Of those namespaces that the part does not declare. */
  private readonly declarations: Record<string, string> = {};
  private insert: (xml: string) => Edit;

  constructor(
    private readonly part: Part,
    private readonly languages: OfficeLanguages,
    /** The named styles of the document. */
    readonly common: Map<string, XmlElement> = new Map(),
  ) {
    const { text } = part.source;
    // A part with no list of automatic styles gets one before its content.
    const content = /<([\w.-]+:)?(?:body|master-styles)[\s>]/.exec(text);
    const [index, office] = [content?.index ?? 0, content?.[1] ?? ''];
    this.insert = (xml) => ({ start: index, end: index, text: xml && markup(`${office}automatic-styles`, {}, xml) });
    for (const usual of ['style', 'fo'] as const) {
      const address = `urn:oasis:names:tc:opendocument:xmlns:${NAMESPACES[usual]}`;
      const declared = new RegExp(`xmlns:([\\w.-]+)=["']${address}`).exec(
        text.slice(0, text.indexOf('>', text.search(/<\w/))),
      );
      if (declared) this.prefixes[usual] = `${declared[1]}:`;
      else this.declarations[`xmlns:${usual}`] = address;
    }
  }

  /** Takes `office:styles` or `office:automatic-styles`. */
  add(list: XmlElement): void {
    const isAutomatic = localName(list) === 'automatic-styles';
    for (const style of childrenNamed(list, 'style'))
      (isAutomatic ? this.automatic : this.common).set(keyOf(style), style);
    if (!isAutomatic) return;
    const [{ source }, { opened, closed }] = [this.part, list];
    this.insert = (xml) =>
      opened === closed ? source.setContent(list, xml) : { start: opened, end: opened, text: xml };
  }

  /** The master page that a sheet is printed on. */
  masterOf(table: XmlElement): string | undefined {
    return attribute(this.automatic.get(`table ${attribute(table, 'style-name')}`), 'master-page-name');
  }

  /**
   * The style of text within `spans`, outermost first. What repeats the paragraph's own style is not seen. Nor is what
   * switches a property off, unless the paragraph may inherit that from a shape or a cell, as in a `drawing`.
   */
  ofRun(paragraph: string, spans: string[], drawing: boolean): Style {
    const key = JSON.stringify([paragraph, spans, drawing]);
    const known = this.runs.get(key);
    if (known) return known;
    const [properties, base] = [new Map<string, string>(), this.inherited('paragraph', paragraph)];
    const seen = new Map<string, string>();
    for (const name of spans) {
      const own = this.automatic.get(`text ${name}`);
      const named = own ? attribute(own, 'parent-style-name') : name;
      if (named) properties.set(NAMED + named, named);
      for (const [property, value = ''] of Object.entries(childNamed(own, 'text-properties')?.attributes ?? {}))
        properties.set(property, value);
      for (const [property, value] of this.inherited('text', name)) seen.set(property, value);
    }
    const look = new Map<string, string>();
    const suffix = SUFFIXES[this.languages.source.script];
    for (const [property, value] of seen) {
      const name = suffix && property.endsWith(suffix) ? property.slice(0, -suffix.length) : property;
      const isOff = NEUTRAL.test(value) && name !== 'display';
      if (UNSEEN.test(name) || /-(?:asian|complex)$|^text-align$/.test(name) || value === base.get(property)) continue;
      if (!drawing && !base.has(property) && (isOff || (name === 'color' && value === '#000000'))) continue;
      look.set(LOOKS[name] ?? name, isOff ? '' : value.replace(/^'|'$/g, ''));
    }
    if ((seen.get('display') ?? base.get('display')) === 'none') look.set('display', 'none');
    const style = styleOf(properties, look);
    this.runs.set(key, style);
    return style;
  }

  /** The names of the spans that give text these properties, outermost first. */
  spansFor(properties: Properties, translated: boolean): string[] {
    const named = [...properties].flatMap(([name, value]) => (name.startsWith(NAMED) ? value : []));
    const own = new Map([...properties].filter(([name]) => !name.startsWith(NAMED)));
    if (translated) this.setLanguage(own);
    if (own.size === 0) return named;
    const { style } = this.prefixes;
    const content = markup(`${style}text-properties`, Object.fromEntries(own), '');
    const inner = this.define(this.runStyles, 'text', { [`${style}parent-style-name`]: named.pop() }, content);
    return [...named, inner];
  }

  /** The attribute that gives a paragraph or a table the target's direction, if that is another than the source's. */
  turning(element: XmlElement, family: Family): Record<string, string> {
    if (!this.languages.turned) return {};
    const [{ style, fo }, { source }] = [this.prefixes, this.part];
    const name = attribute(element, 'style-name');
    const own = this.automatic.get(`${family} ${name}`);
    const old = childNamed(own, `${family}-properties`);
    const changed: XmlElement['attributes'] = {
      ...old?.attributes,
      [`${style}writing-mode`]: this.languages.target.rightToLeft ? 'rl-tb' : 'lr-tb',
    };
    // LibreOffice takes `start` for the left in either direction, so the side is named.
    const side = family === 'paragraph' && MIRRORED[this.alignmentOf(element) ?? ''];
    if (side) changed[`${fo}text-align`] = side;
    const others = childElements(own).flatMap((child) => (child === old ? [] : source.outer(child)));
    const content = markup(`${style}${family}-properties`, changed, old ? source.inner(old) : '') + others.join('');
    const attributes = own?.attributes ?? { [`${style}parent-style-name`]: name };
    const turned = this.define(this.turnedStyles, family, attributes, content);
    return { [attributeName(element, 'style-name') ?? `${prefixOf(element)}style-name`]: turned };
  }

  /** Puts the new styles into the part, and forgets those of this writing. */
  additions(): Edit {
    const xml = [...this.turnedStyles.values(), ...this.runStyles.values()].map(({ xml }) => xml).join('');
    this.runStyles.clear();
    return this.insert(xml);
  }

  /** A paragraph's own, or else that of the shape that it stands in. */
  private alignmentOf(paragraph: XmlElement): string | undefined {
    let found = this.inherited('paragraph', attribute(paragraph, 'style-name') ?? '').get('text-align');
    for (let holder = paragraph.parent; holder && !found; holder = holder.parent) {
      const name = attribute(holder, 'style-name') ?? '';
      found =
        this.inherited('presentation', name).get('text-align') ?? this.inherited('graphic', name).get('text-align');
    }
    return found ?? (this.languages.target.rightToLeft ? 'start' : undefined);
  }

  private define(
    list: Styles['runStyles'],
    family: Family,
    attributes: XmlElement['attributes'],
    content: string,
  ): string {
    const key = JSON.stringify([family, attributes, content]);
    const known = list.get(key);
    if (known) return known.name;
    let name = `Tr${list.size + 1}`;
    while (this.automatic.has(`${family} ${name}`) || this.common.has(`${family} ${name}`)) name += 'x';
    const { style } = this.prefixes;
    const all = { ...this.declarations, ...attributes, [`${style}name`]: name, [`${style}family`]: family };
    list.set(key, { name, xml: markup(`${style}style`, all, content) });
    return name;
  }

  /** Each kind of script has a language, a weight, a slant and a size of its own. */
  private setLanguage(properties: Map<string, string>): void {
    const { source, target } = this.languages;
    const nameIn = (script: Script, name: string): string =>
      script === 'latin' ? this.prefixes.fo + name : this.prefixes.style + name + SUFFIXES[script];
    for (const name of ['font-weight', 'font-style', 'font-size']) {
      const value = properties.get(nameIn(source.script, name)) ?? properties.get(nameIn('latin', name));
      if (value) properties.set(nameIn(target.script, name), value);
    }
    for (const name of properties.keys())
      if (/:(?:rfc-language-tag|script(?!-type))|rsid$/.test(name)) properties.delete(name);
    const { language, script, region = 'none' } = new Intl.Locale(target.code);
    properties.set(nameIn(target.script, 'language'), language).set(nameIn(target.script, 'country'), region);
    if (script) properties.set(nameIn(target.script, 'script'), script);
  }

  /** The text properties and the alignment of a style and of those that it is based on, by local name. */
  private inherited(family: Family, name: string): Map<string, string> {
    const key = `${family} ${name}`;
    const known = this.resolved.get(key);
    if (known) return known;
    const [values, chain] = [new Map<string, string>(), new Set<XmlElement>()];
    let style = this.automatic.get(key) ?? this.common.get(key);
    for (; style && !chain.has(style); style = this.common.get(`${family} ${attribute(style, 'parent-style-name')}`))
      chain.add(style);
    for (const link of [...chain].reverse()) {
      for (const [property, value = ''] of Object.entries(childNamed(link, 'text-properties')?.attributes ?? {}))
        values.set(localPart(property), value);
      const alignment = attribute(childNamed(link, 'paragraph-properties'), 'text-align');
      if (alignment) values.set('text-align', alignment);
    }
    this.resolved.set(key, values);
    return values;
  }
}
