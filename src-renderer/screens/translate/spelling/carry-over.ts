import type { Range } from '../../../../src-shared/segment.ts';

const LETTER = /[\p{L}\p{M}\p{N}]/u;

/** The ranges of words in `before`, moved to where they are in `after`. A word that has been edited is left out. */
export function carriedOver<Word extends Range>(words: Word[], before: string, after: string): Word[] {
  if (before === after) return words;
  let [head, tail] = [0, 0];
  const shorter = Math.min(before.length, after.length);
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  return words.flatMap((word) => {
    if (word.end > head && word.start < before.length - tail) return [];
    const shift = word.end <= head ? 0 : after.length - before.length;
    const [start, end] = [word.start + shift, word.end + shift];
    const hasGrown = (now: number, was: number): boolean => after[now] !== before[was] && LETTER.test(after[now] ?? '');
    return hasGrown(start - 1, word.start - 1) || hasGrown(end, word.end) ? [] : { ...word, start, end };
  });
}
