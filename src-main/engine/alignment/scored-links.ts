import { sharedArray, withRoom } from '../base/arrays.ts';
import type { Alignments } from './bitext.ts';

/** The score of a link that a model is sure of. Scores are probabilities in steps of 1 / `CERTAIN`. */
export const CERTAIN = 255;

/**
 * Every link that either direction finds plausible, with both directions' scores: all that is needed to choose links
 * at any threshold or symmetrisation. `forward` is the model of the target given the source.
 */
export interface ScoredLinks extends Alignments {
  forward: Uint8Array;
  reverse: Uint8Array;
}

/** Collects the scored links of one pair after another. */
export class ScoredLinksBuilder {
  private links: Uint32Array = new Uint32Array(0);
  private forward: Uint8Array = new Uint8Array(0);
  private reverse: Uint8Array = new Uint8Array(0);
  private readonly starts = [0];
  private size = 0;

  /** Adds a packed link with its two probabilities. A pair's links must come in rising order. */
  add(link: number, forward: number, reverse: number): void {
    if (this.size === this.links.length) {
      this.links = withRoom(this.links, this.size + 1);
      this.forward = withRoom(this.forward, this.size + 1);
      this.reverse = withRoom(this.reverse, this.size + 1);
    }
    this.links[this.size] = link;
    this.forward[this.size] = Math.round(forward * CERTAIN);
    this.reverse[this.size++] = Math.round(reverse * CERTAIN);
  }

  /** Adds a whole pair from the packed links of each direction's best alignment, in any order. */
  addBest(forward: Iterable<number>, reverse: Iterable<number>): void {
    const inForward = new Set(forward);
    const inReverse = new Set(reverse);
    for (const link of Uint32Array.from(new Set([...inForward, ...inReverse])).sort()) {
      this.add(link, Number(inForward.has(link)), Number(inReverse.has(link)));
    }
    this.endPair();
  }

  endPair(): void {
    this.starts.push(this.size);
  }

  build(): ScoredLinks {
    return {
      links: this.links.slice(0, this.size),
      forward: this.forward.slice(0, this.size),
      reverse: this.reverse.slice(0, this.size),
      starts: Int32Array.from(this.starts),
    };
  }
}

/** The pairs of all the parts, one part after another, in shared memory. */
export function joinScoredLinks(parts: readonly ScoredLinks[]): ScoredLinks {
  const size = parts.reduce((sum, part) => sum + part.links.length, 0);
  const pairs = parts.reduce((sum, part) => sum + part.starts.length - 1, 0);
  const whole = {
    links: sharedArray(Uint32Array, size),
    forward: sharedArray(Uint8Array, size),
    reverse: sharedArray(Uint8Array, size),
    starts: sharedArray(Int32Array, pairs + 1),
  };
  let pair = 0;
  for (const part of parts) {
    const offset = whole.starts[pair];
    whole.links.set(part.links, offset);
    whole.forward.set(part.forward, offset);
    whole.reverse.set(part.reverse, offset);
    for (const end of part.starts.subarray(1)) whole.starts[++pair] = offset + end;
  }
  return whole;
}
