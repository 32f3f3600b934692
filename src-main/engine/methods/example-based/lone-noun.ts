import { NO_SUPPORT } from '../../decoding/option.ts';
import type { OptionPool } from '../../decoding/option-pool.ts';
import { termForms } from '../../decoding/term-forms.ts';
import type { TargetWord } from '../../models/ngrams/target-model.ts';
import { Morphology } from '../../text/morphology.ts';

/**
 * One or two examples cannot show which of *문을 여세요* is *the door* and which is *open*, and their links then follow
 * the order of the words. But a term with a particle is a noun. So where the input is such a term and one other word,
 * and an example has that other word too, the term takes the place of the only noun in that example's translation.
 */
export function imposeLoneNoun(pool: OptionPool): void {
  const { input, terms } = pool;
  const { base } = input.models;
  const { source, target } = base;
  const hit = terms.find(({ term }) => term.status === 'approved');
  if (!hit || !input.familiarity.isScant || hit.start !== 0 || input.tokens[hit.end]?.kind !== 'word') return;
  const [sourceForms, targetForms] = [Morphology.of(source.language), Morphology.of(target.language)];
  const hasParticle = sourceForms?.isDeclined(input.tokens[hit.end - 1].key, hit.term.sourceTokens.at(-1)?.key ?? '');
  if (!hasParticle || input.tokens.slice(hit.end + 1).some(({ kind }) => kind !== 'punctuation')) return;

  const rest = input.words.subarray(hit.end);
  for (const position of source.suffixes.sample(source.suffixes.find([...rest]), 10)) {
    const example = source.sentenceAt(position);
    if (!input.models.soundness.teaches(example) || position !== source.starts[example] + 1) continue;
    if (source.lengthOf(example) !== rest.length + 1) continue;
    const sentence = [...target.sentence(example)];
    const isWord = (at: number): boolean => target.kinds[sentence[at]] === 'word';
    // The translation must be one word, a determiner and one noun.
    if (sentence.filter((_, at) => isWord(at)).length !== 3 || !isWord(0) || !isWord(2)) continue;
    if (!targetForms?.isDeterminer(target.vocabulary.words[sentence[1]])) continue;
    const termSources = Array.from({ length: hit.end }, (_, at) => at);
    const words = sentence.flatMap((word, at): TargetWord[] =>
      at === 2
        ? termForms(input, hit)[0].map((one, place) => ({
            ...one,
            space: place > 0 ? one.space : ' ',
            sources: termSources,
          }))
        : [{ word, sources: at === 1 ? [] : [at === 0 ? hit.end : input.length - 1] }],
    );
    const option = input.option('term', 0, input.length, words, NO_SUPPORT);
    if (pool.admit(option)) pool.table.impose([option]);
    return;
  }
}
