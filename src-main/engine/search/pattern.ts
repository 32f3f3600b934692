import type { Replacement } from '../../../src-shared/bulk-change.ts';
import { UserError } from '../../../src-shared/errors.ts';
import type { Range } from '../../../src-shared/segment.ts';
import { WORD_CHARACTER } from './words.ts';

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

/** A global expression for what is to be found. */
export function compilePattern({ find, regex, matchCase, wholeWords }: Omit<Replacement, 'replace'>): RegExp {
  const body = regex ? translated(find) : find.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
  const isNotInWord = `(?!(?<=${WORD_CHARACTER})${WORD_CHARACTER})`;
  const flags = matchCase ? 'gu' : 'giu';
  try {
    const pattern = new RegExp(body, flags);
    // Looking ahead for plain text first spares most places the slower test.
    const start = regex ? isNotInWord : `(?=${body})${isNotInWord}`;
    return wholeWords ? new RegExp(`${start}(?:${body})${isNotInWord}`, flags) : pattern;
  } catch (cause) {
    const reason = (cause as Error).message.split(': ').at(-1)?.toLowerCase();
    throw new UserError(`The regular expression is not valid: ${reason}. Put \\ before a sign that is meant as text.`, {
      cause,
    });
  }
}

export function locatePattern(text: string, pattern: RegExp): Range[] {
  return Array.from(text.matchAll(pattern), ({ 0: found, index }) => ({ start: index, end: index + found.length }));
}
