import { UserError } from '../../../src-shared/errors.ts';
import type { Range, Segment } from '../../../src-shared/segment.ts';
import type { DocumentFormat } from './document-format.ts';
import { type Piece, type PieceOf, paragraphSlots } from './pieces.ts';
import { hasWords, joinTagged, type Slot, slotDocument } from './slots.ts';
import { TextFile } from './text-file.ts';

const TIME = String.raw`\d{1,3}:\d\d?:\d\d?(?:[,.:]\d{1,3})?`;

/** A cue's number, which some files lack, and its times. */
const CUE_HEAD = new RegExp(String.raw`^(?:[ \t]*(\d+)[ \t]*\n)?[ \t]*(${TIME})[ \t]*-+>[ \t]*(${TIME}).*`, 'gm');

const TAG = /<(\/?)([a-z]+)(?:[ \t][^<>\n]*)?>|\{\\[^{}\n]*\}/gi;

/** A speaker's dash: at the start of a line, after any tags, or after a sentence. A minus sign is none. */
const DASH =
  /(?:(\n[ \t]*(?:(?:<[a-z][^<>\n]*>|\{\\[^{}\n]*\})[ \t]*){0,5})|(?<=[.!?…]) )[-‐–—](?![-\d])[ \t\u00a0]*/gi;

/** SRT has no escapes. A word joiner, which has no width, keeps players from seeing markup or times in text. */
const escaped = (text: string): string => text.replace(/<(?=[a-z/])|\{(?=\\)|-(?=>)/gi, '$&\u2060');
const unescaped = (text: string): string => text.replace(/(?<=[<{-])\u2060/g, '');

function piecesOf(text: string, start: number, end: number): Piece[] {
  const pieces: Piece[] = [];
  let done = start;
  const addText = (to: number): void => {
    pieces.push({ kind: 'text', start: done, end: to, value: unescaped(text.slice(done, to)).replaceAll('\t', ' ') });
  };
  for (const { 0: value, 1: slash, 2: name, index } of text.slice(start, end).matchAll(TAG)) {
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

/** A blank line would end the cue. */
function render(target: Segment, pieceOf: PieceOf<Piece>): string {
  return joinTagged(target, escaped, (tag) => pieceOf(tag)?.value ?? '')
    .split(/[\r\n]/)
    .map((line) => line.trim())
    .filter(Boolean)
    .join('\n');
}

/** The stretches of a cue that its speakers say, without their dashes. */
function speeches(text: string, start: number, end: number): Range[] {
  const cue = text.slice(start, end);
  const dashes = [...cue.matchAll(DASH)];
  // A dash within a line is a speaker's only where the cue opens with one.
  const opens = dashes.length > 0 && !hasWords(cue.slice(0, dashes[0].index).replace(TAG, ''));
  const cuts = dashes.filter(({ 1: lineStart }) => opens || lineStart);
  return [undefined, ...cuts].map((dash, i) => ({
    start: start + (dash ? dash.index + dash[0].length : 0),
    end: start + (cuts[i] ? cuts[i].index + (cuts[i][1] ?? '').length : cue.length),
  }));
}

/** A cue is one segment, with its line breaks, or one for each speaker. */
export const srtFormat: DocumentFormat = {
  name: 'SRT',
  extensions: ['srt'],
  open(bytes, options) {
    const file = new TextFile(bytes, options);
    const { text } = file;
    const heads = [...text.matchAll(CUE_HEAD)];
    if (heads.length === 0) {
      throw new UserError(
        'format',
        `${options.name} is not SRT: it has no times such as 00:00:20,000 --> 00:00:24,400. Check what the file holds.`,
        { file: options.name },
      );
    }
    const slots = heads.flatMap(({ 0: head, 1: number, 2: from, 3: to, index }, i): Slot[] => {
      const [start, end] = [index + head.length, heads[i + 1]?.index ?? text.length];
      const broken = text.slice(start, end).search(/\d[ \t]*-->/);
      if (broken >= 0)
        throw file.fault(
          start + broken,
          'the times of a cue cannot be read. Write them as 00:00:20,000 --> 00:00:24,400.',
        );
      const found = speeches(text, start, end).flatMap((speech) =>
        paragraphSlots(file, piecesOf(text, speech.start, speech.end), render, `Cue ${number ?? i + 1}`),
      );
      for (const { unit } of found) Object.assign(unit, { whole: true, note: `${from} → ${to}` });
      return found;
    });
    return slotDocument(file, slots, { markable: true });
  },
};
