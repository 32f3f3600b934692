// The inner loops of the network, in WebAssembly SIMD. Addresses are in bytes. A count is of floats, and is a positive
// multiple of 8. Nothing here depends on the processor, so every machine computes the same bits.

import { positions } from '../base/arrays.ts';
import {
  advance,
  assemble,
  type Code,
  type Declare,
  doWhile,
  float,
  floats,
  int,
  ints,
  PAGE_BYTES,
  routine,
  set,
  type Variable,
  vector,
} from './assembler.ts';

const { add, sub, mul, div, spread, of: constant } = floats;
const { load, store } = vector;

/** Adding this to a small float leaves the nearest integer in the low bits. */
const ROUNDER = 1.5 * 2 ** 23;

/**
 * A vector is scaled to this length before it is rounded to 16-bit integers. No entry can then overflow 16 bits, and by
 * the Cauchy-Schwarz inequality no dot product of two such vectors can overflow 32.
 */
export const PACKED_LENGTH = 32_000;

/** Runs the body for each `step` floats of `count`, with the pointers moving along. */
function along(declare: Declare, pointers: readonly Variable[], count: Code, body: Code, step = 4): Code {
  const end = declare('int');
  const moves = pointers.map((pointer) => advance(pointer, int.of(4 * step)));
  return [
    set(end, int.add(pointers[0], int.mul(count, int.of(4)))),
    doWhile([body, moves], int.below(pointers[0], end)),
  ];
}

const addTo = (at: Code, value: Code, offset = 0): Code => store(at, add(load(at, offset), value), offset);
const oneMinus = (value: Code): Code => sub(constant(1), value);
const rounded = (value: Code): Code => ints.sub(add(value, constant(ROUNDER)), constant(ROUNDER));

function fold(join: (a: Code, b: Code) => Code, value: Variable): Code {
  const [a, b, c, d] = positions(0, 4).map((lane) => floats.lane(value, lane));
  return join(join(a, b), join(c, d));
}

/** e^x = 2^n e^r, with a Taylor series for the small r. It stops at e^±30, which keeps slow subnormal numbers away. */
function exp(declare: Declare, x: Code): Code {
  const [rest, shifted] = [declare('vector'), declare('vector')];
  const series = [1 / 24, 1 / 6, 1 / 2, 1, 1].reduce<Code>(
    (sum, term) => add(mul(sum, rest), constant(term)),
    constant(1 / 120),
  );
  return [
    set(rest, floats.min(floats.max(x, constant(-30)), constant(30))),
    set(shifted, add(mul(rest, constant(Math.LOG2E)), constant(ROUNDER))),
    set(rest, sub(rest, mul(sub(shifted, constant(ROUNDER)), constant(Math.LN2)))),
    ints.add(series, ints.shiftLeft(shifted, 23)),
  ];
}

function sigmoid(declare: Declare, x: Code, slope = 1): Code {
  return div(constant(1), add(constant(1), exp(declare, mul(x, constant(-slope)))));
}

function tanh(declare: Declare, x: Code): Code {
  return sub(mul(constant(2), sigmoid(declare, x, 2)), constant(1));
}

/** The addresses of an LSTM's input, forget and output gates and its proposal, which lie one after the other. */
function gatesAt(gates: Variable, count: Variable): Code[] {
  return positions(0, 4).map((gate) => int.add(gates, int.mul(count, int.of(4 * gate))));
}

