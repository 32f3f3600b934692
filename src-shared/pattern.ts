import type { Replacement } from './bulk-change.ts';
import { capitalise, upperCase } from './casing.ts';
import { UserError } from './errors.ts';
import { WORD_CHARACTER } from './scripts.ts';
import type { Range } from './segment.ts';

const LETTERS = String.raw`\p{L}\p{M}\p{N}_`;
const W = `[${LETTERS}]`;

/** JavaScript's own know the letters of English alone, so `\bété\b` would find nothing. */
const FOR_ALL_SCRIPTS: Record<string, string> = {
  '\\w': W,
  '\\W': `[^${LETTERS}]`,
  '\\b': `(?:(?<=${W})(?!${W})|(?<!${W})(?=${W}))`,
  '\\B': `(?:(?<=${W})(?=${W})|(?<!${W})(?!${W}))`,
};

/** Any punctuation may be escaped, as other tools allow. */
function escaped(character: string): string {
  return `\\u{${character.codePointAt(0)?.toString(16)}}`;
}

function translated(expression: string): string {
  const plain = (sequence: string): string => (/\w/.test(sequence) ? sequence : escaped(sequence.slice(1)));
  return expression.replace(/\\.|\[(?:\\.|[^\]\\])*\]/gsu, (part) =>
    part.startsWith('[')
      ? part.replace(/\\./gsu, (sequence) => (sequence === '\\w' ? LETTERS : plain(sequence)))
      : (FOR_ALL_SCRIPTS[part] ?? plain(part)),
  );
}

/** The expression for a plain text. With `anyApostrophe`, either kind of apostrophe stands for both. */
export function literally(text: string, anyApostrophe = false): string {
  const exact = text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  return anyApostrophe ? exact.replace(/['’]/g, "['’]") : exact;
}

/** A global expression for what is to be found. */
export function compilePattern({ find, regex, matchCase, wholeWords }: Omit<Replacement, 'replace'>): RegExp {
  const body = regex ? translated(find) : literally(find);
  const isNotInWord = `(?!(?<=${WORD_CHARACTER})${WORD_CHARACTER})`;
  const flags = matchCase ? 'gu' : 'giu';
  try {
    const pattern = new RegExp(body, flags);
    // Looking ahead for plain text first spares most places the slower test.
    const start = regex ? isNotInWord : `(?=${body})${isNotInWord}`;
    return wholeWords ? new RegExp(`${start}(?:${body})${isNotInWord}`, flags) : pattern;
  } catch (cause) {
    const reason = (cause as Error).message.split(': ').at(-1)?.toLowerCase();
    throw new UserError(
      'invalid',
      `The regular expression is not valid: ${reason}. Put \\ before a sign that is meant as text.`,
      { cause },
    );
  }
}

export function locatePattern(text: string, pattern: RegExp): Range[] {
  return Array.from(text.matchAll(pattern), ({ 0: found, index }) => ({ start: index, end: index + found.length }));
}

const CONTROLS: Record<string, string> = { n: '\n', t: '\t', '\\': '\\' };

function expanded(template: string, match: RegExpMatchArray): string {
  const reference = /\$(?:([$&])|(\d)|<(\w+)>)|\\(?:u([\da-fA-F]{4})|([nt\\]))/g;
  return template.replace(reference, (written, sign, number, name, code, control) => {
    if (sign) return sign === '$' ? '$' : match[0];
    if (number) return Number(number) < match.length ? (match[number] ?? '') : written;
    if (name) return match.groups && name in match.groups ? (match.groups[name] ?? '') : written;
    return code ? String.fromCharCode(Number.parseInt(code, 16)) : CONTROLS[control];
  });
}

/** Replacing "valve" by "tap" turns "Valve" into "Tap", and "VALVE" into "TAP". */
function inCaseOf(found: string, text: string): string {
  if (/\p{Lu}.*\p{Lu}/u.test(found) && !/\p{Ll}/u.test(found)) return upperCase(text);
  return /^\P{L}*\p{Lu}/u.test(found) ? capitalise(text) : text;
}

/** Replacing "l'eau" by "l'air" turns "l’eau" into "l’air". */
function withApostropheOf(found: string, find: string, text: string): string {
  const [typed, met] = [find, found].map((each) => /['’]/.exec(each)?.[0]);
  return typed && met ? text.replaceAll(typed, met) : text;
}

/** Gives what is put in the place of each match. */
export function replacementFor({ find, replace, regex, matchCase }: Replacement): (match: RegExpMatchArray) => string {
  const followsCase = !matchCase && !/\p{Lu}/u.test(find + replace) && find !== replace;
  return (match) => {
    if (regex) return expanded(replace, match);
    return withApostropheOf(match[0], find, followsCase ? inCaseOf(match[0], replace) : replace);
  };
}
