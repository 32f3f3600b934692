// The backslash escapes that Java, Apple and Android have from C.

const LETTERS: Record<string, string> = { '\n': 'n', '\r': 'r', '\t': 't' };

/** Controls, separators of lines, and what is no character. No resource file should hold them as they are. */
export const UNPRINTABLE = String.raw`\p{Cc}\p{Cs}\u2028\u2029\uFEFF\uFFFE\uFFFF`;

/** `\u00e9`, or two of them for a character beyond the first plane. */
export function unicodeEscape(character: string, letter: string = 'u'): string {
  const codes = character.split('').map((unit) => unit.charCodeAt(0).toString(16).padStart(4, '0'));
  return codes.map((code) => `\\${letter}${code}`).join('');
}

/** A sign gets a backslash before it, and any other character its letter or its code. */
export function backslashed(character: string, letter?: string): string {
  if (/[!-~]/.test(character)) return `\\${character}`;
  return LETTERS[character] ? `\\${LETTERS[character]}` : unicodeEscape(character, letter);
}
