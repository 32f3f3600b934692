import type { ModelName } from '../schedule.ts';
import type { Model, ModelParameters } from './model.ts';
import { createModel } from './models.ts';
import { NULL, Pair, piecesOf } from './pair.ts';
import type { LadderData } from './training.ts';

/** Takes a link as 0-based positions in e and in f. */
type LinkVisitor = (e: number, f: number, probability: number) => void;

const LEAST_POSTERIOR = 0.02;

export function parametersOf(ladder: LadderData, name: ModelName): ModelParameters {
  const rung = ladder.rungs.find(({ model }) => model === name);
  if (!rung) throw new RangeError(`Model ${name} was not trained.`);
  return { ...ladder.placement, t: rung.t, fertilities: rung.fertilities };
}

/** One trained model of one direction, at work on word ids. An id that it has not seen is placed by position alone. */
export class Rung {
  private readonly parameters: ModelParameters;
  private readonly pair = new Pair();
  private readonly model: Model;

  constructor(ladder: LadderData, name: ModelName) {
    this.parameters = parametersOf(ladder, name);
    this.model = createModel(name, this.pair, this.parameters, ladder.settings);
  }

  /** Visits the links of the Viterbi alignment, each with probability 1. */
  bestLinks(e: Int32Array, f: Int32Array, visit: LinkVisitor): void {
    for (const piece of piecesOf(e, f)) {
      this.pair.load(this.parameters.t, piece.e, piece.f);
      const a = this.model.viterbi();
      for (let j = 1; j < a.length; j++) if (a[j] !== NULL) visit(piece.eOffset + a[j] - 1, piece.fOffset + j - 1, 1);
    }
  }

  /** Visits every link whose posterior probability is worth keeping. */
  likelyLinks(e: Int32Array, f: Int32Array, visit: LinkVisitor): void {
    const { pair } = this;
    for (const piece of piecesOf(e, f)) {
      pair.load(this.parameters.t, piece.e, piece.f);
      const { links } = this.model.posterior();
      for (let j = 1; j <= pair.m; j++) {
        for (let i = 1; i <= pair.l; i++) {
          const probability = links[j * pair.width + i];
          if (probability >= LEAST_POSTERIOR) visit(piece.eOffset + i - 1, piece.fOffset + j - 1, probability);
        }
      }
    }
  }
}
