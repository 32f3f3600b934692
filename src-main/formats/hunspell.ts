import { normalizeEncoding, TextDecoder } from '@exodus/bytes/encoding.js';
import { unzipSync } from 'fflate';
import { UserError } from '../../src-shared/errors.ts';

/** For a file, and for all the dictionaries that an archive unpacks to. */
export const MAX_DICTIONARY_MEGABYTES = 200;

export interface DictionaryFiles {
  aff: Uint8Array;
  dic: Uint8Array;
}

export interface NamedFile {
  name: string;
  bytes: Uint8Array;
}

const SET = /^(?:\xef\xbb\xbf)?[ \t]*SET[ \t]+(\S+)/m;
const ARCHIVE = /\.(oxt|xpi|zip)$/i;
const PART = /^(?!hyph_|\._)(.+)\.(aff|dic)$/i;

function asLatin1(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString('latin1');
}

function fileName(path: string): string {
  return path.split(/[\\/]/).at(-1) ?? '';
}

/** The dictionary in UTF-8, in which words are handed to Hunspell. Refuses what is no dictionary. */
export function inUtf8(name: string, { aff, dic }: DictionaryFiles): DictionaryFiles {
  if (!/^(?:\xef\xbb\xbf)?[ \t]*[1-9]\d{0,6}\s/.test(asLatin1(dic.subarray(0, 100)))) {
    throw new UserError('format', `${name}.dic is not a Hunspell word list, whose first line is its number of words.`, {
      file: `${name}.dic`,
    });
  }
  const declared = SET.exec(asLatin1(aff))?.[1] ?? 'ISO8859-1';
  const encoding = normalizeEncoding(declared.replace(/^microsoft-/i, '').replace(/^TIS620.*/i, 'tis-620'));
  if (!encoding)
    throw new UserError('encoding', `${name}.aff declares the unknown encoding ${declared}. Use a UTF-8 edition.`, {
      file: `${name}.aff`,
      encoding: declared,
    });
  if (encoding === 'utf-8') return { aff, dic };
  const [rules, words] = [aff, dic].map((bytes) => new TextDecoder(encoding).decode(bytes));
  // A flag that was one byte may now be two.
  const header = `SET UTF-8\n${/^FLAG\s/m.test(rules) ? '' : 'FLAG UTF-8\n'}`;
  return { aff: Buffer.from(header + rules.replace(SET, '')), dic: Buffer.from(words) };
}

function unpacked({ name, bytes }: NamedFile): NamedFile[] {
  let size = 0;
  try {
    const entries = unzipSync(bytes, {
      filter(entry) {
        if (!PART.test(fileName(entry.name))) return false;
        size += entry.originalSize;
        if (size <= MAX_DICTIONARY_MEGABYTES * 1e6) return true;
        throw new UserError(
          'too-large',
          `${name} unpacks to over ${MAX_DICTIONARY_MEGABYTES} MB. Import one .aff and .dic of it.`,
          { file: name, megabytes: MAX_DICTIONARY_MEGABYTES },
        );
      },
    });
    return Object.entries(entries).map(([path, content]) => ({ name: path, bytes: content }));
  } catch (cause) {
    if (cause instanceof UserError) throw cause;
    throw new UserError('malformed', `${name} is not an archive, or is damaged. Download it again.`, {
      file: name,
      cause,
    });
  }
}

/** The dictionaries, by name, among loose `.aff` and `.dic` files and the extensions of LibreOffice and Firefox. */
export function dictionariesIn(files: NamedFile[]): Map<string, DictionaryFiles> {
  const parts = new Map<string, Partial<DictionaryFiles>>();
  for (const { name, bytes } of files.flatMap((file) => (ARCHIVE.test(file.name) ? unpacked(file) : file))) {
    const [, stem, extension] = PART.exec(fileName(name)) ?? [];
    if (stem) parts.set(stem, { ...parts.get(stem), [extension.toLowerCase()]: bytes });
  }
  const whole = [...parts].flatMap(([name, { aff, dic }]): [string, DictionaryFiles][] =>
    aff && dic ? [[name, inUtf8(name, { aff, dic })]] : [],
  );
  if (whole.length > 0) return new Map(whole);
  throw new UserError(
    'empty',
    'These files hold no dictionary. Choose an .oxt file, or an .aff and a .dic of the same name.',
  );
}
