import { TextDecoder } from '@exodus/bytes/encoding.js';
import type { Range } from '../../../../src-shared/segment.ts';
import type { TextFile } from '../text-file.ts';
import { wrap } from '../wrap.ts';

/** A keyword and its strings. */
export interface Field extends Range {
  value: string;
}

/** A line, without its end. */
export interface Comment extends Range {
  text: string;
}

export interface Entry {
  comments: Comment[];
  /** Where its first keyword stands. */
  start: number;
  msgctxt?: Field;
  msgid?: Field;
  msgid_plural?: Field;
  msgstr: Field[];
}

const LINE = /^(?:(msgctxt|msgid_plural|msgid|msgstr)(?:\s*\[\s*\d+\s*\])?\s*)?(".*)?$/s;

const ESCAPES: Record<string, string> = {
  a: '\x07',
  b: '\b',
  f: '\f',
  n: '\n',
  r: '\r',
  t: '\t',
  v: '\v',
  '"': '"',
  '\\': '\\',
};
const SPELLINGS = new Map(Object.entries(ESCAPES).map(([letter, character]) => [character, `\\${letter}`]));

/** The text of a line's strings, or undefined if it holds anything else. Numeric escapes are bytes. */
function unquoted(strings: string, encoding: string): string | undefined {
  let [inside, sound] = [false, true];
  const text = strings.replace(/(?:\\[0-7]{1,3}|\\x[\da-fA-F]{1,2})+|\\.|"|[^"\\]+|\\/gs, (found) => {
    if (found === '"') inside = !inside;
    else if (!inside) sound &&= !found.trim();
    else if (found[0] !== '\\') return found;
    else if (!/^\\(\d|x.)/.test(found)) return ESCAPES[found[1]] ?? found;
    else {
      const bytes = found
        .split('\\')
        .slice(1)
        .map((code) => Number(code[0] === 'x' ? `0${code}` : `0o${code}`));
      return new TextDecoder(encoding).decode(Uint8Array.from(bytes));
    }
    return '';
  });
  return sound && !inside ? text : undefined;
}

/** The live entries of a catalog. Obsolete ones are comments to it. */
export function readEntries(file: TextFile): Entry[] {
  const broken = (offset: number, fault: string): Error =>
    file.fault(offset, `this is not a sound gettext catalog: ${fault}. Mend it, or get another copy.`);
  const entries: Entry[] = [];
  let comments: Comment[] = [];
  let field: Field | undefined;
  for (const { 0: line, index: start } of file.text.matchAll(/\S[^\n]*/g)) {
    const [text, end] = [line.trimEnd(), start + line.trimEnd().length];
    if (text.startsWith('#')) {
      if (text.startsWith('#~')) comments = [];
      else comments.push({ start, end: start + line.length, text });
      continue;
    }
    const [known, keyword, strings = ''] = LINE.exec(text) ?? [];
    const value = known && unquoted(strings, file.encoding);
    if (value === undefined)
      throw broken(
        start,
        known ? 'a string is not closed, or has a stray quotation mark' : 'the line has no known keyword',
      );
    if (keyword) {
      let entry = entries.at(-1);
      if (!entry || (keyword !== 'msgstr' && entry.msgstr.length > 0)) {
        entry = { comments, start, msgstr: [] };
        entries.push(entry);
      }
      [field, comments] = [{ start, end, value: '' }, []];
      if (keyword === 'msgstr') entry.msgstr.push(field);
      else if (keyword in entry) throw broken(entry.start, 'an entry has no msgstr');
      else entry[keyword as 'msgid'] = field;
    }
    if (!field) throw broken(start, 'a string belongs to no keyword');
    field.value += value;
    field.end = end;
  }
  for (const { start, msgid, msgstr } of entries) {
    if (!msgid || msgstr.length === 0) throw broken(start, `an entry has no ${msgid ? 'msgstr' : 'msgid'}`);
  }
  if (entries.length === 0) throw broken(0, 'it has no msgid');
  return entries;
}

/** Writes a field as gettext does: on one line if it fits in 79 columns and has no line break within. */
export function fieldText(keyword: string, value: string, wrapped: boolean = true): string {
  const lines = value.split(/(?<=\n)/).flatMap((line) => {
    // biome-ignore lint/suspicious/noControlCharactersInRegex: gettext cannot hold NUL or EOT, and escapes the others
    const escaped = line.replace(/[\0\x04\x07-\r"\\]/g, (character) => SPELLINGS.get(character) ?? '');
    return wrapped ? wrap(escaped, 77) : [escaped];
  });
  if (lines.length === 1 && (!wrapped || keyword.length + lines[0].length <= 76)) return `${keyword} "${lines[0]}"`;
  return [`${keyword} ""`, ...lines.map((line) => `"${line}"`)].join('\n');
}
