import { NO_SUPPORT, type Option } from '../../decoding/option.ts';
import type { OptionPool } from '../../decoding/option-pool.ts';
import type { Coverage, Coverages } from '../../decoding/search/coverage.ts';
import type { Opening } from '../../decoding/search/search.ts';
import type { TargetWord } from '../../models/ngrams/target-model.ts';
import { Departures } from './departures.ts';
import type { Typed } from './typed.ts';

/** How many readings of the typed text are kept at each of its tokens, and how many at its end. */
const KEPT = 12;
const KEPT_AT_END = 60;

/** One hypothesis about which input words the first typed tokens translate. */
interface Reading {
  words: readonly TargetWord[];
  coverage: Coverage;
  covered: number;
  /** Where the run that was translated last ends. */
  position: number;
  state: Int32Array;
  score: number;
}

/**
 * Aligns typed text with the input by a beam search with one stack for each number of typed tokens, as in Wuebker et
 * al. (2016). An opening holds all the typed tokens, and the rest of the option that the last of them is in.
 */
export function openingsFor(pool: OptionPool, typed: Typed, coverages: Coverages): Opening[] {
  const { input, scoring, search } = pool;
  const departures = new Departures(pool, typed);
  const options = pool.table.all();
  const count = typed.tokens.length;
  const stacks = Array.from({ length: count + 1 }, (): Reading[] => []);
  scoring.start(0, false);
  stacks[0].push({
    words: [],
    coverage: coverages.empty,
    covered: 0,
    position: 0,
    state: scoring.state.slice(),
    score: 0,
  });

  const extend = (reading: Reading, option: Option): void => {
    const coverage = coverages.adding(reading.coverage, option.start, option.end);
    if (!coverage || coverage.future === -Infinity) return;
    scoring.state.set(reading.state);
    const score = reading.score + scoring.step(option, reading.coverage, false);
    const words = [...reading.words, ...option.words];
    const covered = reading.covered + option.end - option.start;
    stacks[Math.min(words.length, count)].push({
      words,
      coverage,
      covered,
      position: option.end,
      state: scoring.state.slice(),
      score,
    });
  };
  /** The reading, and those that give up the input words that it has passed over. */
  const withDrops = (reading: Reading): Reading[] => {
    const { gap, ahead } = reading.coverage;
    const coverage = ahead === 0 ? undefined : coverages.adding(reading.coverage, gap, gap + 1);
    if (!coverage) return [reading];
    const score = reading.score + departures.dropping(gap);
    return [reading, ...withDrops({ ...reading, coverage, covered: reading.covered + 1, score })];
  };
  const bestOf = (readings: Reading[], kept: number): Reading[] => {
    const ranked = readings
      .map((reading) => ({ reading, rank: reading.score + search.outlook(reading.coverage, reading.position) }))
      .sort((a, b) => b.rank - a.rank);
    const distinct = new Map<string, Reading>();
    for (const { reading } of ranked) {
      const key = `${reading.coverage.id} ${reading.position} ${reading.words.length} ${reading.words.at(-1)?.word}`;
      if (!distinct.has(key) && distinct.set(key, reading).size === kept) break;
    }
    return [...distinct.values()];
  };
  const survivors = (at: number, kept: number): Reading[] => bestOf(bestOf(stacks[at], kept).flatMap(withDrops), kept);

  for (let at = 0; at < count; at++) {
    const fitting = options.filter(({ words }) => words.every((word, offset) => typed.allows(word, at + offset)));
    const { linked, added } = departures.optionsAt(at);
    for (const reading of survivors(at, KEPT)) {
      for (const option of fitting) extend(reading, option);
      for (const option of linked) extend(reading, option);
      for (const option of added) extend(reading, { ...option, start: reading.position, end: reading.position });
    }
  }
  return survivors(count, KEPT_AT_END).map(({ words, coverage, covered, position, state, score }) => {
    scoring.state.set(state);
    const ending = covered === input.length ? scoring.finish() : 0;
    return {
      option: input.option('term', position, position, words, NO_SUPPORT),
      coverage,
      covered,
      state,
      score: score + ending,
    };
  });
}
