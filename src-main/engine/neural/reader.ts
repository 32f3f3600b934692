import { sum } from '../base/arrays.ts';
import { sharedMemory } from './kernels.ts';
import { Layers, type Tensor, type Window } from './layers.ts';
import { Arena } from './matrices.ts';
import { type Lesson, Network, STOP } from './network.ts';
import { type Precedent, Recall } from './recall.ts';
import { Subwords } from './subwords.ts';
import type { SubwordData } from './textbook.ts';

/** A trained network, as plain data. */
export interface NetworkData {
  subwords: SubwordData;
  width: number;
  weights: Float32Array;
}

/** What the network makes of one translation. Probabilities are natural logarithms. */
export interface Reading {
  /** For each word, that of all its subwords, with the precedents consulted. */
  words: number[];
  /** By the network alone: that of the words' first subwords and of the sentence's end, and that of all further subwords. */
  starts: number;
  rests: number;
  /** What the precedents add to those two. */
  recalled: number;
}

/** A source and its translation, as token keys. */
export interface KeyPair {
  source: readonly string[];
  target: readonly string[];
}

/** What is to be translated, as token keys, and the examples to consult for it, the most telling first. */
export interface Passage {
  source: readonly string[];
  precedents: readonly Precedent<KeyPair>[];
}

interface Encoded {
  passage: Passage;
  source: Tensor;
  window: Window;
  recall?: Recall;
}

/** In tokens. A longer source or translation is not read. */
export const LONGEST_READ = 250;
/** A tree takes no more translations once it has this many prefixes. The longest one may add 8 for each of its words. */
const FULL_TREE = 1500;
const MOST_PREFIXES = FULL_TREE + 8 * LONGEST_READ + 1;
/** The precedents that are consulted have this many subwords in all, at most. */
const MOST_RECALLED = 400;

/** Gives the probability of translations of a source. Each is a list of token keys, at most `LONGEST_READ` long. */
export class Reader {
  private readonly source: Subwords;
  private readonly target: Subwords;
  private readonly network: Network;
  private readonly arena: Arena;
  /** The last passage stays at the bottom of the arena, since typing asks about it again and again. */
  private encoded?: Encoded;

  constructor({ subwords, width, weights }: NetworkData) {
    this.source = new Subwords(subwords.source);
    this.target = new Subwords(subwords.target);
    this.network = new Network({ source: this.source.size, target: this.target.size, width });
    const end = this.network.end + 4 * (MOST_PREFIXES + LONGEST_READ) * (this.target.size + MOST_RECALLED + 60 * width);
    this.arena = new Arena(sharedMemory(end), this.network.end, end);
    this.arena.floats.set(weights);
    for (const parameter of this.network.parameters) Network.pack(this.arena, parameter);
  }

  /** Translations share the work on the words that they start with. None has any effect on another's reading. */
  read(passage: Passage, translations: readonly (readonly string[])[]): Reading[] {
    const encoded = this.encode(passage);
    const known = new Map<string, number[]>();
    const spell = (key: string): number[] => {
      const ids = known.get(key) ?? this.target.of(key);
      known.set(key, ids);
      return ids;
    };
    const readings: Reading[] = [];
    while (readings.length < translations.length) {
      const tree = new PrefixTree();
      const paths: Step[][][] = [];
      for (let at = readings.length; at < translations.length && tree.parents.length < FULL_TREE; at++)
        paths.push(tree.add(translations[at].map(spell)));
      this.arena.briefly(() => {
        const layers = new Layers(this.arena);
        const windows = tree.parents.map(() => encoded.window);
        const states = this.network.decode(layers, encoded.source, { ...tree, windows });
        const predicted = layers.choose(this.network.predict(layers, states), tree.next);
        const revised = encoded.recall?.revise(states, tree.next, predicted) ?? predicted;
        for (const path of paths) readings.push(readingOf(path, predicted, revised));
      });
    }
    return readings;
  }

  private encode(passage: Passage): Encoded {
    if (this.encoded?.passage !== passage) {
      const { arena, network } = this;
      arena.top = network.end;
      const { source, windows } = network.encode(new Layers(arena), [
        passage.source.map((word) => this.source.of(word)),
      ]);
      const precedents = this.fitting(passage.precedents);
      const recall = precedents.length > 0 ? new Recall(arena, network, precedents) : undefined;
      this.encoded = { passage, source, window: windows[0], recall };
    }
    return this.encoded;
  }

  /** As many as there is room for, in subwords. */
  private fitting(precedents: Passage['precedents']): Precedent<Lesson>[] {
    let room = MOST_RECALLED;
    return precedents.flatMap(({ pair, similarity }) => {
      if (Math.max(pair.source.length, pair.target.length) >= room) return [];
      const target = pair.target.map((word) => this.target.of(word));
      const rows = 1 + Math.max(pair.source.length, target.flat().length);
      if (rows > room) return [];
      room -= rows;
      return { pair: { source: pair.source.map((word) => this.source.of(word)), target }, similarity };
    });
  }
}

/** A prefix, and which of the subwords that follow it is taken. */
interface Step {
  row: number;
  choice: number;
}

class PrefixTree {
  readonly parents = [-1];
  readonly last = [STOP];
  /** The subwords that follow each prefix, and the prefixes that they make. */
  readonly next: number[][] = [[]];
  private readonly children: number[][] = [[]];

  /** Gives the steps through each word, and lastly the one to the end. */
  add(words: readonly (readonly number[])[]): Step[][] {
    let row = 0;
    const follow = (id: number): Step => {
      const step = { row, choice: this.next[row].indexOf(id) };
      if (step.choice < 0) {
        step.choice = this.next[row].push(id) - 1;
        this.children[row].push(id === STOP ? -1 : this.grow(row, id));
      }
      row = this.children[row][step.choice];
      return step;
    };
    return [...words, [STOP]].map((ids) => ids.map(follow));
  }

  private grow(parent: number, id: number): number {
    this.last.push(id);
    this.next.push([]);
    this.children.push([]);
    return this.parents.push(parent) - 1;
  }
}

function readingOf(path: readonly Step[][], predicted: readonly number[][], revised: readonly number[][]): Reading {
  const reading: Reading = { words: [], starts: 0, rests: 0, recalled: 0 };
  for (const steps of path) {
    const [first, ...rest] = steps.map(({ row, choice }) => predicted[row][choice]);
    const [further, word] = [sum(rest), sum(steps.map(({ row, choice }) => revised[row][choice]))];
    reading.starts += first;
    reading.rests += further;
    reading.recalled += word - (first + further);
    reading.words.push(word);
  }
  reading.words.pop();
  return reading;
}
