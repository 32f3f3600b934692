import { once } from 'node:events';
import type { FoundPairs, Remark } from '../library.ts';
import { describeFailure } from './failure.ts';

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

/** Such as `2 × the target is empty (a.tmx, line 7; a.tmx, line 19)`. */
export function describeRemark({ reason, count, failures, ...remark }: Remark): string {
  const places = failures?.map(describeFailure) ?? remark.places;
  return `${count} × ${reason} (${places.join('; ')}${count > places.length && places.length > 2 ? '; …' : ''})`;
}

export function printWarnings(warnings: Remark[]): void {
  for (const warning of warnings) printWarning(describeRemark(warning));
}

export function printWarning(message: string): void {
  console.error(`exempla: warning: ${message.replace(/\s+/g, ' ')}`);
}

/** `collection` is where they were stored, if they were. */
export async function printPairs({ pairs, warnings, stored }: FoundPairs, collection?: string): Promise<void> {
  warnings.forEach(printWarning);
  if (stored) console.error(`${stored.added} added to "${collection}"; ${stored.merged} known already`);
  for (const pair of pairs) await printLine(asJsonLine(pair));
}
