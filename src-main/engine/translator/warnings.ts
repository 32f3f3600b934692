import type { Segment } from '../../../src-shared/segment.ts';
import { NULL_WORD } from '../alignment/dictionary.ts';
import type { Candidate } from '../decoding/candidates.ts';
import { ambiguityOf, isAmbiguous } from '../text/quantities/quantity.ts';
import { type Term, type Termbase, wrongUsesOf } from '../text/terms.ts';
import { tokenise } from '../text/tokens.ts';

/** A word is one of content if the examples leave it untranslated less often than this, and it is not very common. */
const CONTENT_UNLINKED = 0.25;

/** The forbidden terms that the target uses: for a term of the source, or at all if they are banned. */
export function forbiddenUsed(source: Segment, target: Segment, terms: Termbase): Term[] {
  const hits = terms.find(tokenise(source));
  const forbidden = [...hits.map(({ term }) => term).filter(({ status }) => status === 'forbidden'), ...terms.banned];
  const tokens = forbidden.length > 0 ? tokenise(target) : [];
  return forbidden.filter((term) => wrongUsesOf(term, hits, tokens).length > 0);
}

/** Names each of those. */
export function forbiddenTerms(source: Segment, target: Segment, terms: Termbase): string[] {
  const warnings = forbiddenUsed(source, target, terms).map(
    (term) => `“${term.target}” is ${term.source ? `a forbidden translation of “${term.source}”` : 'forbidden'}.`,
  );
  return [...new Set(warnings)];
}

/** Names each content word of the source that no word of the translation stands for. */
export function droppedWords({ attempts }: Candidate): string[] {
  return attempts.flatMap(({ input, derivation, written }) => {
    const { models, tokens, words } = input;
    const translated = new Set(
      derivation.words.flatMap(({ sources }, at) => [...sources, ...(written[at].quantity ?? [])]),
    );
    const isContent = (word: number): boolean =>
      models.dictionary.forward(word, NULL_WORD) < CONTENT_UNLINKED && models.sourceWords.contentOf(word) > 0.5;
    return tokens
      .filter(({ kind }, at) => kind === 'word' && !translated.has(at) && isContent(words[at]))
      .map(({ text }) => `“${text}” may have been left out.`);
  });
}

/** Names each date that was kept as written, because nothing tells which of its numbers is the day. */
export function openDates({ attempts }: Candidate): string[] {
  return (attempts[0]?.input.whole?.quantities ?? []).filter(isAmbiguous).map(ambiguityOf);
}
