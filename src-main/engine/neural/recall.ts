// Lets the network consult examples as it reads: where it stands as it stood in one of them, the subword that followed
// there becomes likelier (Khandelwal et al. 2021, Dai et al. 2023). That takes no training.

import { Layers } from './layers.ts';
import { type Arena, type Matrix, type Packed, rowOf } from './matrices.ts';
import type { Lesson, Network } from './network.ts';

/** An example to consult, and from 0 to 1 how like the source it is. */
export interface Precedent<Pair> {
  pair: Pair;
  similarity: number;
}

/**
 * The network's own prediction has one vote. A place in a precedent has e to the power of these, times the cosine of the
 * two states, the precedent's similarity and 1. They give the dev references of `software` and `software-de` about the
 * highest probability.
 */
const [BY_STATE, BY_SIMILARITY, BASE] = [13, 3, -13.1];
/** The exponent of the columns that only fill up a row. */
const NO_VOTE = -100;

/** The places in the precedents of one source. They take room in the arena for as long as they are used. */
export class Recall {
  private readonly places: Packed;
  /** One row, with the part of each place's exponent that does not depend on the state. */
  private readonly exponents: Matrix;
  private readonly placesOf = new Map<number, number[]>();

  constructor(
    private readonly arena: Arena,
    network: Network,
    precedents: readonly Precedent<Lesson>[],
  ) {
    const { floats } = arena;
    const { width } = network.shape;
    const exponents = precedents.flatMap(({ pair, similarity }) =>
      [...pair.target.flat(), 'end'].map(() => BASE + BY_SIMILARITY * similarity),
    );
    const count = exponents.length;
    const columns = 8 * Math.ceil(count / 8);
    this.exponents = arena.zeros(1, columns);
    const start = this.exponents.at / 4;
    floats.fill(NO_VOTE, start, start + columns).set(exponents, start);
    this.places = arena.packed(count, width);
    arena.briefly(() => {
      const lessons = precedents.map(({ pair }) => pair);
      const { states, next } = network.follow(new Layers(arena), lessons);
      arena.packRows(states, undefined, this.places);
      for (const [place, id] of next.entries()) {
        floats[this.places.units / 4 + place] *= BY_STATE / width;
        this.placesOf.set(id, [...(this.placesOf.get(id) ?? []), place]);
      }
    });
  }

  /** For each state, the network's log probabilities of the `wanted` subwords, once the places have voted. */
  revise(states: Matrix, wanted: readonly (readonly number[])[], predicted: readonly number[][]): number[][] {
    const { arena, exponents } = this;
    const { floats, kernels } = arena;
    const votes = arena.zeros(states.rows, exponents.width);
    arena.multiply(votes, arena.packRows(states), this.places);
    return wanted.map((ids, row) => {
      const at = rowOf(votes, row);
      kernels.addScaled(at, exponents.at, 1, votes.width);
      const all = 1 + kernels.exponentiate(at, 0, votes.width);
      return ids.map((id, choice) => {
        let own = Math.exp(predicted[row][choice]);
        for (const place of this.placesOf.get(id) ?? []) own += floats[at / 4 + place];
        return Math.log(own / all);
      });
    });
  }
}
