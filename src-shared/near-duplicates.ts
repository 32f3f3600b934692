import type { Segment } from './segment.ts';

/** Equal for texts that differ only in capitals, spaces, the style of their quotation marks, or a closing full stop or the like. */
export function nearKey({ text, tags }: Segment): string {
  const folded = text
    .normalize('NFC')
    .toLowerCase()
    .replace(/(?<=\d)\s(?=\d)/g, '\0')
    .replace(/\s+/g, '')
    .replace(/[‘’ʼ]/g, "'")
    .replace(/[“”„«»]/g, '"');
  return `${tags.length} ${folded.replace(/[.:;,!…。]{1,3}$/, '')}`;
}
