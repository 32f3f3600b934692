import { capitalise, shapeOf, upperCase } from '../../../../src-shared/casing.ts';
import { fold } from '../../../../src-shared/fold.ts';
import type { ExampleBase } from '../../corpus/example-base.ts';
import { liveOccurrences } from '../../corpus/occurrences.ts';
import { foldedWords } from '../../corpus/vocabulary.ts';
import { sharedStart } from '../../text/word-forms.ts';

const MOST_WORDS = 12;

/** Whether one letter added, dropped or changed, or two neighbours swapped, turns one word into the other. */
export function isOneSlipApart(a: string, b: string): boolean {
  if (Math.abs(a.length - b.length) > 1) return false;
  const shared = sharedStart(a, b);
  const [left, right] = [a.slice(shared), b.slice(shared)];
  if (a.length !== b.length) return left.slice(1) === right || left === right.slice(1);
  return (
    left.slice(1) === right.slice(1) ||
    (left[0] === right[1] && left[1] === right[0] && left.slice(2) === right.slice(2))
  );
}

/** The live targets' words that a word may be a slip for, in its case: by accents alone first, then the commonest. */
export function nearWords(base: ExampleBase, word: string): string[] {
  const { vocabulary, kinds, language } = base.target;
  const typed = fold(word);
  const shape = shapeOf(word);
  return foldedWords(vocabulary)
    .flatMap((text, id) =>
      kinds[id] === 'word' && isOneSlipApart(text, typed)
        ? { id, isSame: Number(text === typed), count: liveOccurrences(base, 'target', [id]).estimate }
        : [],
    )
    .filter(({ count }) => count > 0)
    .sort((a, b) => b.isSame - a.isSame || b.count - a.count)
    .slice(0, MOST_WORDS)
    .map(({ id }) => vocabulary.words[id])
    .map((text) =>
      shape === 'upper' ? upperCase(text, language) : shape === 'capitalised' ? capitalise(text, language) : text,
    );
}
