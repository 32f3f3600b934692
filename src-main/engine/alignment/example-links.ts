import { withRoom } from '../base/arrays.ts';
import { groupBy } from '../base/grouping.ts';
import type { ExampleBase } from '../corpus/example-base.ts';
import type { Side } from '../corpus/side.ts';
import { isPlaceable } from '../text/tokens.ts';
import { type Alignments, linkSource, linkTarget, packLink } from './bitext.ts';

/** The word links of every example in a base, which grow with it. */
export class ExampleLinks implements Alignments {
  links: Uint32Array;
  starts: Int32Array;
  private count: number;

  constructor(frozen: Alignments) {
    this.links = frozen.links;
    this.starts = frozen.starts;
    this.count = frozen.starts.length - 1;
  }

  /** A view of an example's packed links, in rising order. */
  of(example: number): Uint32Array {
    return this.links.subarray(this.starts[example], this.starts[example + 1]);
  }

  /** The offset of the first source word that a target word is linked to, or -1. */
  sourceOf(example: number, target: number): number {
    for (let at = this.starts[example]; at < this.starts[example + 1]; at++) {
      if (linkTarget(this.links[at]) === target) return linkSource(this.links[at]);
    }
    return -1;
  }

  append(packed: readonly number[]): void {
    const start = this.starts[this.count];
    this.links = withRoom(this.links, start + packed.length, 1.1);
    this.links.set(packed, start);
    this.starts = withRoom(this.starts, this.count + 2, 1.1);
    this.starts[++this.count] = start + packed.length;
  }
}

/** An example's links as translation uses them: marks and placeables are paired with their like. */
export function settleLinks(base: ExampleBase, example: number, links: ArrayLike<number>): number[] {
  return settlePlaceables(base, example, settleMarks(base, example, Array.from(links)));
}

/** A punctuation mark that is linked to another keeps no link to a word, which would tie that word to the clause's end. */
function settleMarks({ source, target }: ExampleBase, example: number, links: number[]): number[] {
  const fromMark = (link: number): boolean =>
    source.kinds[source.words[source.starts[example] + linkSource(link)]] === 'punctuation';
  const toMark = (link: number): boolean =>
    target.kinds[target.words[target.starts[example] + linkTarget(link)]] === 'punctuation';
  if (links.every((link) => fromMark(link) === toMark(link))) return links;
  const paired = links.filter((link) => fromMark(link) && toMark(link));
  const [sources, targets] = [new Set(paired.map(linkSource)), new Set(paired.map(linkTarget))];
  return links.filter(
    (link) => fromMark(link) === toMark(link) || !(sources.has(linkSource(link)) || targets.has(linkTarget(link))),
  );
}

/**
 * An example's links, with each placeable linked to at most one of its class. The aligner sees only classes, so here
 * equal values are paired first; then what the aligner linked; then the rest in order, if as many are left on each side.
 * A placeable that has found its partner keeps no link to a far word.
 */
function settlePlaceables(base: ExampleBase, example: number, given: number[]): number[] {
  const sources = placeables(base.source, example);
  const targets = placeables(base.target, example);

  if (sources.length === 0 || targets.length === 0) return given;

  const partners = new Map<number, number>();
  const taken = new Set<number>();
  const pair = (source: Placeable, target: Placeable | undefined): void => {
    if (!target || source.kind !== target.kind || partners.has(source.offset) || taken.has(target.offset)) return;
    partners.set(source.offset, target.offset);
    taken.add(target.offset);
  };
  const pairInOrder = (keyOf: (placeable: Placeable) => string): void => {
    const left = groupBy(
      sources.filter(({ offset }) => !partners.has(offset)),
      keyOf,
    );
    const right = groupBy(
      targets.filter(({ offset }) => !taken.has(offset)),
      keyOf,
    );
    for (const [key, group] of left) {
      const others = right.get(key);
      if (others?.length === group.length) for (const [rank, source] of group.entries()) pair(source, others[rank]);
    }
  };
  const sourceAt = new Map(sources.map((placeable) => [placeable.offset, placeable]));
  const targetAt = new Map(targets.map((placeable) => [placeable.offset, placeable]));
  pairInOrder(({ kind, text }) => (kind === 'number' ? text.replace(/\D/g, '') : text));
  for (const link of given) {
    const source = sourceAt.get(linkSource(link));
    if (source) pair(source, targetAt.get(linkTarget(link)));
  }
  pairInOrder(({ kind }) => kind);

  const kept = given.filter((link) => {
    const [source, target] = [linkSource(link), linkTarget(link)];
    if (taken.has(target)) return false;
    const partner = partners.get(source);
    return partner === undefined || (!targetAt.has(target) && Math.abs(partner - target) === 1);
  });
  for (const [source, target] of partners) kept.push(packLink(source, target));
  return kept.sort((a, b) => a - b);
}

interface Placeable {
  offset: number;
  kind: string;
  text: string;
}

function placeables(side: Side, example: number): Placeable[] {
  const found: Placeable[] = [];
  const start = side.starts[example];
  for (let offset = 0; offset < side.lengthOf(example); offset++) {
    const kind = side.kinds[side.words[start + offset]];
    if (isPlaceable(kind)) found.push({ offset, kind, text: side.formAt(start + offset) });
  }
  return found;
}
