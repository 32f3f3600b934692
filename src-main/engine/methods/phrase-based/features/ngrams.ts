import { END } from '../../../corpus/sentences.ts';
import type { Feature } from '../../../decoding/feature.ts';
import { scorerOf, type TargetModel } from '../../../models/ngrams/target-model.ts';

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
      // Each option is scored with no history. Once a real history leads to the same state, the rest of the scores hold too.
      const firsts: number[] = [];
      const tokens: number[] = [];
      const states: number[] = [];
      /** The score of an option's tokens up to and including each. */
      const totals: number[] = [];
      return {
        estimate({ id, words }, values) {
          firsts[id] = tokens.length;
          let state = model.empty;
          let total = 0;
          for (const word of words) {
            const token = target.tokenOf(word, input.words);
            total += model.score(state, token);
            state = model.next;
            tokens.push(token);
            states.push(state);
            totals.push(total);
          }
          values[0] += total;
        },
        start(state, _, inHole) {
          state[0] = inHole ? model.empty : model.start;
        },
        step({ id, words }, _, state, values) {
          const last = firsts[id] + words.length - 1;
          let reached = state[0];
          for (let at = firsts[id]; at <= last; at++) {
            values[0] += model.score(reached, tokens[at]);
            reached = model.next;
            if (reached !== states[at]) continue;
            values[0] += totals[last] - totals[at];
            reached = states[last];
            break;
          }
          state[0] = reached;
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
