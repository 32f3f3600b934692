import { normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { getEncoding } from 'encoding-sniffer';
import { inOptions, UserError } from '../../src-shared/errors.ts';
import { type Input, readBytes } from './bytes.ts';
import { refuseNonText } from './foreign.ts';

/** The longest line or record that a reader holds, in UTF-16 units. */
export const MAX_RECORD_LENGTH = 10_000_000;

export function countLineBreaks(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/**
 * Streams a file as text. The encoding is that of a byte-order mark, or `input.encoding`, or what an XML file
 * declares, or UTF-8.
 */
export function readText(input: Input, kind: 'plain' | 'xml' = 'plain'): AsyncGenerator<string> {
  return decodeText(readBytes(input), input, kind);
}

interface StrictDecoder {
  encoding: string;
  /** Takes the file's chunks in order, and then nothing. */
  decode(chunk?: Uint8Array): string;
}

/** A decoder for the file that opens with `head`. It names the line of any bytes that it cannot decode. */
export function strictDecoder(head: Uint8Array, input: Input, kind: 'plain' | 'xml' = 'plain'): StrictDecoder {
  if (input.encoding && !normalizeEncoding(input.encoding)) {
    throw new UserError(
      'invalid',
      `"${input.encoding}" is not a known encoding. Use a name such as utf-8 or windows-1252.`,
      { name: input.encoding },
    );
  }
  const options = { userEncoding: input.encoding, defaultEncoding: 'utf-8', maxBytes: kind === 'xml' ? 1024 : 3 };
  const decoder = new TextDecoder(getEncoding(head, options), { fatal: true });
  let line = 1;
  const decode = (chunk?: Uint8Array): string => {
    let text: string;
    try {
      text = decoder.decode(chunk, { stream: chunk !== undefined });
    } catch {
      refuseNonText(head, input.name);
      // The chunk may open with the tail of a sound character.
      const lenient = new TextDecoder(decoder.encoding).decode(chunk).replace(/^\uFFFD+/, '');
      const place = `${input.name}, line ${line + countLineBreaks(lenient.split('\uFFFD', 1)[0])}`;
      throw new UserError(
        'encoding',
        `${place}: the text is not valid ${decoder.encoding.toUpperCase()}. Save the file as UTF-8, or name its encoding`,
        { file: input.name, place, ...inOptions('windows-1252') },
      );
    }
    if (line === 1 && /^(.\0){2}|^(\0.){2}/s.test(text)) {
      refuseNonText(head, input.name);
      throw new UserError(
        'encoding',
        `${input.name} is not text, or is UTF-16 with no byte-order mark. If so, name its encoding`,
        { file: input.name, ...inOptions('utf-16le') },
      );
    }
    line += countLineBreaks(text);
    return text;
  };
  return { encoding: decoder.encoding, decode };
}

export async function* decodeText(
  chunks: AsyncIterable<Buffer> | Iterable<Buffer>,
  input: Input,
  kind: 'plain' | 'xml' = 'plain',
): AsyncGenerator<string> {
  let decoder: StrictDecoder | undefined;
  for await (const chunk of chunks) {
    decoder ??= strictDecoder(chunk, input, kind);
    yield decoder.decode(chunk);
  }
  if (decoder) yield decoder.decode();
}

/**
 * Streams a file's lines, each as soon as it has arrived, without its LF or CRLF. A CR alone ends a line only in a file
 * that opens with such lines, since elsewhere it would shift those of a line-aligned text.
 */
export async function* readLines(input: Input): AsyncGenerator<string> {
  let open = '';
  let count = 0;
  let lineEnd: string | undefined;
  for await (const text of readText(input)) {
    lineEnd ??= text.includes('\n') ? '\n' : /\r./s.test(open.slice(-1) + text) ? '\r' : undefined;
    const lines = lineEnd === '\r' ? (open + text).split(lineEnd) : text.split('\n');
    if (lineEnd !== '\r') lines[0] = open + lines[0];
    if (lines[0].length > MAX_RECORD_LENGTH) {
      const limit = MAX_RECORD_LENGTH.toLocaleString('en');
      throw new UserError(
        'too-large',
        `${input.name}, line ${count + 1} is longer than ${limit} characters. Split it up.`,
        { file: input.name, line: count + 1, limit: MAX_RECORD_LENGTH },
      );
    }
    open = lines.pop() ?? '';
    count += lines.length;
    for (const line of lines) yield line.endsWith('\r') ? line.slice(0, -1) : line;
  }
  if (open) yield open.replace(/\r$/, '');
}
