import { positions } from '../base/arrays.ts';
import { mix } from '../base/random.ts';
import type { Runner, Task } from '../base/runner.ts';
import { type SharedMemory, sharedMemory } from './kernels.ts';
import { Layers } from './layers.ts';
import { Arena, sizeOf } from './matrices.ts';
import { muonStep } from './muon.ts';
import { type Lesson, Network, type Shape } from './network.ts';

/** The lessons of one shard may have this many source words, and as many target subwords, their ends included. */
export const MOST_ROWS = 400;
/** A step has at most this many shards, and so uses at most this many threads. */
export const MOST_SHARDS = 8;

/** All that the next step depends on. `average` is the running average of the weights, which is what scores. */
export interface TrainerState {
  weights: Float32Array;
  average: Float32Array;
  means: Float32Array;
  squares: Float32Array;
  steps: number;
}

export interface StepSettings {
  rate: number;
  dropout: number;
}

const WEIGHT_DECAY = 0.1;
/** Adam's steps are about this share of its rate, so Muon's are made as long. */
const MUON_SHARE = 0.2;
/** The average reaches back over about this share of the steps so far, and at most over so many. */
const [AVERAGED_SHARE, MOST_AVERAGED] = [0.1, 400];

/** After the network come copies of its weights' layout, in this order, then a gradient for each shard, then the arenas. */
const COPIES = ['average', 'means', 'squares'] as const;

/** Where a thread works. */
interface Desk {
  memory: SharedMemory;
  shape: Shape;
  thread: number;
}

const copyAt = ({ end, bytes }: Network, copy: number): number => end + copy * bytes;
const gradientAt = (network: Network, shard: number): number => copyAt(network, COPIES.length + shard);

/** A row's logits take room four times over while their gradient is handed back, and its states about 160 times. */
function arenaAt(network: Network, thread: number): number {
  const { target, width } = network.shape;
  return gradientAt(network, MOST_SHARDS) + thread * 4 * (MOST_ROWS + 16) * (4 * target + 160 * width);
}

function open({ memory, shape, thread }: Desk): { network: Network; arena: Arena } {
  const network = new Network(shape);
  return { network, arena: new Arena(memory, arenaAt(network, thread), arenaAt(network, thread + 1)) };
}

/** Runs the lessons through the network. Gives the log probability of their targets, and how many subwords those have. */
export function study(network: Network, layers: Layers, lessons: readonly Lesson[]): Tally {
  const { states, next } = network.follow(layers, lessons);
  const wanted = next.map((id) => [id]);
  const found = layers.choose(network.predict(layers, states), wanted);
  return { logProbability: found.reduce((sum, [value]) => sum + value, 0), subwords: wanted.length };
}

export interface Tally {
  logProbability: number;
  subwords: number;
}

interface Shard {
  index: number;
  lessons: readonly Lesson[];
  seed: number;
}

export const gradientTask: Task<Desk & { shards: Shard[]; dropout: number }, void> = {
  name: 'neural gradients',
  run({ shards, dropout, ...desk }) {
    const { network, arena } = open(desk);
    for (const { index, lessons, seed } of shards) {
      arena.briefly(() => {
        const offset = gradientAt(network, index);
        arena.kernels.clear(offset, network.bytes / 4);
        const layers = new Layers(arena, { offset, dropout, seed });
        study(network, layers, lessons);
        layers.backward();
      });
    }
  },
};

export const updateTask: Task<Desk & { parameters: number[]; shards: number; rate: number; steps: number }, void> = {
  name: 'neural update',
  run({ parameters, shards, rate, steps, ...desk }) {
    const { network, arena } = open(desk);
    const { adam, addScaled } = arena.kernels;
    const unbiased = (rate * Math.sqrt(1 - 0.98 ** steps)) / (1 - 0.9 ** steps);
    const pull = 1 / Math.min(1 + steps * AVERAGED_SHARE, MOST_AVERAGED);
    for (const parameter of parameters.map((index) => network.parameters[index])) {
      const [{ at }, size] = [parameter, sizeOf(parameter)];
      const [average, means, squares, gradient] = positions(0, COPIES.length + 1).map(
        (copy) => at + copyAt(network, copy),
      );
      for (let shard = 1; shard < shards; shard++) addScaled(gradient, at + gradientAt(network, shard), 1, size);
      if (parameter.rows > 1) addScaled(at, at, -rate * WEIGHT_DECAY, size);
      if (network.isHidden(parameter)) muonStep(arena, parameter, gradient, means, rate * MUON_SHARE);
      else adam(at, gradient, means, squares, unbiased, size);
      addScaled(average, average, -pull, size);
      addScaled(average, at, pull, size);
      Network.pack(arena, parameter);
    }
  },
};

/**
 * Trains a network in a memory that all threads share. Each shard of a step has a gradient of its own, and these are
 * added up in their order, so the result does not depend on the threads.
 */
export class Trainer {
  private readonly network: Network;
  private readonly desks: Desk[];
  private readonly arrays: Omit<TrainerState, 'steps'>;
  steps: number;

  constructor(
    shape: Shape,
    state: TrainerState,
    private readonly runner: Runner,
  ) {
    const network = new Network(shape);
    const threads = Math.min(runner.threads, MOST_SHARDS);
    const memory = sharedMemory(arenaAt(network, threads));
    const load = (values: Float32Array, at: number): Float32Array => {
      const array = new Float32Array(memory.buffer, at, network.bytes / 4);
      array.set(values);
      return array;
    };
    const [average, means, squares] = COPIES.map((name, copy) => load(state[name], copyAt(network, copy)));
    this.arrays = { weights: load(state.weights, 0), average, means, squares };
    this.network = network;
    this.steps = state.steps;
    this.desks = positions(0, threads).map((thread) => ({ memory, shape, thread }));
    const { arena } = open(this.desks[0]);
    for (const parameter of network.parameters) Network.pack(arena, parameter);
  }

  get state(): TrainerState {
    const { weights, average, means, squares } = this.arrays;
    return {
      weights: weights.slice(),
      average: average.slice(),
      means: means.slice(),
      squares: squares.slice(),
      steps: this.steps,
    };
  }

  async step(lessons: readonly (readonly Lesson[])[], { rate, dropout }: StepSettings): Promise<void> {
    const { runner, network } = this;
    const steps = ++this.steps;
    const shards = lessons.map((own, index) => ({ index, lessons: own, seed: mix(steps * MOST_SHARDS + index) }));
    await this.shareOut(shards, (desk, own) => runner.run(gradientTask, { ...desk, shards: own, dropout }));
    await this.shareOut([...network.parameters.keys()], (desk, parameters) =>
      runner.run(updateTask, { ...desk, parameters, shards: shards.length, rate, steps }),
    );
  }

  private async shareOut<Item>(items: Item[], run: (desk: Desk, own: Item[]) => Promise<void>): Promise<void> {
    const desks = this.desks.slice(0, items.length);
    const shareOf = ({ thread }: Desk): Item[] => items.filter((_, at) => at % desks.length === thread);
    await Promise.all(desks.map((desk) => run(desk, shareOf(desk))));
  }
}
