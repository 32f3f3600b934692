import { type Alignments, linkSource, linkTarget, packLink } from '../../alignment/bitext.ts';
import type { ExampleBase } from '../../corpus/example-base.ts';
import { END } from '../../corpus/sentences.ts';
import { isPlaceable } from '../../text/tokens.ts';
import type { Soundness } from '../soundness.ts';
import { Projection } from './projection.ts';
import { Renderings, Sightings } from './renderings.ts';
import { type OccurrenceInContext, spellingOf } from './support.ts';

/** How many unlinked target words a phrase may take in at either edge. */
const MOST_LOOSE_WORDS = 2;

/** Finds the translations of a source fragment in its occurrences. */
export class Extractor {
  private readonly projection: Projection;
  private readonly sightings = new Sightings();
  /** Of the occurrence at hand: its fragment's placeables, its offset in its example, and where the target starts. */
  private placeables = 0;
  private from = 0;
  private sourceStart = 0;
  private targetStart = 0;

  constructor(
    private readonly base: ExampleBase,
    private readonly alignments: Alignments,
    private readonly soundness?: Soundness,
  ) {
    this.projection = new Projection(alignments);
  }

  /**
   * The consistent phrase pairs at live positions of a fragment, each of which stands for `scale` occurrences.
   * With `loosely`, a single word gets the words that it is linked to even where others are linked to them too.
   */
  extract(positions: readonly number[], length: number, scale: number, loosely = false): Renderings {
    const { source, target } = this.base;
    const { projection } = this;
    const rivals: OccurrenceInContext[] = [];
    this.sightings.clear();
    this.placeables = 0;
    for (let offset = 0; positions.length > 0 && offset < length; offset++)
      if (isPlaceable(source.kinds[source.words[positions[0] + offset]])) this.placeables++;
    for (const position of positions) {
      const example = source.sentenceAt(position);
      if (this.soundness?.teaches(example) === false) continue;
      this.sourceStart = source.starts[example];
      this.targetStart = target.starts[example];
      this.from = position - this.sourceStart;
      const targetLength = target.lengthOf(example);
      const consistent = projection.project(example, this.from, this.from + length, targetLength);
      const { start, end } = projection;
      const whole = length === source.lengthOf(example) && targetLength > 0;
      if (!consistent && !whole && !(loosely && start < end && end - start <= 3)) continue;

      let found = whole && this.collect(rivals.length, 0, targetLength);
      if (consistent || (!found && start < end)) {
        const widestStart = consistent ? Math.max(projection.widestStart, start - MOST_LOOSE_WORDS) : start;
        const widestEnd = consistent ? Math.min(projection.widestEnd, end + MOST_LOOSE_WORDS) : end;
        for (let first = start; first >= widestStart; first--) {
          for (let last = end; last <= widestEnd; last++) {
            if (whole && last - first === targetLength) continue;
            if (this.collect(rivals.length, first, last)) found = true;
          }
        }
      }
      if (!found) continue;
      rivals.push({
        example,
        position,
        before: this.from > 0 ? source.words[position - 1] : END,
        after: source.words[position + length],
        spelling: spellingOf(source.forms, position, position + length),
      });
    }
    return new Renderings(target, this.alignments, this.sightings.packed(), rivals, positions.length, scale);
  }

  /** Counts the example's target words from `first` up to `last` as a translation, unless that breaks a placeable. */
  private collect(rival: number, first: number, last: number): boolean {
    const { projection, sightings } = this;
    const { words } = this.base.target;
    const at = this.targetStart + first;
    let rendering = sightings.find(words, at, last - first);
    // Take the fullest links among a pair's first few occurrences. Later ones would only add the aligner's mistakes.
    const links = projection.endLink - projection.firstLink;
    if (rendering < 0 || (sightings.countOf(rendering) < 3 && links > sightings.linkCountOf(rendering))) {
      if (this.keepsPlaceables(first, last)) {
        if (rendering < 0) rendering = sightings.open(at, last - first);
        sightings.setLinks(rendering, projection.firstLink, links, packLink(this.from, first));
      } else if (rendering < 0) return false;
    }
    sightings.add(rendering, rival, at, projection.before, projection.after);
    return true;
  }

  /** Whether the placeables of the two sides pair off, so that none would be lost or made up. */
  private keepsPlaceables(first: number, last: number): boolean {
    const { target } = this.base;
    let inTarget = 0;
    for (let at = first; at < last; at++)
      if (isPlaceable(target.kinds[target.words[this.targetStart + at]])) inTarget++;
    return inTarget === this.placeables && (inTarget === 0 || this.linksPlaceables());
  }

  private linksPlaceables(): boolean {
    const { source, target } = this.base;
    const paired: number[] = [];
    for (let at = this.projection.firstLink; at < this.projection.endLink; at++) {
      const link = this.alignments.links[at];
      const kind = source.kinds[source.words[this.sourceStart + linkSource(link)]];
      if (!isPlaceable(kind) || kind !== target.kinds[target.words[this.targetStart + linkTarget(link)]]) continue;
      for (const other of paired)
        if (linkSource(other) === linkSource(link) || linkTarget(other) === linkTarget(link)) return false;
      paired.push(link);
    }
    return paired.length === this.placeables;
  }
}
