import { seededRandom } from '../base/random.ts';
import type { Layers, Lstm, Parameter, Tensor, Window } from './layers.ts';
import { Allocator, type Arena, sizeOf } from './matrices.ts';

/** The sizes of the two vocabularies, which are multiples of 8, and the width of the states, a multiple of 16. */
export interface Shape {
  source: number;
  target: number;
  width: number;
}

/** The subword that ends a sentence, and stands before the first one of a target. */
export const STOP = 0;

/** A sentence as the subwords of each of its words. */
export type Spelling = readonly (readonly number[])[];

/** A pair to learn from. For each word of the target, `links` has the position of its source word, or -1. */
export interface Lesson {
  source: Spelling;
  target: Spelling;
  links?: readonly number[];
}

/** Prefixes of targets, a row each. A row's parent is its prefix without the `last` subword, or -1. */
export interface Prefixes {
  parents: number[];
  last: number[];
  windows: Window[];
  /** While learning: the source rows that the last subword and the next one are linked to, or -1. */
  guides?: { last: number[]; next: number[] };
}

/** Embeddings are multiplied by this, since those of the target are also the output layer, which needs them small. */
const EMBEDDING_SCALE = 4;

/**
 * A small translation model, as places in a memory: its weights lie from address 0 on, and their packed copies after them.
 *
 * A bidirectional LSTM reads the source, in which a word is the sum of its subwords. One LSTM reads the target so far, and
 * attention finds the source of its last word. A second LSTM thus knows what has been translated, and its attention finds
 * the source of the next word, which a feed-forward block predicts. Each block adds to the sum of those before it.
 */
export class Network {
  readonly parameters: Parameter[] = [];
  /** Of the weights. */
  readonly bytes: number;
  /** The first address after the packed copies. */
  readonly end: number;
  private readonly parts;

  constructor(readonly shape: Shape) {
    const { source, target, width } = shape;
    const room = new Allocator();
    const matrix = (rows: number, columns: number): Parameter => {
      const parameter = { at: room.take(4 * rows * columns), rows, width: columns };
      this.parameters.push(parameter);
      return parameter;
    };
    const lstm = (size: number): Lstm => ({
      input: matrix(4 * size, width),
      recurrent: matrix(4 * size, size),
      bias: matrix(1, 4 * size),
    });
    const block = (size: number) => ({ input: matrix(size, width), output: matrix(width, size) });
    this.parts = {
      sourceWords: matrix(source, width),
      targetWords: matrix(target, width),
      targetBias: matrix(1, target),
      rightwards: lstm(width / 2),
      leftwards: lstm(width / 2),
      reader: lstm(width),
      lastSource: block(width),
      tracker: lstm(width),
      nextSource: block(2 * width),
      feedForward: block(2 * width),
    };
    this.bytes = room.top;
    for (const parameter of this.parameters) {
      const { rows, width: columns } = parameter;
      if (rows === 1 || parameter === this.parts.sourceWords) continue;
      parameter.packed = { rows: room.packed(rows, columns), columns: room.packed(columns, rows) };
    }
    this.end = room.top;
  }

  /** Whether the parameter is a matrix between two layers, and so neither a bias nor a table of embeddings. */
  isHidden(parameter: Parameter): boolean {
    return parameter.rows > 1 && parameter !== this.parts.sourceWords && parameter !== this.parts.targetWords;
  }

  /** Weights to start from. `counts` says how often each target subword occurs. */
  initialWeights(counts: ArrayLike<number>, seed: number): Float32Array {
    const weights = new Float32Array(this.bytes / 4);
    const random = seededRandom(seed);
    for (const parameter of this.parameters.filter(({ rows }) => rows > 1)) {
      const reach = 1 / Math.sqrt(parameter.width);
      for (let at = 0; at < sizeOf(parameter); at++) weights[parameter.at / 4 + at] = reach * (2 * random() - 1);
    }
    for (let id = 0; id < counts.length; id++)
      weights[this.parts.targetBias.at / 4 + id] = Math.log(counts[id] + 1) / 2;
    return weights;
  }

