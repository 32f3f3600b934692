// East Asian text has two widths of the same characters: ＵＳＢ and USB, ８ and 8, ﾊﾟｽ and パス.

const WIDTH_OFFSET = 0xfee0;
/** Letters and digits, and the marks that stand inside a number. A comma between digits may also part a list. */
const WIDE = /[０-９Ａ-Ｚａ-ｚ]|(?<=[\d０-９])(?:[．：／](?=[\d０-９])|，(?=[\d０-９]{3}(?![\d０-９])))/g;
const HALF_WIDTH = /[\uff61-\uff9f]/;

/** The text with its full-width letters and numbers in ordinary ones. Every offset stays as it is. */
export function narrowed(text: string): string {
  if (!/[\uff0c-\uff5a]/.test(text)) return text;
  return text.replace(WIDE, (wide) => String.fromCharCode(wide.charCodeAt(0) - WIDTH_OFFSET));
}

export function withWideDigits(text: string): string {
  return text.replace(/\d/g, (digit) => String.fromCharCode(digit.charCodeAt(0) + WIDTH_OFFSET));
}

/** The text with every character in its ordinary width, but for full-width punctuation, which is a style of its own. */
export function inOrdinaryWidth(text: string): string {
  return narrowed(text).replace(/[\uff61-\uff9f]+/g, (half) => half.normalize('NFKC'));
}

const segmenter = new Intl.Segmenter('und', { granularity: 'word' });

/** The words of a run of letters that is written without spaces. Half-width kana are cut where full-width ones are. */
export function unspacedWords(run: string): string[] {
  const wordsOf = (text: string): string[] => Array.from(segmenter.segment(text), ({ segment }) => segment);
  if (!HALF_WIDTH.test(run)) return wordsOf(run);
  const letters = run.match(/.[ﾞﾟ]*/gsu) ?? [];
  const widened = letters.map(inOrdinaryWidth);
  let next = 0;
  return wordsOf(widened.join('')).flatMap(({ length }) => {
    let word = '';
    for (let taken = 0; taken < length && next < letters.length; next++) {
      word += letters[next];
      taken += widened[next].length;
    }
    return word || [];
  });
}
