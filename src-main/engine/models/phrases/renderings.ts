import type { Alignments } from '../../alignment/bitext.ts';
import { withRoom } from '../../base/arrays.ts';
import type { Side } from '../../corpus/side.ts';
import { ORIENTATIONS } from './projection.ts';
import { type OccurrenceInContext, PhrasePair, type Sample } from './support.ts';

// A fragment's translations lie in one array of numbers, since most of them are seen once and never asked for.
// A rendering is a run of target words. A sighting is one occurrence of the fragment with that rendering.

/** A rendering's cells: where it stands in the targets, its links in one example, and its chain of sightings. */
const AT = 0;
const LENGTH = 1;
const FIRST_LINK = 2;
const LINK_COUNT = 3;
const LINK_ORIGIN = 4;
const COUNT = 5;
const LAST_SIGHTING = 6;
const RENDERING_CELLS = 7;
/** A sighting's cells. */
const RIVAL = 0;
const POSITION = 1;
const TURNS = 2;
const EARLIER = 3;
const SIGHTING_CELLS = 4;

/** The cells of a fragment's renderings and sightings, and where each rendering starts, the most frequent first. */
interface Packed {
  cells: Int32Array;
  ranked: number[];
}

/** Tallies the sightings of one fragment after another. A rendering is known by the offset of its cells. */
export class Sightings {
  private cells: Int32Array = new Int32Array(1024);
  private used = 0;
  private renderings: number[] = [];
  /** Open addressing over the renderings. A slot holds one more than an offset, or 0. */
  private slots: Int32Array = new Int32Array(256);
  private taken: number[] = [];
  private hashes: number[] = [];
  /** The hash of the words that were last looked for. */
  private hash = 0;

  clear(): void {
    for (const slot of this.taken) this.slots[slot] = 0;
    this.used = 0;
    this.renderings = [];
    this.taken = [];
    this.hashes = [];
  }

  /** The rendering that has the words of `text` from `at` on, or -1. */
  find(text: Int32Array, at: number, length: number): number {
    const { cells, slots } = this;
    let hash = length;
    for (let offset = 0; offset < length; offset++) hash = Math.imul(hash + text[at + offset], 0x9e3779b1);
    this.hash = hash >>> 10;
    for (let probe = this.hash; ; probe++) {
      const rendering = slots[probe & (slots.length - 1)] - 1;
      if (rendering < 0) return -1;
      if (cells[rendering + LENGTH] !== length) continue;
      let same = 0;
      while (same < length && text[cells[rendering + AT] + same] === text[at + same]) same++;
      if (same === length) return rendering;
    }
  }

  /** Makes a rendering of the words that `find` has just missed. */
  open(at: number, length: number): number {
    const rendering = this.claim(RENDERING_CELLS);
    this.cells[rendering + AT] = at;
    this.cells[rendering + LENGTH] = length;
    this.cells[rendering + COUNT] = 0;
    this.cells[rendering + LAST_SIGHTING] = -1;
    this.renderings.push(rendering);
    this.hashes.push(this.hash);
    if (2 * this.renderings.length > this.slots.length) {
      this.slots = new Int32Array(4 * this.slots.length);
      this.taken = [];
    }
    while (this.taken.length < this.renderings.length) {
      const { slots, taken } = this;
      let slot = this.hashes[taken.length] & (slots.length - 1);
      while (slots[slot] !== 0) slot = (slot + 1) & (slots.length - 1);
      slots[slot] = this.renderings[taken.length] + 1;
      taken.push(slot);
    }
    return rendering;
  }

  countOf(rendering: number): number {
    return this.cells[rendering + COUNT];
  }

  linkCountOf(rendering: number): number {
    return this.cells[rendering + LINK_COUNT];
  }

  /** `origin` is the packed link between the first words of the two sides. */
  setLinks(rendering: number, first: number, count: number, origin: number): void {
    this.cells[rendering + FIRST_LINK] = first;
    this.cells[rendering + LINK_COUNT] = count;
    this.cells[rendering + LINK_ORIGIN] = origin;
  }

  /** `rival` numbers the occurrence, `position` is in the targets, and the last two are its orientations. */
  add(rendering: number, rival: number, position: number, before: number, after: number): void {
    const sighting = this.claim(SIGHTING_CELLS);
    const { cells } = this;
    cells[sighting + RIVAL] = rival;
    cells[sighting + POSITION] = position;
    cells[sighting + TURNS] = before * ORIENTATIONS + after;
    cells[sighting + EARLIER] = cells[rendering + LAST_SIGHTING];
    cells[rendering + LAST_SIGHTING] = sighting;
    cells[rendering + COUNT]++;
  }

