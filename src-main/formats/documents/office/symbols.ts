import { atom, type Inline } from './inline.ts';

/** Fonts that show pictures or Greek letters for the codes of Latin ones. */
const SYMBOL_FONT =
  /^(?:wingdings(?: [23])?|webdings|symbol|marlett|mt extra|monotype sorts|(?:itc )?zapf ?dingbats)$/i;

/** The property that names a run's font, in Word, DrawingML and Excel. */
const FONT_PROPERTIES = ['rFonts', 'latin', 'rFont'];

/** Office stores a symbol in the private use area, where only its own font gives it a meaning. */
const PRIVATE = /([\uE000-\uF8FF]+)/;

/** Makes a tag of each symbol, so that it keeps its character and its font. */
export function withSymbols(content: Inline[]): Inline[] {
  return content.flatMap((node): Inline | Inline[] => {
    if (node.kind === 'group') return { ...node, children: withSymbols(node.children) };
    if (node.kind === 'atom') return node;
    const inSymbolFont = FONT_PROPERTIES.some((name) => SYMBOL_FONT.test(node.style.look.get(name) ?? ''));
    return node.text.split(inSymbolFont ? /(\S+)/ : PRIVATE).flatMap((text, index): Inline | [] => {
      if (index % 2 === 1) return atom('word', 'symbol', { ...node, text });
      return text ? { ...node, text } : [];
    });
  });
}
