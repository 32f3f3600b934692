import { shapeOf } from '../../../../src-shared/casing.ts';
import { plainSegment } from '../../../../src-shared/segment.ts';
import { positions } from '../../base/arrays.ts';
import { hasLiveWord } from '../../corpus/occurrences.ts';
import { entriesFor } from '../../decoding/headwords.ts';
import type { Input } from '../../decoding/input.ts';
import { NO_SUPPORT, type Option } from '../../decoding/option.ts';
import type { OptionPool } from '../../decoding/option-pool.ts';
import { opensSentence } from '../../decoding/output/forms.ts';
import { type TermWord, termForms } from '../../decoding/term-forms.ts';
import type { DictionaryEntry } from '../../models/general-dictionary.ts';
import { Concord } from '../../text/agreement/concord.ts';
import { Morphology } from '../../text/morphology.ts';
import { wordFormsFor } from '../../text/stemmers.ts';
import { isPlaceable, type Token, tokenise } from '../../text/tokens.ts';

/** In tokens. */
const LONGEST_HEADWORD = 4;
const MOST_SENSES = 6;
const KEPT = 8;

/** Offers the dictionaries' translations of each word that no example has, and of the headwords that hold such a word. */
export function addDictionaryEntries(pool: OptionPool): void {
  const { input } = pool;
  const { tokens, models } = input;
  if (!models.general) return;
  const isNew = tokens.map((_, at) => isNewWord(input, at));
  for (let start = 0; start < input.length; start++) {
    const shape = input.shouted[start] || input.isHeading ? 'lower' : shapeOf(tokens[start].text);
    const opens = opensSentence(start, (at) => tokens[at]?.key ?? '') && !followsTitle(tokens, start);
    const mayBeName = shape !== 'lower' && !(opens && shape === 'capitalised');
    for (let end = start + 1; end <= Math.min(input.length, start + LONGEST_HEADWORD); end++) {
      if (!isNew.slice(start, end).includes(true)) continue;
      const options = sensesOf(entriesFor(models, tokens.slice(start, end), mayBeName), input).flatMap((entry, sense) =>
        optionsFor(entry, sense, start, end, input),
      );
      pool.addBest(options, { kept: KEPT });
    }
  }
}

/** The plural of a word that the examples have is theirs to translate. */
function isNewWord({ tokens, words, models: { base } }: Input, at: number): boolean {
  if (tokens[at].kind !== 'word') return false;
  const readings = Morphology.of(base.source.language)?.analyse(tokens[at].key) ?? [];
  const singulars = readings.flatMap(({ table, lemma }) =>
    table === 'plural' ? base.source.vocabulary.find(lemma) : [],
  );
  return ![words[at], ...singulars].some((word) => hasLiveWord(base, base.source, word));
}

/** The full stop of *Mr.* or of an initial ends no sentence. */
function followsTitle(tokens: readonly Token[], at: number): boolean {
  return tokens[at - 1]?.key === '.' && /^\p{Lu}\p{Ll}{0,3}$/u.test(tokens[at - 2]?.text ?? '');
}

/** A translation that the examples have for other words is likelier to suit their field, so it comes first. */
function sensesOf(entries: DictionaryEntry[], { models: { base } }: Input): DictionaryEntry[] {
  const isInUse = ({ target }: DictionaryEntry): number =>
    Number(hasLiveWord(base, base.target, base.target.vocabulary.find(target.toLowerCase())));
  const distinct = entries.filter((entry, at) => entries.findIndex(({ target }) => target === entry.target) === at);
  return distinct.sort((a, b) => isInUse(b) - isInUse(a)).slice(0, MOST_SENSES);
}

function optionsFor(entry: DictionaryEntry, sense: number, start: number, end: number, input: Input): Option[] {
  const { source, target } = input.models.base;
  const [sourceTokens, targetTokens] = [entry.source, entry.target].map((text) => tokenise(plainSegment(text)));
  if (targetTokens.length === 0 || targetTokens.some(({ kind }) => isPlaceable(kind))) return [];
  const term = {
    ...entry,
    status: 'approved' as const,
    sourceTokens,
    targetTokens,
    targetForms: wordFormsFor(target.language),
  };
  const forms = termForms(input, { term, start, end });
  const [{ key }, [[first, ...rest]]] = [input.tokens[end - 1], forms];
  const isVerb = Morphology.of(source.language)?.formsOf(sourceTokens[0].key, 'verbs').includes(key);
  const conjugated = (isVerb && Morphology.of(target.language)?.formsOf(first.key, 'verbs')) || [];
  // An entry that cannot be conjugated is that of a noun with the same spelling: *crushed* is no crowd.
  if (isVerb && conjugated.length === 0 && Morphology.of(target.language)?.grammar.verbs) return [];
  // The grammar's endings also make forms that irregular verbs do not have.
  const concord = Concord.of(target.language);
  const isReal = (form: string): boolean =>
    !concord ||
    target.vocabulary.find(form) > 0 ||
    concord.readings(form, 'adjectives').some((row) => concord.isRegular(row));
  const all = conjugated
    .filter(isReal)
    .map((form): TermWord[] => [{ ...first, key: form, text: form, word: target.vocabulary.find(form) }, ...rest]);
  const sources = positions(start, end);
  return (all.length > 0 ? all : forms).map((form) => {
    const words = form.map((word, at) => ({ ...word, space: at > 0 ? word.space : undefined, sources, isBare: true }));
    return {
      ...input.option('dictionary', start, end, words, NO_SUPPORT),
      entry: { dictionary: entry.dictionary, sense },
    };
  });
}
