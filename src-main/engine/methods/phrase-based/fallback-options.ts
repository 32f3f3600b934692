import { shapeOf } from '../../../../src-shared/casing.ts';
import { positions } from '../../base/arrays.ts';
import { groupBy } from '../../base/grouping.ts';
import { NO_SUPPORT, type Option, supportOf } from '../../decoding/option.ts';
import type { OptionPool } from '../../decoding/option-pool.ts';
import { opensSentence } from '../../decoding/output/forms.ts';
import { checkOf } from '../../decoding/source-check.ts';
import { termForms } from '../../decoding/term-forms.ts';
import { targetWord } from '../../models/ngrams/target-model.ts';
import { Morphology } from '../../text/morphology.ts';
import { isSameValue } from '../../text/terms.ts';
import { addDictionaryEntries } from './dictionary-options.ts';

/** A word seen no more often than this may not have been seen with the form of its translation that is needed. */
const RARE = 3;
const MOST_FORMS = 2;
const PAIRS_PER_FORM = 3;

/** Offers each approved term that the input holds, in the forms that the sentence may need. */
export function addTerms(pool: OptionPool): void {
  const { input } = pool;
  for (const hit of pool.terms) {
    const { term, start, end } = hit;
    if (term.status !== 'approved') continue;
    const sources = positions(start, end);
    for (const form of termForms(input, hit)) {
      const placeables = sources.filter((position) => input.tokens[position].key.startsWith('⟨'));
      const words = form.map(({ word, key, text, space }, place) => {
        const written = { key, space: place > 0 ? space : undefined };
        const at = placeables.findIndex((position) => isSameValue(input.tokens[position].text, text));
        if (at < 0) return targetWord(word, sources, { ...written, text });
        const [position] = placeables.splice(at, 1);
        return targetWord(word, [position], { ...written, text: input.tokens[position].text });
      });
      // A term may replace its own numbers and codes, as in "2 inches" and "5 cm", but not lose a placeholder or markup.
      if (placeables.every((position) => ['number', 'code'].includes(input.tokens[position].kind)))
        pool.table.add([pool.rate(input.option('term', start, end, words, NO_SUPPORT))]);
    }
  }
}

/** Sees to it that every word has an option: its linked words, a dictionary's, the translations of its other forms, or itself. */
export function addFallbacks(pool: OptionPool): void {
  const { input, table } = pool;
  const { base, phrases, sourceWords } = input.models;
  const forms = Morphology.of(base.source.language);
  addDictionaryEntries(pool);
  input.tokens.forEach(({ kind, key, text }, start) => {
    const end = start + 1;
    if (
      pool.terms.some(
        (hit) =>
          hit.start <= start &&
          start < hit.end &&
          hit.term.status === 'approved' &&
          table.at(hit.start, hit.end).length > 0,
      )
    )
      return;
    const offer = (options: Option[]): void => table.add(options.filter((option) => pool.admit(option)));
    const [fragment] = input.fragments[start];
    if (kind === 'word' && fragment && table.at(start, end).length === 0) {
      offer(
        phrases
          .glossesOf(fragment)
          .slice(0, PAIRS_PER_FORM)
          .map((pair) => input.phrase('gloss', start, end, pair)),
      );
    }
    const weak = table.at(start, end).every((option) => option.kind !== 'phrase');
    const related = kind === 'word' && (weak || fragment.count <= RARE) ? sourceWords.stems.formsOf(key) : [];
    // A new plural is no more unknown than its singular.
    const singular = related.find((form) => weak && forms?.isPlural(key, base.source.vocabulary.words[form]));
    for (const form of singular ? [singular] : related.slice(0, MOST_FORMS)) {
      const pairs = phrases.pairsOf(base.source.suffixes.find([form]), PAIRS_PER_FORM);
      offer(pairs.map((pair) => input.phrase('stem', start, end, pair)));
    }
    const word = base.target.vocabulary.find(key);
    const keptAsItIs = table.at(start, end).some(({ words }) => words.length === 1 && words[0].word === word);
    // Among rare words every translation is rare, and would lose to leaving the word as it is.
    const { isScant } = input.familiarity;
    const isCovered = table
      .at(start, end)
      .some(({ kind, entry }) => entry || (isScant && kind === 'gloss') || (singular && kind === 'stem'));
    const opens = isScant ? opensSentence(start, (at) => input.tokens[at]?.key ?? '') : start === 0;
    const mayBeName = !input.shouted[start] && (shapeOf(text) === 'upper' || (!opens && shapeOf(text) !== 'lower'));
    const check = checkOf(input);
    const onlyLeaks = table
      .at(start, end)
      .every(({ words }) => words.some((word) => check?.licenceOf(word) === 'foreign name'));
    if (!keptAsItIs && ((weak && !isCovered) || onlyLeaks || kind !== 'word' || mayBeName)) {
      table.add([pool.rate(input.option('copy', start, end, [targetWord(word, [start], { text })], NO_SUPPORT))]);
    }
  });
  addNouns(pool);
}

/** For a noun that the links have only as a verb, offers what the examples have where it is a noun. */
function addNouns(pool: OptionPool): void {
  const { input, table } = pool;
  const nouns = checkOf(input)?.nouns;
  for (const place of nouns?.places ?? []) {
    if (!table.at(place, place + 1).every(({ words }) => nouns?.takenForVerbs(words).includes(place))) continue;
    const uses = nouns?.usesOf(place) ?? [];
    const options = [...groupBy(uses, (use) => input.models.base.target.words[use.place])].map(
      ([word, occurrences]) => {
        const targetPositions = occurrences.map((use) => use.place);
        const support = supportOf({
          occurrences,
          targetPositions,
          rivals: uses,
          sampled: uses.length,
          targetCount: uses.length,
        });
        return input.option('gloss', place, place + 1, [targetWord(word, [place])], support);
      },
    );
    pool.addBest(options, { kept: PAIRS_PER_FORM });
  }
}
