import { decodeHTML } from 'entities/decode';
import { UserError } from '../../../../src-shared/errors.ts';
import { canonicalLanguage } from '../../../../src-shared/language.ts';
import type { DocumentFormat } from '../document-format.ts';
import { slotDocument } from '../slots.ts';
import { type Edit, TextFile } from '../text-file.ts';
import { type Cue, type CueSyntax, cueSlots } from './cues.ts';

const TIME = String.raw`(?:\d+:)?\d\d?:\d\d[.,]\d{1,3}`;
const TIMES = new RegExp(String.raw`^[ \t]*(${TIME})[ \t]*-->[ \t]*(${TIME})`);
const NOTE = /^NOTE(?:\s|$)/;

const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

/** A tag may have classes and a speaker's name, as in `<v.loud Esme>`, or be a time. */
const SYNTAX: CueSyntax = {
  tag: /<(\/?)([a-z]+)(?:[. \t][^<>\n]*)?>|<[\d:.]+>/gi,
  escaped: (text) => text.replace(/[&<>]/g, (sign) => ENTITIES[sign]),
  unescaped: decodeHTML,
};

/** A line of spaces is part of a cue, as in YouTube's captions, unless a comment or the next cue follows it. */
const opensBlock = (next = '', afterNext = ''): boolean =>
  NOTE.test(next) || TIMES.test(next) || (!!next.trim() && TIMES.test(afterNext));

/** A line with an arrow starts a cue, which runs to the next empty line. Styles and regions have no arrow. */
function cuesOf(file: TextFile): Cue[] {
  const cues: Cue[] = [];
  /** The lines since the last empty one, unless they are the text of a cue. */
  let block: string[] = [];
  let open: Cue | undefined;
  let comment: string | undefined;
  let end = -1;
  const lines = file.text.split('\n');
  for (const [at, line] of lines.entries()) {
    end += line.length + 1;
    const isNote = NOTE.test(block[0] ?? line);
    const [, from, to] = TIMES.exec(line) ?? [];
    if (from) {
      const name = block.length === 1 && !block[0].startsWith('WEBVTT') ? block[0] : `${cues.length + 1}`;
      open = { start: end, end, from, to, name, comment };
      cues.push(open);
      [block, comment] = [[], undefined];
    } else if (line.includes('-->') && !isNote) {
      throw file.fault(end, 'the times of a cue cannot be read. Write them as 00:00:20.000 --> 00:00:24.400.');
    } else if (line === '' || (!line.trim() && opensBlock(lines[at + 1], lines[at + 2]))) {
      if (isNote) comment = block.join('\n').slice('NOTE'.length).trim();
      [block, open] = [[], undefined];
    } else if (open) open.end = end;
    else block.push(line);
  }
  return cues;
}

export const webVttFormat: DocumentFormat = {
  name: 'WebVTT',
  extensions: ['vtt'],
  open(bytes, options) {
    const file = new TextFile(bytes, options);
    if (!/^\s*WEBVTT(?:\s|$)/.test(file.text)) {
      const message = `${options.name} is not WebVTT: its first line is not WEBVTT. Check what the file holds.`;
      throw new UserError('format', message, { file: options.name });
    }
    const cues = cuesOf(file);
    // YouTube names the language in the header.
    const named = /^Language: *(\S+)/dm.exec(file.text.slice(0, cues[0]?.start));
    const [start, end] = named?.indices?.[1] ?? [0, 0];
    const further = (): Edit[] => (named ? [{ start, end, text: options.languages.target }] : []);
    const document = slotDocument(file, cueSlots(file, cues, SYNTAX), { further });
    return { ...document, languages: { source: canonicalLanguage(named?.[1] ?? '') } };
  },
};
