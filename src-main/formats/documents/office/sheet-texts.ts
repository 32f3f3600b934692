import { UserError } from '../../../../src-shared/errors.ts';
import { plainSegment } from '../../../../src-shared/segment.ts';
import { textOf, type XmlElement } from '../../xml/element.ts';
import { escapeText } from '../../xml/write.ts';
import { fromExcel, toExcel } from './cell-text.ts';
import { childElements } from './elements.ts';
import { atom, type Inline } from './inline.ts';
import type { OfficeDocument, Site } from './office-document.ts';
import { PLAIN } from './style.ts';

/** With all its codes. */
const MAX_HEADER_LENGTH = 255;

/** The texts of a cell's rule of validation, each with the most characters that it may have. */
const MESSAGES = { promptTitle: 32, prompt: 255, errorTitle: 32, error: 255 };

/** Text, or else a font, a size, a colour or another code. */
const HEADER_PIECE = /((?:&&|[^&])+)|&(?:"[^"]*"|\d+|K[\dA-Fa-f+-]{6}|.?)/gs;

const FIELDS: Record<string, string | undefined> = {
  '&P': 'page',
  '&N': 'pages',
  '&D': 'date',
  '&T': 'time',
  '&A': 'sheet',
  '&F': 'file',
  '&Z': 'folder',
  '&G': 'picture',
};

/** Excel takes a file for damaged if a text is over its limit. */
export function withinLimit(text: string, limit: number, place: string | undefined): string {
  if (text.length <= limit) return text;
  throw new UserError(
    'too-large',
    `The translation of ${place} is too long for Excel. Shorten it by ${text.length - limit} characters.`,
    { place },
  );
}

function headerPiece([code, text]: RegExpMatchArray): Inline {
  if (text) return { kind: 'text', text: text.replaceAll('&&', '&'), style: PLAIN };
  const field = FIELDS[code];
  if (field) return atom('word', field, code);
  // NUL marks the end of a size, where a digit must not follow.
  return atom(/^&[LCR]/.test(code) ? 'divider' : 'edge', 'format', /^&\d/.test(code) ? `${code}\0` : code);
}

/** Adds a sheet's printed headers and footers. The left, centre and right of each are units of their own. */
export function addHeaders(document: OfficeDocument, { part, place: sheet }: Site, headerFooter: XmlElement): void {
  for (const element of childElements(headerFooter)) {
    const place = `${sheet}, ${element.name.endsWith('Header') ? 'header' : 'footer'}`;
    const finish = (codes: string): string => {
      const text = withinLimit(codes.replace(/\0(?=\d)/g, ' ').replaceAll('\0', ''), MAX_HEADER_LENGTH, place);
      return `${part.source.startTag(element)}${escapeText(toExcel(text))}</${element.name}>`;
    };
    const content = Array.from(fromExcel(textOf(element)).matchAll(HEADER_PIECE), headerPiece);
    const run = (text: string): string => text.replaceAll('&', '&&');
    document.addParagraph({ part, place }, { element, open: [], close: [], content, run, finish });
  }
}

/** Adds what a cell says when it is selected, and when it refuses a value. */
export function addMessages(document: OfficeDocument, { part, place: sheet }: Site, rule: XmlElement): void {
  const place = `${sheet}!${rule.attributes.sqref?.split(/[ :]/)[0] ?? ''}, message`;
  const messages = Object.entries(MESSAGES).flatMap(([name, limit]) => {
    const text = fromExcel(rule.attributes[name] ?? '').trim();
    return /\p{L}/u.test(text)
      ? { name, limit, unit: document.unitFor({ part, place }, rule, plainSegment(text)) }
      : [];
  });
  for (const { unit, limit } of messages) document.units[unit].limits = [{ unit: 'characters', max: limit }];
  const units = messages.map(({ unit }) => unit);
  document.addStartTag(part, rule, units, (targets) =>
    Object.fromEntries(
      messages.map(({ name, limit }, i) => {
        const text = targets[i] && toExcel(withinLimit(targets[i].text, limit, place)).replaceAll('\n', '_x000a_');
        return [name, text ?? rule.attributes[name]];
      }),
    ),
  );
}
