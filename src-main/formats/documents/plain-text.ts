import { plainSegment, type Range, type Segment } from '../../../src-shared/segment.ts';
import type { DocumentFormat } from './document-format.ts';
import { hasWords, type Slot, slotDocument } from './slots.ts';
import { TextFile } from './text-file.ts';
import { wrap } from './wrap.ts';

/** A line that has text, without the space around it. */
interface Line extends Range {
  text: string;
  indent: string;
  /** Whether it comes right after another such line. */
  follows: boolean;
}

const LIST_ITEM = /^([-*+•>|]|\d+[.)]|[a-z]\))\s/;

function linesOf(file: string): Line[] {
  let next = -1;
  return Array.from(file.matchAll(/^([^\S\n]*)(\S.*)/gm), ({ 0: whole, 1: indent, 2: rest, index }) => {
    const [text, start, follows] = [rest.trimEnd(), index + indent.length, index === next];
    next = index + whole.length + 1;
    return { text, indent, start, end: start + text.length, follows };
  });
}

/** Whether a line carries on from one that had no room for its first word. */
function runsOn(previous: Line, { text, follows }: Line, width: number): boolean {
  if (!follows || LIST_ITEM.test(text) || ![previous.text, text].every(hasWords)) return false;
  return previous.indent.length + previous.text.length + text.split(' ', 1)[0].length >= 0.85 * width;
}

/** The width at which a file's paragraphs are broken into lines, if it plainly has one. */
function wrapWidth(lines: Line[]): number | undefined {
  const lengths = lines.filter(({ text }) => text.includes(' ')).map(({ indent, text }) => indent.length + text.length);
  const width = lengths.reduce((a, b) => Math.max(a, b), 0);
  if (width < 50 || width > 120) return undefined;
  const following = lines.flatMap((line, i) =>
    line.follows && !LIST_ITEM.test(line.text) ? [[lines[i - 1], line]] : [],
  );
  const full = following.filter(([previous, line]) => runsOn(previous, line, width));
  const midSentence = full.filter(([previous, { text }]) => /[\p{L},]$/u.test(previous.text) && /^\p{Ll}/u.test(text));
  const isProse = midSentence.some(([, { text }]) => /[.!?](\s|$)/.test(text));
  return isProse && full.length >= 0.6 * following.length && midSentence.length >= 0.3 * full.length
    ? width
    : undefined;
}

function slotOf(lines: Line[], width: number | undefined): Slot {
  const { indent, end } = lines[lines.length - 1];
  const render = ({ text }: Segment): string => {
    const typed = text.split(/\r\n?|\n/);
    if (!width || lines.length === 1) return typed.join('\n');
    return typed
      .flatMap((line) => wrap(line, width - indent.length + 1))
      .map((line) => line.trimEnd())
      .join(`\n${indent}`);
  };
  return {
    unit: { source: plainSegment(lines.map(({ text }) => text).join(' ')) },
    start: lines[0].start,
    end,
    render,
  };
}

/** Each line is a unit. Where paragraphs are broken at a fixed width, each paragraph is, and is broken so again. */
export const plainTextFormat: DocumentFormat = {
  name: 'Plain text',
  extensions: ['txt', 'text'],
  open(bytes, options) {
    const file = new TextFile(bytes, options);
    const lines = linesOf(file.text);
    const width = wrapWidth(lines);
    const paragraphs: Line[][] = [];
    lines.forEach((line, i) => {
      if (width && i > 0 && runsOn(lines[i - 1], line, width)) paragraphs[paragraphs.length - 1].push(line);
      else if (hasWords(line.text)) paragraphs.push([line]);
    });
    return slotDocument(
      file,
      paragraphs.map((paragraph) => slotOf(paragraph, width)),
      { markable: true },
    );
  },
};
