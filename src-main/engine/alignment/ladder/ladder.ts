import { Vocabulary } from '../../corpus/vocabulary.ts';
import type { ModelName } from '../schedule.ts';
import { type ScoredLinks, ScoredLinksBuilder } from '../scored-links.ts';
import { type Directions, TwoWays } from './two-ways.ts';

/** Every model of a schedule, trained, as plain data. */
export interface LadderParameters extends Directions {
  /** The schedule's models, in order. */
  models: ModelName[];
  sourceWords: readonly string[];
  targetWords: readonly string[];
}

/** Links pairs by any model of a trained schedule. Words are lower-cased. */
export class Ladder {
  readonly models: readonly ModelName[];
  private readonly source: Vocabulary;
  private readonly target: Vocabulary;
  private readonly opened = new Map<ModelName, TwoWays>();

  constructor(readonly parameters: LadderParameters) {
    this.models = parameters.models;
    this.source = new Vocabulary(parameters.sourceWords);
    this.target = new Vocabulary(parameters.targetWords);
  }

  /** One pair's links, as pair 0. The models need not have seen its words. */
  score(model: ModelName, source: readonly string[], target: readonly string[]): ScoredLinks {
    const ids = (words: readonly string[], vocabulary: Vocabulary): Int32Array =>
      Int32Array.from(words, (word) => vocabulary.find(word));
    const scored = new ScoredLinksBuilder();
    this.open(model).addPair(scored, ids(source, this.source), ids(target, this.target));
    return scored.build();
  }

  private open(model: ModelName): TwoWays {
    const twoWays = this.opened.get(model) ?? new TwoWays(this.parameters, model);
    this.opened.set(model, twoWays);
    return twoWays;
  }
}
