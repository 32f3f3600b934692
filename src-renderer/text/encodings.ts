import { languageFit } from '../../src-shared/language.ts';
import type { LanguagePair } from '../../src-shared/memory.ts';

/** By the languages that they were made for. The first of each group is the one that Excel on Windows saves in. */
const GROUPS: [name: string, languages: string, encodings: Record<string, string>][] = [
  [
    'Western European',
    'en fr de es pt it nl sv da nb nn no fi is ca gl eu ga af id ms sw',
    { 'windows-1252': 'Windows', macintosh: 'Mac', 'iso-8859-15': 'ISO' },
  ],
  ['Central European', 'pl cs sk hu ro hr sl bs sq sr-Latn', { 'windows-1250': 'Windows', 'iso-8859-2': 'ISO' }],
  [
    'Russian, Ukrainian and other Cyrillic',
    'ru uk bg be mk sr kk',
    { 'windows-1251': 'Windows', 'x-mac-cyrillic': 'Mac', 'koi8-u': 'KOI8', ibm866: 'DOS' },
  ],
  ['Estonian, Latvian and Lithuanian', 'et lv lt', { 'windows-1257': 'Windows' }],
  ['Greek', 'el', { 'windows-1253': 'Windows', 'iso-8859-7': 'ISO' }],
  ['Turkish', 'tr az', { 'windows-1254': 'Windows' }],
  ['Arabic, Persian and Urdu', 'ar fa ur', { 'windows-1256': 'Windows', 'iso-8859-6': 'ISO' }],
  ['Hebrew', 'he', { 'windows-1255': 'Windows' }],
  ['Thai', 'th', { 'windows-874': 'Windows' }],
  ['Vietnamese', 'vi', { 'windows-1258': 'Windows' }],
  ['Simplified Chinese', 'zh-Hans', { gb18030: 'Windows' }],
  ['Traditional Chinese', 'zh-Hant', { big5: 'Windows' }],
  ['Japanese', 'ja', { shift_jis: 'Windows', 'euc-jp': 'Unix' }],
  ['Korean', 'ko', { 'euc-kr': 'Windows' }],
  ['Any language', '', { 'utf-8': 'Unicode', 'utf-16le': 'Unicode', 'utf-16be': 'Unicode' }],
];

/** The encodings to choose from, with those of the memory's languages first. English fits into any of them. */
export function encodingsFor({ source, target }: LanguagePair): { value: string; label: string }[] {
  const rank = (codes: string): number => {
    const served = [source, target].filter((own) => codes.split(' ').some((code) => code && languageFit(code, own)));
    return served.some((code) => !languageFit('en', code)) ? 2 : served.length;
  };
  return GROUPS.toSorted((a, b) => rank(b[1]) - rank(a[1])).flatMap(([name, , encodings]) =>
    Object.entries(encodings).map(([value, maker]) => ({ value, label: `${name}: ${maker} (${value})` })),
  );
}

/** How much of a file is looked at, in bytes, and of how many files. */
const SAMPLE_SIZE = 2 ** 22;
const SAMPLE_FILES = 10;

/** How zip, PDF, RTF and JPEG files open. No encoding makes text of them. */
const NOT_TEXT = ['PK\x03\x04', '%PDF-', '{\\rtf', 'ÿØÿ'];

const SHOWN_LINES = 4;

/** The start of a file, unpacked if it is gzipped. */
async function headOf(file: File): Promise<Uint8Array> {
  const stream = /\.gz$/i.test(file.name) ? file.stream().pipeThrough(new DecompressionStream('gzip')) : file.stream();
  const reader = stream.getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; size < SAMPLE_SIZE; ) {
    const { value } = await reader.read();
    if (!value) break;
    size += value.length;
    chunks.push(value);
  }
  await reader.cancel();
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

export interface TextSample {
  name: string;
  bytes: Uint8Array;
  /** It is text that is not UTF-8, and does not say what it is. */
  needsEncoding: boolean;
}

function isUtf8(bytes: Uint8Array): boolean {
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes, { stream: true });
    return true;
  } catch {
    return false;
  }
}

/** The start of the first file that needs an encoding, or else of the first that may be text. */
export async function sampleOf(files: File[]): Promise<TextSample | undefined> {
  let first: TextSample | undefined;
  for (const file of files.slice(0, SAMPLE_FILES)) {
    // A file that cannot be read is for the server to explain.
    const bytes = await headOf(file).catch(() => new Uint8Array());
    const opening = new TextDecoder('latin1').decode(bytes.subarray(0, 4096));
    if (opening.includes('\0\0') || NOT_TEXT.some((start) => opening.startsWith(start))) continue;
    const saysWhich = /^(ÿþ|þÿ)|\b(encoding|charset)\s*=\s*["']?(?!utf-?8)\w/i.test(opening);
    const sample = { name: file.name, bytes, needsEncoding: !saysWhich && !isUtf8(bytes) };
    if (sample.needsEncoding) return sample;
    first ??= sample;
  }
  return first;
}

/** A few lines as the encoding reads them: those with letters that a wrong one would spoil, if there are any. */
export function previewLines({ bytes }: TextSample, encoding: string): string[] {
  const lines = new TextDecoder(encoding).decode(bytes, { stream: true }).split(/[\r\n]+/);
  const beyondAscii = /\P{ASCII}/u;
  const telling = lines.filter((line) => beyondAscii.test(line));
  return (telling.length > 0 ? telling : lines).slice(0, SHOWN_LINES).map((line) => {
    const start = Math.max(0, line.search(beyondAscii) - 40);
    return (start > 0 ? '…' : '') + line.slice(start, start + 160);
  });
}
