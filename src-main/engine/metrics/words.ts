// Published scores come from Python, whose white space has U+001C to U+001F and U+0085, and lacks U+FEFF.
// biome-ignore lint/suspicious/noControlCharactersInRegex: those four separators count as white space
const WORD = /[^\p{White_Space}\x1c-\x1f]+/gu;

/** The runs of characters between white space. */
export function spacedWords(text: string): string[] {
  return text.match(WORD) ?? [];
}

/** Words as mteval-v13a cuts them: ASCII marks stand alone, but for ' and - in words and . and , in numbers. */
export function words13a(text: string): string[] {
  const plain = text
    .replaceAll('<skipped>', '')
    .replace(/-\n(?!\p{White_Space}*$)/gu, '')
    .replaceAll('&quot;', '"')
    .replaceAll('&amp;', '&')
    .replaceAll('&lt;', '<')
    .replaceAll('&gt;', '>');
  return spacedWords(
    ` ${plain} `
      .replace(/[!"#$%&()*+/:;<=>?@[\\\]^_`{|}~]/g, ' $& ')
      .replace(/(\D)([.,])/g, '$1 $2 ')
      .replace(/([.,])(\D)/g, ' $1 $2')
      .replace(/(\d)-/g, '$1 - '),
  );
}
