import { isAscii, isUtf8 } from 'node:buffer';
import { getBOMEncoding, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { inOptions, UserError } from '../../../src-shared/errors.ts';
import type { Range } from '../../../src-shared/segment.ts';
import { countLineBreaks, strictDecoder } from '../text.ts';
import type { DocumentOptions } from './document-format.ts';

/** Puts `text` in the place of a range. */
export interface Edit extends Range {
  text: string;
}

const inOrder = (a: Range, b: Range): number => a.start - b.start || a.end - b.end;

/** Edits must not overlap. Insertions at one offset keep their order. */
export function applyEdits(text: string, edits: Edit[], within: Range = { start: 0, end: text.length }): string {
  let [result, done] = ['', within.start];
  for (const edit of edits.toSorted(inOrder)) {
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done, within.end);
}

function encode(text: string, encoding: string): Uint8Array {
  if (encoding === 'utf-8') return Buffer.from(text);
  if (encoding === 'utf-16le') return Buffer.from(text, 'utf16le');
  if (encoding === 'utf-16be') return Buffer.from(text, 'utf16le').swap16();
  const create = /^(big5|euc|gb|iso-2022|shift)/.test(encoding) ? createMultibyteEncoder : createSinglebyteEncoder;
  return create(encoding)(text);
}

/** Decoders take these labels for a Windows superset. Tools that take them at their word lack the bytes from 128 to the bound. */
const SUBSETS: [label: RegExp, bound: number][] = [
  [/ascii|x3\.4/i, 256],
  [/8859|latin|tis|2312|euc-kr/i, 160],
];

/** A declaration is looked for in this many bytes or characters. */
const HEAD_LENGTH = 100_000;

/** A text document, which is read whole and written by editing its text. */
export class TextFile {
  /** Without a byte-order mark, and with every line ended by LF. Edits are made in these terms. */
  readonly text: string;
  readonly encoding: string;
  readonly hasMark: boolean;
  /** Where the text names its encoding. */
  readonly declaration?: Range;
  readonly warnings: string[] = [];
  /** With the file's own line ends. */
  private readonly stored: string;
  /** The encoding as the user or the file spelled it. */
  private readonly label?: string;

  /**
   * The first group of `declaration`, which has the `d` flag, is the encoding that a file names. A byte-order mark
   * overrules that, and so does the user.
   */
  constructor(
    private readonly bytes: Uint8Array,
    private readonly options: DocumentOptions,
    declaration?: RegExp,
  ) {
    this.hasMark = getBOMEncoding(bytes) !== null;
    const declared = declaration?.exec(Buffer.from(bytes.subarray(0, HEAD_LENGTH)).toString('latin1'))?.[1];
    // What can be read byte by byte is not UTF-16, whatever it says. A gettext template says CHARSET.
    const believed = /^(utf-?16.*|CHARSET)$/i.test(declared ?? '') ? undefined : declared;
    this.label = this.hasMark ? undefined : options.encoding || believed;
    if (this.label && !options.encoding && !normalizeEncoding(this.label)) {
      throw new UserError(
        'encoding',
        `${options.name} declares the unknown encoding "${this.label}". Name its encoding`,
        { file: options.name, ...inOptions('utf-8') },
      );
    }
    const decoder = strictDecoder(bytes, { name: options.name, encoding: this.label });
    this.stored = decoder.decode(bytes) + decoder.decode();
    this.text = this.stored.replace(/\r\n?/g, '\n');
    this.encoding = decoder.encoding;
    const range = declaration?.exec(this.text.slice(0, HEAD_LENGTH))?.indices?.[1];
    this.declaration = range && { start: range[0], end: range[1] };
    if (!options.encoding && !this.encoding.startsWith('utf-') && !isAscii(bytes) && isUtf8(bytes)) {
      this.warnings.push(
        `The file declares ${declared} and was read so, but it looks like UTF-8. If its text is garbled, open it with the encoding utf-8.`,
      );
    }
  }

  /** An error that names the line of `offset`. */
  fault(offset: number, message: string): UserError {
    return new UserError(
      'malformed',
      `${this.options.name}, line ${countLineBreaks(this.text.slice(0, offset)) + 1}: ${message}`,
      { file: this.options.name, line: countLineBreaks(this.text.slice(0, offset)) + 1 },
    );
  }

  /**
   * The file with the edits made: in its own encoding if that can hold them, and otherwise in UTF-8. Then a file that
   * is `markable` gets a byte-order mark, as its only way to say so.
   */
  write(edits: Edit[], markable: boolean = false): Uint8Array {
    if (edits.length === 0) return this.bytes;
    const kept = this.holds(edits);
    const encoding = kept ? this.encoding : 'utf-8';
    const text = applyEdits(this.stored, this.inStoredTerms([...edits, ...this.declaring(encoding, kept)]));
    return encode(this.hasMark || (markable && !kept) ? `\uFEFF${text}` : text, encoding);
  }

  /** New lines end as the file's first line does. */
  private inStoredTerms(edits: Edit[]): Edit[] {
    if (!this.stored.includes('\r')) return edits;
    const newline = /\r\n?|\n/.exec(this.stored)?.[0] ?? '\n';
    let [next, shift] = [this.stored.indexOf('\r\n'), 0];
    const moved = (offset: number): number => {
      for (; next >= 0 && next < offset + shift; shift++) next = this.stored.indexOf('\r\n', next + 2);
      return offset + shift;
    };
    return edits
      .sort(inOrder)
      .map(({ start, end, text }) => ({ start: moved(start), end: moved(end), text: text.replaceAll('\n', newline) }));
  }

  private holds(edits: Edit[]): boolean {
    if (this.encoding.startsWith('utf-')) return true;
    const bound = SUBSETS.find(([label]) => label.test(this.label ?? ''))?.[1] ?? 0;
    try {
      // Some encodings can read characters that they cannot write.
      encode(this.text, this.encoding);
      return encode(edits.map(({ text }) => text).join(''), this.encoding).every((byte) => byte < 128 || byte >= bound);
    } catch {
      return false;
    }
  }

  private declaring(encoding: string, kept: boolean): Edit[] {
    if (!this.declaration) return [];
    const family = (name: string): string => name.replace(/^utf-16[lb]e$/, 'utf-16');
    const named = normalizeEncoding(this.text.slice(this.declaration.start, this.declaration.end)) ?? '';
    const name = kept && this.label && !encoding.startsWith('utf-') ? this.label : family(encoding);
    return family(named) === family(encoding) ? [] : [{ ...this.declaration, text: name.toUpperCase() }];
  }
}
