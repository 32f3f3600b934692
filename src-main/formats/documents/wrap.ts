/** Breaks a line after spaces into parts of at most `width` characters, unless a word is longer. No space is lost. */
export function wrap(line: string, width: number): string[] {
  const parts = [''];
  for (const word of line.split(/(?<= )(?! )/)) {
    const last = parts.length - 1;
    if (parts[last] && parts[last].length + word.length > width) parts.push(word);
    else parts[last] += word;
  }
  return parts;
}
