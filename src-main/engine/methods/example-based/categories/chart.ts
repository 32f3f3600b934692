import type { Range } from '../../../../../src-shared/segment.ts';
import { positions } from '../../../base/arrays.ts';
import { NO_SUPPORT, type Option } from '../../../decoding/option.ts';
import type { OptionPool } from '../../../decoding/option-pool.ts';
import { ROOT } from '../../../models/categories/categories.ts';
import { isLabel, label } from '../../../models/categories/rewriting.ts';
import type { AddedMember } from '../../../models/categories/rulings.ts';

/** How many readings of one run of words as one category are kept. */
const MOST_READINGS = 2;
const LONGEST_CONSTITUENT = 8;
/** A typical estimate for one word of an option. It stands in where a member's own words have no option yet. */
const OWN_WORD = -3;

/** A run of input words, read as a member of a category. */
export interface Constituent extends Range {
  category: number;
  member: number;
  /** One for each label in the member, in order. */
  children: readonly Constituent[];
  /** The translation of a member that holds no label. */
  option?: Option;
  /** A rough score, by which the readings of one run are ranked. */
  promise: number;
}

/**
 * All the ways to read runs of the input as members of categories, found bottom-up and from the right. A member without
 * labels counts only if it is among the options so far, which shows that live examples have it.
 */
export class Chart {
  /** By position. */
  readonly starting: Constituent[][];
  readonly ending: Constituent[][];

  constructor(private readonly pool: OptionPool) {
    const { length, models } = pool.input;
    this.starting = Array.from({ length: length + 1 }, () => []);
    this.ending = Array.from({ length: length + 1 }, () => []);
    const { patterns, membership } = models.categories;
    for (let start = length - 1; start >= 0; start--) {
      for (const added of membership.added) this.readAdded(added, start);
      this.walk(patterns.next(ROOT, pool.input.words[start]), start, start + 1, []);
      // The list grows meanwhile, as members that open with a label are found.
      for (const first of this.starting[start])
        if (this.leads(first)) this.walk(patterns.next(ROOT, label(first.category)), start, first.end, [first]);
      for (const found of this.starting[start]) this.ending[found.end].push(found);
    }
  }

  /** The readings of a run as a category, the most promising first. */
  readings({ start, end }: Range, category: number): Constituent[] {
    return this.starting[start]
      .filter((each) => each.end === end && each.category === category)
      .sort((a, b) => b.promise - a.promise);
  }

  /** Whether it is the best reading of its run as its category. Only that one is used inside larger members. */
  leads(constituent: Constituent): boolean {
    return this.readings(constituent, constituent.category)[0] === constituent;
  }

  private walk(node: number, start: number, end: number, children: readonly Constituent[]): void {
    if (node < 0 || end - start > LONGEST_CONSTITUENT) return;
    const { words, models } = this.pool.input;
    const { patterns } = models.categories;
    for (const member of patterns.membersAt(node)) this.read(member, start, end, children);
    if (end === words.length) return;
    this.walk(patterns.next(node, words[end]), start, end + 1, children);
    for (const child of this.starting[end]) {
      const next = patterns.next(node, label(child.category));
      if (next > 0 && this.leads(child)) this.walk(next, start, child.end, [...children, child]);
    }
  }

  private read(member: number, start: number, end: number, children: readonly Constituent[]): void {
    const { members, membership } = this.pool.input.models.categories;
    const category = membership.categoryOf(member);
    const target = members.target(member);
    if (target.some(isLabel)) {
      const own = (end - start - children.reduce((sum, child) => sum + child.end - child.start, 0)) * OWN_WORD;
      const promise = children.reduce((sum, child) => sum + child.promise, own - 1 / members.frequency(member));
      this.keep({ start, end, category, member, children, promise });
      return;
    }
    const option = this.offered(start, end, target);
    if (option) this.keep({ start, end, category, member, children, option, promise: option.estimate });
  }

  private readAdded({ member, source, target }: AddedMember, start: number): void {
    const { input } = this.pool;
    const category = input.models.categories.membership.categoryOf(member);
    if (category < 0 || source.some(({ key }, at) => input.tokens[start + at]?.key !== key)) return;
    const end = start + source.length;
    const sources = positions(start, end);
    const words = target.map(({ key, text }) => ({
      word: input.models.base.target.vocabulary.find(key),
      sources,
      text,
    }));
    let option = this.offered(
      start,
      end,
      words.map(({ word }) => word),
    );
    if (!option) {
      option = { ...input.option('term', start, end, words, NO_SUPPORT), category };
      if (!this.pool.admit(option)) return;
      this.pool.table.add([option]);
    }
    this.keep({ start, end, category, member, children: [], option, promise: option.estimate });
  }

  private offered(start: number, end: number, target: ArrayLike<number>): Option | undefined {
    return this.pool.table
      .at(start, end)
      .find(
        ({ kind, words }) =>
          kind === 'phrase' && words.length === target.length && words.every(({ word }, at) => word === target[at]),
      );
  }

  private keep(found: Constituent): void {
    const rivals = this.readings(found, found.category);
    const list = this.starting[found.start];
    if (rivals.some(({ member }) => member === found.member)) return;
    if (rivals.length < MOST_READINGS) list.push(found);
    else if (found.promise > rivals[MOST_READINGS - 1].promise) list[list.indexOf(rivals[MOST_READINGS - 1])] = found;
  }
}