const ROUTINES = {
  clear: routine(['int', 'int'], ([x, count], declare) =>
    along(
      declare,
      [x],
      count,
      [0, 16].map((at) => store(x, constant(0), at)),
      8,
    ),
  ),

  /** y += factor x */
  addScaled: routine(['int', 'int', 'float', 'int'], ([y, x, factor, count], declare) =>
    along(
      declare,
      [y, x],
      count,
      [0, 16].map((at) => addTo(y, mul(load(x, at), spread(factor)), at)),
      8,
    ),
  ),

  /** y += x² */
  addSquares: routine(['int', 'int', 'int'], ([y, x, count], declare) =>
    along(
      declare,
      [y, x],
      count,
      [0, 16].map((at) => addTo(y, mul(load(x, at), load(x, at)), at)),
      8,
    ),
  ),

  /** y += x, where `gate` is positive. */
  addGated: routine(['int', 'int', 'int', 'int'], ([y, x, gate, count], declare) =>
    along(declare, [y, x, gate], count, addTo(y, vector.and(load(x), floats.above(load(gate), constant(0))))),
  ),

  /** y += x / keep, for a share `keep` of the places, which the seed picks. */
  addSome: routine(['int', 'int', 'float', 'int', 'int'], ([y, x, keep, seed, count], declare) => {
    const [counter, hash] = [declare('vector'), declare('vector')];
    const stir = (bits: number, by: number): Code =>
      set(hash, ints.mul(vector.xor(hash, ints.shiftRight(hash, bits)), ints.of(by)));
    const isKept = floats.above(mul(spread(keep), constant(2 ** 24)), floats.fromInts(ints.shiftRight(hash, 8)));
    return [
      set(counter, ints.add(ints.spread(seed), ints.of(0, 1, 2, 3))),
      along(declare, [y, x], count, [
        [set(hash, counter), stir(16, 0x85ebca6b), stir(13, 0xc2b2ae35)],
        addTo(y, vector.and(div(load(x), spread(keep)), isKept)),
        set(counter, ints.add(counter, ints.of(4))),
      ]),
    ];
  }),

  dot: routine(
    ['int', 'int', 'int'],
    ([x, y, count], declare) => {
      const sum = declare('vector');
      const products = add(mul(load(x), load(y)), mul(load(x, 16), load(y, 16)));
      return [along(declare, [x, y], count, set(sum, add(sum, products)), 8), fold(float.add, sum)];
    },
    'float',
  ),

  max: routine(
    ['int', 'int'],
    ([x, count], declare) => {
      const most = declare('vector');
      return [
        set(most, load(x)),
        along(declare, [x], count, set(most, floats.max(most, load(x)))),
        fold(float.max, most),
      ];
    },
    'float',
  ),

  /** x = e^(x - shift). Gives the sum. */
  exponentiate: routine(
    ['int', 'float', 'int'],
    ([x, shift, count], declare) => {
      const [sum, power] = [declare('vector'), declare('vector')];
      const body = [set(power, exp(declare, sub(load(x), spread(shift)))), store(x, power), set(sum, add(sum, power))];
      return [along(declare, [x], count, body), fold(float.add, sum)];
    },
    'float',
  ),

  /** One step of an LSTM (Hochreiter and Schmidhuber 1997). The gates' inputs are replaced by their activations. */
  cell: routine(['int', 'int', 'int', 'int', 'int'], ([gates, before, cell, state, count], declare) => {
    const [input, forget, output, proposal] = gatesAt(gates, count);
    return along(declare, [gates, before, cell, state], count, [
      [input, forget, output].map((gate) => store(gate, sigmoid(declare, load(gate)))),
      store(proposal, tanh(declare, load(proposal))),
      store(cell, add(mul(load(forget), load(before)), mul(load(input), load(proposal)))),
      store(state, mul(load(output), tanh(declare, load(cell)))),
    ]);
  }),

  /** The gradients of `cell`: it sets those of the gates' inputs, and adds to that of the cell before. */
  cellBack: routine(
    ['int', 'int', 'int', 'int', 'int', 'int', 'int', 'int'],
    ([gates, before, cell, dGates, dBefore, dCell, dState, count], declare) => {
      const [input, forget, output, proposal] = gatesAt(gates, count).map((gate) => load(gate));
      const [dInput, dForget, dOutput, dProposal] = gatesAt(dGates, count);
      const [squashed, total] = [declare('vector'), declare('vector')];
      const slope = (gate: Code): Code => mul(gate, oneMinus(gate));
      return along(declare, [gates, before, cell, dGates, dBefore, dCell, dState], count, [
        set(squashed, tanh(declare, load(cell))),
        set(total, add(load(dCell), mul(mul(load(dState), output), oneMinus(mul(squashed, squashed))))),
        store(dInput, mul(mul(total, proposal), slope(input))),
        store(dForget, mul(mul(total, load(before)), slope(forget))),
        store(dOutput, mul(mul(load(dState), squashed), slope(output))),
        store(dProposal, mul(mul(total, input), oneMinus(mul(proposal, proposal)))),
        addTo(dBefore, mul(total, forget)),
      ]);
    },
  ),

  /** A step of Adam (Kingma and Ba 2015), with β = 0.9 and 0.98. */
  adam: routine(
    ['int', 'int', 'int', 'int', 'float', 'int'],
    ([weight, gradient, mean, square, rate, count], declare) => {
      const towards = (at: Variable, value: Code, share: number): Code =>
        addTo(at, mul(sub(value, load(at)), constant(share)));
      // The moments of a weight that is never used would sink into the slow subnormal numbers.
      const slope = add(load(gradient), constant(1e-15));
      const change = div(mul(load(mean), spread(rate)), add(floats.sqrt(load(square)), constant(1e-5)));
      return along(declare, [weight, gradient, mean, square], count, [
        towards(mean, slope, 0.1),
        towards(square, mul(slope, slope), 0.02),
        store(weight, sub(load(weight), change)),
      ]);
    },
  ),

  /** Rounds x / unit into one lane of a panel. See `Packed`. */
  packRow: routine(['int', 'int', 'float', 'int'], ([lane, x, unit, count], declare) => {
    const [pairs, factor] = [declare('vector'), declare('vector')];
    const body = [
      set(pairs, ints.narrow(rounded(mul(load(x), factor)), rounded(mul(load(x, 16), factor)))),
      positions(0, 4).map((pair) => vector.storeLane(lane, pairs, pair, 32 * pair)),
      advance(lane, int.of(128)),
    ];
    return [set(factor, div(constant(1), spread(unit))), along(declare, [x], count, body, 8)];
  }),

  /** Turns sums of squares into the units of the packed vectors, and the `factors` that are their reciprocals. */
  unitsOf: routine(['int', 'int', 'int'], ([units, factors, count], declare) =>
    along(declare, [units, factors], count, [
      store(units, div(floats.sqrt(add(load(units), constant(1e-20))), constant(PACKED_LENGTH))),
      store(factors, div(constant(1), load(units))),
    ]),
  ),

  /** Rounds two rows into one pair of entries of every column, whose panels lie `stride` bytes apart. */
  packColumns: routine(['int', 'int', 'int', 'int', 'int', 'int'], ([pair, stride, x, y, factors, count], declare) => {
    const whole = (row: Variable, at: number): Code => add(mul(load(row, at), load(factors, at)), constant(ROUNDER));
    const both = (at: number): Code =>
      vector.or(vector.and(whole(x, at), ints.of(0xffff)), ints.shiftLeft(whole(y, at), 16));
    return along(
      declare,
      [x, y, factors],
      count,
      [store(pair, both(0)), store(pair, both(16), 16), advance(pair, stride)],
      8,
    );
  }),

  /**
   * Adds the dot products of four vectors, which are half of the panel `left`, with all `count` vectors of `right` to four
   * rows of `out`. A block of 4 × 8 sums stays in registers.
   */
  multiply: routine(
    ['int', 'int', 'int', 'int', 'int', 'int', 'int'],
    ([out, left, leftUnits, right, rightUnits, panelBytes, count], declare) => {
      const [pair, end, row] = [declare('int'), declare('int'), declare('int')];
      const sums = positions(0, 4).map(() => [declare('vector'), declare('vector')]);
      const [entry, ...halves] = positions(0, 3).map(() => declare('vector'));
      const accumulate = [
        halves.map((half, at) => set(half, load(right, 16 * at))),
        sums.map((both, lane) => [
          set(entry, vector.loadSpread(pair, 4 * lane)),
          both.map((sum, at) => set(sum, ints.add(sum, ints.dotPairs(entry, halves[at])))),
        ]),
        [advance(pair, int.of(32)), advance(right, int.of(32))],
      ];
      const write = sums.map((both, lane) => [
        set(entry, vector.loadSpread(leftUnits, 4 * lane)),
        both.map((sum, at) => addTo(row, mul(mul(floats.fromInts(sum), entry), load(rightUnits, 16 * at)), 16 * at)),
        advance(row, int.mul(count, int.of(4))),
      ]);
      const block = [
        sums.flat().map((sum) => set(sum, ints.of(0))),
        [set(pair, left), doWhile(accumulate, int.below(pair, end))],
        [set(row, out), write],
      ];
      return [set(end, int.add(left, panelBytes)), along(declare, [out, rightUnits], count, block, 8)];
    },
  ),
};

export type Kernels = { [Name in keyof typeof ROUTINES]: NonNullable<(typeof ROUTINES)[Name]['call']> };

/** A memory that other threads can be handed without a copy. */
export interface SharedMemory {
  readonly buffer: SharedArrayBuffer;
}

/** Node's types do not describe WebAssembly. */
declare const WebAssembly: {
  Module: new (bytes: Uint8Array) => object;
  Instance: new (module: object, imports: object) => { exports: Kernels };
  Memory: new (limits: { initial: number; maximum: number; shared: true }) => SharedMemory;
};

/** Pages that are never touched cost nothing. */
export function sharedMemory(bytes: number): SharedMemory {
  const pages = Math.ceil(bytes / PAGE_BYTES);
  return new WebAssembly.Memory({ initial: pages, maximum: pages, shared: true });
}

let compiled: object | undefined;

export function kernelsOn(memory: SharedMemory): Kernels {
  compiled ??= new WebAssembly.Module(assemble(ROUTINES));
  return new WebAssembly.Instance(compiled, { host: { memory } }).exports;
}
