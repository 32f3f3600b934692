import type { Task } from '../../base/runner.ts';
import { type Sentences, sentenceAt } from '../../corpus/sentences.ts';
import { packLink } from '../bitext.ts';
import type { ModelName } from '../schedule.ts';
import { type ScoredLinks, ScoredLinksBuilder } from '../scored-links.ts';
import { Rung } from './rung.ts';
import type { LadderData } from './training.ts';

/** The directions that were trained. In `forward` the source is e and generates the target. */
export interface Directions {
  forward?: LadderData;
  reverse?: LadderData;
  /** Whether links are scored by their posteriors. If not, those of the Viterbi alignments score 1. */
  posteriors: boolean;
}

/** A packed link has room for positions up to this. Words past it stay unlinked. */
const MOST_WORDS = 0x10000;

/** Scores pairs of word ids with one model in each trained direction. */
export class TwoWays {
  readonly forward?: Rung;
  readonly reverse?: Rung;
  private readonly reading: 'likelyLinks' | 'bestLinks';

  constructor({ forward, reverse, posteriors }: Directions, model: ModelName) {
    this.forward = forward && new Rung(forward, model);
    this.reverse = reverse && new Rung(reverse, model);
    this.reading = posteriors ? 'likelyLinks' : 'bestLinks';
  }

  addPair(scored: ScoredLinksBuilder, source: Int32Array, target: Int32Array): void {
    const forward = new Map<number, number>();
    const reverse = new Map<number, number>();
    const note = (links: Map<number, number>, from: number, to: number, probability: number): void => {
      if (Math.max(from, to) < MOST_WORDS) links.set(packLink(from, to), probability);
    };
    this.forward?.[this.reading](source, target, (e, f, probability) => note(forward, e, f, probability));
    this.reverse?.[this.reading](target, source, (e, f, probability) => note(reverse, f, e, probability));
    for (const link of Uint32Array.from(new Set([...forward.keys(), ...reverse.keys()])).sort()) {
      scored.add(link, forward.get(link) ?? 0, reverse.get(link) ?? 0);
    }
    scored.endPair();
  }
}

interface Scoring {
  directions: Directions;
  model: ModelName;
  source: Sentences;
  target: Sentences;
  first: number;
  end: number;
}

/** Scores the pairs from `first` up to `end`. */
export const ladderScoringTask: Task<Scoring, ScoredLinks> = {
  name: 'ladder-scoring',
  run({ directions, model, source, target, first, end }) {
    const twoWays = new TwoWays(directions, model);
    const scored = new ScoredLinksBuilder();
    for (let pair = first; pair < end; pair++)
      twoWays.addPair(scored, sentenceAt(source, pair), sentenceAt(target, pair));
    return scored.build();
  },
};
