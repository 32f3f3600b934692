/** Accents, Hebrew and Arabic vowel points, characters that only guide line breaks and ligatures, and accelerator marks. */
const IGNORED = /[\u0300-\u036f]|[\u0591-\u05c7]|[\u064b-\u0652]|\u0640|\u00ad|\u200c|\u200d|[_&~]/g;
const SPELLED_OUT: Record<string, string> = { ß: 'ss', œ: 'oe', æ: 'ae', ς: 'σ', ı: 'i', '’': "'" };

/**
 * The form in which every search compares what was typed with what is stored. It has no case, accents, ligatures or
 * width, so that `oeuvre` finds `Œuvre`, and `strasse` finds `Straße`.
 */
export function fold(text: string): string {
  if (/^[a-z]*$/.test(text)) return text;
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(IGNORED, '')
    .replace(/[ßœæςı’]/g, (letter) => SPELLED_OUT[letter])
    .normalize('NFC');
}
