// Writes a string so that parsers of YAML 1.1 and 1.2 both read that string, in the style of the one it replaces.

import type { Scalar } from 'yaml';
import type { Range } from '../../../../src-shared/segment.ts';
import { backslashed, UNPRINTABLE } from './escapes.ts';

const NEEDS_ESCAPE = new RegExp(`[${UNPRINTABLE}]`, 'u');
const ESCAPED = new RegExp(String.raw`["\\${UNPRINTABLE}]`, 'gu');

/** Words that some parser takes for a truth value, for nothing, or for a number. */
const RESERVED = /^(?:y|n|yes|no|on|off|true|false|null|e[-+]?\d+)$/i;

const doubleQuoted = (text: string): string => `"${text.replace(ESCAPED, (found) => backslashed(found))}"`;

/** On one line. `inFlow` tells that it stands between braces or brackets. */
export function flowScalar(text: string, style: Scalar['type'], inFlow: boolean): string {
  if (style === 'QUOTE_DOUBLE' || NEEDS_ESCAPE.test(text)) return doubleQuoted(text);
  if (style === 'QUOTE_SINGLE') return `'${text.replaceAll("'", "''")}'`;
  const isPlain = /^\p{L}/u.test(text) && !/: | #|[:\s]$/.test(text) && !RESERVED.test(text);
  return isPlain && !(inFlow && /[,:?[\]{}]/.test(text)) ? text : doubleQuoted(text);
}

/** The text of a scalar, and how to replace it. */
export interface ScalarText extends Range {
  text: string;
  /** The white space that ends a block. It is kept out of sight. */
  tail: string;
  render(text: string): string;
}

function endOfText(text: string, end: number): number {
  let at = end;
  while (at > 0 && ' \t\n'.includes(text[at - 1])) at--;
  return at;
}

export function readScalar(file: string, scalar: Scalar<string>, inFlow: boolean): ScalarText {
  const { value, type } = scalar;
  const [start, end] = scalar.range ?? [0, 0];
  if (type !== 'BLOCK_LITERAL' && type !== 'BLOCK_FOLDED')
    return { start, end, text: value, tail: '', render: (text) => flowScalar(text, type, inFlow) };

  const length = endOfText(value, value.length);
  const [, header = '', comment = '', indent = ''] = /^(\S+)([^\n]*)\n(?: *\n)*( *)/.exec(file.slice(start, end)) ?? [];
  const tail = value.slice(length);
  const render = (text: string): string => {
    const lines = text.split('\n');
    // A block cannot open or end with white space unless its header says so, and an indented line is not folded.
    const fits =
      indent && !/\d/.test(header) && !/^\s|\s$/.test(text) && !lines.some((line) => NEEDS_ESCAPE.test(line));
    if (!fits || (type === 'BLOCK_FOLDED' && text.includes('\n '))) return doubleQuoted(text + tail) + comment;
    const body = type === 'BLOCK_FOLDED' ? text.replace(/\n+/g, '$&\n') : text;
    return `${header}${comment}\n${body.replace(/^(?=.)/gm, indent)}`;
  };
  return { start, end: endOfText(file, end), text: value.slice(0, length), tail, render };
}
