export interface FuzzyMatch {
  /** The example's index in the base. */
  index: number;
  /** The match rate in percent, less the collection's penalty. */
  score: number;
  /** The edit distance over words and placeables. */
  distance: number;
  /** 1 - distance / the longer side's count: the score before its cap, rounding and deductions, from 0 to 1. */
  likeness: number;
}

export interface MatchLimits {
  /** The lowest score to return, from 0 to 100. */
  min: number;
  /** The most matches to return. */
  top: number;
}

/** The best matches so far: by score, then by likeness, then the newer. */
export class Ranking {
  private readonly matches: FuzzyMatch[] = [];
  /** The last of `top` matches, once there are so many. */
  private bar: FuzzyMatch | undefined;

  constructor(private readonly limits: MatchLimits) {}

  /** Whether such a match could be among the best. */
  admits(score: number, likeness: number, index: number): boolean {
    const { bar } = this;
    if (!bar) return score >= this.limits.min && this.limits.top > 0;
    return (score - bar.score || likeness - bar.likeness || index - bar.index) > 0;
  }

  add(match: FuzzyMatch): void {
    if (!this.admits(match.score, match.likeness, match.index)) return;
    // Some slack spares a long list from being sorted for every newcomer.
    if (this.matches.push(match) > 1.125 * this.limits.top) this.bar = this.best().at(-1);
  }

  best(): FuzzyMatch[] {
    this.matches.sort((a, b) => b.score - a.score || b.likeness - a.likeness || b.index - a.index);
    this.matches.splice(this.limits.top);
    return this.matches;
  }
}
