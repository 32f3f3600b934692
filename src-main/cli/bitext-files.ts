import { UserError } from '../../src-shared/errors.ts';
import type { Bitext } from '../engine/alignment/bitext.ts';
import { SpacedText, spacedBitext } from '../engine/alignment/plain-text.ts';
import { inputLines } from './lines.ts';

/** A link holds each position in 16 bits. */
const MAX_WORDS = 65_000;

/** A file's words, without the blank lines at its end, and how many lines it has with them. */
interface Side {
  text: SpacedText;
  filled: number;
  lines: number;
}

/** Reads both files, of which one may end in more blank lines. `sourceLines` receives the source as it is written. */
export async function readBitext(
  source: string,
  target: string,
  encoding?: string,
  sourceLines?: string[],
): Promise<Bitext> {
  const sides = [await readSide(source, encoding, sourceLines), await readSide(target, encoding)];
  const pairs = Math.min(sides[0].lines, sides[1].lines);
  if (sides.some(({ filled }) => filled > pairs)) {
    throw new UserError(
      `${source} has ${sides[0].lines} lines, but ${target} has ${sides[1].lines}. Give each exactly one line for each segment.`,
    );
  }
  for (const { text, filled } of sides) addBlanks(text, pairs - filled);
  return spacedBitext(sides[0].text, sides[1].text);
}

async function readSide(path: string, encoding?: string, kept?: string[]): Promise<Side> {
  const text = new SpacedText();
  let [filled, lines] = [0, 0];
  for await (const line of inputLines(path, encoding)) {
    lines++;
    kept?.push(line);
    if (/^[ \t]*$/.test(line)) continue;
    addBlanks(text, lines - 1 - filled);
    filled = lines;
    if (text.add(line) > MAX_WORDS) {
      const limit = MAX_WORDS.toLocaleString('en');
      throw new UserError(`${path}, line ${lines} has more than ${limit} words. Give one segment a line.`);
    }
  }
  return { text, filled, lines };
}

function addBlanks(text: SpacedText, count: number): void {
  for (let added = 0; added < count; added++) text.add('');
}
