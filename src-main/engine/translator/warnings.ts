import { positions } from '../base/arrays.ts';
import type { Candidate } from '../decoding/candidates.ts';
import type { Licence } from '../decoding/licences.ts';
import type { Written } from '../decoding/output/figures.ts';
import { checkOf } from '../decoding/source-check.ts';
import { messageOf } from '../text/meaning/shifts.ts';
import { ambiguityOf, isAmbiguous } from '../text/quantities/quantity.ts';
import type { Termbase } from '../text/terms.ts';
import { wordKey } from '../text/tokens.ts';
import type { Forbidden } from './forbidden.ts';

const FOREIGN: Partial<Record<Licence, string>> = { 'foreign name': 'name', 'foreign number': 'number' };
const LIST = new Intl.ListFormat('en-GB');

/** All that may be wrong with a composed translation, the gravest first. */
export function warningsFor(candidate: Candidate, terms: Termbase, forbidden: Forbidden): string[] {
  return [
    ...new Set(changesOfMeaning(candidate, terms)),
    ...forbidden.warningsFor(candidate.text),
    ...guessedCorrections(candidate),
    ...openDates(candidate),
    ...cutWords(candidate),
    ...lookedUpWords(candidate),
    ...mistakenNouns(candidate),
    ...doubtfulWords(candidate),
    ...droppedWords(candidate),
    ...addedWords(candidate),
  ];
}

/** Names each word that only a guess at a correction has put there. */
function guessedCorrections({ attempts }: Candidate): string[] {
  const warnings = attempts
    .flatMap(({ derivation }) => derivation.pieces())
    .flatMap(({ correction, isGuess }) => (isGuess && correction) || [])
    .map(
      ({ source, target, was }) =>
        `Check “${target}” for “${source}”. It is read from one sentence of yours, and the memory has “${was}”.`,
    );
  return [...new Set(warnings)];
}

/** Names the words that only a dictionary has, which cannot tell the sense that is meant. */
function lookedUpWords({ attempts }: Candidate): string[] {
  const words = attempts.flatMap(({ input, derivation }) =>
    derivation.words.flatMap(({ isBare, sources }) =>
      isBare ? `“${sources.map((at) => input.tokens[at].text).join(' ')}”` : [],
    ),
  );
  return words.length > 0 ? [`Check the sense of ${LIST.format(new Set(words))}, which only a dictionary has.`] : [];
}

function cutWords({ attempts }: Candidate): string[] {
  const compounds = attempts.flatMap(({ input }) => input.compounds);
  return [
    ...new Set(
      compounds.map(
        ({ word, parts }) =>
          `No example has “${word}”. It was read as ${LIST.format(parts.flatMap(({ kind, key }) => (kind === 'word' ? `“${key}”` : [])))}.`,
      ),
    ),
  ];
}

/** Names each date that was kept as written, because nothing tells which of its numbers is the day. */
function openDates({ attempts }: Candidate): string[] {
  return (attempts[0]?.input.whole?.quantities ?? []).filter(isAmbiguous).map(ambiguityOf);
}

/** What a finished translation says that its source does not. The words of an approved term are the user's own affair. */
export function changesOfMeaning({ attempts }: Candidate, terms: Termbase): string[] {
  return attempts.flatMap(({ input, derivation: { words }, written }) => {
    const check = checkOf(input);
    if (!check) return [];
    const keys = input.keysOf(words);
    const inTerms = new Set(
      terms
        .find(input.tokens)
        .flatMap(({ term, start, end }) => (term.status === 'approved' ? positions(start, end) : [])),
    );
    const shifts = check.shiftsIn(words, (position) => !inTerms.has(position));
    const source = input.tokens.map(({ space, text }) => space + text);
    return [
      ...shifts.map((shift) =>
        messageOf(
          shift,
          source,
          keys.map((key) => ` ${key}`),
        ),
      ),
      ...words.flatMap((word, at) => {
        const kind = FOREIGN[check.licenceOf(word)];
        return kind && isShown(keys[at], at, written) ? `The ${kind} “${keys[at]}” is not in the source.` : [];
      }),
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

function mistakenNouns({ attempts }: Candidate): string[] {
  const nouns = attempts.flatMap(({ input, derivation }) =>
    (checkOf(input)?.nouns.takenForVerbs(derivation.words) ?? []).map((at) => input.tokens[at].text),
  );
  return Array.from(new Set(nouns), (noun) => `“${noun}” is a noun here, but it was translated as a verb.`);
}

/** Names the words on which the meaning turns, and whose translation rests on little. */
function doubtfulWords({ attempts }: Candidate): string[] {
  const doubted = attempts.flatMap(({ input, derivation }) =>
    (checkOf(input)?.doubtedIn(derivation.words) ?? []).map((at) => `“${input.tokens[at].text}”`),
  );
  return doubted.length > 0
    ? [`Check the translation of ${LIST.format(new Set(doubted))}, for which the memory has little evidence.`]
    : [];
}

/** Names the words of the translation that mostly translate something which the source does not have. */
function addedWords({ attempts }: Candidate): string[] {
  const added = attempts.flatMap(({ input, derivation: { words }, written }) => {
    const intruders = checkOf(input)?.intrudersIn(words) ?? [];
    const keys = input.keysOf(intruders);
    return keys.filter((key, at) => isShown(key, words.indexOf(intruders[at]), written)).map((key) => `“${key}”`);
  });
  return added.length > 0 ? [`Nothing in the source seems to call for ${LIST.format(new Set(added))}.`] : [];
}

/** The writer may take a word out, or join it to another. */
function isShown(key: string, at: number, written: readonly Written[]): boolean {
  return written[at].text !== '' || written.some(({ text, quantity }) => !quantity && wordKey(text).includes(key));
}
