import type { LanguagePair, Pair } from '../../../../src-shared/memory.ts';
import type { Segment } from '../../../../src-shared/segment.ts';
import type { Match } from '../../../../src-shared/suggestion.ts';
import type { ExampleBase } from '../../corpus/example-base.ts';
import type { FuzzyIndex, MatchLimits } from '../../corpus/fuzzy/fuzzy-index.ts';
import { matchScore } from '../../corpus/fuzzy/match-score.ts';
import { PartIndex, partsOf, withTags } from '../../corpus/fuzzy/parts.ts';
import { countsIn, numbersOf, pluralSteps, type Step } from '../../text/messages/forms.ts';
import { hasChoice } from '../../text/messages/icu.ts';
import { isMarkup, readMarkup, writeMarkup } from '../../text/messages/markup.ts';
import { numbered, retagged } from '../../text/segmenting/numbering.ts';
import { replacedIn, wholeNumbers } from './composing.ts';

/** How many examples are looked at that differ in no more than a number, or that have one part. */
const MOST_ALIKE = 50;

interface Found extends Pair {
  index: number;
  score: number;
  /** The number that an example had where the segment has its count, if the segment's form is the one for that number. */
  count?: number;
}

/** Finds matches whether an example or the segment has its markup as text or as tags, and within examples of messages. */
export class MessageMatcher {
  languages?: LanguagePair;
  private readonly parts: PartIndex;

  constructor(
    protected readonly base: ExampleBase,
    private readonly fuzzy: FuzzyIndex,
    parts: Float64Array,
  ) {
    this.parts = new PartIndex(base, parts);
  }

  /** `steps` are those of a form of a message. */
  find(source: Segment, limits: MatchLimits, steps: readonly Step[]): Match[] {
    const marked = readMarkup(source).segment;
    const ways = hasChoice(source.text)
      ? [this.direct(source, limits)]
      : marked !== source
        ? [this.direct(source, limits), this.tagged(marked, limits)]
        : [this.within(source, steps), this.counted(source, limits, steps), this.written(source, limits, steps)];
    const seen = new Set<number>();
    const found = ways.flatMap((way) => {
      const fresh = way.filter(({ index }) => !seen.has(index));
      for (const { index } of way) seen.add(index);
      return fresh;
    });
    return found
      .filter(({ score }) => score >= limits.min)
      .sort((a, b) => b.score - a.score || (a.score === 100 ? b.index - a.index : 0))
      .slice(0, limits.top)
      .map(({ index, score, source, target }) => {
        const example = this.base.example(index);
        const match = { id: example.id, score, source, target };
        const isWhole = example.source.text === source.text && example.target.text === target.text;
        return isWhole ? match : { ...match, stored: { source: example.source, target: example.target } };
      });
  }

  /** A number with which an example has this very form, if one does. */
  countFor(source: Segment, steps: readonly Step[]): number | undefined {
    const found = this.counted(source, { min: 50, top: MOST_ALIKE }, steps);
    return found.find((match) => match.count !== undefined && match.source.text === source.text)?.count;
  }

  private direct(source: Segment, limits: MatchLimits): Found[] {
    return this.fuzzy.find(source, limits).map(({ index, score }) => {
      const { source: stored, target } = this.base.example(index);
      return { index, score, source: stored, target };
    });
  }

  private rated(source: Segment, index: number, pair: Pair, most = 100): Found {
    const score = Math.max(0, Math.min(most, matchScore(source, pair.source)) - this.base.penaltyOf(index));
    // Markup that a translator added has no tag in the segment to go by, so it stays text.
    const ids = new Set(pair.source.tags.map(({ id }) => id));
    const target = writeMarkup(pair.target, (tag) => isMarkup(tag) && !ids.has(tag.id) && !tag.code.startsWith("'"));
    return { index, score, source: numbered(pair.source), target: numbered(target, pair.source) };
  }

  /** For a segment whose markup was text: the examples that have tags or no markup, with the segment's markup written in. */
  private tagged(marked: Segment, limits: MatchLimits): Found[] {
    const kinds = ({ tags }: Segment): string => tags.map(({ kind }) => kind).join();
    return this.direct(marked, limits).flatMap((match) => {
      if (readMarkup(match.source).segment !== match.source) return [];
      if (kinds(match.source) !== kinds(marked)) return match;
      const written = (side: Segment): Segment => writeMarkup(retagged(side, match.source, marked));
      return { ...match, source: written(match.source), target: written(match.target) };
    });
  }

  /** The matches of a segment without markup in its text. Examples that have some are given with tags. */
  private written(source: Segment, limits: MatchLimits, steps: readonly Step[]): Found[] {
    const found = this.direct(source, limits);
    const literal = writeMarkup(source, () => true);
    if (literal.text !== source.text && readMarkup(literal).segment.text === source.text) {
      const known = new Set(found.map(({ index }) => index));
      found.push(...this.direct(literal, limits).filter(({ index }) => !known.has(index)));
    }
    return found.flatMap((match) => {
      if (hasChoice(match.source.text)) return steps.length > 0 ? [] : match;
      const pair = withTags(match);
      if (pair.source !== match.source) return this.rated(source, match.index, pair);
      return literal.text === source.text ? match : { ...match, score: this.rated(source, match.index, match).score };
    });
  }

  /** The parts of examples that have the segment's text. Another plural form is no exact match. */
  private within(source: Segment, steps: readonly Step[]): Found[] {
    const selectors = (path: readonly Step[]): string => path.map(({ selector }) => selector).join();
    return this.parts.find(source.text, MOST_ALIKE).flatMap((index) => {
      const parts = partsOf(this.base.example(index), this.languages).filter(
        (part) => part.source.text === source.text,
      );
      const same = parts.filter((part) => selectors(part.steps) === selectors(steps));
      const alike = parts.filter((part) => selectors(pluralSteps(part.steps)) === selectors(pluralSteps(steps)));
      const fitting = same.length > 0 ? same : alike;
      if (fitting.length > 0) return fitting.map((part) => this.rated(source, index, part));
      return parts.map((part) => this.rated(source, index, part, 99));
    });
  }

  /** The examples that have a number where a form has its count, with `#` for that number. */
  private counted(source: Segment, limits: MatchLimits, steps: readonly Step[]): Found[] {
    const counts = countsIn(source.text, steps);
    if (counts.length !== 1) return [];
    const query = replacedIn(source, [{ start: counts[0], end: counts[0] + 1, text: '5' }]);
    const ours = wholeNumbers(query.text);
    const rank = ours.findIndex(({ start }) => start === counts[0]);
    const fitting = numbersOf(steps[steps.length - 1], this.languages?.target);
    return this.direct(query, { min: limits.min, top: Math.max(limits.top, MOST_ALIKE) }).flatMap((match) => {
      const theirs = wholeNumbers(match.source.text);
      const number = theirs.length === ours.length && theirs[rank];
      const twins = wholeNumbers(match.target.text).filter(({ text }) => number && text === number.text);
      if (!number || twins.length !== 1 || hasChoice(match.source.text)) return [];
      const pair = withTags({
        source: replacedIn(match.source, [{ ...number, text: '#' }]),
        target: replacedIn(match.target, [{ ...twins[0], text: '#' }]),
      });
      const fits = fitting.includes(Number(number.text));
      return {
        ...this.rated(source, match.index, pair, fits ? 99 : 98),
        count: fits ? Number(number.text) : undefined,
      };
    });
  }
}
