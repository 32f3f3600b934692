import { END } from '../../../corpus/sentences.ts';
import type { Feature } from '../../../decoding/feature.ts';
import type { Option } from '../../../decoding/option.ts';
import { NOWHERE, SeamJudge, type Verdict } from '../seam-judge.ts';

const [LAST_WORD, LAST_SOURCE] = [0, 1];
/** The last word at the start of a hole, where nothing is known of it. */
const NO_WORD = -2;
/** The values of `Familiarity.tokens` between which `stressIn` falls from `MOST_STRESS` to 1. */
const [SCANT, AMPLE] = [1000, 100_000];
const MOST_STRESS = 4;
/**
 * Evidence beyond these limits marks an error of grammar (*le arbre*, *de les*). That gets a penalty of its own, since
 * BLEU, which the other weights are tuned on, minds it far less than a reader does.
 */
const BARRING_FIT = -2.2;
const BARRING_AVOIDANCE = 2.7;
const NO_SEAMS: readonly Verdict[] = [];

/** The factor for all evidence against a seam. It is larger for rare words, of whose seams the language models know few. */
function stressIn(words: number): number {
  const smallness = Math.log(AMPLE / words) / Math.log(AMPLE / SCANT);
  return 1 + (MOST_STRESS - 1) * Math.min(Math.max(smallness, 0), 1);
}

/** Boundary friction: the evidence against the words that meet between pieces, and at the edges of a frame's holes. */
export const friction: Feature = {
  names: ['unattested seam', 'avoided seam', 'avoided letter', 'other form attested', 'form by analogy', 'barred seam'],
  stateSize: 2,
  prepare(input) {
    const judge = new SeamJudge(input);
    const stress = stressIn(input.familiarity.tokens + 1);
    const inner: (readonly Verdict[])[] = [];
    const add = ({ unattested, avoided, letterFit, otherForm, analogy }: Verdict, values: Float64Array): void => {
      values[0] += Number(unattested);
      values[1] += stress * avoided;
      values[2] += stress * letterFit;
      values[3] += stress * otherForm;
      values[4] += stress * analogy;
      if (letterFit < BARRING_FIT || avoided > BARRING_AVOIDANCE) values[5] += 1;
    };
    return {
      estimate(option, values) {
        inner[option.id] = innerSeams(option, judge);
        for (const verdict of inner[option.id]) add(verdict, values);
      },
      start(state, _, inHole) {
        state[LAST_WORD] = inHole ? NO_WORD : END;
        state[LAST_SOURCE] = NOWHERE;
      },
      step({ id, words }, _, state, values) {
        if (state[LAST_WORD] !== NO_WORD) add(judge.judge(state[LAST_WORD], state[LAST_SOURCE], words[0]), values);
        for (const verdict of inner[id]) add(verdict, values);
        const last = words[words.length - 1];
        state[LAST_WORD] = last.word;
        state[LAST_SOURCE] = judge.sourceToward(last);
      },
    };
  },
};

/** The seams of a frame lie around its fillers, and wherever a repair has cut words out. */
function innerSeams({ words, fillers, kind }: Option, judge: SeamJudge): readonly Verdict[] {
  if (fillers.length === 0 && kind !== 'repair') return NO_SEAMS;
  const verdicts: Verdict[] = [];
  for (let at = 1; at < words.length; at++) {
    const first = words[at - 1];
    const verdict = judge.judge(first.word, judge.sourceToward(first), words[at]);
    let counts = verdict.unattested;
    for (const { words: own } of fillers) counts ||= own[0] === words[at] || own[own.length - 1] === first;
    if (counts) verdicts.push(verdict);
  }
  return verdicts;
}
