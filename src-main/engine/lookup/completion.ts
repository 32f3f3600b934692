import type { Completion, LanguageSide } from '../../../src-shared/models.ts';
import type { ExampleBase } from '../corpus/example-base.ts';
import { liveOccurrences } from '../corpus/occurrences.ts';
import { fold, foldedWords } from '../text/fold.ts';

const MOST_COMPLETIONS = 30;

/** The commonest words of the live examples that start with `prefix`. One that is the whole prefix comes first. */
export function completeWord(base: ExampleBase, side: LanguageSide, prefix: string): Completion[] {
  const { vocabulary, kinds, suffixes } = base[side];
  const start = fold(prefix.trim());
  const folded = foldedWords(vocabulary);
  const candidates = folded.flatMap((text, word) =>
    kinds[word] === 'word' && text.startsWith(start)
      ? { word, whole: Number(text === start), count: suffixes.find([word]).count }
      : [],
  );
  const found: Completion[] = [];
  for (const { word } of candidates.sort((a, b) => b.whole - a.whole || b.count - a.count)) {
    const { estimate } = liveOccurrences(base, side, [word]);
    if (estimate > 0) found.push({ word: vocabulary.words[word], occurrences: estimate });
    if (found.length === MOST_COMPLETIONS) break;
  }
  return found;
}
