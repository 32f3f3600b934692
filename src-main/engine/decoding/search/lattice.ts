import { withRoom } from '../../base/arrays.ts';
import { mix } from '../../base/random.ts';
import type { Option } from '../option.ts';
import type { Coverage } from './coverage.ts';

export const NONE = -1;

/**
 * The hypotheses of one search, in parallel lists, each known by its number. Hypotheses with the same coverage and
 * state are recombined: only the best is extended, and the others are kept as its rivals, for n-best lists.
 */
export class Lattice {
  count = 0;
  scores: Float64Array = new Float64Array(0);
  previous: Int32Array = new Int32Array(0);
  /** The next in a hypothesis's chain of rivals, or `NONE`. */
  rivals: Int32Array = new Int32Array(0);
  readonly options: Option[] = [];
  readonly coverages: Coverage[] = [];
  private beaten: Uint8Array = new Uint8Array(0);
  private states: Int32Array = new Int32Array(0);
  private stateSize = 0;
  /** Open addressing over the open stack's hypotheses. A slot that holds an earlier one is vacant. */
  private slots: Int32Array = new Int32Array(1024);
  private firstOpen = 1;

  /** Starts afresh, with hypothesis 0 as the empty translation. */
  reset(coverage: Coverage, state: Int32Array): void {
    this.count = 0;
    this.stateSize = state.length;
    this.slots.fill(0);
    this.append(NONE, coverage, state, 0);
  }

  /** Opens the next stack. Only hypotheses of one stack recombine. */
  openStack(): void {
    this.firstOpen = this.count;
  }

  /** The open stack's hypotheses that stand for themselves and their rivals. */
  survivors(): number[] {
    const survivors: number[] = [];
    for (let hypothesis = this.firstOpen; hypothesis < this.count; hypothesis++)
      if (this.beaten[hypothesis] === 0) survivors.push(hypothesis);
    return survivors;
  }

  loadState(hypothesis: number, state: Int32Array): void {
    const { states, stateSize } = this;
    for (let at = 0; at < stateSize; at++) state[at] = states[hypothesis * stateSize + at];
  }

  add(previous: number, option: Option, coverage: Coverage, state: Int32Array, score: number): void {
    if ((this.count - this.firstOpen) * 2 > this.slots.length) this.growSlots();
    const hypothesis = this.append(previous, coverage, state, score);
    this.options[hypothesis] = option;
    const slot = this.slotOf(hypothesis);
    const holder = this.slots[slot];
    if (holder < this.firstOpen) this.slots[slot] = hypothesis;
    else if (score > this.scores[holder]) {
      this.rivals[hypothesis] = holder;
      this.beaten[holder] = 1;
      this.slots[slot] = hypothesis;
    } else {
      this.rivals[hypothesis] = this.rivals[holder];
      this.rivals[holder] = hypothesis;
      this.beaten[hypothesis] = 1;
    }
  }

  private append(previous: number, coverage: Coverage, state: Int32Array, score: number): number {
    const hypothesis = this.count++;
    const { stateSize } = this;
    if (hypothesis === this.scores.length) {
      this.scores = withRoom(this.scores, this.count);
      this.previous = withRoom(this.previous, this.count);
      this.rivals = withRoom(this.rivals, this.count);
      this.beaten = withRoom(this.beaten, this.count);
    }
    if (this.count * stateSize > this.states.length) this.states = withRoom(this.states, this.count * stateSize);
    this.scores[hypothesis] = score;
    this.previous[hypothesis] = previous;
    this.rivals[hypothesis] = NONE;
    this.beaten[hypothesis] = 0;
    this.coverages[hypothesis] = coverage;
    for (let at = 0; at < stateSize; at++) this.states[hypothesis * stateSize + at] = state[at];
    return hypothesis;
  }

  /** The slot of the hypothesis's equal in the open stack, or a vacant one. */
  private slotOf(hypothesis: number): number {
    const { states, stateSize, slots, coverages } = this;
    let hash = coverages[hypothesis].id;
    for (let at = 0; at < stateSize; at++)
      hash = (Math.imul(hash, 0x2c9277b5) + states[hypothesis * stateSize + at]) | 0;
    for (let probe = mix(hash); ; probe++) {
      const slot = probe & (slots.length - 1);
      const holder = slots[slot];
      if (holder < this.firstOpen) return slot;
      let same = coverages[holder] === coverages[hypothesis];
      for (let at = 0; same && at < stateSize; at++)
        same = states[holder * stateSize + at] === states[hypothesis * stateSize + at];
      if (same) return slot;
    }
  }

  private growSlots(): void {
    const survivors = this.survivors();
    this.slots = new Int32Array(this.slots.length * 2);
    for (const hypothesis of survivors) this.slots[this.slotOf(hypothesis)] = hypothesis;
  }
}
