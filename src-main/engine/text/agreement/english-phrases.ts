// What the order of an English sentence tells of its noun phrases. Words are token keys. The lists are model-written.

const wordsOf = (list: string): ReadonlySet<string> => new Set(list.split(/\s+/));

const SINGULAR = wordsOf('a an this each every another one');
const DETERMINERS = wordsOf(
  `a an this each every another the these those that all any some no both your its their our my`,
);
const AUXILIARIES =
  wordsOf(`is are was were be has have had do does did don doesn can cannot could will would shall should must may
  might need needs`);
const PREPOSITIONS = wordsOf(
  `of in on at by for from with without to into onto under over after before during between within via`,
);
const SUBORDINATORS = wordsOf('if when whenever while until unless because since once whether although');
/** These verbs may have two objects: *give the user access*. */
const GIVING = /^(giv|gave|grant|den[yi]|allow|offer|tell|told)/;

/** How many words of a phrase are looked through for its start. */
const LONGEST_PHRASE = 5;

const opensClause = (before: string | undefined): boolean => before === undefined || /^[.,:;!?(]$/.test(before);

/** The position of the determiner of the phrase that a word is in, if it has one. */
function determinerOf(keys: readonly string[], word: number): number | undefined {
  for (let at = word - 1; at >= Math.max(word - LONGEST_PHRASE, 0); at--) {
    if (DETERMINERS.has(keys[at])) return at;
    if (opensClause(keys[at]) || [AUXILIARIES, PREPOSITIONS, SUBORDINATORS].some((words) => words.has(keys[at]))) break;
  }
  return undefined;
}

/** What a noun with a determiner is to its clause. One after a preposition other than *of* has no role that would tell its case. */
export function roleOf(keys: readonly string[], noun: number): 'subject' | 'object' | 'owner' | undefined {
  const start = determinerOf(keys, noun);
  if (start === undefined) return undefined;
  const before = keys[start - 1];
  if (opensClause(before) || SUBORDINATORS.has(before) || AUXILIARIES.has(before))
    return /^ha[sdv]|^need/.test(before ?? '') ? 'object' : 'subject';
  if (before === 'of') return 'owner';
  return PREPOSITIONS.has(before) || /^(and|or|that|not)$/.test(before) ? undefined : 'object';
}

/**
 * Whether two words that look like a compound may well be none. The second may be a verb, as in *the file lists all users*, a
 * subject, as in *in this mode files are deleted*, or a second object. `endsInS` says that it looks like a plural.
 */
export function mayStandApart(keys: readonly string[], first: number, second: number, endsInS: boolean): boolean {
  const determiner = determinerOf(keys, first);
  const start = determiner ?? first;
  const [before, next] = [keys[start - 1], keys[second + 1]];
  if (GIVING.test(before ?? '')) return true;
  if (PREPOSITIONS.has(before) && opensClause(keys[start - 2]) && AUXILIARIES.has(next)) return true;
  if (!endsInS) return false;
  if (SINGULAR.has(keys[start]) || DETERMINERS.has(next)) return true;
  return SUBORDINATORS.has(before) && (opensClause(next) || PREPOSITIONS.has(next));
}
