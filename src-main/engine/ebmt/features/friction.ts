import { END } from '../../corpus/sentences.ts';
import type { Feature } from '../../smt/feature.ts';
import type { TargetWord } from '../../smt/option.ts';

const [LAST_WORD, LAST_SOURCE] = [0, 1];
const NOWHERE = -1;

/**
 * Boundary friction: two words side by side that no example has so. That is worse the more often chance would have put
 * them together (*de le*), if the first shuns the second's initial letter (*le arbre*), or if another form of one of
 * them is attested there (*la table*, for *le table*).
 */
export const friction: Feature = {
  names: ['unattested seam', 'avoided seam', 'avoided letter', 'other form attested'],
  stateSize: 2,
  prepare(input) {
    const { language, recent, seams, base } = input.models;
    const pairCount = (first: number, second: number): number =>
      language.pairCount(first, second) + recent.pairCount(first, second);
    const tokens = base.target.starts[base.frozenCount] + 1;
    const alternations = Array.from(input.words, (word) => seams.alternationOf(word));
    const known = new Map<number, number[] | undefined>();
    const inner: Float64Array[] = [];

    const otherForms = (position: number, word: number, governor: 'before' | 'after', neighbour: number): number => {
      const alternation = alternations[position];
      if (alternation?.governor !== governor || !alternation.forms.includes(word)) return 0;
      return alternation.forms.reduce(
        (sum, form) => sum + (governor === 'after' ? pairCount(form, neighbour) : pairCount(neighbour, form)),
        0,
      );
    };
    const measure = (
      first: number,
      firstSource: number,
      { word, text }: TargetWord,
      source: number,
    ): number[] | undefined => {
      if (pairCount(first, word) > 0) return undefined;
      const attested = otherForms(firstSource, first, 'after', word) + otherForms(source, word, 'before', first);
      const spelling = text?.toLowerCase() ?? base.target.vocabulary.words[word];
      return [
        1,
        Math.log1p((language.count(first) * language.count(word)) / tokens),
        seams.letterMisfit(first, spelling),
        attested / (attested + 0.5),
      ];
    };
    const join = (first: number, firstSource: number, second: TargetWord, values: Float64Array): void => {
      const source = second.sources[0] ?? NOWHERE;
      const key =
        (((first + 1) * (base.target.vocabulary.size + 1) + second.word + 1) * 256 + firstSource + 1) * 256 +
        source +
        1;
      if (second.text !== undefined || !known.has(key)) known.set(key, measure(first, firstSource, second, source));
      const found = known.get(key);
      if (found) for (let at = 0; at < found.length; at++) values[at] += found[at];
      if (second.text !== undefined) known.delete(key);
    };
    const addInner = (id: number, values: Float64Array): void => {
      for (let at = 0; at < (inner[id]?.length ?? 0); at++) values[at] += inner[id][at];
    };
    return {
      estimate({ id, words, fillers, kind }, values) {
        if (fillers.length === 0 && kind !== 'repair') return;
        inner[id] = new Float64Array(values.length);
        for (let at = 1; at < words.length; at++)
          join(words[at - 1].word, words[at - 1].sources[0] ?? NOWHERE, words[at], inner[id]);
        addInner(id, values);
      },
      start(state, _, inHole) {
        state[LAST_WORD] = inHole ? NOWHERE - 1 : END;
        state[LAST_SOURCE] = NOWHERE;
      },
      step({ id, words }, _, state, values) {
        if (state[LAST_WORD] >= NOWHERE) join(state[LAST_WORD], state[LAST_SOURCE], words[0], values);
        addInner(id, values);
        const { word, sources } = words[words.length - 1];
        state[LAST_WORD] = word;
        state[LAST_SOURCE] = alternations[sources[0]] ? sources[0] : NOWHERE;
      },
    };
  },
};
