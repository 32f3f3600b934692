// Apple's `.strings`: `"key" = "value";`, with the comments and escapes of an old-style property list.

import { plainSegment, type Range } from '../../../../src-shared/segment.ts';
import type { DocumentFormat, DocumentUnit } from '../document-format.ts';
import { hasWords, type Slot, slotDocument } from '../slots.ts';
import { TextFile } from '../text-file.ts';
import { backslashed, UNPRINTABLE } from './escapes.ts';
import { stringUnit } from './string-unit.ts';

interface Token extends Range {
  kind: 'string' | 'comment' | '=' | ';';
  value: string;
}

const CONTROLS: Record<string, string> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };
const BARE = /[\w$/:.-]+/y;
const ESCAPED = new RegExp(String.raw`["\\${UNPRINTABLE}]`, 'gu');

/** What `genstrings` writes where the program has no comment. */
const NO_COMMENT = /^No comment provided by engineer\.?$/;

const REMEDY = 'Each entry must read "key" = "value";';

function unescaped(raw: string): string {
  return raw.replace(/\\(?:[Uu]([\da-fA-F]{1,4})|([0-7]{1,3})|(.))/gs, (_, hex, octal, sign) =>
    sign ? (CONTROLS[sign] ?? sign) : String.fromCharCode(Number.parseInt(hex ?? octal, hex ? 16 : 8)),
  );
}

function tokenAt(file: TextFile, start: number): Token {
  const { text } = file;
  const first = text[start];
  if (first === '=' || first === ';') return { kind: first, start, end: start + 1, value: first };
  if (first === '"' || first === "'") {
    let at = start + 1;
    while (at < text.length && text[at] !== first) at += text[at] === '\\' ? 2 : 1;
    if (at >= text.length) throw file.fault(start, `a string is never closed. ${REMEDY}`);
    return { kind: 'string', start, end: at + 1, value: unescaped(text.slice(start + 1, at)) };
  }
  if (text.startsWith('//', start)) {
    const end = (text.indexOf('\n', start) + 1 || text.length + 1) - 1;
    return { kind: 'comment', start, end, value: text.slice(start + 2, end).trim() };
  }
  if (text.startsWith('/*', start)) {
    const close = text.indexOf('*/', start + 2);
    if (close < 0) throw file.fault(start, 'a comment is never closed. End it with */.');
    return { kind: 'comment', start, end: close + 2, value: text.slice(start + 2, close).trim() };
  }
  BARE.lastIndex = start;
  const [value] = BARE.exec(text) ?? [];
  if (!value) throw file.fault(start, `“${first}” stands outside a string. ${REMEDY}`);
  return { kind: 'string', start, end: start + value.length, value };
}

const quoted = (text: string): string => `"${text.replace(ESCAPED, (found) => backslashed(found, 'U'))}"`;

/** An entry that is a key alone has that for its value, and gets a value of its own when it is translated. */
function slotOf([key, , value = key]: Token[], comments: string[]): Slot | undefined {
  const unit = stringUnit(plainSegment(value.value), key.value, comments.join('\n'));
  if (!unit) return undefined;
  if (value === key) return { unit, start: key.end, end: key.end, render: ({ text }) => ` = ${quoted(text)}` };
  return { unit, start: value.start, end: value.end, render: ({ text }) => quoted(text) };
}

function slotsOf(file: TextFile): Slot[] {
  const { text } = file;
  const slots: Slot[] = [];
  let [entry, comments]: [Token[], string[]] = [[], []];
  /** The unit whose entry has ended on this line. A comment there is about it. */
  let ended: DocumentUnit | undefined;
  for (let at = 0, breaks = 0; at < text.length; ) {
    if (/\s/.test(text[at])) {
      if (text[at++] !== '\n') continue;
      ended = undefined;
      if (++breaks > 1 && entry.length === 0) comments = [];
      continue;
    }
    const token = tokenAt(file, at);
    [at, breaks] = [token.end, 0];
    if (token.kind === 'comment') {
      if (!hasWords(token.value) || NO_COMMENT.test(token.value)) continue;
      if (ended) ended.note = ended.note ? `${ended.note}\n${token.value}` : token.value;
      else comments.push(token.value);
    } else if (token.kind === ';' && entry.length !== 2) {
      const slot = entry.length > 0 ? slotOf(entry, comments) : undefined;
      if (slot) slots.push(slot);
      [entry, comments, ended] = [[], [], slot?.unit];
    } else if (token.kind === ['string', '=', 'string'][entry.length]) entry.push(token);
    else throw file.fault(entry[0]?.start ?? token.start, `the entry is broken. ${REMEDY}`);
  }
  if (entry.length > 0) throw file.fault(entry[0].start, `the last entry is not ended. ${REMEDY}`);
  return slots;
}

export const appleStringsFormat: DocumentFormat = {
  name: 'Apple strings',
  extensions: ['strings'],
  open(bytes, options) {
    // A file opens with a character of ASCII, so a zero beside that shows UTF-16 that has no byte-order mark.
    const unmarked = bytes[0] === 0 ? 'utf-16be' : bytes[1] === 0 ? 'utf-16le' : undefined;
    const file = new TextFile(bytes, { ...options, encoding: options.encoding || unmarked });
    return slotDocument(file, slotsOf(file));
  },
};
