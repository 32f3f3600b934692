// Makes the determiner, the adjectives and the noun of each German phrase agree in case, gender and number.

import { baseLanguage } from '../../../../src-shared/casing.ts';
import type { GermanWords } from '../../models/german/words.ts';
import type { TargetWord } from '../../models/ngrams/target-model.ts';
import {
  ACCUSATIVE,
  CELLS,
  type Cell,
  caseOf,
  cellsOf,
  DATIVE,
  determinerOf,
  GENITIVE,
  genderOf,
  NOMINATIVE,
  type Phrase,
  PLURAL,
  phraseBefore,
} from '../../text/agreement/declension.ts';
import { roleOf } from '../../text/agreement/english-phrases.ts';
import { JOINING_HYPHEN } from '../../text/tokens.ts';
import { inForm, singularsOf } from '../forms.ts';
import type { Input } from '../input.ts';

/** A mend costs one for each word that changes. These are added by how likely its case is, and if its first word had another. */
const [BY_RANK, OTHER_CASE] = [[0, 1.2, 1.4, 1.6], 2.5];
const CASES_BY_ROLE = {
  subject: [NOMINATIVE, ACCUSATIVE, DATIVE, GENITIVE],
  object: [ACCUSATIVE, DATIVE, NOMINATIVE, GENITIVE],
  owner: [GENITIVE, ACCUSATIVE, DATIVE, NOMINATIVE],
};
const OPENS_CLAUSE = /^(|[.:;!?(]|wenn|falls|dass|ob|weil|da|sobald|bevor|nachdem|ist|sind|wird|werden|wurde|wurden)$/;
/** After these, a determiner may be a pronoun or a verb, and have nothing to do with the noun that follows. */
const PRONOUNS = /^(der|die|das|den|dem|welch.*|sein|ihr)$/;

/** A word of a phrase, with its form in each cell. */
type Member = Phrase['words'][number];

/** Each word in the form that its phrase calls for. The words that are fixed stay as they are, and so do terms and copied words. */
export function declined(words: readonly TargetWord[], input: Input, isFixed: (at: number) => boolean): TargetWord[] {
  const { base, paradigms } = input.models;
  const { german } = paradigms;
  const keys = input.keysOf(words);
  const keyAt = (at: number): string => keys[at] ?? '';
  const isOpen = (at: number): boolean => !isFixed(at) && (words[at].text === undefined || words[at].isBare === true);
  const mended = [...words];
  for (const noun of words.keys()) {
    if (!german.isNoun(keys[noun])) continue;
    const isPlural = singularsOf(words[noun].sources.slice(-1), input).length > 0;
    const phrase = phraseOf(noun, words, keyAt, german, isPlural);
    if (!phrase) continue;
    const forms = paradigms.cases.formsOf(keys[noun]);
    const members = [...phrase.words, { at: noun, forms }];
    const changesIn = (cell: Cell): Member[] => members.filter(({ at, forms }) => forms[cell] !== keys[at]);
    const possible = CELLS.filter((cell) => forms[cell] && (phrase.cases?.includes(caseOf(cell)) ?? true));
    const meant = possible.filter((cell) => (genderOf(cell) === PLURAL) === isPlural);
    const cells = meant.length > 0 ? meant : possible;
    // A singular in the source is no proof, since a language may not show its plurals.
    if ((isPlural ? cells : possible).some((cell) => changesIn(cell).length === 0)) continue;
    // The memory's own habit outranks the lists.
    const run = words.slice(phrase.start, noun + 1);
    const isAttested = base.target.suffixes.find(run.map(({ word }) => word)).count > 0;
    if (isAttested && run.every(({ inflected }) => !inflected)) continue;

    const cases = phrase.cases ?? CASES_BY_ROLE[likelyRole(words[noun], keyAt(phrase.start - 1), input)];
    const shown = cellsOf({ ...phrase, words: phrase.words.slice(0, 1) }, keyAt).map(caseOf);
    const costOf = (cell: Cell): number =>
      changesIn(cell).length + BY_RANK[cases.indexOf(caseOf(cell))] + (shown.includes(caseOf(cell)) ? 0 : OTHER_CASE);
    const [best] = cells
      .filter((cell) => changesIn(cell).every(({ at, forms }) => forms[cell] && (at === noun || isOpen(at))))
      .sort((a, b) => costOf(a) - costOf(b));
    // Where the noun's gender is open, the mend must be the same for each.
    const differs = (cell: Cell): boolean =>
      caseOf(cell) === caseOf(best) && members.some(({ forms }) => forms[cell] !== forms[best]);
    if (best === undefined || cells.some(differs)) continue;
    for (const { at, forms } of changesIn(best).filter(({ at }) => isOpen(at)))
      mended[at] = inForm(words[at], forms[best] ?? '', input, keys[at === noun ? phrase.start : noun]);
  }
  return mended;
}

/** The phrase that ends in a noun, if it can be read in only one way. */
function phraseOf(
  noun: number,
  words: readonly TargetWord[],
  keyAt: (at: number) => string,
  german: GermanWords,
  isPlural: boolean,
): Phrase | undefined {
  const goesOn = words[noun].modifier || [JOINING_HYPHEN, '-'].includes(keyAt(noun + 1));
  if (goesOn || german.isNoun(keyAt(noun + 1))) return undefined;
  let first = noun;
  while (words[first - 1]?.modifier || keyAt(first - 1) === JOINING_HYPHEN) first -= words[first - 1].modifier ? 1 : 2;
  const isAdjective = (at: number): boolean => german.isAdjective(keyAt(at));
  // After a determiner, only a word in -en could be a verb.
  const wide = phraseBefore(
    first,
    keyAt,
    (at) => isAdjective(at) || !(keyAt(at).endsWith('n') || german.isNoun(keyAt(at))),
  );
  const phrase = wide.determiner === undefined ? phraseBefore(first, keyAt, isAdjective) : wide;
  if (!isPlain(phrase, keyAt)) return undefined;
  // Of a noun that stands alone, only the ending of the dative plural is sure.
  if (phrase.words.length === 0) return isBareDative(phrase) && isPlural ? phrase : undefined;
  return phrase.determiner === undefined && !phrase.cases ? { ...phrase, cases: [NOMINATIVE, ACCUSATIVE] } : phrase;
}

const isBareDative = ({ cases }: Phrase): boolean => cases?.length === 1 && cases[0] === DATIVE;

/** Whether the words surely belong to the noun, and no further ones do. */
function isPlain({ start, cases, determiner, words }: Phrase, keyAt: (at: number) => string): boolean {
  const before = keyAt(start - 1);
  // In *die zu öffnende Datei*, *zu* is no preposition.
  if (keyAt(start) === 'zu' && /nde[mnrs]?$/.test(keyAt(start + 1))) return false;
  if (determiner === undefined) return cases !== undefined || (words.length > 0 && before === '');
  const mayBePronoun = PRONOUNS.test(keyAt(determiner)) && (before === ',' || determinerOf(before) !== undefined);
  return !mayBePronoun && keyAt(determiner) !== 'sein';
}

/** For a phrase without a preposition: by an English source, or else by the word `before` it. */
function likelyRole({ sources }: TargetWord, before: string, { models, tokens }: Input): keyof typeof CASES_BY_ROLE {
  const isEnglish = baseLanguage(models.base.source.language) === 'en' && sources.length > 0;
  const role = isEnglish
    ? roleOf(
        tokens.map(({ key }) => key),
        sources[0],
      )
    : undefined;
  if (role && role !== 'object') return role;
  // The object of a verb belongs to the noun that translates that verb: *beim Schreiben der Datei*.
  if (models.paradigms.german.isNoun(before)) return 'owner';
  return role ?? (OPENS_CLAUSE.test(before) ? 'subject' : 'object');
}
