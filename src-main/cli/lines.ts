import { once } from 'node:events';
import { readLines } from '../formats/text.ts';

/** Streams the lines of a file, or of standard input for `-` or no path. Either may be gzipped. */
export function inputLines(path?: string, encoding?: string): AsyncGenerator<string> {
  return readLines(path && path !== '-' ? { name: path, path, encoding } : { name: 'Standard input', encoding });
}

export async function allLines(path?: string, encoding?: string): Promise<string[]> {
  const lines: string[] = [];
  for await (const line of inputLines(path, encoding)) lines.push(line);
  return lines;
}

/** Every character that some reader takes for the end of a line, as Python's `splitlines` does. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what is sought.
const LINE_BREAKS = /[\n\v\f\r\x1c-\x1e\x85\u2028\u2029]+/g;

/** Text that stays on one line: each run of line breaks becomes a space. */
export function asOneLine(text: string): string {
  return text.replace(LINE_BREAKS, ' ');
}

/** JSON that stays on one line: the line breaks that `JSON.stringify` lets through are escaped too. */
export function asJsonLine(value: unknown): string {
  const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(LINE_BREAKS, (breaks) => Array.from(breaks, escaped).join(''));
}

/** Writes a line to standard output, and waits if its reader is behind. */
export async function printLine(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}
