import type { Option } from './option.ts';

const NONE: readonly Option[] = [];

/** The rated options of one input, by the run of words that they translate. */
export class OptionTable {
  /** `runs[start][length]`, best estimate first. */
  private readonly runs: (Option[] | undefined)[][];

  constructor(readonly length: number) {
    this.runs = Array.from({ length }, () => []);
  }

  at(start: number, end: number): readonly Option[] {
    const runs = this.runs[start];
    return (end - start < runs.length && runs[end - start]) || NONE;
  }

  all(): Option[] {
    return this.runs.flatMap((runs) => runs.flatMap((options) => options ?? []));
  }

  /** The end of the longest run from `start` that may have options. */
  reach(start: number): number {
    return start + this.runs[start].length - 1;
  }

  /** Adds rated options that translate one and the same run. */
  add(options: readonly Option[]): void {
    if (options.length === 0) return;
    const { start, end } = options[0];
    // An insertion sort, since the lists are short and mostly in order.
    const all: Option[] = [];
    for (const option of this.at(start, end)) all.push(option);
    for (const option of options) {
      let at = all.push(option) - 1;
      for (; at > 0 && all[at - 1].estimate < option.estimate; at--) all[at] = all[at - 1];
      all[at] = option;
    }
    this.runs[start][end - start] = all;
  }

  /** Makes these options, of one and the same run, the only way to translate any of its words. */
  impose(options: readonly Option[]): void {
    const { start, end } = options[0];
    for (let from = 0; from < end; from++) this.runs[from].splice(Math.max(1, start - from + 1));
    this.add(options);
  }
}

export function byEstimate(a: Option, b: Option): number {
  return b.estimate - a.estimate;
}
