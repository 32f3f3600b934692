import { plainSegment } from '../../../../src-shared/segment.ts';
import { type Token, tokenise } from '../../text/tokens.ts';

/** What a placeholder or a code may start with or hold, and a plain word or mark cannot. */
const TELLTALE = /[%$\\{_\d]/;

/** Whether two pieces of text, with no space between them, would read as other placeholders or codes: `%1` and `s`. */
export function wouldMerge(left: string, right: string): boolean {
  if (!TELLTALE.test(left) && !TELLTALE.test(right)) return false;
  return valuesIn(left + right) !== valuesIn(left) + valuesIn(right);
}

/** Whether two of the input's placeables would show as one value, though the input has them apart. */
export function standApart(tokens: readonly Token[], left: number, right: number): boolean {
  const shows = ({ kind, text }: Token): boolean => kind !== 'markup' && kind !== 'tag' && !text.startsWith('\\');
  return shows(tokens[left]) && shows(tokens[right]) && (right !== left + 1 || tokens[right].space !== '');
}

function valuesIn(text: string): string {
  return tokenise(plainSegment(text))
    .map((token) => (token.kind === 'placeholder' || token.kind === 'code' ? `${token.text}\n` : ''))
    .join('');
}
