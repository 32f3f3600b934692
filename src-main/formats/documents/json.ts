import { type JSONPath, printParseErrorCode, visit } from 'jsonc-parser';
import { plainSegment, type Range } from '../../../src-shared/segment.ts';
import type { DocumentFormat, DocumentUnit } from './document-format.ts';
import { isAddress, isIdentifier } from './json-identifiers.ts';
import { limitOf } from './limits.ts';
import { hasWords, type Slot, slotDocument } from './slots.ts';
import { TextFile } from './text-file.ts';

const MAX_DEPTH = 200;

/** The fields that hold a message and its comment in the files of Chrome extensions, FormatJS and Transifex. */
const MESSAGE_FIELDS = ['message', 'defaultMessage', 'string'];
const NOTE_FIELDS = ['description', 'developer_comment'];
const LIMIT_FIELDS = ['character_limit', 'maxLength', 'max_length', 'x-max-length'];

interface JsonString extends Range {
  path: JSONPath;
  value: string;
}

/** Every string value, and the length limit of each entry that has one. Comments and trailing commas are allowed. */
function stringsOf(file: TextFile): { strings: JsonString[]; limits: Map<string, string> } {
  const strings: JsonString[] = [];
  const limits = new Map<string, string>();
  let depth = 0;
  const enter = (offset: number): void => {
    if (++depth > MAX_DEPTH)
      throw file.fault(offset, `values are nested more than ${MAX_DEPTH} deep. Flatten the file.`);
  };
  const leave = (): void => void depth--;
  visit(
    file.text,
    {
      onObjectBegin: enter,
      onArrayBegin: enter,
      onObjectEnd: leave,
      onArrayEnd: leave,
      onLiteralValue(value, start, length, _line, _column, path) {
        if (typeof value === 'string') strings.push({ path: path(), value, start, end: start + length });
        else if (depth === 2 && LIMIT_FIELDS.includes(`${path()[1]}`)) limits.set(`${path()[0]}`, `${value}`);
      },
      onError(code, offset) {
        const fault = printParseErrorCode(code)
          .replace(/(?<=[a-z])(?=[A-Z])/g, ' ')
          .toLowerCase();
        throw file.fault(offset, `the JSON is broken (${fault}). Mend it, or export the file again.`);
      },
    },
    { allowTrailingComma: true },
  );
  return { strings, limits };
}

const parentOf = (path: JSONPath): string => path.slice(0, -1).join('.');

/** ARB's metadata, a schema's address and comments. */
const isMetadata = ({ path }: JsonString): boolean => path.some((key) => /^(@|\$schema$|_+comment)/.test(`${key}`));

/** The field that holds the text, if every entry of the file is an object that has it. */
function messageField(strings: JsonString[]): string | undefined {
  const entries = new Set(strings.map(({ path }) => path[0])).size;
  const isSide = ({ path }: JsonString): boolean =>
    /^(placeholders|context|meaning|file)$/.test(`${path[1]}`) || NOTE_FIELDS.includes(`${path[1]}`);
  const texts = strings.filter((string) => !isSide(string));
  return MESSAGE_FIELDS.find(
    (field) => texts.length === entries && texts.every(({ path }) => path.length === 2 && path[1] === field),
  );
}

/** Each string value is one segment, and its path is its id. */
export const jsonFormat: DocumentFormat = {
  name: 'JSON',
  extensions: ['json', 'jsonc', 'arb'],
  open(bytes, options) {
    const file = new TextFile(bytes, options);
    const { strings, limits } = stringsOf(file);
    const texts = strings.filter((string) => !isMetadata(string));
    const field = messageField(texts);
    const notes = new Map<unknown, string>();
    for (const { path, value } of strings.filter(
      (each) => each.path.length === 2 && NOTE_FIELDS.includes(`${each.path[1]}`),
    )) {
      if (field || `${path[0]}`.startsWith('@')) notes.set(`${path[0]}`.replace(/^@/, ''), value);
    }
    const siblings = new Map<string, Set<string>>();
    for (const { path } of texts)
      siblings.set(parentOf(path), (siblings.get(parentOf(path)) ?? new Set<string>()).add(`${path.at(-1)}`));
    // A file that spells out all else than ASCII may be read by something that needs it so.
    const asciiOnly = /\\u(?!00[0-7])[\da-f]{4}/i.test(file.text) && !/[^\0-\x7F]/.test(file.text);
    const quoted = (text: string): string => {
      const spelled = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
      return JSON.stringify(text).replace(asciiOnly ? /[^ -~]/g : /[\u2028\u2029]/g, spelled);
    };
    const slots = texts.flatMap(({ path, value, start, end }): Slot[] => {
      if ((field && path[1] !== field) || !hasWords(value) || isAddress(value)) return [];
      const unit: DocumentUnit = {
        source: plainSegment(value),
        whole: true,
        key: field ? `${path[0]}` : path.join('.'),
      };
      const name = `${path.findLast((key) => typeof key === 'string')}`;
      if (!field && isIdentifier(value, name, siblings.get(parentOf(path)) ?? new Set())) unit.locked = true;
      const limit = limits.get(field ? `${unit.key}` : `@${unit.key}`);
      if (limit) unit.limits = limitOf('characters', limit);
      if (notes.has(unit.key)) unit.note = notes.get(unit.key);
      return [{ unit, start, end, render: ({ text }) => quoted(text) }];
    });
    const locale = strings.filter(({ path }) => path.length === 1 && path[0] === '@@locale');
    const text = quoted(options.languages.target.replaceAll('-', '_'));
    return slotDocument(file, slots, { further: () => locale.map(({ start, end }) => ({ start, end, text })) });
  },
};
