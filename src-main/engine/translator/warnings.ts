import type { Segment } from '../../../src-shared/segment.ts';
import { positions } from '../base/arrays.ts';
import type { Candidate } from '../decoding/candidates.ts';
import { checkOf } from '../decoding/source-check.ts';
import { messageOf } from '../text/meaning/shifts.ts';
import { ambiguityOf, isAmbiguous } from '../text/quantities/quantity.ts';
import { type Term, type Termbase, wrongUsesOf } from '../text/terms.ts';
import { tokenise } from '../text/tokens.ts';

const LIST = new Intl.ListFormat('en-GB');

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

/** Names each date that was kept as written, because nothing tells which of its numbers is the day. */
export function openDates({ attempts }: Candidate): string[] {
  return (attempts[0]?.input.whole?.quantities ?? []).filter(isAmbiguous).map(ambiguityOf);
}

/** What a finished translation says that its source does not. The words of an approved term are the user's own affair. */
export function changesOfMeaning({ attempts }: Candidate, terms: Termbase): string[] {
  return attempts.flatMap(({ input, derivation: { words } }) => {
    const check = checkOf(input);
    if (!check) return [];
    const keys = input.keysOf(words);
    const inTerms = new Set(
      terms
        .find(input.tokens)
        .flatMap(({ term, start, end }) => (term.status === 'approved' ? positions(start, end) : [])),
    );
    const shifts = check.shiftsIn(words, (position) => !inTerms.has(position));
    const written = input.tokens.map(({ space, text }) => space + text);
    return [
      ...shifts.map((shift) =>
        messageOf(
          shift,
          written,
          keys.map((key) => ` ${key}`),
        ),
      ),
      ...words.flatMap((word, at) =>
        check.licenceOf(word) === 'foreign name' ? `The name “${keys[at]}” is not in the source.` : [],
      ),
    ];
  });
}

/** Names the words of the source that carry meaning, and that no word of the translation stands for. */
export function droppedWords({ attempts }: Candidate): string[] {
  const dropped = attempts.flatMap(({ input, derivation, written }) => {
    const inQuantities = new Set(written.flatMap(({ quantity }) => quantity ?? []));
    const among = positions(0, input.length).filter((at) => !inQuantities.has(at));
    return (checkOf(input)?.droppedFrom(derivation.words, among) ?? []).map((at) => `“${input.tokens[at].text}”`);
  });
  return dropped.length > 0 ? [`${LIST.format(new Set(dropped))} may have been left out.`] : [];
}
