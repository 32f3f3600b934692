// A spreadsheet runs a cell that looks like a formula, unless an apostrophe comes first. Apostrophes that a text has of
// its own count as part of the shape, so that the guard can be taken off again with no doubt.

/** Whether a text, after any apostrophes, needs the guard. */
export type FormulaShape = (text: string) => boolean;

/** Excel in East Asian languages takes the full-width signs too. */
const SIGN = /^'*\s*[=+\-@＝＋－＠]/;

/** For files that are meant for spreadsheets: all that starts as a formula could. */
export const mayBeFormula: FormulaShape = (text) => SIGN.test(text) || /^'*[\t\r\n]/.test(text);

/** What makes a formula of a text that starts with a sign. */
const FORMULA_PARTS = [
  // An equals sign, or a bracket or a cell straight after the signs: `=1`, `+=1`, `-(1)`, `@A1`. After `=`, an
  // apostrophe can only start a sheet's name, so `'=' expected` is text.
  /^'*[\s+\-@＋－＠]*(?:[=＝](?!'[^!]*$)|\(|\$?[A-Z]{1,3}\$?\d)/,
  // Arithmetic: `-2+3`.
  /^'*[\s+\-@＋－＠]*[\d.]+\s*[+\-*/^&=<>]/,
  // A call of a function: `+SUM(1)`, `-a+SUM (1)`.
  /[\p{L}\p{N}]\(|[+\-@*/^&=<>＋－＠]\s*[\p{L}\p{N}_.]+\s+\(/u,
  // A call of a program, or another file's cell: `-cmd|' /c calc'!A0`, `+[book]sheet!A1`.
  /\w\|\S|\|[^|]*!|!\$?[A-Za-z]{1,3}\$?\d/,
];

/** For files that programs read too, which get `--help`, `-5` and `- an item` as they are. */
export const isFormula: FormulaShape = (text) => SIGN.test(text) && FORMULA_PARTS.some((part) => part.test(text));

export function guarded(text: string, shape: FormulaShape = mayBeFormula): string {
  return shape(text) ? `'${text}` : text;
}

export function unguarded(cell: string, shape: FormulaShape = mayBeFormula): string {
  return cell[0] === "'" && shape(cell) ? cell.slice(1) : cell;
}
