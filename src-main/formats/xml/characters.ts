// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the characters that XML 1.0 forbids
const FORBIDDEN = /[\x00-\x08\x0B\x0C\x0E-\x1F\uFFFE\uFFFF]/g;

/** A forbidden character, or a reference that may stand for one. */
const SUSPECT = new RegExp(`${FORBIDDEN.source}|&#(x0{0,6}(?:1?[\\da-f]|fff[ef])|0{0,6}[1-3]?\\d);`, 'gi');

/** What Word means by its control codes: line and page break, non-breaking and optional hyphen. */
const MEANINGS: Record<string, string> = { '\x0B': '\n', '\x0C': '\n', '\x1E': '\u2011', '\x1F': '\u00AD' };

export const CONTROL_WARNING = 'a control character that XML forbids was replaced or left out';

/** Replaces the characters that XML cannot hold by their meaning, or by nothing. */
export function allowedText(text: string): string {
  return text.replace(FORBIDDEN, (character) => MEANINGS[character] ?? '');
}

/**
 * Does the same to XML that is yet to be parsed, references included, and tells `mended` each offset. With a `filler`,
 * each replacement is padded to the length of what it replaces, so that offsets stay true.
 */
export function allowedMarkup(xml: string, mended: (offset: number) => void, filler?: string): string {
  return xml.replace(SUSPECT, (found: string, reference: string | undefined, offset: number) => {
    const character = reference ? String.fromCharCode(Number(`0${reference}`)) : found;
    const allowed = allowedText(character);
    if (allowed === character) return found;
    mended(offset);
    if (filler) return allowed.padEnd(found.length, filler);
    return allowed === '\n' ? '&#10;' : allowed;
  });
}
