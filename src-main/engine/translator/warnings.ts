import type { Segment } from '../../../src-shared/segment.ts';
import { NULL_WORD } from '../alignment/dictionary.ts';
import type { Candidate } from '../decoding/candidates.ts';
import { holdsTerm, type Termbase } from '../text/terms.ts';
import { tokenise } from '../text/tokens.ts';

/** A word is one of content if the examples leave it untranslated less often than this, and it is not very common. */
const CONTENT_UNLINKED = 0.25;

/** Names each forbidden term that the target uses for a term of the source. */
export function forbiddenTerms(source: Segment, target: Segment, terms: Termbase): string[] {
  const hits = terms.find(tokenise(source).map(({ key }) => key));
  if (hits.length === 0) return [];
  const keys = tokenise(target).map(({ key }) => key);
  const used = hits.map(({ term }) => term).filter(({ targetKeys }) => holdsTerm(keys, targetKeys));
  const forbidden = used.filter(
    ({ status, targetKeys }) =>
      status === 'forbidden' &&
      !used.some((other) => other.status === 'approved' && holdsTerm(other.targetKeys, targetKeys)),
  );
  return [...new Set(forbidden.map((term) => `“${term.target}” is a forbidden translation of “${term.source}”.`))];
}

/** Names each content word of the source that no word of the translation stands for. */
export function droppedWords({ attempts }: Candidate): string[] {
  return attempts.flatMap(({ input, derivation }) => {
    const { models, tokens, words } = input;
    const translated = new Set(derivation.words.flatMap(({ sources }) => sources));
    const isContent = (word: number): boolean =>
      models.dictionary.forward(word, NULL_WORD) < CONTENT_UNLINKED && models.sourceWords.contentOf(word) > 0.5;
    return tokens
      .filter(({ kind }, at) => kind === 'word' && !translated.has(at) && isContent(words[at]))
      .map(({ text }) => `“${text}” may have been left out.`);
  });
}
