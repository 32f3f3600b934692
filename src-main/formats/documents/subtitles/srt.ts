import { UserError } from '../../../../src-shared/errors.ts';
import type { DocumentFormat } from '../document-format.ts';
import { slotDocument } from '../slots.ts';
import { TextFile } from '../text-file.ts';
import { type Cue, type CueSyntax, cueSlots } from './cues.ts';

const TIME = String.raw`\d{1,3}:\d\d?:\d\d?(?:[,.:]\d{1,3})?`;

/** A cue's number, which some files lack, and its times. */
const CUE_HEAD = new RegExp(String.raw`^(?:[ \t]*(\d+)[ \t]*\n)?[ \t]*(${TIME})[ \t]*-+>[ \t]*(${TIME}).*`, 'gm');

/** SRT has no escapes. A word joiner, which has no width, keeps players from seeing markup or times in text. */
const SYNTAX: CueSyntax = {
  tag: /<(\/?)([a-z]+)(?:[ \t][^<>\n]*)?>|\{\\[^{}\n]*\}/gi,
  escaped: (text) => text.replace(/<(?=[a-z/])|\{(?=\\)|-(?=>)/gi, '$&\u2060'),
  unescaped: (text) => text.replace(/(?<=[<{-])\u2060/g, ''),
};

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
    const cues = heads.map(({ 0: head, 1: number, 2: from, 3: to, index }, i): Cue => {
      const [start, end] = [index + head.length, heads[i + 1]?.index ?? text.length];
      const broken = text.slice(start, end).search(/\d[ \t]*-->/);
      if (broken >= 0)
        throw file.fault(
          start + broken,
          'the times of a cue cannot be read. Write them as 00:00:20,000 --> 00:00:24,400.',
        );
      return { start, end, from, to, name: number ?? `${i + 1}` };
    });
    return slotDocument(file, cueSlots(file, cues, SYNTAX), { markable: true });
  },
};
