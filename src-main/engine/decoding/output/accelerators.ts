import { withoutAccelerator } from '../../text/tokens.ts';
import type { Input } from '../input.ts';
import type { TargetWord } from '../option.ts';
import type { Written } from './writer.ts';

/**
 * Puts each of the input's accelerator marks (`_Open`, `E&xit`) on the translation of its word: before the same letter
 * if the word has it, or else before its first.
 */
export function withAccelerator(input: Input, words: readonly TargetWord[], written: Written[]): Written[] {
  input.tokens.forEach(({ kind, text }, position) => {
    const [, mark, letter] = (kind === 'word' && /([_&~])(.)/u.exec(text)) || [];
    if (!mark || withoutAccelerator(text) === text) return;
    const candidates = written.filter(
      (word, at) => input.placeableOf(words[at]) === undefined && /^[\p{L}_&~]/u.test(word.text),
    );
    const linked = candidates.filter((word) => words[written.indexOf(word)].sources.includes(position));
    if (linked.some((word) => word.text.includes(mark))) return;
    const [bearer] = linked.length > 0 ? linked.sort((a, b) => b.text.length - a.text.length) : candidates;
    if (!bearer) return;
    const same = bearer.text.toLowerCase().indexOf(letter.toLowerCase());
    const at = text.startsWith(mark) ? 0 : Math.max(same, 0);
    bearer.text = bearer.text.slice(0, at) + mark + bearer.text.slice(at);
  });
  return written;
}
