import { classOf } from '../../alignment/ladder/displacements.ts';
import { emptyCeptGrowth, logEmptyCept } from '../../alignment/ladder/fertility.ts';
import { MAX_LENGTH, NULL } from '../../alignment/ladder/pair.ts';
import { END } from '../../corpus/sentences.ts';
import type { NgramModel } from '../../lm/ngram-model.ts';
import type { Channel } from '../../models/channel.ts';
import { type Cept, type CeptLimits, ceptsOf, type SourceWord } from './cepts.ts';
import { type Insertion, type InsertionLimits, Insertions } from './insertions.ts';
import { type Hypothesis, Stack } from './stack.ts';

export interface SearchSettings {
  /** ln c, where each target word multiplies the score by c. Without it the models prefer short targets. */
  lengthBonus: number;
  /** How many hypotheses a stack keeps, and how far below its best. */
  beam: number;
  margin: number;
  /** How far past the first source word not yet accounted for a cept may start. With `cepts.span`, at most 30. */
  reach: number;
  cepts: CeptLimits;
  insertions: InsertionLimits;
}

/** Guesses, as logs: the d₁ of a cept that is still to come, and what it will cost for each word to go back for a gap. */
const USUAL_HEAD = -1;
const RETURN = -1;
/** The part of a word's unigram log probability that it is expected to cost in context. */
const IN_CONTEXT = 0.75;

/**
 * A beam search for the target e and alignment a that maximise Pr(e) Pr(f, a | e) cˡ under Model 4. The target grows
 * from left to right, a cept at a time, which is the order in which Model 4 places them.
 */
export class Search {
  private readonly cepts: Cept[][];
  private readonly insertions: Insertions;
  /** A guess at what each source word will cost. */
  private readonly futures: Float64Array;
  private readonly stacks: Stack[];

  constructor(
    private readonly channel: Channel,
    private readonly lm: NgramModel,
    private readonly input: readonly SourceWord[],
    usable: (word: number) => boolean,
    private readonly settings: SearchSettings,
  ) {
    this.cepts = ceptsOf(channel, input, usable, settings.cepts);
    this.insertions = new Insertions(channel, lm, usable, settings.insertions, settings.lengthBonus);
    this.futures = this.guessFutures();
    this.stacks = Array.from({ length: input.length + 1 }, () => new Stack(settings.beam, settings.margin));
  }

  /** The complete hypotheses. There is at least one. */
  run(): Hypothesis[] {
    const { stacks, input } = this;
    stacks[0].add(this.empty());
    for (let covered = 0; covered < input.length; covered++) {
      for (const hypothesis of stacks[covered].survivors()) this.expand(hypothesis, covered);
    }
    return stacks[input.length].survivors().flatMap((hypothesis) => this.endings(hypothesis));
  }

  private empty(): Hypothesis {
    const { start: state } = this.lm;
    const score = logEmptyCept(this.channel.data.fertilities.p1, this.input.length, 0);
    return {
      previous: undefined,
      insertion: NO_INSERTION,
      cept: undefined,
      language: 0,
      head: 0,
      score,
      outlook: score,
      gap: 0,
      ahead: 0,
      state,
      centre: 0,
      wordClass: 0,
      phi0: 0,
      rivals: undefined,
    };
  }

  private expand(from: Hypothesis, covered: number): void {
    const { channel, input } = this;
    const { gap, ahead } = from;
    const insertions = this.insertions.after(from.state);
    let orderedWaiting = false;
    for (let first = gap; first < input.length && first <= gap + this.settings.reach; first++) {
      if ((ahead >> (first - gap)) & 1) continue;
      if (input[first].ordered && orderedWaiting) continue;
      orderedWaiting ||= input[first].ordered === true;
      const displacement = Math.max(-MAX_LENGTH, Math.min(MAX_LENGTH, first + 1 - from.centre));
      const head = channel.head(from.wordClass, input[first].word, displacement);
      for (const cept of this.cepts[first]) {
        if (ahead & (cept.shape << (first - gap))) continue;
        const stack = this.stacks[covered + cept.sources.length];
        if (cept.word !== NULL) this.place(from, insertions, cept, head, stack);
        // NULL's words have no place in the target, so they are taken at one moment only: when they are the first gap.
        else if (first === gap) this.drop(from, cept, stack);
      }
    }
  }

