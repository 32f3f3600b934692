import { END } from '../../../corpus/sentences.ts';
import type { Feature } from '../../../decoding/feature.ts';
import type { Option } from '../../../decoding/option.ts';
import { scorerOf, type TargetModel } from '../../../models/ngrams/target-model.ts';

/** An option scored with no history. Once a real history leads to the same state, the rest of the scores hold too. */
interface Alone {
  tokens: number[];
  states: number[];
  /** `totals[k]` is the score of the tokens up to and including `k`. */
  totals: number[];
}

/** A feature that is an n-gram model's score. A search that does not go from left to right uses the model itself. */
export interface NgramFeature extends Feature {
  readonly model: 'words' | 'classes' | 'endings' | 'bilingual';
}

/** The log probability under an n-gram model of the translation, read as that model's tokens. */
function ngramFeature(name: string, modelName: NgramFeature['model']): NgramFeature {
  return {
    model: modelName,
    names: [name],
    stateSize: 1,
    prepare(input) {
      const target: TargetModel = input.models[modelName];
      const model = scorerOf(target);
      const known: Alone[] = [];
      const alone = (option: Option): Alone => {
        const scored: Alone = { tokens: [], states: [], totals: [] };
        let state = model.empty;
        let total = 0;
        for (const word of option.words) {
          const token = target.tokenOf(word, input.words);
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

export const languageModel = ngramFeature('language model', 'words');
export const classModel = ngramFeature('class model', 'classes');
export const endingModel = ngramFeature('ending model', 'endings');
export const bilingualModel = ngramFeature('bilingual model', 'bilingual');
