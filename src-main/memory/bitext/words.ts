// Aligns the words of two line-aligned texts.
import { setImmediate } from 'node:timers/promises';
import { UserError } from '../../../src-shared/errors.ts';
import type { Many } from '../../../src-shared/library.ts';
import { work } from '../../background/work.ts';
import type { AlignerOptions } from '../../engine/alignment/aligner.ts';
import type { Bitext } from '../../engine/alignment/bitext.ts';
import { alignText, SpacedText, spacedBitext } from '../../engine/alignment/plain-text.ts';

/** A link holds each position in 16 bits. */
const MAX_WORDS = 65_000;

/** The caller's thread reads the texts, and does its other work after so many lines. */
const LINES_AT_ONCE = 10_000;

/** A text's words, without the blank lines at its end, and how many lines it has with them. */
interface Side {
  text: SpacedText;
  filled: number;
  lines: number;
}

/** Reads both texts, of which one may end in more blank lines. */
export async function readBitext(
  texts: Many<unknown>[],
  [source, target]: string[],
  signal?: AbortSignal,
): Promise<Bitext> {
  const sides = [await readSide(texts[0], source, signal), await readSide(texts[1], target, signal)];
  const pairs = Math.min(sides[0].lines, sides[1].lines);
  if (sides.some(({ filled }) => filled > pairs)) {
    throw new UserError(
      'line-counts',
      `${source} has ${sides[0].lines} lines, but ${target} has ${sides[1].lines}. Give each exactly one line for each segment.`,
      { file: target, lines: sides[1].lines },
    );
  }
  for (const { text, filled } of sides) addBlanks(text, pairs - filled);
  return spacedBitext(sides[0].text, sides[1].text);
}

async function readSide(given: Many<unknown>, name: string, signal?: AbortSignal): Promise<Side> {
  const text = new SpacedText();
  let [filled, lines] = [0, 0];
  for await (const line of given) {
    if (++lines % LINES_AT_ONCE === 0) await setImmediate();
    signal?.throwIfAborted();
    if (typeof line !== 'string')
      throw new UserError('invalid', `${name}, line ${lines} is not a string.`, { file: name, line: lines });
    if (/^[ \t]*$/.test(line)) continue;
    addBlanks(text, lines - 1 - filled);
    filled = lines;
    if (text.add(line) > MAX_WORDS) {
      const limit = MAX_WORDS.toLocaleString('en');
      throw new UserError(
        'too-large',
        `${name}, line ${lines} has more than ${limit} words. Give one segment a line.`,
        { file: name, line: lines, limit: MAX_WORDS },
      );
    }
  }
  return { text, filled, lines };
}

function addBlanks(text: SpacedText, count: number): void {
  for (let added = 0; added < count; added++) text.add('');
}

export const ALIGNING_WORDS = work(
  'align',
  async ({ bitext, aligner }: { bitext: Bitext; aligner: AlignerOptions }, runner) =>
    (await alignText(bitext, aligner, runner)).alignments,
  'align-words',
);
