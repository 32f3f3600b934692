import { TINY } from '../../corpus/maturity.ts';
import { END } from '../../corpus/sentences.ts';
import type { Feature } from '../../smt/feature.ts';
import type { TargetWord } from '../../smt/option.ts';
import { givesWay, needsSequel, shareGovernor } from '../precedents.ts';

const [LAST_WORD, LAST_SOURCE] = [0, 1];
const NOWHERE = -1;
/** In target words. */
const [SCANT, AMPLE] = [1000, 100_000];
const MOST_STRESS = 4;
/** In a tiny memory, one attested form must outweigh all the n-grams of the example that has another. */
const TINY_EMPHASIS = 3;

/** The smaller the memory, the less its language models know of seams, and the more all evidence against a seam must count. */
function stressIn(words: number): number {
  const smallness = Math.log(AMPLE / words) / Math.log(AMPLE / SCANT);
  return 1 + (MOST_STRESS - 1) * Math.min(Math.max(smallness, 0), 1);
}

/**
 * Boundary friction: two words at a seam that the examples do not have side by side. That is worse the more often chance
 * would have put them together (*de le*), if the first shuns the second's initial letter (*le arbre*), or if another form
 * of one of them is attested there (*la table*, for *le table*).
 */
export const friction: Feature = {
  names: ['unattested seam', 'avoided seam', 'avoided letter', 'other form attested', 'form by analogy'],
  stateSize: 2,
  prepare(input) {
    const { language, recent, seams, analogy, base, youth } = input.models;
    const pairCount = (first: number, second: number): number =>
      language.pairCount(first, second) + recent.pairCount(first, second);
    const tokens = base.target.starts[base.frozenCount] + 1;
    const stress = stressIn(tokens);
    const tiny = youth > TINY;
    /** The input word whose form a word is to its right-hand neighbour: of the two in *du*, the article. */
    const lastSource = ({ sources }: TargetWord): number => sources.at(tiny ? -1 : 0) ?? NOWHERE;
    const emphasis = tiny ? TINY_EMPHASIS : 1;
    const alternations = Array.from(input.words, (word) => seams.alternationOf(word));
    const known = new Map<number, number[] | undefined>();
    const inner: Float64Array[] = [];

    const analogies = new Map<number, number[]>();

    /** Adds what speaks for another form of `word`, which translates the input word at `position`, beside its governor. */
    const judgeForm = (
      position: number,
      word: number,
      side: 'before' | 'after',
      governor: number,
      found: number[],
    ): void => {
      const alternation = alternations[position];
      if (alternation?.governor !== side || !alternation.forms.includes(word) || governor <= END) return;
      const rivals = alternation.forms.filter((form) => !tiny || !shareGovernor(input.models, word, form, side));
      const attested = rivals.reduce(
        (sum, form) => sum + (side === 'after' ? pairCount(form, governor) : pairCount(governor, form)),
        0,
      );
      found[3] += (emphasis * attested) / (attested + 0.5);
      const key = governor * input.length + position;
      const fits = analogies.get(key) ?? analogy.fits(alternation, governor);
      analogies.set(key, fits);
      found[4] += fits[alternation.forms.indexOf(word)];
    };
    const precedentsAgainst = (first: number, firstSource: number, word: number, source: number): number => {
      const inOrder = firstSource !== NOWHERE && source === firstSource + 1;
      const governed = alternations[source]?.governor === 'after';
      const replaced =
        inOrder && governed && givesWay(input.models, input.words[firstSource], input.words[source], word);
      const behindGovernor = governed && firstSource === source + 1;
      return (replaced || behindGovernor ? emphasis : 0) + (needsSequel(input.models, first) ? 1 : 0);
    };
    const measure = (
      first: number,
      firstSource: number,
      { word, text }: TargetWord,
      source: number,
    ): number[] | undefined => {
      const seen = pairCount(first, word);
      const expected = (language.count(first) * language.count(word)) / tokens;
      const avoided = Math.max(Math.log((expected + 1) / (seen + 1)), 0);
      if (seen > 0) return avoided > 0 ? [0, avoided] : undefined;
      const found = [
        1,
        avoided,
        seams.letterMisfit(first, text?.toLowerCase() ?? base.target.vocabulary.words[word]),
        0,
        0,
      ];
      judgeForm(firstSource, first, 'after', word, found);
      judgeForm(source, word, 'before', first, found);
      if (tiny && first > END) found[3] += precedentsAgainst(first, firstSource, word, source);
      return found;
    };
    const join = (first: number, firstSource: number, second: TargetWord, values: Float64Array): void => {
      const source = second.sources[0] ?? NOWHERE;
      const key =
        (((first + 1) * (base.target.vocabulary.size + 1) + second.word + 1) * 256 + firstSource + 1) * 256 +
        source +
        1;
      if (second.text !== undefined || !known.has(key)) known.set(key, measure(first, firstSource, second, source));
      const found = known.get(key);
      if (found) for (let at = 0; at < found.length; at++) values[at] += (at > 0 ? stress : 1) * found[at];
      if (second.text !== undefined) known.delete(key);
    };
    const addInner = (id: number, values: Float64Array): void => {
      for (let at = 0; at < (inner[id]?.length ?? 0); at++) values[at] += inner[id][at];
    };
    return {
      estimate({ id, words, fillers, kind }, values) {
        if (fillers.length === 0 && kind !== 'repair') return;
        inner[id] = new Float64Array(values.length);
        for (let at = 1; at < words.length; at++) {
          const [first, second] = [words[at - 1], words[at]];
          const atSeam = fillers.some((filler) => filler.words[0] === second || filler.words.at(-1) === first);
          if (atSeam || pairCount(first.word, second.word) === 0)
            join(first.word, lastSource(first), second, inner[id]);
        }
        addInner(id, values);
      },
      start(state, _, inHole) {
        state[LAST_WORD] = inHole ? NOWHERE - 1 : END;
        state[LAST_SOURCE] = NOWHERE;
      },
      step({ id, words }, _, state, values) {
        if (state[LAST_WORD] >= NOWHERE) join(state[LAST_WORD], state[LAST_SOURCE], words[0], values);
        addInner(id, values);
        const last = words[words.length - 1];
        state[LAST_WORD] = last.word;
        state[LAST_SOURCE] = tiny || alternations[lastSource(last)] ? lastSource(last) : NOWHERE;
      },
    };
  },
};
