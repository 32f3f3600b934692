import type { Segment } from '../../../src-shared/segment.ts';
import { linkSource, linkTarget } from '../alignment/bitext.ts';
import { positions } from '../base/arrays.ts';
import { Familiarity } from '../corpus/familiarity.ts';
import type { Occurrences } from '../corpus/suffix-array.ts';
import type { CorrectionHit } from '../models/corrections/corrections.ts';
import type { Models } from '../models/models.ts';
import { type TargetWord, targetWord } from '../models/ngrams/target-model.ts';
import type { PhrasePair, Support } from '../models/phrases/support.ts';
import { keepsOrder } from '../text/placeables.ts';
import type { Quantity } from '../text/quantities/quantity.ts';
import { isPlaceable, type Token, wordKey } from '../text/tokens.ts';
import type { Compound } from './compounds.ts';
import type { Neighbourhood } from './neighbourhood/neighbourhood.ts';
import type { Option, OptionKind } from './option.ts';
import { read } from './reading.ts';

const NO_FILLERS: readonly Option[] = [];
export const NO_SOURCES: readonly number[] = [];

/** A sentence to translate: a whole segment, or a part of a long one. */
export class Input {
  readonly words: Int32Array;
  /** See `Reading`. */
  readonly shouted: readonly boolean[];
  readonly isHeading: boolean;
  /** `fragments[start][length - 1]` is where those input words occur in the examples, for as long as they do. */
  readonly fragments: Occurrences[][];
  readonly familiarity: Familiarity;
  /** The positions of the placeables that must come out in the order in which they went in. */
  readonly ordered: number[];
  /** How like the input each example is. Absent for an engine that is blind to the examples. */
  neighbourhood?: Neighbourhood;
  /** The coefficients of the clues to a piece's confidence, where they are not the default ones. */
  calibration?: Float64Array;
  /** The whole segment's text and its quantities, which the writer puts in the place of their tokens. */
  whole?: { text: string; quantities: readonly Quantity[] };
  /** The user's corrections of its words. An engine that is blind to the examples has none. */
  corrections: readonly CorrectionHit[] = [];
  /** The words that were cut into tokens which the examples have. */
  compounds: readonly Compound[] = [];
  /** What each system has made of it, which serves that system's next search of the same input. */
  readonly kept = new Map<object, unknown>();
  private optionCount = 0;
  private readonly runs: (readonly number[] | undefined)[][];

  /** `segment` holds just this sentence's text; the tokens' offsets are those in the whole segment. */
  constructor(
    readonly models: Models,
    readonly segment: Segment,
    readonly tokens: readonly Token[],
  ) {
    const { source } = models.base;
    ({ words: this.words, shouted: this.shouted, isHeading: this.isHeading } = read(source, tokens));
    this.fragments = tokens.map((_, start) => {
      const found: Occurrences[] = [];
      for (let end = start, fragment = source.suffixes.everywhere(); end < tokens.length; end++) {
        fragment = source.suffixes.extend(fragment, this.words[end]);
        if (fragment.count === 0) break;
        found.push(fragment);
      }
      return found;
    });
    const counts = tokens.map(({ kind }, at) => (kind === 'punctuation' ? 0 : (this.fragments[at][0]?.count ?? 0)));
    this.familiarity = new Familiarity(
      counts.reduce((sum, count, at) => (this.words.indexOf(this.words[at]) === at ? sum + count : sum), 0),
    );
    this.runs = tokens.map(() => []);
    this.ordered = positions(0, tokens.length).filter((position) => {
      const { kind, text } = tokens[position];
      return isPlaceable(kind) && keepsOrder(kind, text);
    });
  }

  get length(): number {
    return this.tokens.length;
  }

  /** An option that has no holes. */
  option(kind: OptionKind, start: number, end: number, words: readonly TargetWord[], support: Support): Option {
    return this.frame(kind, start, end, words, support, NO_FILLERS);
  }

  /** An option whose `words` include those of its fillers. */
  frame(
    kind: OptionKind,
    start: number,
    end: number,
    words: readonly TargetWord[],
    support: Support,
    fillers: readonly Option[],
  ): Option {
    let ownWords = words;
    let ownSources = this.run(start, end);
    if (fillers.length > 0) {
      ownWords = words.filter((word) => !fillers.some((filler) => filler.words.includes(word)));
      ownSources = ownSources.filter((at) => !fillers.some((filler) => filler.start <= at && at < filler.end));
    }
    return {
      id: this.optionCount++,
      kind,
      start,
      end,
      words,
      ownWords,
      ownSources,
      support,
      fillers,
      category: undefined,
      fit: undefined,
      entry: undefined,
      score: 0,
      estimate: 0,
    };
  }

  /** A phrase pair as an option for the input words from `start` up to `end`. */
  phrase(kind: OptionKind, start: number, end: number, pair: PhrasePair): Option {
    const words: TargetWord[] = [];
    for (let at = 0; at < pair.words.length; at++) {
      let sources = NO_SOURCES;
      for (const link of pair.links) if (linkTarget(link) === at) sources = this.and(sources, start + linkSource(link));
      words.push(targetWord(pair.words[at], sources));
    }
    return this.option(kind, start, end, words, pair);
  }

  /** A word's sources, with one more. */
  and(sources: readonly number[], position: number): readonly number[] {
    return sources.length === 0 ? this.run(position, position + 1) : [...sources, position];
  }

  /** The positions from `start` up to `end`, as one list that all options share. */
  private run(start: number, end: number): readonly number[] {
    const runs = this.runs[start];
    if (!runs) return positions(start, end);
    while (runs.length <= end - start) runs.push(undefined);
    runs[end - start] ??= positions(start, end);
    return runs[end - start] ?? NO_SOURCES;
  }

  keysOf(words: readonly TargetWord[]): string[] {
    return words.map((word) => {
      const known = word.key ?? this.models.base.target.vocabulary.words[word.word];
      return known ?? this.tokens[this.placeableOf(word) ?? -1]?.key ?? wordKey(word.text ?? '');
    });
  }

  /** The input position of the placeable that a target word stands for, if it stands for one. */
  placeableOf({ word, sources, text }: TargetWord): number | undefined {
    if (text !== undefined)
      return sources.find((position) => isPlaceable(this.tokens[position].kind) && this.tokens[position].text === text);
    const kind = this.models.base.target.kinds[word];
    return isPlaceable(kind) ? sources.find((position) => this.tokens[position].kind === kind) : undefined;
  }

  /** Whether the words hold each placeable from `start` up to `end` once and no other, in order where that matters. */
  keepsPlaceables(start: number, end: number, words: readonly TargetWord[]): boolean {
    const placed: number[] = [];
    let lastOrdered = -1;
    for (const word of words) {
      const position = this.placeableOf(word);
      if (position === undefined) {
        if (word.text === undefined && isPlaceable(this.models.base.target.kinds[word.word])) return false;
        continue;
      }
      if (placed.includes(position)) return false;
      placed.push(position);
      if (!this.ordered.includes(position)) continue;
      if (position < lastOrdered) return false;
      lastOrdered = position;
    }
    let wanted = 0;
    for (let position = start; position < end; position++) if (isPlaceable(this.tokens[position].kind)) wanted++;
    return placed.length === wanted;
  }
}
