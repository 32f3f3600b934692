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

/** Writes a line to standard output, and waits if its reader is behind. */
export async function printLine(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}
