import type { Range } from '../../../src-shared/segment.ts';
import { highest } from '../base/arrays.ts';
import { type TermHit, usesOf, wrongUsesOf } from '../text/terms.ts';
import type { Input } from './input.ts';
import type { Option } from './option.ts';
import { OptionTable } from './option-table.ts';
import type { Scoring } from './scoring.ts';
import { Search } from './search/search.ts';

const HOLE_LIMITS = { pops: 6, beam: 6, width: 3, distortion: 3 };
/** So many of a run's options are kept however poor they look alone, since a seam may call for a rare form. */
const LEAST_KEPT = 4;
const FILLERS_PER_HOLE = 3;

/** How many of a run's options are kept, and how far they may be below the best. */
export interface Pruning {
  kept: number;
  margin?: number;
}

function best(options: Option[], most: number, margin: number, measure: (option: Option) => number): Option[] {
  if (options.length <= LEAST_KEPT) return options;
  const ranked = highest(options.length, most, (at) => measure(options[at]));
  const least = measure(options[ranked[0]]) - margin;
  const chosen: Option[] = [];
  for (const at of ranked) if (chosen.length < LEAST_KEPT || measure(options[at]) >= least) chosen.push(options[at]);
  return chosen;
}

/** Where an engine's sources of options put them, after each has been checked and rated. */
export class OptionPool {
  readonly table: OptionTable;
  readonly search: Search;
  private readonly fillers = new Map<number, (readonly Option[])[]>();

  /** `terms` are those to obey. With `mendsSeams`, holes may widen so that their neighbours are chosen again. */
  constructor(
    readonly input: Input,
    readonly scoring: Scoring,
    readonly terms: readonly TermHit[],
    readonly mendsSeams: boolean,
  ) {
    this.table = new OptionTable(input.length);
    this.search = new Search(input, this.table, scoring);
  }

  /** Rates the option, unless it would break a placeable or go against a term. */
  admit(option: Option): boolean {
    if (!this.allows(option)) return false;
    this.rate(option);
    return true;
  }

  /** Adds the best of those options for one run that `admit` would let in. */
  addBest(options: readonly Option[], { kept, margin = Infinity }: Pruning): void {
    const { scoring } = this;
    const scored: Option[] = [];
    for (const option of options) if (this.allows(option)) scored.push(scoring.score(option));
    const hopeful = best(scored, scored.length, margin, ({ score }) => score);
    for (const option of hopeful) scoring.estimate(option);
    this.table.add(best(hopeful, kept, margin, ({ estimate }) => estimate));
  }

  private allows(option: Option): boolean {
    return this.input.keepsPlaceables(option.start, option.end, option.words) && this.obeysTerms(option);
  }

  rate(option: Option): Option {
    return this.scoring.rate(option);
  }

  /** A pool with the same options, in which these are the only way to translate any of their words. */
  imposing(options: readonly Option[]): OptionPool {
    const pool = new OptionPool(this.input, this.scoring, this.terms, this.mendsSeams);
    const { table } = this;
    for (let start = 0; start < table.length; start++)
      for (let end = start + 1; end <= table.reach(start); end++) pool.table.add(table.at(start, end));
    pool.table.impose(options);
    return pool;
  }

  /** The best few translations of a run of input words, from the options so far. */
  fillersFor(range: Range): (readonly Option[])[] {
    const key = range.start * (this.input.length + 1) + range.end;
    let found = this.fillers.get(key);
    if (!found) {
      found = this.search.hole(range, HOLE_LIMITS, FILLERS_PER_HOLE).map(({ options }) => options);
      this.fillers.set(key, found);
    }
    return found;
  }

  /** An option that touches an approved term must cover it and hold one of its translations. None may hold a forbidden one. */
  obeysTerms({ start, end, words }: Option): boolean {
    if (this.terms.length === 0) return true;
    const touched = this.terms.filter((hit) => hit.start < end && start < hit.end);
    if (touched.length === 0) return true;
    const { input } = this;
    const target = input.keysOf(words).map((key, at) => ({
      key,
      text: words[at].text ?? input.tokens[input.placeableOf(words[at]) ?? -1]?.text ?? key,
    }));
    return touched.every((hit) => {
      if (hit.term.status === 'forbidden') return wrongUsesOf(hit.term, touched, target).length === 0;
      const choices = touched.filter((other) => other.start === hit.start && other.term.status === 'approved');
      return start <= hit.start && hit.end <= end && choices.some(({ term }) => usesOf(term, target).length > 0);
    });
  }
}
