import type { SegmentRole } from '../../../../src-shared/translation-job.ts';
import { childNamed, localName, type XmlElement } from '../../xml/element.ts';
import { markup } from '../../xml/write.ts';
import { roleOfStyle } from '../roles.ts';
import type { XmlSource } from '../xml-source.ts';
import { childElements, ownAttribute } from './elements.ts';
import type { OfficeLanguages, Script } from './languages.ts';
import type { Part } from './package.ts';
import { type Style, styleOf } from './style.ts';

type Look = Map<string, string>;

/** Word may hide a run, which is then left as it is. */
export type WordStyle = Style & { hidden: boolean };

/** What decides the look of a paragraph's runs, besides their own properties. */
export interface Surroundings {
  /** The prefix of Word's namespace. */
  w: string;
  paragraphStyle?: string;
  inTable: boolean;
  /** See `isFitted`. */
  fitted: boolean;
}

/** Properties that cannot be seen, or that follow from the text's script and are set anew for a translation. */
const UNSEEN = new Set('lang noProof rPrChange webHidden snapToGrid kern rtl cs bCs iCs szCs ligatures'.split(' '));
const NEUTRAL = /^(?:0|false|off|none|nil|baseline|auto)$/;
const FONTS: Record<Script, string[]> = {
  latin: ['asciiTheme', 'ascii'],
  eastAsian: ['eastAsiaTheme', 'eastAsia'],
  complex: ['cstheme', 'cs'],
};
const MAX_STYLE_CHAIN = 20;

/** The properties that stretch letters, or the gaps between them. */
const FITTING = ['spacing', 'w'];
/** Text recognition gives each word the shade that it had in the scan. */
const NEARLY_BLACK = /^(?:[0-2][\da-f]){3}$/i;

/** Whether a paragraph's runs are stretched in so many ways that a converter must have fitted them to a printed line. */
export function isFitted(paragraph: XmlElement): boolean {
  const values = new Set<string | undefined>();
  for (const run of childElements(paragraph))
    for (const property of childElements(childNamed(run, 'rPr')))
      if (FITTING.includes(localName(property))) values.add(ownAttribute(property, 'val'));
  return values.size > 2;
}

/** What a paragraph's properties or a style's say. The outline level 9 is running text, and the numbering 0 is none. */
function ownRole(pPr: XmlElement | undefined, styleName?: string): SegmentRole | undefined {
  const level = ownAttribute(childNamed(pPr, 'outlineLvl'), 'val') ?? '9';
  const numbering = ownAttribute(childNamed(childNamed(pPr, 'numPr'), 'numId'), 'val') ?? '0';
  if (level !== '9' || roleOfStyle(styleName) === 'heading') return 'heading';
  return numbering === '0' ? undefined : 'item';
}

/** Tells how runs look, so that a property which only repeats what the document's styles say makes no tag. */
export class WordStyles {
  private readonly styles = new Map<string | undefined, { basedOn?: string; look: Look; role?: SegmentRole }>();
  private defaults: Look = new Map();
  private defaultParagraph?: string;
  /** What some table style sets. What a cell inherits of these is not worked out. */
  private readonly ofTables = new Set<string>();
  private readonly known = new Map<string, Map<string, WordStyle>>();

  constructor(
    part: Part | undefined,
    private readonly languages: OfficeLanguages,
  ) {
    for (const element of part?.records('rPrDefault', 'style') ?? []) {
      const [id, type] = [ownAttribute(element, 'styleId'), ownAttribute(element, 'type')];
      const look = this.lookOf(childNamed(element, 'rPr'));
      const role = ownRole(childNamed(element, 'pPr'), ownAttribute(childNamed(element, 'name'), 'val'));
      if (localName(element) === 'rPrDefault') this.defaults = look;
      else if (id) this.styles.set(id, { basedOn: ownAttribute(childNamed(element, 'basedOn'), 'val'), look, role });
      if (type === 'paragraph' && /^(?:1|true|on)$/.test(ownAttribute(element, 'default') ?? ''))
        this.defaultParagraph = id;
      if (type !== 'table') continue;
      for (const holder of [element, ...childElements(element)])
        for (const name of this.lookOf(childNamed(holder, 'rPr')).keys()) this.ofTables.add(name);
    }
  }

