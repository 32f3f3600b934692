// What SRT and WebVTT share: a cue is one segment, with its line breaks, or one for each speaker.

import type { Range, Segment } from '../../../../src-shared/segment.ts';
import { type MarkupSource, type Piece, type PieceOf, paragraphSlots } from '../pieces.ts';
import { hasWords, joinTagged, type Slot } from '../slots.ts';

export interface CueSyntax {
  /** Global. Its groups are the slash of a closing tag, and the name of a tag that can have a partner. */
  tag: RegExp;
  escaped(text: string): string;
  unescaped(text: string): string;
}

/** The range is that of its text, from the line break before it. */
export interface Cue extends Range {
  name: string;
  /** Its times, as the file spells them. */
  from: string;
  to: string;
  comment?: string;
}

/** A speaker's dash: at the start of a line, after any tags, or after a sentence. A minus sign is none. */
const DASH =
  /(?:(\n[ \t]*(?:(?:<[a-z][^<>\n]*>|\{\\[^{}\n]*\})[ \t]*){0,5})|(?<=[.!?…]) )[-‐–—](?![-\d])[ \t\u00a0]*/gi;

function piecesOf(text: string, { start, end }: Range, { tag, unescaped }: CueSyntax): Piece[] {
  const pieces: Piece[] = [];
  let done = start;
  const addText = (to: number): void => {
    pieces.push({ kind: 'text', start: done, end: to, value: unescaped(text.slice(done, to)).replaceAll('\t', ' ') });
  };
  for (const { 0: value, 1: slash, 2: name, index } of text.slice(start, end).matchAll(tag)) {
    addText(start + index);
    done = start + index + value.length;
    pieces.push({
      kind: slash ? 'close' : name ? 'open' : 'empty',
      start: start + index,
      end: done,
      value,
      name: name?.toLowerCase(),
    });
  }
  addText(end);
  // The line breaks around a cue's text are not part of it.
  const words = pieces.filter(({ kind, value }) => kind === 'text' && value.trim());
  for (const piece of words.slice(0, 1)) piece.value = piece.value.replace(/^[ \n]+/, ' ');
  for (const piece of words.slice(-1)) piece.value = piece.value.replace(/(?<![ \n])[ \n]+$/, ' ');
  return pieces;
}

/** The stretches of a cue that its speakers say, without their dashes. `lead` is the length of the dash and its space. */
function speeches(text: string, { start, end }: Range, tag: RegExp): (Range & { lead: number })[] {
  const cue = text.slice(start, end);
  const dashes = [...cue.matchAll(DASH)];
  // A dash within a line is a speaker's only where the cue opens with one.
  const opens = dashes.length > 0 && !hasWords(cue.slice(0, dashes[0].index).replace(tag, ''));
  const cuts = dashes.filter(({ 1: lineStart }) => opens || lineStart);
  return [undefined, ...cuts].map((dash, i) => ({
    start: start + (dash ? dash.index + dash[0].length : 0),
    end: start + (cuts[i] ? cuts[i].index + (cuts[i][1] ?? '').length : cue.length),
    lead: dash ? dash[0].length - (dash[1] ?? ' ').length : 0,
  }));
}

/** Of `01:02:03,400` or `02:03.400`. Some SRT files have a colon before the fraction. */
function millisecondsOf(time: string): number {
  const [, clock = '', fraction = ''] = /^(\d+:\d+(?::\d+)?)\D?(\d*)/.exec(time) ?? [];
  return 1000 * clock.split(':').reduce((sum, part) => sum * 60 + Number(part), 0) + Number(fraction.padEnd(3, '0'));
}

export function cueSlots(file: MarkupSource, cues: Cue[], syntax: CueSyntax): Slot[] {
  // A blank line would end the cue.
  const render = (target: Segment, pieceOf: PieceOf<Piece>): string =>
    joinTagged(target, syntax.escaped, (tag) => pieceOf(tag)?.value ?? '')
      .split(/[\r\n]/)
      .map((line) => line.trim())
      .filter(Boolean)
      .join('\n');
  return cues.flatMap((cue, index) => {
    const { name, from, to, comment } = cue;
    const seconds = (millisecondsOf(to) - millisecondsOf(from)) / 1000;
    const note = `${from} → ${to}${comment ? `\n${comment}` : ''}`;
    const found = speeches(file.text, cue, syntax.tag).flatMap(({ lead, ...speech }) =>
      paragraphSlots(file, piecesOf(file.text, speech, syntax), render, `Cue ${name}`).map((slot) => ({ slot, lead })),
    );
    const scope = found.length > 1 ? index : undefined;
    return found.map(({ slot, lead }) => {
      Object.assign(slot.unit, { whole: true, note, limits: [{ unit: 'characters', cue: { seconds, lead }, scope }] });
      return slot;
    });
  });
}
