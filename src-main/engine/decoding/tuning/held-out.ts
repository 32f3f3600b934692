import type { Segment } from '../../../../src-shared/segment.ts';
import { positions } from '../../base/arrays.ts';
import { seededRandom, shuffle } from '../../base/random.ts';
import type { ExampleBase } from '../../corpus/example-base.ts';

/** With fewer cases than this, tuning does worse than the default weights. */
const LEAST_CASES = 200;
const MOST_CASES = 750;
/** In source tokens, which are what tuning learns from and what it costs. */
const MOST_TOKENS = 10_000;
/** At most this share of a memory is held out. */
const SHARE = 0.05;
/** In tokens. A label teaches the tuner little, and a paragraph takes it long. */
const [SHORTEST, LONGEST] = [5, 40];

/**
 * Examples to tune on, and the indexes to hide meanwhile: theirs, and those of every example with the same source
 * words, or the tuner would learn to trust memorised sentences.
 */
export function heldOutForTuning(base: ExampleBase): { cases: TuningCase[]; hidden: Set<number> } | undefined {
  const { source } = base;
  const wanted = Math.min(MOST_CASES, Math.floor((base.count - base.lentCount) * SHARE));
  const cases: TuningCase[] = [];
  const hidden = new Set<number>();
  let tokens = 0;
  for (const index of shuffle(positions(base.lentCount, base.count), seededRandom(base.count))) {
    if (cases.length === wanted || tokens >= MOST_TOKENS) break;
    const length = source.lengthOf(index);
    if (length < SHORTEST || length > LONGEST || hidden.has(index)) continue;
    const found = source.suffixes.find(source.sentence(index));
    const twins = source.suffixes
      .sample(found, found.count)
      .map((position) => source.sentenceAt(position))
      .filter((other) => source.lengthOf(other) === length);
    if (twins.length > 3) continue;
    for (const twin of twins) hidden.add(twin);
    tokens += length;
    const example = base.example(index);
    cases.push({ source: example.source, reference: example.target.text });
  }
  return cases.length >= LEAST_CASES ? { cases, hidden } : undefined;
}

export interface TuningCase {
  source: Segment;
  reference: string;
}
