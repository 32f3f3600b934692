// How a German noun phrase is declined. Words are token keys. The lists are model-written.

export const [NOMINATIVE, ACCUSATIVE, DATIVE, GENITIVE] = [0, 1, 2, 3];
/** The three genders of the singular, and the plural, which has none. */
export const [MASCULINE, FEMININE, NEUTER, PLURAL] = [0, 1, 2, 3];

/** A case and a gender, as their place in a `Table`. */
export type Cell = number;
export const CELLS: readonly Cell[] = Array.from({ length: 16 }, (_, cell) => cell);
export const caseOf = (cell: Cell): number => cell >> 2;
export const genderOf = (cell: Cell): number => cell & 3;

/** A word's form in each cell, or nothing where it has none. */
export type Table = readonly (string | undefined)[];

/** Takes a line for each case, in which 0 stands for no ending and a dash for no form. */
function tableOf(endings: string, stem = ''): Table {
  return endings.split(/[\s|]+/).map((ending) => (ending === '-' ? undefined : stem + ending.replace('0', '')));
}

const WEAK = tableOf('e e e en | en e e en | en en en en | en en en en');
const MIXED = tableOf('er e es en | en e es en | en en en en | en en en en');
const STRONG = tableOf('er e es e | en e es e | em er em en | en er en er');
const ARTICLE = tableOf('der die das die | den die das die | dem der dem den | des der des der');

export interface Determiner {
  forms: Table;
  /** The endings of the adjectives after it. */
  endings: Table;
  /** Set where its forms include a preposition, as *im* does. */
  preposition?: string;
}

const casesAfter = (words: string, ...cases: number[]): [string, number[]][] =>
  words.split(' ').map((word) => [word, cases]);

/** Words that may also open a clause, as *um* and *während* do, are left out. */
const PREPOSITIONS = new Map([
  ...casesAfter('für durch gegen', ACCUSATIVE),
  ...casesAfter('mit von zu aus bei nach gemäß', DATIVE),
  ...casesAfter('in an unter vor hinter neben zwischen', DATIVE, ACCUSATIVE),
  ...casesAfter('auf über', ACCUSATIVE, DATIVE),
  ...casesAfter('innerhalb außerhalb oberhalb unterhalb anhand aufgrund anstelle mithilfe', GENITIVE),
]);

const CONTRACTIONS: Record<string, string> = {
  'in dem': 'im',
  'in das': 'ins',
  'an dem': 'am',
  'von dem': 'vom',
  'bei dem': 'beim',
  'zu dem': 'zum',
  'zu der': 'zur',
};

const DETERMINERS = new Map<string, Determiner>();
function enter(determiner: Determiner): void {
  for (const form of determiner.forms) if (form && !form.includes(' ')) DETERMINERS.set(form, determiner);
}
enter({ forms: ARTICLE, endings: WEAK });
for (const stem of ['dies', 'jen', 'welch'])
  enter({ forms: tableOf('er e es e | en e es e | em er em en | es er es er', stem), endings: WEAK });
enter({ forms: tableOf('er e es - | en e es - | em er em - | es er es -', 'jed'), endings: WEAK });
enter({ forms: tableOf('0 e 0 - | en e 0 - | em er em - | es er es -', 'ein'), endings: MIXED });
for (const stem of ['kein', 'mein', 'dein', 'sein', 'ihr', 'unser'])
  enter({ forms: tableOf('0 e 0 e | en e 0 e | em er em en | es er es er', stem), endings: MIXED });
enter({ forms: tableOf('- - - e | - - - e | - - - en | - - - er', 'all'), endings: WEAK });
for (const preposition of ['in', 'an', 'von', 'bei', 'zu']) {
  const forms = ARTICLE.map((article, cell) => {
    const both = `${preposition} ${article}`;
    return PREPOSITIONS.get(preposition)?.includes(caseOf(cell)) ? (CONTRACTIONS[both] ?? both) : undefined;
  });
  enter({ forms, endings: WEAK, preposition });
}

/** Of nouns that are nearly all feminine. */
export const FEMININE_ENDING = /(ung|heit|keit|schaft|ion|tät|enz|anz)$/;

const ENDING = /e[mnrs]?$/;
/** These end as adjectives do, and may stand before a noun. */
const UNDECLINED = new Set(
  `oder aber immer wieder hier weiter später weniger eher bisher daher vorher außer ohne wie sie wenn wem wen wer es er bitte
  gerade heute oben unten innen außen hinten vorne zusammen sowie wegen je lange gerne sicher besser früher länger
  deren dessen alles beide beiden mehrere einige viele wenige werden wurde wurden haben habe können müssen sollen sollte`.split(
    /\s+/,
  ),
);

export const determinerOf = (word: string): Determiner | undefined => DETERMINERS.get(word);

export const isOfGrammar = (word: string): boolean =>
  UNDECLINED.has(word) || DETERMINERS.has(word) || PREPOSITIONS.has(word);

/** What is left of a word without an adjective's ending, if it has one. */
export function adjectiveStemOf(word: string): string | undefined {
  return !isOfGrammar(word) && word.length > 3 && ENDING.test(word) ? word.replace(ENDING, '') : undefined;
}

/** The words of a noun phrase that come before its noun. */
export interface Phrase {
  /** The position of its first word, a preposition included. */
  start: number;
  /** The cases that its preposition allows, the commoner first. */
  cases?: readonly number[];
  /** The position of its determiner. */
  determiner?: number;
  /** The determiner and the adjectives, each with its forms there. */
  words: { at: number; forms: Table }[];
}

/** Reads back from the first word of a noun. `keyAt` gives '' outside the sentence. */
export function phraseBefore(
  noun: number,
  keyAt: (at: number) => string,
  isAdjective: (at: number) => boolean,
): Phrase {
  const stems: { at: number; stem: string }[] = [];
  let start = noun;
  for (let stem = adjectiveStemOf(keyAt(start - 1)); stem && isAdjective(start - 1); ) {
    stems.unshift({ at: --start, stem });
    stem = adjectiveStemOf(keyAt(start - 1));
  }
  const found = DETERMINERS.get(keyAt(start - 1));
  const words: Phrase['words'] = stems.map(({ at, stem }) => ({
    at,
    forms: (found?.endings ?? STRONG).map((end) => end && stem + end),
  }));
  const determiner = found && --start;
  if (found) words.unshift({ at: start, forms: found.forms });
  const cases = PREPOSITIONS.get(found?.preposition ?? keyAt(start - 1));
  return { start: cases && !found?.preposition ? start - 1 : start, cases, determiner, words };
}

/** The cells in which the phrase is right as it stands. */
export function cellsOf({ cases, words }: Phrase, keyAt: (at: number) => string): Cell[] {
  return CELLS.filter(
    (cell) => (cases?.includes(caseOf(cell)) ?? true) && words.every(({ at, forms }) => forms[cell] === keyAt(at)),
  );
}
