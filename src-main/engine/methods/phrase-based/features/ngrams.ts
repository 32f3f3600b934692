import { END } from '../../../corpus/sentences.ts';
import { UNKNOWN } from '../../../corpus/vocabulary.ts';
import type { Feature } from '../../../decoding/feature.ts';
import type { Input } from '../../../decoding/input.ts';
import type { Option, TargetWord } from '../../../decoding/option.ts';
import { withSourceWord } from '../../../lm/bilingual.ts';
import type { WordScorer } from '../../../lm/recent-ngrams.ts';
import type { Models } from '../../../models/models.ts';

/** An option scored with no history. Once a real history leads to the same state, the rest of the scores hold too. */
interface Alone {
  tokens: number[];
  states: number[];
  /** `totals[k]` is the score of the tokens up to and including `k`. */
  totals: number[];
}

type ModelName = 'language' | 'classLanguage' | 'endingLanguage' | 'bilingualLanguage';

/** A feature that is an n-gram model's score. A search that does not go from left to right uses the model itself. */
export interface NgramFeature extends Feature {
  readonly model: ModelName;
  tokenOf(word: TargetWord, input: Input): number;
}

/** The model of words also knows what has been confirmed since training. */
export function scorerOf(models: Models, model: ModelName): WordScorer {
  return model === 'language' ? models.recent.over(models.language) : models[model];
}

/** The log probability under an n-gram model of the translation, read as that model's tokens. */
function ngramFeature(name: string, modelName: ModelName, tokenOf: NgramFeature['tokenOf']): NgramFeature {
  return {
    model: modelName,
    tokenOf,
    names: [name],
    stateSize: 1,
    prepare(input) {
      const model = scorerOf(input.models, modelName);
      const known: Alone[] = [];
      const alone = (option: Option): Alone => {
        const scored: Alone = { tokens: [], states: [], totals: [] };
        let state = model.empty;
        let total = 0;
        for (const word of option.words) {
          const token = tokenOf(word, input);
          total += model.score(state, token);
          state = model.next;
          scored.tokens.push(token);
          scored.states.push(state);
          scored.totals.push(total);
        }
        return scored;
      };
      return {
        estimate(option, values) {
          known[option.id] = alone(option);
          values[0] += known[option.id].totals.at(-1) ?? 0;
        },
        start(state, _, inHole) {
          state[0] = inHole ? model.empty : model.start;
        },
        step(option, _, state, values) {
          const { tokens, states, totals } = known[option.id];
          const last = tokens.length - 1;
          for (let at = 0; at <= last; at++) {
            values[0] += model.score(state[0], tokens[at]);
            state[0] = model.next;
            if (state[0] !== states[at]) continue;
            values[0] += totals[last] - totals[at];
            state[0] = states[last];
            break;
          }
        },
        finish(state, values) {
          values[0] += model.score(state[0], END);
        },
      };
    },
  };
}

export const languageModel = ngramFeature('language model', 'language', ({ word }) => word);

export const classModel = ngramFeature('class model', 'classLanguage', ({ word }, { models }) => models.classOf(word));

export const endingModel = ngramFeature('ending model', 'endingLanguage', (word, { models }) => models.endingOf(word));

export const bilingualModel = ngramFeature('bilingual model', 'bilingualLanguage', ({ word, sources }, input) => {
  if (word === UNKNOWN) return UNKNOWN;
  let signature = 0;
  for (const position of sources) signature = withSourceWord(signature, input.words[position]);
  return input.models.bilingualTokens.find(word, signature);
});
