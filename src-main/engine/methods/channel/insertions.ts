import type { NgramModel } from '../../lm/ngram-model.ts';
import type { Channel } from '../../models/channel.ts';

/** A run of target words that generate nothing, perhaps an empty one. */
export interface Insertion {
  words: number[];
  /** The language model's state after it. */
  state: number;
  /** The logs of its language model and n(0 | e) factors, and their sum with the length correction. */
  language: number;
  fertility: number;
  score: number;
}

export interface InsertionLimits {
  /** How many words of zero fertility are tried, and how many may come in a row. */
  words: number;
  run: number;
  /** How many runs of each length are kept after one state of the language model, and the least log score of one. */
  kept: number;
  floor: number;
}

/** Proposes the words of zero fertility. No source word points to them, so the language model has to. */
export class Insertions {
  private readonly words: number[];
  private readonly fertilities: number[];
  private readonly singles = new Map<number, Insertion[]>();
  private readonly runs = new Map<number, Insertion[]>();

  constructor(
    channel: Channel,
    private readonly lm: NgramModel,
    usable: (word: number) => boolean,
    private readonly limits: InsertionLimits,
    private readonly lengthBonus: number,
  ) {
    this.words = [...channel.data.infertile].filter(usable).slice(0, limits.words);
    this.fertilities = this.words.map((word) => channel.fertility(word, 0));
  }

  /** The runs worth trying after a state, the empty one included, best first. */
  after(state: number): Insertion[] {
    const known = this.runs.get(state);
    if (known) return known;
    let longest: Insertion[] = [{ words: [], state, language: 0, fertility: 0, score: 0 }];
    const runs = [...longest];
    for (let length = 1; length <= this.limits.run; length++) {
      longest = this.best(longest.flatMap((run) => this.extensions(run)));
      runs.push(...longest);
    }
    this.runs.set(state, runs.sort(byScore));
    return runs;
  }

  private extensions(run: Insertion): Insertion[] {
    return this.singlesAfter(run.state)
      .filter((next) => run.score + next.score >= this.limits.floor)
      .map((next) => ({
        words: [...run.words, ...next.words],
        state: next.state,
        language: run.language + next.language,
        fertility: run.fertility + next.fertility,
        score: run.score + next.score,
      }));
  }

  private singlesAfter(state: number): Insertion[] {
    const known = this.singles.get(state);
    if (known) return known;
    const singles: Insertion[] = [];
    for (let rank = 0; rank < this.words.length; rank++) {
      const language = this.lm.score(state, this.words[rank]);
      const fertility = this.fertilities[rank];
      const score = language + fertility + this.lengthBonus;
      if (score >= this.limits.floor)
        singles.push({ words: [this.words[rank]], state: this.lm.next, language, fertility, score });
    }
    this.singles.set(state, this.best(singles));
    return this.singlesAfter(state);
  }

  private best(runs: Insertion[]): Insertion[] {
    return runs.sort(byScore).slice(0, this.limits.kept);
  }
}

function byScore(one: Insertion, other: Insertion): number {
  return other.score - one.score;
}
