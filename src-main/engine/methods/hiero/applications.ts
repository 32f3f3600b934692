import type { Range } from '../../../../src-shared/segment.ts';
import { linkSource, linkTarget } from '../../alignment/bitext.ts';
import { positions } from '../../base/arrays.ts';
import type { Input } from '../../decoding/input.ts';
import type { OptionPool } from '../../decoding/option-pool.ts';
import type { Scoring } from '../../decoding/scoring.ts';
import { isPlaceable } from '../../text/tokens.ts';
import type { Fluency } from './fluency.ts';
import { Grammar, type Pattern } from './grammar.ts';
import { Run } from './matching.ts';
import { gapOf, isGap, LONGEST_SPAN, type Production, type Rule } from './rule.ts';

/** The most words that a rule with gaps has on its source side, and the most runs that they form. */
const MOST_WORDS = 4;
const MOST_RUNS = 2;

/** Productions that share a source side, and the input words that their gaps take in when they cover one span. */
export interface Application {
  /** The most promising first. */
  readonly productions: readonly Production[];
  readonly gaps: readonly Range[];
}

/** Every way in which the grammar's rules, with gaps or without, fit the spans of one input. */
export class Applications {
  /** `spans[start][length]`. */
  private readonly spans: (Application[] | undefined)[][];
  private readonly grammar: Grammar;
  /** `runs[start][length - 1]`. */
  private readonly runs: Run[][];

  /** `scoring` has the features that need no context. */
  constructor(
    private readonly input: Input,
    private readonly pool: OptionPool,
    private readonly scoring: Scoring,
    private readonly fluency: Fluency,
  ) {
    const phrases = pool.table;
    this.spans = input.tokens.map(() => []);
    this.grammar = Grammar.of(input.models);
    this.runs = input.fragments.map((fragments, start) =>
      fragments
        .slice(0, MOST_WORDS)
        .map((fragment) => new Run(input.words.subarray(start, start + fragment.length), fragment)),
    );
    const empty = this.grammar.empty();
    for (let start = 0; start < input.length; start++) {
      for (let end = start + 1; end <= phrases.reach(start); end++) {
        const productions = phrases.at(start, end).map((option) => ({ target: option.words, option }));
        this.add(start, end, productions, []);
      }
      this.addPatterns(empty, [], start, MOST_WORDS);
    }
  }

  at(start: number, end: number): readonly Application[] {
    return this.spans[start][end - start] ?? [];
  }

  /** Adds the rules of each pattern that goes on from the runs in `earlier` with one that begins at `start`. */
  private addPatterns(shorter: Pattern, earlier: readonly Range[], start: number, wordsLeft: number): void {
    const limit = Math.min((earlier[0]?.start ?? start) + LONGEST_SPAN, this.input.length);
    const lastEnd = Math.min(start + Math.min(this.runs[start].length, wordsLeft), limit);
    for (let end = start + 1, pattern = shorter; end <= lastEnd; end++) {
      const ranges = [...earlier, { start, end }];
      const runs = ranges.map((range) => this.runs[range.start][range.end - range.start - 1]);
      pattern = this.grammar.extend(pattern, runs);
      if (!pattern.occurs) return;
      for (const rules of pattern.sides) this.addRules(rules, ranges);
      if (ranges.length === MOST_RUNS) continue;
      for (let next = end + 1; next < limit; next++) this.addPatterns(pattern, ranges, next, wordsLeft - (end - start));
    }
  }

  /** Applies the rules of one source side, whose words stand at `ranges`, to every span that its edge gaps can reach. */
  private addRules(rules: readonly Rule[], ranges: readonly Range[]): void {
    const { before, after } = rules[0].edges;
    const first = ranges[0].start;
    const last = ranges[ranges.length - 1].end;
    if ((before && first === 0) || (after && last === this.input.length)) return;
    const sources: number[] = [];
    for (const { start, end } of ranges) sources.push(...positions(start, end));
    const productions = rules
      .map((rule) => this.productionOf(rule, sources))
      .filter((production) => production !== undefined)
      .sort((a, b) => b.option.estimate - a.option.estimate);
    const inner = ranges.slice(1).map(({ start }, at) => ({ start: ranges[at].end, end: start }));
    for (let start = first - Number(before); start >= (before ? Math.max(last - LONGEST_SPAN, 0) : first); start--) {
      const lastEnd = Math.min(after ? this.input.length : last, start + LONGEST_SPAN);
      for (let end = last + Number(after); end <= lastEnd; end++) {
        const gaps = before ? [{ start, end: first }, ...inner] : [...inner];
        if (after) gaps.push({ start: last, end });
        this.add(start, end, this.inOrder(productions, start, end, gaps), gaps);
      }
    }
  }

  private add(start: number, end: number, productions: readonly Production[], gaps: readonly Range[]): void {
    if (productions.length === 0) return;
    this.spans[start][end - start] ??= [];
    this.spans[start][end - start]?.push({ productions, gaps });
  }

  /** The rule for the input words at `sources`, unless it would lose, double or make up a placeable, or go against a term. */
  private productionOf(rule: Rule, sources: number[]): Production | undefined {
    const { input } = this;
    const words: { word: number; sources: number[] }[] = [];
    const target = rule.symbols.map((symbol) =>
      isGap(symbol) ? gapOf(symbol) : words[words.push({ word: symbol, sources: [] }) - 1],
    );
    for (const link of rule.links) words[linkTarget(link)].sources.push(sources[linkSource(link)]);

    const placed = words.filter(({ word }) => isPlaceable(input.models.base.target.kinds[word]));
    const wanted = sources.filter((position) => isPlaceable(input.tokens[position].kind));
    if (placed.length !== wanted.length) return undefined;
    if (!wanted.every((position) => placed.some((word) => input.placeableOf(word) === position))) return undefined;

    const span = input.option('gapped', sources[0], sources[sources.length - 1] + 1, words, rule);
    if (!this.pool.obeysTerms(span)) return undefined;
    const option = this.scoring.rate({ ...span, ownSources: sources });
    const production = { target, option };
    option.estimate += this.fluency.guess(production);
    return production;
  }

  /** The productions that leave the ordered placeables of the span in their order, given that each gap does. */
  private inOrder(productions: Production[], start: number, end: number, gaps: readonly Range[]): Production[] {
    const ordered = this.input.ordered.filter((position) => start <= position && position < end);
    if (ordered.length < 2) return productions;
    return productions.filter(({ target }) => {
      let last = -1;
      return target.every((symbol) => {
        const position =
          typeof symbol === 'number'
            ? ordered.find((each) => gaps[symbol].start <= each && each < gaps[symbol].end)
            : this.input.placeableOf(symbol);
        if (position === undefined || !ordered.includes(position)) return true;
        const follows = position > last;
        last = position;
        return follows;
      });
    });
  }
}
