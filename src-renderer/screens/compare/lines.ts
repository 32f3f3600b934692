export interface Line {
  /** Counted from 1 in the text as typed, blank lines included. */
  number: number;
  text: string;
}

/** The lines that hold something to translate. */
export function splitLines(text: string): Line[] {
  return text
    .split('\n')
    .map((line, index) => ({ number: index + 1, text: line.trim() }))
    .filter((line) => line.text !== '');
}

/** The number of the line that holds the caret or, if that is blank, of the nearest one before it that is not. */
export function lineAt(text: string, caret: number): number {
  const number = text.slice(0, caret).split('\n').length;
  const lines = splitLines(text);
  return (lines.findLast((line) => line.number <= number) ?? lines[0])?.number ?? 1;
}
