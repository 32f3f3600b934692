// The translations that differ from one in the form of a word. They give the neural scorer choices that the search's list lacks.

import { highest } from '../base/arrays.ts';
import type { TargetWord } from '../models/ngrams/target-model.ts';
import { inForm } from './forms.ts';
import { asMember, type Option } from './option.ts';
import type { OptionPool } from './option-pool.ts';
import type { Path } from './search/n-best.ts';

/** The `most` best paths that have another form of one word. */
export function neighboursOf({ options }: Path, pool: OptionPool, most: number): Path[] {
  const paths = options
    .flatMap((option, at) => inflectionsOf(option, pool).map((other) => options.with(at, other)))
    .map((path) => ({ options: path, score: pool.scoring.totalOf(path) }));
  return highest(paths.length, most, (at) => paths[at].score).map((at) => paths[at]);
}

const inflections = new WeakMap<Option, Option[]>();

function inflectionsOf(option: Option, pool: OptionPool): Option[] {
  const { input } = pool;
  const { base, paradigms } = input.models;
  let found = inflections.get(option);
  found ??= option.words.flatMap((word) => {
    if (word.text !== undefined || base.target.kinds[word.word] !== 'word') return [];
    const sources = word.sources.map((position) => input.words[position]);
    return paradigms
      .otherForms(base.target.vocabulary.words[word.word], sources)
      .map((form) => replacing(option, word, inForm(word, form, input), pool))
      .filter((other) => pool.obeysTerms(other));
  });
  inflections.set(option, found);
  return found;
}

/** The option, rated anew, with another word in the place of one of its own or of a filler's. */
function replacing(option: Option, old: TargetWord, word: TargetWord, pool: OptionPool): Option {
  const { kind, start, end, words, support, category, fit } = option;
  if (!words.includes(old)) return option;
  const fillers = option.fillers.map((filler) => replacing(filler, old, word, pool));
  const made = pool.input.frame(kind, start, end, words.with(words.indexOf(old), word), support, fillers);
  return pool.rate(asMember(made, category, fit));
}
