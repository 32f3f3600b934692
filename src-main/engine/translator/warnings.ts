import { positions } from '../base/arrays.ts';
import type { Candidate } from '../decoding/candidates.ts';
import { checkOf } from '../decoding/source-check.ts';
import { messageOf } from '../text/meaning/shifts.ts';
import { ambiguityOf, isAmbiguous } from '../text/quantities/quantity.ts';
import type { Termbase } from '../text/terms.ts';
import type { Forbidden } from './forbidden.ts';

const LIST = new Intl.ListFormat('en-GB');

/** All that may be wrong with a composed translation, the gravest first. */
export function warningsFor(candidate: Candidate, terms: Termbase, forbidden: Forbidden): string[] {
  return [
    ...changesOfMeaning(candidate, terms),
    ...forbidden.warningsFor(candidate.text),
    ...openDates(candidate),
    ...droppedWords(candidate),
  ];
}

/** Names each date that was kept as written, because nothing tells which of its numbers is the day. */
function openDates({ attempts }: Candidate): string[] {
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
function droppedWords({ attempts }: Candidate): string[] {
  const dropped = attempts.flatMap(({ input, derivation, written }) => {
    const inQuantities = new Set(written.flatMap(({ quantity }) => quantity ?? []));
    const among = positions(0, input.length).filter((at) => !inQuantities.has(at));
    return (checkOf(input)?.droppedFrom(derivation.words, among) ?? []).map((at) => `“${input.tokens[at].text}”`);
  });
  return dropped.length > 0 ? [`${LIST.format(new Set(dropped))} may have been left out.`] : [];
}
