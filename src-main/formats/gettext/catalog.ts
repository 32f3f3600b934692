import { normalizeEncoding } from '@exodus/bytes/encoding.js';
import type { GetTextTranslation, GetTextTranslations } from 'gettext-parser';
import { UserError } from '../../../src-shared/errors.ts';
import { type Input, readAllBytes } from '../bytes.ts';
import type { Warn } from '../memory-format.ts';
import { decodeText } from '../text.ts';

/** A catalog is read whole. */
const MAX_MEGABYTES = 100;

const MO_MAGIC = ['de120495', '950412de'];

/** The first group is the charset that a catalog declares. */
export const PO_CHARSET = /(?:^|^msgstr |\\n)"?Content-Type:[^"]*charset=([\w-]+)/dim;

async function poText(bytes: Buffer, input: Input): Promise<string> {
  const charset = PO_CHARSET.exec(bytes.toString('latin1'))?.[1];
  // A template has the word CHARSET in place of one.
  const encoding = input.encoding ?? (charset === 'CHARSET' ? undefined : charset);
  let text = '';
  for await (const piece of decodeText([bytes], { ...input, encoding })) text += piece;
  return text.replace(/\r\n?/g, '\n');
}

export function entriesOf({ translations }: GetTextTranslations): GetTextTranslation[] {
  return Object.values(translations).flatMap((entries) => Object.values(entries));
}

function moWord(bytes: Buffer, at: number): number {
  return bytes[0] === 0xde ? bytes.readUInt32LE(at) : bytes.readUInt32BE(at);
}

/** The charset in the header, which is the first translation. */
function moCharset(bytes: Buffer): string | undefined {
  if (moWord(bytes, 8) === 0) return undefined;
  const [length, start] = [0, 4].map((offset) => moWord(bytes, moWord(bytes, 16) + offset));
  return /[; ]charset\s*=\s*(?!CHARSET)([\w-]+)/i.exec(bytes.toString('latin1', start, start + length))?.[1];
}

/** The parser takes a cut-off string for a short one, so the tables of lengths and offsets are checked first. */
function isWholeMo(bytes: Buffer): boolean {
  const word = (at: number): number => moWord(bytes, at);
  if (bytes.length < 20) return false;
  let total = 0;
  for (const table of [word(12), word(16)]) {
    for (let at = table; at < table + 8 * word(8); at += 8) {
      if (at + 8 > bytes.length || word(at) + word(at + 4) > bytes.length) return false;
      total += word(at);
    }
  }
  return total <= bytes.length;
}

/** Reads a PO or an MO file, whichever its content is. */
export async function readCatalog(input: Input, warn: Warn): Promise<GetTextTranslations> {
  const { mo, po } = await import('gettext-parser');
  const unsound = (fault: string): UserError =>
    new UserError(
      'malformed',
      `${input.name} is not a sound gettext catalog: ${fault}. Mend it, or get another copy.`,
      { file: input.name },
    );
  const bytes = await readAllBytes(input, MAX_MEGABYTES);
  if (MO_MAGIC.includes(bytes.toString('hex', 0, 4))) {
    if (!isWholeMo(bytes)) throw unsound('it ends early or is damaged');
    const charset = moCharset(bytes);
    if (charset && !normalizeEncoding(charset)) throw unsound(`its charset ${charset} is unknown`);
    return mo.parse(bytes, 'utf-8');
  }
  const text = (await poText(bytes, input)).trimEnd();
  if (!/^[ \t]*msgid\b/m.test(text)) throw unsound('it has no msgid');
  if (!/^\s*#|^[^"]*".*"$/.test(text.slice(text.lastIndexOf('\n') + 1))) throw unsound('it ends early');
  try {
    const catalog = po.parse(text);
    if (entriesOf(catalog).length < text.split(/^msgid\s/m).length - 1) {
      warn('a msgid occurs more than once in one context, and only its last entry was taken');
    }
    return catalog;
  } catch (error) {
    throw unsound((error as Error).message.replace(/^Error parsing PO data: |\. .*/gs, ''));
  }
}