  packed(): Packed {
    const { cells, renderings } = this;
    const repeated = renderings.filter((rendering) => cells[rendering + COUNT] > 1);
    const ranked = repeated.length > 1 ? repeated.sort((a, b) => cells[b + COUNT] - cells[a + COUNT]) : repeated;
    for (const rendering of renderings) if (cells[rendering + COUNT] === 1) ranked.push(rendering);
    return { cells: cells.slice(0, this.used), ranked };
  }

  private claim(size: number): number {
    this.used += size;
    if (this.used > this.cells.length) this.cells = withRoom(this.cells, this.used);
    return this.used - size;
  }
}

/** The translations of a fragment by rank, the most frequent first. Each becomes a `PhrasePair` when first asked for. */
export class Renderings implements Sample {
  readonly size: number;
  private readonly cells: Int32Array;
  private readonly ranked: number[];
  private readonly pairs: (PhrasePair | undefined)[];

  constructor(
    private readonly target: Side,
    private readonly alignments: Alignments,
    { cells, ranked }: Packed,
    readonly rivals: readonly OccurrenceInContext[],
    readonly sampled: number,
    readonly scale: number,
  ) {
    this.size = ranked.length;
    this.cells = cells;
    this.ranked = ranked;
    this.pairs = new Array(this.size);
  }

  countAt(rank: number): number {
    return this.cells[this.ranked[rank] + COUNT];
  }

  /** The greatest of `values`, which run parallel to `rivals`, among the occurrences that are translated this way. */
  greatestAt(rank: number, values: readonly number[]): number {
    const { cells } = this;
    let greatest = -Infinity;
    for (let sighting = cells[this.ranked[rank] + LAST_SIGHTING]; sighting >= 0; sighting = cells[sighting + EARLIER])
      greatest = Math.max(greatest, values[cells[sighting + RIVAL]]);
    return greatest;
  }

  /** The rank of the translation that has these words, or -1. */
  rankOf(words: readonly number[]): number {
    const { cells, ranked } = this;
    const text = this.target.words;
    for (let rank = 0; rank < ranked.length; rank++) {
      if (cells[ranked[rank] + LENGTH] !== words.length) continue;
      let same = 0;
      while (same < words.length && text[cells[ranked[rank] + AT] + same] === words[same]) same++;
      if (same === words.length) return rank;
    }
    return -1;
  }

  pairAt(rank: number): PhrasePair {
    this.pairs[rank] ??= this.unpack(this.ranked[rank]);
    return this.pairs[rank];
  }

  first(most: number = this.size): PhrasePair[] {
    const pairs: PhrasePair[] = [];
    for (let rank = 0; rank < most && rank < this.size; rank++) pairs.push(this.pairAt(rank));
    return pairs;
  }

  private unpack(rendering: number): PhrasePair {
    const { cells, target } = this;
    const words = new Array<number>(cells[rendering + LENGTH]);
    for (let at = 0; at < words.length; at++) words[at] = target.words[cells[rendering + AT] + at];
    const links = new Array<number>(cells[rendering + LINK_COUNT]);
    for (let at = 0; at < links.length; at++)
      links[at] = (this.alignments.links[cells[rendering + FIRST_LINK] + at] - cells[rendering + LINK_ORIGIN]) | 0;
    const occurrences = new Array<OccurrenceInContext>(cells[rendering + COUNT]);
    const positions = new Array<number>(occurrences.length);
    const orientations = [0, 0, 0, 0, 0, 0];
    for (let at = occurrences.length - 1, sighting = cells[rendering + LAST_SIGHTING]; at >= 0; at--) {
      occurrences[at] = this.rivals[cells[sighting + RIVAL]];
      positions[at] = cells[sighting + POSITION];
      orientations[(cells[sighting + TURNS] / ORIENTATIONS) | 0]++;
      orientations[ORIENTATIONS + (cells[sighting + TURNS] % ORIENTATIONS)]++;
      sighting = cells[sighting + EARLIER];
    }
    return new PhrasePair(target, words, links, occurrences, positions, orientations, this);
  }
}
