import type { MarkedPair } from '../../../../src-shared/browsing.ts';
import type { Replacement } from '../../../../src-shared/bulk-change.ts';
import { fold } from '../../../../src-shared/fold.ts';
import type { Pair } from '../../../../src-shared/memory.ts';
import { compilePattern, literally, replacementFor } from '../../../../src-shared/pattern.ts';
import { rangesAfter, replaced, type Substitution } from '../../../../src-shared/replacing.ts';
import { MAX_SEGMENT_LENGTH, type Range, type Segment } from '../../../../src-shared/segment.ts';

interface Replaced {
  segment: Segment;
  /** In the old text and in the new. */
  gone: Range[];
  come: Range[];
}

type Match = RegExpMatchArray & { index: number };

const IN_WORD = String.raw`\p{L}\p{M}\p{N}`;
const BETWEEN_WORDS = new RegExp(`(?<=[${IN_WORD}])[^${IN_WORD}]+(?=[${IN_WORD}])`, 'u');

/** A character with its accents, or a Korean syllable that is written as its letters. */
const CLUSTER = /[\u1100-\u11ff]+|.(?:[\u00ad\u0640\uff9e\uff9f]|\p{M}|\u200c|\u200d)*/gsu;

/** A text folded as a search folds it. `places` has, for each offset at which a character starts, its offset in the text. */
function folded(text: string, keepsCase?: boolean): { text: string; places: number[] } {
  let result = '';
  const places: number[] = [];
  for (const { 0: cluster, index } of text.matchAll(CLUSTER)) {
    places[result.length] = index;
    const plain = cluster.length === 1 && cluster < '\x80' ? cluster : fold(cluster) || cluster;
    result += keepsCase && cluster !== cluster.toLowerCase() ? plain.toUpperCase() : plain;
  }
  places[result.length] = text.length;
  return { text: result, places };
}

/** Gives a function that finds what is to be replaced in a text. */
function matcherFor({ find, regex, loose, matchCase, wholeWords }: Replacement): (text: string) => Iterable<Match> {
  const compiled = (expression: string): RegExp =>
    compilePattern({ find: expression, regex: true, matchCase, wholeWords });
  if (regex || !loose) {
    const pattern = compiled(regex ? find : literally(find, true));
    return (text) => text.matchAll(pattern);
  }
  const words = folded(find, matchCase).text.split(BETWEEN_WORDS);
  const pattern = compiled(words.map((word) => literally(word)).join(`[^${IN_WORD}]+`));
  return function* (original) {
    const { text, places } = folded(original, matchCase);
    for (const { 0: found, index } of text.matchAll(pattern)) {
      const [start, end] = [places[index], places[index + found.length]];
      // Half a character, as one s of ß, cannot be replaced.
      if (start !== undefined && end !== undefined)
        yield Object.assign([original.slice(start, end)] as [string], { index: start });
    }
  };
}

function replaceIn(segment: Segment, matches: Iterable<Match>, textFor: (match: RegExpMatchArray) => string): Replaced {
  const substitutions: Substitution[] = [];
  let growth = 0;
  for (const match of matches) {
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
  private readonly matchesIn: (text: string) => Iterable<Match>;
  private readonly textFor: (match: RegExpMatchArray) => string;

  constructor(private readonly replacement: Replacement) {
    this.matchesIn = matcherFor(replacement);
    this.textFor = replacementFor(replacement);
  }

  findsIn(text: string): boolean {
    return !this.matchesIn(text)[Symbol.iterator]().next().done;
  }

  /** Undefined if nothing changes. */
  apply(pair: Pair): { before: MarkedPair; after: MarkedPair } | undefined {
    const { within = 'both' } = this.replacement;
    const [source, target] = (['source', 'target'] as const).map((side): Replaced => {
      const isWanted = within === 'both' || within === side;
      return replaceIn(pair[side], isWanted ? this.matchesIn(pair[side].text) : [], this.textFor);
    });
    if (source.gone.length + target.gone.length === 0) return undefined;
    return {
      before: { source: pair.source, target: pair.target, hits: { source: source.gone, target: target.gone } },
      after: { source: source.segment, target: target.segment, hits: { source: source.come, target: target.come } },
    };
  }
}
