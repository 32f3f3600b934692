import type { Familiarity } from '../../corpus/familiarity.ts';
import { packLink } from '../bitext.ts';
import type { ScoredLinksBuilder } from '../scored-links.ts';
import { Grid } from './grid.ts';
import { Hmm } from './hmm.ts';
import { WINDOW } from './jumps.ts';
import { Lexicon, type OwnLinks, type Window } from './lexicon.ts';
import { familiarityOf, type Model } from './model.ts';
import { discourageMisfits, weakenOutbid } from './rare-words.ts';
import { linkTwins } from './twins.ts';
import type { Side } from './words.ts';

/** A link holds each position in 16 bits. Words past this stay unlinked. */
const MAX_WORDS = 0xffff;
/**
 * So do words past this much work on one pair. In one word repeated, every position is as likely as any other, so the
 * beam prunes nothing and a word costs a hundred times what it does in prose.
 */
const MOST_JUMPS = 50_000_000;
/** A link is kept if its two posteriors add up to this. */
const LEAST_SCORE = 0.08;
/** Of a window that does not reach the pair's end, at most this share is kept, as its far edge lacks context. */
const KEPT_SHARE = 0.75;
const BEAM = 1e-3;
/** For words that are more mature than this, the model's own links are better than those of `weakenOutbid` and `linkTwins`. */
const YOUNG = 0.9;
const NULL_RATE = 0.02;

/** Scores the links of one pair after another, in both directions. */
export class PairAligner {
  /** Of all the source words and all the target words so far. */
  readonly logLikelihoods = [0, 0];
  private readonly grids = [new Grid(), new Grid()];
  private readonly hmm = new Hmm(BEAM);
  private readonly lexicon: Lexicon;

  /** `final` is set when the links are for use, and not only for counting. */
  constructor(
    private readonly model: Model,
    private readonly final: boolean,
  ) {
    this.lexicon = new Lexicon(model);
  }

  /** A long pair is aligned a window at a time, each starting at a sure link of the last, so time grows linearly. */
  align(sides: readonly Side[], scored: ScoredLinksBuilder, ownLinks?: OwnLinks): void {
    const known = familiarityOf(this.model.censuses, sides);
    this.lexicon.adaptTo(known);
    const starts = [0, 0];
    const left = sides.map(({ tokens }) => Math.min(tokens.length, MAX_WORDS));
    const limit = this.hmm.jumpsWeighed + MOST_JUMPS;
    while (left[0] > 0 && left[1] > 0 && this.hmm.jumpsWeighed < limit) {
      const share = Math.min(1, (WINDOW - 1) / Math.max(left[0], left[1]));
      const window = { starts, lengths: left.map((length) => Math.ceil(length * share)) };
      this.lexicon.fill(this.grids, sides, window, ownLinks);
      if (known.youth > 0) discourageMisfits(this.grids[0], this.grids[1], known.youth);
      this.infer(known);
      const kept = share === 1 ? window.lengths : this.cut(window);
      this.collect(window, kept, scored);
      for (let side = 0; side < 2; side++) {
        starts[side] += kept[side];
        left[side] -= kept[side];
      }
    }
    scored.endPair();
  }

  private infer({ isScant, maturity }: Familiarity): void {
    const { grids, model } = this;
    for (let side = 0; side < 2; side++) {
      this.logLikelihoods[side] += model.jumps
        ? this.hmm.posteriors(grids[side], grids[1 - side].classes, model.jumps[isScant ? 'scant' : 'usual'][side])
        : model1Posteriors(grids[side]);
    }
    if (!this.final || maturity >= YOUNG) return;
    weakenOutbid(grids[0], grids[1]);
    for (let side = 0; side < 2; side++) linkTwins(grids[side], grids[1 - side]);
  }

  /** How many words of each side to keep: up to the surest link near the end of the kept share, if there is one. */
  private cut({ lengths: [rows, columns] }: Window): number[] {
    const [reverse, forward] = this.grids;
    const most = [rows, columns].map((length) => Math.floor(length * KEPT_SHARE));
    let kept = most;
    let surest = 0.5;
    for (let i = most[0] >> 1; i < most[0]; i++) {
      for (let j = most[1] >> 1; j < most[1]; j++) {
        const agreed = forward.posterior[j * rows + i] * reverse.posterior[i * columns + j];
        if (agreed <= surest) continue;
        surest = agreed;
        kept = [i + 1, j + 1];
      }
    }
    return kept;
  }

  private collect({ starts, lengths: [rows, columns] }: Window, kept: number[], scored: ScoredLinksBuilder): void {
    const reverse = this.grids[0].posterior;
    const forward = this.grids[1].posterior;
    for (let i = 0; i < kept[0]; i++) {
      for (let j = 0; j < kept[1]; j++) {
        const toTarget = forward[j * rows + i];
        const toSource = reverse[i * columns + j];
        if (toTarget + toSource >= LEAST_SCORE) scored.add(packLink(starts[0] + i, starts[1] + j), toTarget, toSource);
      }
    }
  }
}

/** Fills the grid's posteriors by Model 1, in which every position is as likely. Gives the log likelihood. */
function model1Posteriors({ given, generated, emission, nullEmission, posterior }: Grid): number {
  const perPosition = (1 - NULL_RATE) / given;
  let logLikelihood = 0;
  for (let j = 0; j < generated; j++) {
    const row = j * given;
    let sum = 0;
    for (let cell = row; cell < row + given; cell++) sum += emission[cell];
    const likelihood = perPosition * sum + NULL_RATE * nullEmission[j];
    const scale = perPosition / likelihood;
    for (let cell = row; cell < row + given; cell++) posterior[cell] = emission[cell] * scale;
    logLikelihood += Math.log(likelihood);
  }
  return logLikelihood;
}
