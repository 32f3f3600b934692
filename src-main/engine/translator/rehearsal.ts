// A thread's first translations take three times as long as its later ones, while their code is compiled.

import { plainSegment } from '../../../src-shared/segment.ts';
import { mix } from '../base/random.ts';
import type { Engine } from './engine.ts';

export const REHEARSALS = 60;
/** In tokens, of each of the two examples that a rehearsed sentence is made of. A real call may have to wait for it. */
const HALF = 6;

/** Translates a made-up sentence, and keeps nothing of it. */
export function rehearse(engine: Engine, round: number): void {
  const { source, frozenCount } = engine.base;
  const tokensOf = (seed: number): string[] =>
    source.tokens((mix(seed) >>> 0) % frozenCount).map(({ space, text }) => space + text);
  const [start, end] = [tokensOf(2 * round + 1).slice(0, HALF), tokensOf(2 * round + 2).slice(-HALF)];
  engine.translate(plainSegment(`${start.join('')} ${end.join('').trim()}`), 'best');
}
