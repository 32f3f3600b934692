// A document's *layout* is its file, or the page that the file makes, with marks in place of the segments' words. A
// segment has a mark in each gap between its tags, so a window can see how the text in each tag looks, and can fill in
// any translation without the file being written again.
import type { Segment } from './segment.ts';

/** The formats that have a layout, by their names. That of Word is a Word file, and the others are HTML. */
export const LAYOUT_FORMATS = ['Word', 'HTML', 'Markdown'];

/** Marks are made of Unicode's noncharacters, which no format escapes or takes for a word. The first ten are digits. */
const ZERO = 0xfdd0;

/** Its groups are the segment's id and the number of the gap, for `numberIn`. */
export const MARK = /\uFDE0([\uFDD0-\uFDD9]+)\uFDE1([\uFDD0-\uFDD9]+)\uFDE2/g;

function digitsOf(number: number): string {
  return String.fromCharCode(...Array.from(`${number}`, (digit) => ZERO + Number(digit)));
}

export function numberIn(digits: string): number {
  return Number(Array.from(digits, (digit) => digit.charCodeAt(0) - ZERO).join(''));
}

/** The tags of a segment's source, with a mark before each and one after the last. */
export function markedSegment(id: number, { tags }: Segment): Segment {
  const mark = (gap: number): string => `\uFDE0${digitsOf(id)}\uFDE1${digitsOf(gap)}\uFDE2`;
  const marked: Segment = { text: mark(0), tags: [] };
  for (const [index, tag] of tags.entries()) {
    marked.tags.push({ ...tag, at: marked.text.length });
    marked.text += mark(index + 1);
  }
  return marked;
}
