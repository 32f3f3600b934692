import { plainSegment, type Segment } from '../../../../src-shared/segment.ts';
import { hasWords, type Slot } from '../slots.ts';
import type { Edit } from '../text-file.ts';
import { type Markup, names } from './tokens.ts';

/** Elements that never end a paragraph. */
export const INLINE = names(
  '! a abbr acronym b bdi bdo big br cite code data del dfn em font i img input ins kbd label mark math nobr output ' +
    'picture q rb rp rt ruby s samp script small source span strike strong sub sup svg time tt u var wbr',
);

/** Elements that always do. Any other, such as a button or a custom one, is inline if words come before it. */
export const BLOCK = names(
  '!doctype address article aside audio base blockquote body canvas caption center col colgroup dd details dialog dir ' +
    'div dl dt fieldset figcaption figure footer form frame frameset h1 h2 h3 h4 h5 h6 head header hgroup hr html ' +
    'iframe legend li link main menu meta nav noframes noscript object ol optgroup option p pre search section select ' +
    'style summary table tbody td template textarea tfoot th thead title tr ul video xmp',
);

/** Elements whose content is kept as it is. */
export const VERBATIM = names('code iframe kbd math noembed noframes pre samp script style svg textarea var xmp');

/** Elements that read as a word of their sentence. */
export const WORDLIKE = names('code input kbd math output samp var');

/** The open elements that a start tag ends, since their end tags may be left out. */
export const ENDS: Record<string, Set<string> | undefined> = Object.assign(Object.create(null), {
  li: names('li'),
  dd: names('dd dt'),
  dt: names('dd dt'),
  option: names('option'),
  optgroup: names('option optgroup'),
  td: names('td th'),
  th: names('td th'),
  tr: names('td th tr'),
  tbody: names('td th tr thead tbody'),
  body: names('head'),
});

const TEXT_ATTRIBUTES = names('alt title placeholder label aria-label aria-description aria-placeholder');
const TEXT_METAS = /^(description|keywords|application-name|(og|twitter):(title|description|site_name|image:alt))$/i;

/** What an element says about translating it, if anything. */
export function translates({ attributes }: Markup): boolean | undefined {
  const value = attributes.get('translate')?.value.toLowerCase();
  if (value === 'no' || /(^|\s)notranslate(\s|$)/.test(attributes.get('class')?.value ?? '')) return false;
  return value === 'yes' || value === '' ? true : undefined;
}

const ICON_ELEMENT = /^(?:mat|md|mdui|mwc|v)-icon$/;
const ICON_FONT = /(?:^|\s)(?:(?:google-)?material-(?:icons?|symbols)[\w-]*|google-symbols)(?:\s|$)/;
const ICON_CLASS = /(?:^|[\s_-])icons?(?:\s|$)/;
const ICON_NAME = /\s{0,40}[a-z][a-z\d_]{0,60}\s{0,40}<\//y;

/** Whether an element of `text` holds the name of an icon, which its font draws as a picture. */
export function isIcon({ name, attributes, end }: Markup, text: string): boolean {
  const classes = attributes.get('class')?.value ?? '';
  if (ICON_ELEMENT.test(name) || ICON_FONT.test(classes)) return true;
  ICON_NAME.lastIndex = end;
  return (name === 'i' || name === 'span') && ICON_CLASS.test(classes) && ICON_NAME.test(text);
}

/** An option without a value submits its text, so that becomes its value. */
export function optionValue({ start }: Markup, text: string): Edit {
  const value = escapeHtml(text.replace(/[ \t\n\f]+/g, ' ').replace(/^ | $/g, '')).replaceAll('"', '&quot;');
  const at = start + '<option'.length;
  return { start: at, end: at, text: ` value="${value}"` };
}

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;', '"': '&quot;' };

export const escapeHtml = (text: string): string => text.replace(/[&<>]/g, (character) => ENTITIES[character]);

function holdsText({ name, attributes }: Markup, attribute: string): boolean {
  const value = (key: string): string => attributes.get(key)?.value ?? '';
  if (attribute === 'content') return name === 'meta' && TEXT_METAS.test(value('name') || value('property'));
  if (attribute === 'value') return name === 'input' && /^(submit|reset|button)$/i.test(value('type'));
  return TEXT_ATTRIBUTES.has(attribute) && name !== 'link' && name !== 'style';
}

/** The attributes of a tag that readers see or hear. */
export function attributeSlots(markup: Markup): Slot[] {
  const slots: Slot[] = [];
  for (const [name, { value, start, end }] of markup.attributes) {
    if (!holdsText(markup, name) || !hasWords(value)) continue;
    const render = ({ text }: Segment): string =>
      `${name}="${escapeHtml(text).replace(/["\r\n|]/g, (character) => ENTITIES[character] ?? `&#${character.charCodeAt(0)};`)}"`;
    const source = plainSegment(value.replace(/[ \t\n]+/g, ' ').trim());
    slots.push({ unit: { source, place: `${name} of <${markup.name}>` }, start, end, render });
  }
  return slots;
}
