import { UNKNOWN, Vocabulary } from '../../corpus/vocabulary.ts';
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

/** What a model knows of a word, as in the tables of Brown et al. */
export interface WordTables {
  /** t(f | e), the most probable first. */
  translations: { word: string; probability: number }[];
  /** n(φ | e) from φ = 0 up. Empty below Model 3. */
  fertilities: number[];
}

/** Answers questions about words and pairs under any model of a trained schedule. Words are lower-cased. */
export class Ladder {
  readonly models: readonly ModelName[];
  private readonly source: Vocabulary;
  private readonly target: Vocabulary;
  private readonly opened = new Map<ModelName, TwoWays>();

  constructor(private readonly parameters: LadderParameters) {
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

  /**
   * The tables of a source word (`forward`) or a target word (`reverse`), or nothing if the word or the direction was
   * not trained. The empty string asks for NULL's.
   */
  tables(model: ModelName, direction: 'forward' | 'reverse', word: string): WordTables | undefined {
    const [given, generated] = direction === 'forward' ? [this.source, this.target] : [this.target, this.source];
    const rung = this.open(model)[direction];
    const e = given.find(word);
    if (!rung || e === UNKNOWN) return undefined;
    return {
      translations: rung.translations(e).map((entry) => ({ ...entry, word: generated.words[entry.word] })),
      fertilities: word === '' ? [] : rung.fertilities(e),
    };
  }

  private open(model: ModelName): TwoWays {
    const twoWays = this.opened.get(model) ?? new TwoWays(this.parameters, model);
    this.opened.set(model, twoWays);
    return twoWays;
  }
}
