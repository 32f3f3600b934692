// The names of a zip file's entries, as in section 4.4.17 and appendix D of PKWARE's APPNOTE.

import { isUtf8 } from 'node:buffer';
import { TextDecoder } from '@exodus/bytes/encoding.js';
import { languageFit } from '../../../src-shared/language.ts';

/** The upper half of IBM's code page 437, which the standard prescribes and no decoder knows. */
const CP437 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';

/** Windows writes names in the code page of its own language, and does not say so. */
const CODE_PAGES = {
  ja: 'shift_jis',
  'zh-Hans': 'gb18030',
  'zh-Hant': 'big5',
  ko: 'euc-kr',
  ru: 'ibm866',
  uk: 'ibm866',
  be: 'ibm866',
  bg: 'ibm866',
};

/** The extra field in which Info-ZIP repeats a name in UTF-8, after a version and a checksum of 5 bytes. */
const UNICODE_PATH = 0x7075;

function unicodeName(extra: Buffer): string | undefined {
  for (let at = 0; at + 4 <= extra.length; at += 4 + extra.readUInt16LE(at + 2)) {
    if (extra.readUInt16LE(at) === UNICODE_PATH)
      return extra.toString('utf8', at + 9, at + 4 + extra.readUInt16LE(at + 2));
  }
  return undefined;
}

/** A name that is not in UTF-8 is taken to be in the code page of `language`. */
export function decodeName(raw: Buffer, extra: Buffer, language: string): string {
  const stated = unicodeName(extra);
  if (stated) return stated;
  if (isUtf8(raw)) return raw.toString();
  const [, encoding] = Object.entries(CODE_PAGES).find(([code]) => languageFit(code, language)) ?? [];
  const local = encoding && new TextDecoder(encoding).decode(raw);
  if (local && !local.includes('\uFFFD')) return local;
  return Array.from(raw, (byte) => (byte < 128 ? String.fromCharCode(byte) : CP437[byte - 128])).join('');
}

/** Whether unpacking a name would write outside the folder on some system. Windows drops the spaces after `..`. */
export function leadsOutside(name: string): boolean {
  return /^([/\\]|[a-z]:)|(^|[/\\])\.\. *([/\\]|$)|\0/i.test(name);
}

/** With single slashes, and no `.` among its steps. */
export function tidyPath(name: string): string {
  return name
    .split(/[/\\]/)
    .filter((step) => step && step !== '.')
    .join('/');
}

/** What systems and programs leave beside a user's files: hidden files, thumbnails, and Office's lock files. */
export function isClutter(path: string): boolean {
  return /(^|\/)(\.|~\$|__MACOSX\/|(Thumbs\.db|desktop\.ini)$)/i.test(path);
}
