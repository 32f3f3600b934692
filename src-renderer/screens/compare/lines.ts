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

/** The line that holds the caret or, if that is blank, the nearest one before it that is not. */
export function lineAt(text: string, caret: number): Line | undefined {
  const number = text.slice(0, caret).split('\n').length;
  const lines = splitLines(text);
  return lines.findLast((line) => line.number <= number) ?? lines[0];
}

/** Where a sentence is: on the wanted line while that has it, and otherwise on the first that does. */
export function lineOf(lines: Line[], sentence: string, wanted?: Line): Line | undefined {
  const having = lines.filter(({ text }) => text === sentence);
  return having.find(({ number }) => number === wanted?.number) ?? having[0];
}