  /** Must follow every change of a parameter. */
  static pack(arena: Arena, parameter: Parameter): void {
    if (!parameter.packed) return;
    arena.packRows(parameter, undefined, parameter.packed.rows);
    arena.packColumns(parameter, parameter.packed.columns);
  }

  /** A row for each word of the sentences, and one for each sentence's end. */
  encode(layers: Layers, sentences: readonly Spelling[]): { source: Tensor; windows: Window[] } {
    const { sourceWords, rightwards, leftwards } = this.parts;
    const [words, before, after, windows]: [(readonly number[])[], number[], number[], Window[]] = [[], [], [], []];
    for (const sentence of sentences) {
      const start = words.length;
      const end = words.push(...sentence, [STOP]);
      for (let row = start; row < end; row++) {
        before.push(row > start ? row - 1 : -1);
        after.push(row + 1 < end ? row + 1 : -1);
      }
      windows.push({ start, end });
    }
    const embedded = layers.drop(layers.embed(sourceWords, words, EMBEDDING_SCALE));
    const x = layers.normalise(embedded);
    const read = layers.join(layers.lstm(x, rightwards, before), layers.lstm(x, leftwards, after));
    return { source: layers.normalise(layers.drop(read, embedded)), windows };
  }

  /** For each prefix, the state from which the next subword is predicted. Its mean square is 1. */
  decode(layers: Layers, source: Tensor, prefixes: Prefixes): Tensor {
    const { targetWords, reader, lastSource, tracker, nextSource, feedForward } = this.parts;
    const { parents, last, windows, guides } = prefixes;
    const bags = last.map((id) => [id]);
    let sum = layers.drop(layers.embed(targetWords, bags, EMBEDDING_SCALE));
    const add = (block: (x: Tensor) => Tensor): void => {
      sum = layers.drop(block(layers.normalise(sum)), sum);
    };
    const attention = (x: Tensor, { input, output }: typeof lastSource, guide?: number[]): Tensor =>
      layers.linear(layers.attend(layers.linear(x, input), source, windows, guide), output);
    add((x) => layers.lstm(x, reader, parents));
    add((x) => attention(x, lastSource, guides?.last));
    add((x) => layers.lstm(x, tracker, parents));
    add((x) => attention(x, nextSource, guides?.next));
    add((x) => layers.linear(layers.relu(layers.linear(x, feedForward.input)), feedForward.output));
    return layers.normalise(sum);
  }

  /** For each state, the logits of the next subword. */
  predict(layers: Layers, states: Tensor): Tensor {
    return layers.linear(states, this.parts.targetWords, this.parts.targetBias);
  }

  /** The states along the lessons' targets, and the subword that follows each. */
  follow(layers: Layers, lessons: readonly Lesson[]): { states: Tensor; next: number[] } {
    const sources = lessons.map(({ source }) => source);
    const { source, windows } = this.encode(layers, sources);
    const prefixes: Required<Prefixes> = { parents: [], last: [], windows: [], guides: { last: [], next: [] } };
    const next: number[] = [];
    for (const [at, { target, links }] of lessons.entries()) {
      const window = windows[at];
      let before = { row: -1, id: STOP, guide: -1 };
      const add = (id: number, guide: number): void => {
        prefixes.parents.push(before.row);
        prefixes.last.push(before.id);
        prefixes.windows.push(window);
        prefixes.guides.last.push(before.guide);
        prefixes.guides.next.push(guide);
        before = { row: next.push(id) - 1, id, guide };
      };
      for (const [word, ids] of target.entries()) {
        const link = links?.[word] ?? -1;
        for (const id of ids) add(id, link < 0 ? -1 : window.start + link);
      }
      add(STOP, window.end - 1);
    }
    return { states: this.decode(layers, source, prefixes), next };
  }
}