  /** A numbered heading is a heading. */
  roleOf(pPr: XmlElement | undefined): SegmentRole | undefined {
    const roles = [ownRole(pPr)];
    let id = ownAttribute(childNamed(pPr, 'pStyle'), 'val');
    for (; id && roles.length <= MAX_STYLE_CHAIN; id = this.styles.get(id)?.basedOn)
      roles.push(this.styles.get(id)?.role);
    return roles.includes('heading') ? 'heading' : roles.find(Boolean);
  }

  /** Gives the style of any run in one paragraph. */
  within(source: XmlSource, surroundings: Surroundings): (rPr: XmlElement | undefined) => WordStyle {
    const context = Object.values(surroundings).join(' ');
    const styles = this.known.get(context) ?? new Map<string, WordStyle>();
    this.known.set(context, styles);
    return (rPr) => {
      const key = rPr ? source.inner(rPr) : '';
      const style = styles.get(key) ?? this.ofRun(source, rPr, surroundings);
      styles.set(key, style);
      return style;
    };
  }

  private ofRun(
    source: XmlSource,
    rPr: XmlElement | undefined,
    { w, paragraphStyle, inTable, fitted }: Surroundings,
  ): WordStyle {
    const look = this.lookOf(rPr);
    const ofParagraph = new Map([...this.defaults, ...this.chain(paragraphStyle ?? this.defaultParagraph)]);
    const ofCharacters = this.chain(look.get('rStyle'));
    const inherited = new Map([...ofParagraph, ...ofCharacters]);
    // Text from the web brings styles that change nothing. One that is bold in a bold paragraph does: it switches that off.
    if (ofCharacters.every(([name, value]) => value !== 'on' && value === (ofParagraph.get(name) ?? '')))
      look.delete('rStyle');
    const hidden = Boolean(look.get('vanish') ?? inherited.get('vanish'));
    for (const [name, value] of look)
      if (value === (inherited.get(name) ?? '') && !(inTable && this.ofTables.has(name))) look.delete(name);
    const properties = new Map(childElements(rPr).map((child) => [localName(child), source.outer(child)]));
    for (const name of ['rPrChange', ...(fitted ? FITTING : [])]) {
      properties.delete(name);
      look.delete(name);
    }
    // A style that was made for a simple script may not say how a complex one is to look.
    if (this.languages.target.script === 'complex' && this.languages.source.script !== 'complex')
      for (const name of ['b', 'i', 'sz']) {
        const value = properties.has(name) ? undefined : inherited.get(name);
        if (value) properties.set(`${name}Cs`, markup(`${w}${name}Cs`, { [`${w}val`]: value.replace('on', '1') }, ''));
      }
    return { ...styleOf(properties, look), hidden };
  }

  private chain(id: string | undefined, depth: number = 0): [string, string][] {
    const style = depth < MAX_STYLE_CHAIN ? this.styles.get(id) : undefined;
    return style ? [...this.chain(style.basedOn, depth + 1), ...style.look] : [];
  }

  private lookOf(rPr: XmlElement | undefined): Look {
    const look: Look = new Map();
    const complex = ['rtl', 'cs'].some((name) => this.valueOf(childNamed(rPr, name)));
    for (const property of childElements(rPr)) {
      const name = complex ? localName(property).replace(/Cs$/, '') : localName(property);
      const value = UNSEEN.has(name) ? undefined : this.valueOf(property);
      if (value !== undefined) look.set(name, value);
    }
    return look;
  }

  /** The same for all spellings of one value, and empty for that of a plain run. */
  private valueOf(property: XmlElement | undefined): string | undefined {
    if (!property) return undefined;
    const [name, value] = [localName(property), ownAttribute(property, 'val')];
    if (name === 'rFonts') {
      const slots = [...FONTS[this.languages.source.script], ...FONTS.latin];
      return slots.map((slot) => ownAttribute(property, slot)).find(Boolean);
    }
    if (name === 'rStyle') return value;
    if (name === 'color' && NEARLY_BLACK.test(value ?? '')) return '';
    if (name === 'shd') return (ownAttribute(property, 'fill') ?? '').toLowerCase().replace(/^(?:auto|ffffff)$/, '');
    // Files made from PDF nudge the letters of each word: by under half a point, or a twentieth of their width.
    if (name === 'spacing' && Math.abs(Number(value)) < 10) return '';
    if (name === 'w' && Math.abs(Number(value) - 100) <= 5) return '';
    if (value === undefined) return childElements(property).map(localName).join() || 'on';
    return NEUTRAL.test(value) ? '' : /^(?:1|true)$/.test(value) ? 'on' : value.toLowerCase();
  }
}
