import type { Models } from '../../models/models.ts';
import { findMatches, type Run } from './matching.ts';
import { type Edges, gapCount, movedGaps, type Rule } from './rule.ts';
import { RuleExtractor } from './rule-extraction.ts';

const MOST_GAPS = 2;
/** How many of a source side's translations are offered, the most frequent first. */
const MOST_RULES = 4;
/** The cache is emptied once it stands for this many patterns and matches. */
const MOST_CACHED = 400_000;

const EDGES: readonly Edges[] = [
  { before: false, after: false },
  { before: true, after: false },
  { before: false, after: true },
  { before: true, after: true },
];

/** What the examples make of some runs of words with gaps between them. */
export interface Pattern {
  /** If not, no pattern that begins with this one is worth looking for. */
  readonly occurs: boolean;
  /** The rules of each source side that the runs make, with and without gaps at its edges. No list is empty. */
  readonly sides: readonly (readonly Rule[])[];
  /** By the word that lengthens the last run or, as its complement, by the word that starts another. */
  longer?: Map<number, Pattern>;
}

const grammars = new WeakMap<Models, Grammar>();

/** The rules with gaps, extracted on demand from the live examples. What has been asked for is kept until those change. */
export class Grammar {
  private readonly extractor: RuleExtractor;
  private root: Pattern = { occurs: true, sides: [] };
  private cached = 0;
  private version = -1;

  private constructor(private readonly models: Models) {
    this.extractor = new RuleExtractor(models.base, models.links);
  }

  static of(models: Models): Grammar {
    const grammar = grammars.get(models) ?? new Grammar(models);
    grammars.set(models, grammar);
    return grammar;
  }

  /** The pattern of no words, from which all those of one input are reached. */
  empty(): Pattern {
    if (this.version !== this.models.base.version || this.cached > MOST_CACHED) {
      this.root = { occurs: true, sides: [] };
      this.cached = 0;
      this.version = this.models.base.version;
    }
    return this.root;
  }

  /** The pattern of the runs, given that of the same runs without their very last word. */
  extend(shorter: Pattern, runs: readonly Run[]): Pattern {
    const { words } = runs[runs.length - 1];
    const key = words.length > 1 ? words[words.length - 1] : ~words[0];
    shorter.longer ??= new Map();
    let pattern = shorter.longer.get(key);
    if (!pattern) {
      pattern = this.extract(runs);
      shorter.longer.set(key, pattern);
    }
    return pattern;
  }

  private extract(runs: readonly Run[]): Pattern {
    const { base, soundness } = this.models;
    const matches = findMatches(base, runs);
    matches.places = matches.places.filter(([first]) => soundness.teaches(base.source.sentenceAt(first)));
    this.cached += 1 + matches.places.length;
    if (matches.places.length === 0) return { occurs: false, sides: [] };
    const lengths = runs.map(({ words }) => words.length);
    const sides = EDGES.filter(({ before, after }) => {
      const gaps = Number(before) + runs.length - 1 + Number(after);
      return gaps > 0 && gaps <= MOST_GAPS;
    }).map((edges) => this.extractor.extract(matches, lengths, edges).filter(isWorthwhile).slice(0, MOST_RULES));
    return { occurs: true, sides: sides.filter((rules) => rules.length > 0) };
  }
}

/** A rule of two gaps that leaves one at its edge in place says no more than a rule of one gap and glue. */
function isWorthwhile(rule: Rule): boolean {
  return gapCount(rule) === 1 || movedGaps(rule) === Number(rule.edges.before) + Number(rule.edges.after);
}
