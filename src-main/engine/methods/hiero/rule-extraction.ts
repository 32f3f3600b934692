import { type Alignments, linkSource, linkTarget, packLink } from '../../alignment/bitext.ts';
import type { ExampleBase } from '../../corpus/example-base.ts';
import { END } from '../../corpus/sentences.ts';
import { Projection } from '../../models/phrases/projection.ts';
import { type OccurrenceInContext, spellingOf } from '../../models/phrases/support.ts';
import type { Matches } from './matching.ts';
import { type Edges, gapSymbol, LONGEST_SPAN, Rule } from './rule.ts';

/** In an example, a gap before or after a rule's words takes in at most this many. */
export const LONGEST_EDGE_GAP = 4;

/** The rules found so far for one source side. */
interface Harvest {
  edges: Edges;
  rules: Rule[];
  rivals: OccurrenceInContext[];
}

/**
 * Takes rules from the places where the examples have a pattern of words (Chiang 2007; Lopez 2007). A rule is a
 * consistent phrase pair less one or two smaller ones, and keeps at least one link of its own. A target side takes in no
 * unlinked word at its ends, and a gap at the edge of the source side is the shortest that will do.
 */
export class RuleExtractor {
  private readonly whole: Projection;
  /** In source order. */
  private readonly gaps: Projection[];
  private gapCount = 0;
  private example = 0;

  constructor(
    private readonly base: ExampleBase,
    private readonly alignments: Alignments,
  ) {
    this.whole = new Projection(alignments);
    this.gaps = [new Projection(alignments), new Projection(alignments)];
  }

  /** The rules for runs of these lengths, with a gap between each two and at the given edges. The most frequent come first. */
  extract({ places, scale }: Matches, lengths: readonly number[], edges: Edges): Rule[] {
    const { source } = this.base;
    const harvest: Harvest = { edges, rules: [], rivals: [] };
    this.gapCount = Number(edges.before) + lengths.length - 1 + Number(edges.after);
    for (const place of places) {
      this.example = source.sentenceAt(place[0]);
      if (this.projectInnerGaps(place, lengths, edges) && this.projectEdges(place, lengths, edges))
        this.collect(harvest, place, lengths);
    }
    for (const rule of harvest.rules) {
      rule.sampled = places.length;
      rule.scale = scale;
    }
    return harvest.rules.sort((a, b) => b.occurrences.length - a.occurrences.length);
  }

  /** `from` and `to` are positions among all source words. */
  private project(projection: Projection, from: number, to: number): boolean {
    const { example, base } = this;
    const origin = base.source.starts[example];
    return projection.project(example, from - origin, to - origin, base.target.lengthOf(example));
  }

  private projectInnerGaps(place: number[], lengths: readonly number[], { before }: Edges): boolean {
    for (let run = 1; run < place.length; run++) {
      if (!this.project(this.gaps[Number(before) + run - 1], place[run - 1] + lengths[run - 1], place[run]))
        return false;
    }
    return true;
  }

  /** Projects the whole rule and the gaps at its edges, the shortest gap after first and then the shortest before. */
  private projectEdges(place: number[], lengths: readonly number[], { before, after }: Edges): boolean {
    const { starts } = this.base.source;
    const start = place[0];
    const end = place[place.length - 1] + lengths[lengths.length - 1];
    const lastTo = after ? Math.min(end + LONGEST_EDGE_GAP, starts[this.example + 1] - 1) : end;
    const firstFrom = before ? Math.max(start - LONGEST_EDGE_GAP, starts[this.example]) : start;
    for (let to = end + Number(after); to <= lastTo; to++) {
      if (after && !this.project(this.gaps[this.gapCount - 1], end, to)) continue;
      for (let from = start - Number(before); from >= Math.max(firstFrom, to - LONGEST_SPAN); from--) {
        if (this.project(this.whole, from, to) && (!before || this.project(this.gaps[0], from, start))) return true;
      }
    }
    return false;
  }

  private collect({ edges, rules, rivals }: Harvest, place: number[], lengths: readonly number[]): void {
    const { example, whole, base } = this;
    let linkCount = whole.endLink - whole.firstLink;
    for (let gap = 0; gap < this.gapCount; gap++) linkCount -= this.gaps[gap].endLink - this.gaps[gap].firstLink;
    if (linkCount === 0) return;

    const symbols = this.targetSymbols();
    let rule = rules.find((other) => isSame(other.symbols, symbols));
    if (!rule) {
      rule = new Rule(base.target, edges, symbols, [], rivals);
      rules.push(rule);
    }
    if (rule.occurrences.length < 3 && linkCount > rule.links.length) rule.links = this.ownLinks(place, lengths);
    const [position] = place;
    const occurrence = {
      example,
      position,
      before: position > 0 ? base.source.words[position - 1] : END,
      after: base.source.words[place[place.length - 1] + lengths[lengths.length - 1]],
      spelling: spellingOf(base.source.forms, position, position + lengths[0]),
    };
    rivals.push(occurrence);
    rule.occurrences.push(occurrence);
    rule.targetPositions.push(base.target.starts[example] + whole.start);
  }

  private targetSymbols(): number[] {
    const { whole, gaps } = this;
    const { words, starts } = this.base.target;
    const symbols: number[] = [];
    for (let offset = whole.start; offset < whole.end; ) {
      const gap = offset === gaps[0].start ? 0 : this.gapCount > 1 && offset === gaps[1].start ? 1 : -1;
      symbols.push(gap < 0 ? words[starts[this.example] + offset] : gapSymbol(gap));
      offset = gap < 0 ? offset + 1 : gaps[gap].end;
    }
    return symbols;
  }

  private ownLinks(place: number[], lengths: readonly number[]): number[] {
    const { whole, gaps } = this;
    const origin = this.base.source.starts[this.example];
    const links: number[] = [];
    for (let run = 0, wordsBefore = 0; run < place.length; wordsBefore += lengths[run++]) {
      for (let at = whole.firstLink; at < whole.endLink; at++) {
        const offset = origin + linkSource(this.alignments.links[at]) - place[run];
        if (offset < 0 || offset >= lengths[run]) continue;
        const target = linkTarget(this.alignments.links[at]);
        let word = target - whole.start;
        for (let gap = 0; gap < this.gapCount; gap++)
          if (gaps[gap].end <= target) word -= gaps[gap].end - gaps[gap].start;
        links.push(packLink(wordsBefore + offset, word));
      }
    }
    return links;
  }
}

function isSame(one: readonly number[], other: readonly number[]): boolean {
  if (one.length !== other.length) return false;
  for (let at = 0; at < one.length; at++) if (one[at] !== other[at]) return false;
  return true;
}
