import { withRoom } from '../../base/arrays.ts';
import { mix } from '../../base/random.ts';
import type { Layout } from './differences.ts';

const SIZE = 4;

/** A hash, never 0, for each kind of difference. Layouts whose hashes differ are sure to differ in that way. */
export function fingerprintOf({ aspects, tags }: Layout): number[] {
  return [...aspects, tags.map(({ kind, partner, piece }) => [kind, partner, piece]).join()].map((aspect) => {
    let hash = 0;
    for (let at = 0; at < aspect.length; at++) hash = mix(hash + aspect.charCodeAt(at));
    return hash | 1;
  });
}

/**
 * The fingerprints of the examples that searches have laid out. Tables and lists fill a memory with thousands of
 * sources that have the same words, and these rule out nearly all of them without reading them again.
 */
export class Fingerprints {
  private hashes: Int32Array = new Int32Array(0);

  remember(index: number, layout: Layout): void {
    this.hashes = withRoom(this.hashes, (index + 1) * SIZE);
    if (this.hashes[index * SIZE] === 0) this.hashes.set(fingerprintOf(layout), index * SIZE);
  }

  /** The example has at least this many differences from a segment with the same words and this fingerprint. */
  fewestDifferences(index: number, fingerprint: number[]): number {
    if (!this.hashes[index * SIZE]) return 0;
    let count = 0;
    for (let kind = 0; kind < SIZE; kind++) if (this.hashes[index * SIZE + kind] !== fingerprint[kind]) count++;
    return count;
  }
}
