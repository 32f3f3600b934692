import { getBOMEncoding, normalizeEncoding } from '@exodus/bytes/encoding.js';
import { createMultibyteEncoder } from '@exodus/bytes/multi-byte.js';
import { createSinglebyteEncoder } from '@exodus/bytes/single-byte.js';
import { UserError } from '../../../src-shared/errors.ts';
import type { Range } from '../../../src-shared/segment.ts';
import { countLineBreaks, strictDecoder } from '../text.ts';
import type { DocumentOptions } from './document-format.ts';

/** Puts `text` in the place of a range. */
export interface Edit extends Range {
  text: string;
}

/** Edits must not overlap. Insertions at one offset keep their order. */
export function applyEdits(text: string, edits: Edit[]): string {
  let [result, done] = ['', 0];
  for (const edit of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    result += text.slice(done, edit.start) + edit.text;
    done = edit.end;
  }
  return result + text.slice(done);
}

function encode(text: string, encoding: string): Uint8Array {
  if (encoding === 'utf-8') return Buffer.from(text);
  if (encoding === 'utf-16le') return Buffer.from(text, 'utf16le');
  if (encoding === 'utf-16be') return Buffer.from(text, 'utf16le').swap16();
  return (/^(big5|euc|gb|iso-2022|shift)/.test(encoding) ? createMultibyteEncoder : createSinglebyteEncoder)(encoding)(
    text,
  );
}

/** Decoders take these labels for a Windows superset. Tools that take them at their word lack the bytes from 128 to the bound. */
const SUBSETS: [label: RegExp, bound: number][] = [
  [/ascii|x3\.4/i, 256],
  [/8859|latin|tis|2312|euc-kr/i, 160],
];

/** A text document, which is read whole and written by editing its text. */
export class TextFile {
  /** Without a byte-order mark. */
  readonly text: string;
  readonly encoding: string;
  /** How the file ends its first line. */
  readonly newline: string;
  readonly hasMark: boolean;
  /** Where the text names its encoding, for the format to set. */
  declaration?: Range;

  /** `declared` is the encoding that the file names. A byte-order mark overrules it, and so does the user. */
  constructor(
    private readonly bytes: Uint8Array,
    private readonly options: DocumentOptions,
    private readonly declared?: string,
  ) {
    this.hasMark = getBOMEncoding(bytes) !== null;
    const decoder = strictDecoder(bytes, { name: options.name, encoding: this.label });
    this.text = decoder.decode(bytes) + decoder.decode();
    this.encoding = decoder.encoding;
    this.newline = /\r\n?|\n/.exec(this.text)?.[0] ?? '\n';
  }

  private get label(): string | undefined {
    return this.hasMark ? undefined : this.options.encoding || this.declared;
  }

  /** An error that names the line of `offset`. */
  fault(offset: number, message: string): UserError {
    return new UserError(`${this.options.name}, line ${countLineBreaks(this.text.slice(0, offset)) + 1}: ${message}`);
  }

  /**
   * The file with the edits made: in its own encoding if that can hold them, and otherwise in UTF-8. Then a file that
   * is `markable` gets a byte-order mark, as its only way to say so.
   */
  write(edits: Edit[], markable: boolean = false): Uint8Array {
    if (edits.length === 0) return this.bytes;
    const kept = this.holds(edits.map(({ text }) => text).join(''));
    const encoding = kept ? this.encoding : 'utf-8';
    const text = applyEdits(this.text, [...edits, ...this.declaring(encoding)]);
    return encode(this.hasMark || (markable && !kept) ? `\uFEFF${text}` : text, encoding);
  }

  private holds(text: string): boolean {
    if (this.encoding.startsWith('utf-')) return true;
    const bound = SUBSETS.find(([label]) => label.test(this.label ?? ''))?.[1] ?? 0;
    try {
      encode(this.text, this.encoding);
      return encode(text, this.encoding).every((byte) => byte < 128 || byte >= bound);
    } catch {
      return false;
    }
  }

  private declaring(encoding: string): Edit[] {
    if (!this.declaration) return [];
    const family = (name: string): string => name.replace(/^utf-16[lb]e$/, 'utf-16');
    const named = normalizeEncoding(this.text.slice(this.declaration.start, this.declaration.end)) ?? '';
    return family(named) === family(encoding) ? [] : [{ ...this.declaration, text: family(encoding).toUpperCase() }];
  }
}
