import type { MarkedPair } from '../../../../src-shared/browsing.ts';
import type { Replacement } from '../../../../src-shared/bulk-change.ts';
import type { Pair } from '../../../../src-shared/memory.ts';
import { compilePattern, replacementFor } from '../../../../src-shared/pattern.ts';
import { rangesAfter, replaced, type Substitution } from '../../../../src-shared/replacing.ts';
import { MAX_SEGMENT_LENGTH, type Range, type Segment } from '../../../../src-shared/segment.ts';

interface Replaced {
  segment: Segment;
  /** In the old text and in the new. */
  gone: Range[];
  come: Range[];
}

function replaceIn(segment: Segment, pattern: RegExp, textFor: (match: RegExpMatchArray) => string): Replaced {
  const substitutions: Substitution[] = [];
  let growth = 0;
  for (const match of segment.text.matchAll(pattern)) {
    const [start, end, becomes] = [match.index, match.index + match[0].length, textFor(match)];
    if (becomes === match[0]) continue;
    substitutions.push({ start, end, becomes });
    growth += becomes.length - match[0].length;
    // It cannot be stored as it is, so the rest would only cost memory.
    if (end + growth > MAX_SEGMENT_LENGTH) break;
  }
  return {
    segment: substitutions.length > 0 ? replaced(segment, substitutions) : segment,
    gone: substitutions.map(({ start, end }) => ({ start, end })),
    come: rangesAfter(substitutions),
  };
}

/** Finds across inline tags, and keeps every one of them, in order. */
export class Replacer {
  readonly pattern: RegExp;
  private readonly textFor: (match: RegExpMatchArray) => string;

  constructor(private readonly replacement: Replacement) {
    this.pattern = compilePattern(replacement);
    this.textFor = replacementFor(replacement);
  }

  /** Undefined if nothing changes. */
  apply(pair: Pair): { before: MarkedPair; after: MarkedPair } | undefined {
    const { within = 'both' } = this.replacement;
    const [source, target] = (['source', 'target'] as const).map((side): Replaced => {
      const isWanted = within === 'both' || within === side;
      return isWanted ? replaceIn(pair[side], this.pattern, this.textFor) : { segment: pair[side], gone: [], come: [] };
    });
    if (source.gone.length + target.gone.length === 0) return undefined;
    return {
      before: { source: pair.source, target: pair.target, hits: { source: source.gone, target: target.gone } },
      after: { source: source.segment, target: target.segment, hits: { source: source.come, target: target.come } },
    };
  }
}
