import { type TargetWord, targetWord } from '../models/ngrams/target-model.ts';
import { Morphology } from '../text/morphology.ts';
import type { Input } from './input.ts';

/** The word in another form. One that no example has keeps its id, by which it is spaced and capitalised. */
export function inForm(word: TargetWord, form: string, input: Input, because?: string): TargetWord {
  const id = input.models.base.target.vocabulary.find(form);
  const inflected = { was: word.inflected?.was ?? input.keysOf([word])[0], because };
  const { sources, space, isBare } = word;
  return id > 0 && word.text === undefined
    ? targetWord(id, sources, { inflected })
    : targetWord(id > 0 ? id : word.word, sources, { key: form, text: form, space, isBare, inflected });
}

/** The source words of the examples whose plurals stand at these positions of the input. */
export function singularsOf(positions: readonly number[], { models: { base }, tokens }: Input): number[] {
  const morphology = Morphology.of(base.source.language);
  return positions.flatMap((position) => {
    const { key } = tokens[position];
    const lemmas = morphology?.analyse(key).filter(({ table, lemma }) => table === 'plural' && lemma !== key) ?? [];
    return lemmas.map(({ lemma }) => base.source.vocabulary.find(lemma)).filter((word) => word > 0);
  });
}
