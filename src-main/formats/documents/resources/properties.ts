// Java's properties, as `java.util.Properties.load` reads them.

import { isAscii, isUtf8 } from 'node:buffer';
import { getBOMEncoding } from '@exodus/bytes/encoding.js';
import { plainSegment, type Range, type Segment } from '../../../../src-shared/segment.ts';
import { hasChoice } from '../../../engine/text/messages/icu.ts';
import type { DocumentFormat } from '../document-format.ts';
import { hasWords, joinTagged, type Slot, slotDocument } from '../slots.ts';
import { TextFile } from '../text-file.ts';
import { backslashed, UNPRINTABLE } from './escapes.ts';
import { stringUnit } from './string-unit.ts';

/** The range is that of the value. */
interface Property extends Range {
  key: string;
  value: string;
  /** Those on the lines just above it. */
  comments: string[];
  isSkipped: boolean;
}

const CONTROLS: Record<string, string> = { n: '\n', r: '\r', t: '\t', f: '\f' };
const CONTINUATION = /\\(?:\n[ \t\f]*|$)|(\\[^\n])/g;
const BLANKS = /(?:[ \t\f]+|\\\n)*/y;

/** Okapi's directives: `#_skip` and `#_text` for the next entry, and `#_bskip` … `#_eskip` for several. */
const DIRECTIVE = /^_([be]?)(skip|text)$/;

function unescaped(file: TextFile, { start, end }: Range): string {
  const joined = file.text.slice(start, end).replace(CONTINUATION, '$1');
  return joined.replace(/\\(?:u([\da-fA-F]{4})|(.))/gs, (_, code: string | undefined, sign: string) => {
    if (sign === 'u') throw file.fault(start, '\\u is not followed by four hex digits. Write a backslash as \\\\.');
    return code ? String.fromCharCode(Number.parseInt(code, 16)) : (CONTROLS[sign] ?? sign);
  });
}

function propertiesOf(file: TextFile): Property[] {
  const { text } = file;
  const pastBlanks = (from: number): number => {
    BLANKS.lastIndex = from;
    return from + (BLANKS.exec(text)?.[0].length ?? 0);
  };
  const upTo = (from: number, stops: string): number => {
    let at = from;
    while (at < text.length && !stops.includes(text[at])) {
      if (text[at] !== '\\') at++;
      else at = text[at + 1] === '\n' ? pastBlanks(at) : at + 2;
    }
    return Math.min(at, text.length);
  };
  const [properties, skipping]: [Property[], boolean[]] = [[], []];
  let comments: string[] = [];
  let skipsNext: boolean | undefined;
  for (let at = pastBlanks(0), end = 0; at < text.length; at = pastBlanks(end + 1)) {
    if (text[at] === '\n') [end, comments] = [at, []];
    else if (text[at] === '#' || text[at] === '!') {
      end = (text.indexOf('\n', at) + 1 || text.length + 1) - 1;
      const comment = text.slice(at + 1, end).trim();
      const [, scope, what] = DIRECTIVE.exec(comment) ?? [];
      if (scope === 'b') skipping.push(what === 'skip');
      else if (scope === 'e') skipping.pop();
      else if (what) skipsNext = what === 'skip';
      else if (hasWords(comment)) comments.push(comment);
    } else {
      const keyEnd = upTo(at, '=: \t\f\n');
      const sign = pastBlanks(keyEnd);
      const start = text[sign] === '=' || text[sign] === ':' ? pastBlanks(sign + 1) : sign;
      end = upTo(start, '\n');
      const [key, value] = [unescaped(file, { start: at, end: keyEnd }), unescaped(file, { start, end })];
      properties.push({ start, end, key, value, comments, isSkipped: skipsNext ?? skipping.at(-1) ?? false });
      [comments, skipsNext] = [[], undefined];
    }
  }
  return properties;
}

const ARGUMENT = /\{\d+\s*[,}]/;
/** In `MessageFormat`, two apostrophes are one, and single ones quote braces. */
const QUOTING = /''|'(?!\{\d+\}')[{}][^']*'/g;

/**
 * Tells the values that `MessageFormat` will read: those with a numbered argument or a doubled apostrophe in a word. Where
 * such values only ever have single apostrophes, the program fills them in by other means.
 */
function formatTest(properties: Property[]): (value: string) => boolean {
  const values = properties.map(({ value }) => value).filter((value) => ARGUMENT.test(value));
  const isLiteral =
    values.some((value) => value.replace(QUOTING, '').includes("'")) && !values.some((value) => value.includes("''"));
  return (value) => !hasChoice(value) && (ARGUMENT.test(value) ? !isLiteral : /\p{L}''\p{L}/u.test(value));
}

/** A pattern with each apostrophe once, and quoted braces as tags. A choice may be read twice, and so is left as it is. */
function readPattern(value: string): Segment {
  if (/,\s*choice\s*,/.test(value)) return plainSegment(value);
  const source = plainSegment('');
  let done = 0;
  for (const { 0: code, index } of value.matchAll(QUOTING)) {
    source.text += value.slice(done, index) + (code === "''" ? "'" : '');
    if (code !== "''") source.tags.push({ kind: 'empty', id: source.tags.length + 1, at: source.text.length, code });
    done = index + code.length;
  }
  source.text += value.slice(done);
  return source;
}

/** The apostrophes of a date's or a number's own format, as in `{0,date,h 'h'}`, are not the pattern's. */
function writePattern(target: Segment, source: Segment): string {
  const doubled = (text: string): string =>
    text.replace(/(\{\d+\s*,\s*(?:date|time|number)\s*,[^{}]*\}|'[{}]')|''?/g, (_, kept) => kept ?? "''");
  return joinTagged(target, doubled, ({ id }) => source.tags[id - 1]?.code ?? '');
}

const ESCAPED = new RegExp(String.raw`^[=:]|[\\${UNPRINTABLE}]`, 'gu');
const ESCAPED_IN_ASCII = /^[=:]|\\|[^ -~]/g;

export const propertiesFormat: DocumentFormat = {
  name: 'Java properties',
  extensions: ['properties'],
  open(bytes, options) {
    // Java reads a bundle as UTF-8 if it can, and else as Latin-1.
    const isLatin = !getBOMEncoding(bytes) && !isUtf8(bytes);
    const file = new TextFile(bytes, { ...options, encoding: options.encoding || (isLatin ? 'latin1' : undefined) });
    // Escapes are read alike in every encoding, so they are used unless the file shows that its reader needs none.
    const isUnicode = file.encoding.startsWith('utf-') && (!isAscii(bytes) || !!options.encoding);
    const escaped = (text: string): string =>
      text.replace(isUnicode ? ESCAPED : ESCAPED_IN_ASCII, (found) => backslashed(found)).replace(/^ /, '\\ ');
    const properties = propertiesOf(file);
    const isPattern = formatTest(properties);
    const slots = properties.flatMap(({ start, end, key, value, comments, isSkipped }): Slot[] => {
      const formats = isPattern(value);
      const unit = stringUnit(formats ? readPattern(value) : plainSegment(value), key, comments.join('\n'));
      if (!unit) return [];
      if (isSkipped) unit.locked = true;
      const render = (target: Segment): string => escaped(formats ? writePattern(target, unit.source) : target.text);
      return [{ unit, start, end, render }];
    });
    return slotDocument(file, slots);
  },
};
