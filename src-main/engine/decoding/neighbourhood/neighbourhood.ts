import type { Segment } from '../../../../src-shared/segment.ts';
import type { ExampleBase } from '../../corpus/example-base.ts';
import type { Occurrences } from '../../corpus/suffix-array.ts';
import type { Models } from '../../models/models.ts';
import type { Occurrence } from '../../models/phrases/support.ts';
import { Regions } from './regions.ts';
import { Similarity } from './similarity.ts';

const MOST_NEIGHBOURS = 16;
const LEAST_MATCH = 30;
/** Fragments this rare bring their examples in as candidates, beside the fuzzy matches. */
const RARE = 40;
/** An example's weight grows by a factor of e with each step of 1 / SHARPNESS in similarity. */
const SHARPNESS = 10;
const STEPS = 1000;
const CLOSENESS = Float64Array.from({ length: STEPS + 1 }, (_, step) => Math.exp((SHARPNESS * step) / STEPS));
/** What each point of a collection's penalty takes off its examples' similarity. */
const PENALTY_POINT = 0.01;

export interface Neighbour {
  example: number;
  similarity: number;
  /** Its part in the neighbours' joint weight. */
  share: number;
}

/** The examples as seen from one input: how like it each is, and which are the nearest. */
export class Neighbourhood {
  /** The most similar first. */
  readonly neighbours: Neighbour[];
  readonly regions: Regions;
  private readonly measure: Similarity;
  private readonly base: ExampleBase;

  /** Takes these parts of an `Input`. */
  constructor(input: { models: Models; segment: Segment; words: Int32Array; fragments: Occurrences[][] }) {
    const { base, fuzzy, soundness } = input.models;
    this.base = base;
    this.measure = new Similarity(input.models, input.words);
    this.regions = new Regions(base, input.fragments);
    const candidates = new Set(
      fuzzy.find(input.segment, { min: LEAST_MATCH, top: MOST_NEIGHBOURS }).map(({ index }) => index),
    );
    for (const fragments of input.fragments) {
      const rare = fragments.find(({ count }) => count <= RARE) ?? fragments.at(-1);
      for (const position of rare ? base.source.suffixes.sample(rare, RARE) : [])
        candidates.add(base.source.sentenceAt(position));
    }
    const nearest = this.nearestFirst([...candidates].filter((example) => soundness.teaches(example))).slice(
      0,
      MOST_NEIGHBOURS,
    );
    const total = nearest.reduce((sum, example) => sum + this.closeness(example), 0);
    this.neighbours = nearest.map((example) => ({
      example,
      similarity: this.similarity(example),
      share: this.closeness(example) / total,
    }));
  }

  /** From 0 to 1. */
  similarity(example: number): number {
    return Math.max(this.measure.of(example) - PENALTY_POINT * this.base.penaltyOf(example), 0);
  }

  /** The weight of an example by its similarity alone. */
  closeness(example: number): number {
    return CLOSENESS[Math.round(this.similarity(example) * STEPS)];
  }

  /** The weight of an example by its similarity and its place in the memory. */
  affinity(example: number): number {
    return this.closeness(example) * this.regions.weightOf(example);
  }

  /** The similarity of the nearest example among these occurrences. */
  nearestOf(occurrences: readonly Occurrence[]): number {
    let nearest = 0;
    for (const { example } of occurrences) nearest = Math.max(nearest, this.similarity(example));
    return nearest;
  }

  /** Sorts examples, the newer first among equals. */
  nearestFirst(examples: number[]): number[] {
    return examples.sort((a, b) => this.similarity(b) - this.similarity(a) || b - a);
  }
}