  private place(from: Hypothesis, insertions: readonly Insertion[], cept: Cept, head: number, stack: Stack): void {
    const placed = from.score + cept.score + head + this.settings.lengthBonus;
    const future = this.futureAfter(from, cept);
    for (const insertion of insertions) {
      if (placed + insertion.score + future < stack.floor) return;
      const word = this.lm.score(insertion.state, cept.word);
      const score = placed + insertion.score + word;
      if (score + future < stack.floor) continue;
      const next = step(from, insertion, cept, score, future);
      next.language += word;
      next.head = head;
      next.state = this.lm.next;
      next.centre = Math.ceil(cept.sources.reduce((sum, position) => sum + position + 1, 0) / cept.sources.length);
      next.wordClass = classOf(this.channel.data.eClasses, cept.word);
      stack.add(next);
    }
  }

  private drop(from: Hypothesis, cept: Cept, stack: Stack): void {
    const growth = emptyCeptGrowth(this.channel.data.fertilities.p1, this.input.length, from.phi0);
    if (growth === 0) return;
    const next = step(
      from,
      NO_INSERTION,
      cept,
      from.score + cept.score + Math.log(growth),
      this.futureAfter(from, cept),
    );
    next.phi0++;
    if (next.outlook >= stack.floor) stack.add(next);
  }

  private endings(from: Hypothesis): Hypothesis[] {
    return this.insertions.after(from.state).map((insertion) => {
      const end = this.lm.score(insertion.state, END);
      const last = step(from, insertion, undefined, from.score + insertion.score + end, 0);
      last.language += end;
      return last;
    });
  }

  /** The guess for what is left once `cept` is taken, counted from the guess for the whole input. */
  private futureAfter(from: Hypothesis, { sources, shape }: Cept): number {
    let future = from.outlook - from.score - RETURN * backlog(from.ahead);
    for (const position of sources) future -= this.futures[position];
    return future + RETURN * backlog(from.ahead | (shape << (sources[0] - from.gap)));
  }

  private guessFutures(): Float64Array {
    const { lm, channel, input } = this;
    const futures = new Float64Array(input.length).fill(Number.NEGATIVE_INFINITY);
    const dropping = Math.log(emptyCeptGrowth(channel.data.fertilities.p1, input.length, 0));
    for (const { word, sources, score } of this.cepts.flat()) {
      const rest =
        word === NULL ? dropping : IN_CONTEXT * lm.score(lm.empty, word) + USUAL_HEAD + this.settings.lengthBonus;
      for (const position of sources) futures[position] = Math.max(futures[position], (score + rest) / sources.length);
    }
    return futures;
  }
}

const NO_INSERTION: Insertion = { words: [], state: 0, language: 0, fertility: 0, score: 0 };

/** The hypothesis after `from` with the cept's source words accounted for, and all else as it was. */
function step(
  from: Hypothesis,
  insertion: Insertion,
  cept: Cept | undefined,
  score: number,
  future: number,
): Hypothesis {
  let { gap, ahead } = from;
  if (cept) ahead |= cept.shape << (cept.sources[0] - gap);
  for (; ahead & 1; ahead >>= 1) gap++;
  const { state, centre, wordClass, phi0 } = from;
  const { language } = insertion;
  const outlook = score + future;
  return {
    previous: from,
    insertion,
    cept,
    language,
    head: 0,
    score,
    outlook,
    gap,
    ahead,
    state,
    centre,
    wordClass,
    phi0,
    rivals: undefined,
  };
}

/** The distance from the first unset bit to the last set one: how far the search has run ahead of a gap. */
function backlog(ahead: number): number {
  const gap = 31 - Math.clz32(~ahead & (ahead + 1));
  return 32 - Math.clz32(ahead) - gap;
}
