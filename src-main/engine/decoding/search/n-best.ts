import { Heap } from '../../base/heap.ts';
import type { Option } from '../option.ts';
import { type Lattice, NONE } from './lattice.ts';

/** Options in the order of the translation. */
export interface Path {
  readonly options: readonly Option[];
  readonly score: number;
}

/** A path that follows `trail`, which runs from the last hypothesis backward, up to `at`, and there takes `rival`. */
interface Detour {
  trail: readonly number[];
  at: number;
  rival: number;
}

/** Every path to one of the complete hypotheses, best first. Each is a detour from a better one (Eppstein 1998). */
export function* pathsTo(lattice: Lattice, complete: readonly number[]): Generator<Path> {
  const { scores, previous, rivals } = lattice;
  const detours: Detour[] = [];
  const heap = new Heap();
  const offer = (detour: Detour, score: number): void => heap.push(detours.push(detour) - 1, score);
  for (const last of complete) {
    for (let rival = last; rival !== NONE; rival = rivals[rival]) offer({ trail: [], at: 0, rival }, scores[rival]);
  }
  while (heap.size > 0) {
    const score = heap.topPriority;
    const detour = detours[heap.pop()];
    const trail = detour.trail.slice(0, detour.at);
    for (let hypothesis = detour.rival; hypothesis > 0; hypothesis = previous[hypothesis]) trail.push(hypothesis);
    yield { options: trail.map((hypothesis) => lattice.options[hypothesis]).reverse(), score };
    for (let at = detour.at + 1; at < trail.length; at++) {
      for (let rival = rivals[trail[at]]; rival !== NONE; rival = rivals[rival]) {
        offer({ trail, at, rival }, score - scores[trail[at]] + scores[rival]);
      }
    }
  }
}

/** Most paths differ from a better one only in how the same words were cut up, so many must be tried for each kept. */
const TRIES_PER_PATH = 15;
const LEAST_TRIES = 150;

/** The best paths that have different words. */
export function distinctPaths(paths: Iterable<Path>, count: number): Path[] {
  const found = new Map<number, Path>();
  let tries = Math.max(count * TRIES_PER_PATH, LEAST_TRIES);
  for (const path of paths) {
    let key = 0;
    for (const { words } of path.options) {
      for (const { word, sources, text } of words)
        key = (key * 1_000_003 + (text === undefined ? word : -2 - sources[0]) + 200) % 8_999_999_929;
    }
    if (!found.has(key)) found.set(key, path);
    if (found.size === count || --tries === 0) break;
  }
  return [...found.values()];
}
