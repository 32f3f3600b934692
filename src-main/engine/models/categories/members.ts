import type { Range } from '../../../../src-shared/segment.ts';
import type { ExampleBase } from '../../corpus/example-base.ts';
import { sentenceAt } from '../../corpus/sentences.ts';
import { offsetOf, START, STOP, sampleOf, TARGET_START, TARGET_STOP } from './brackets.ts';
import type { CategoryData } from './induction.ts';
import { isLabel, label } from './rewriting.ts';

/** The induced members, and where they stand in the examples. */
export class Members {
  constructor(
    readonly base: ExampleBase,
    readonly data: CategoryData,
  ) {}

  get count(): number {
    return this.data.categories.length;
  }

  source(member: number): Int32Array {
    return sentenceAt(this.data.sources, member);
  }

  target(member: number): Int32Array {
    return sentenceAt(this.data.targets, member);
  }

  /** How many brackets it had when it was induced. */
  frequency(member: number): number {
    const { starts } = this.data.byMember;
    return starts[member + 1] - starts[member];
  }

  /** About `limit` of its brackets in live examples, and none only if there are none. */
  witnesses(member: number, limit: number): number[] {
    for (let tried = limit; ; tried *= 8) {
      const live = sampleOf(this.data.byMember, member, tried).filter((bracket) =>
        this.base.isLive(this.exampleOf(bracket)),
      );
      if (live.length > 0 || tried >= this.frequency(member)) return live.slice(0, limit);
    }
  }

  /** The numbers of an example's brackets. One that was added since training has none. */
  bracketsIn(example: number): Range {
    const { exampleStarts } = this.data;
    return { start: exampleStarts[example] ?? 0, end: exampleStarts[example + 1] ?? 0 };
  }

  exampleOf(bracket: number): number {
    return this.data.brackets.examples[bracket];
  }

  memberOf(bracket: number): number {
    return this.data.brackets.members[bracket];
  }

  sourceRange(bracket: number): Range {
    const { brackets } = this.data;
    return { start: offsetOf(brackets, bracket, START), end: offsetOf(brackets, bracket, STOP) };
  }

  targetRange(bracket: number): Range {
    const { brackets } = this.data;
    return { start: offsetOf(brackets, bracket, TARGET_START), end: offsetOf(brackets, bracket, TARGET_STOP) };
  }

  /** The brackets that the labels in a bracket's member stand for, in source order. */
  childrenOf(bracket: number): number[] {
    const children: number[] = [];
    const { start: first, end: last } = this.bracketsIn(this.exampleOf(bracket));
    let at = this.sourceRange(bracket).start;
    for (const symbol of this.source(this.memberOf(bracket))) {
      if (!isLabel(symbol)) {
        at++;
        continue;
      }
      // Of the brackets that start together the longest comes last, and it is the one that was rewritten.
      let child = last - 1;
      while (
        child > first &&
        (this.sourceRange(child).start !== at || this.data.categories[this.memberOf(child)] !== label(symbol))
      )
        child--;
      children.push(child);
      at = this.sourceRange(child).end;
    }
    return children;
  }
}
