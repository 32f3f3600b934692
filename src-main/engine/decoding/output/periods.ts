// An example's *p.m.* says what its own time was. This keeps it from an hour whose source says otherwise, or nothing.

import { positions } from '../../base/arrays.ts';
import type { TargetWord } from '../../models/ngrams/target-model.ts';
import { dayPartsIn, isInHours, openHourOf, timeNear } from '../../text/quantities/day-parts.ts';
import { isCalendarWord } from '../../text/quantities/reading.ts';
import type { Input } from '../input.ts';
import { type Placed, take, type Written } from './figures.ts';

/** The key of each period, with its half of the day. */
const HALVES = new Map([
  ['a.m', 0],
  ['am', 0],
  ['p.m', 1],
  ['pm', 1],
]);
/** A part of the day is named within so many tokens after its hour, as in *de l'après-midi*, or before it, as in *ce soir à*. */
const [AFTER, BEFORE] = [5, 3];
const SAMPLE = 24;

/** One *a.m.* or *PM* of a translation. */
interface Period {
  half: number;
  /** Its word, and the dot after that. */
  run: number[];
  /** The quantity whose figure last came before it. */
  owner: Placed;
  /** The words outside quantities that it translates. */
  translated: string;
}

/** The periods in the translations of one input. */
export class DayPeriods {
  /** The input positions that lie in quantities. */
  private readonly inside: Set<number>;

  constructor(
    private readonly input: Input,
    private readonly placed: readonly Placed[],
  ) {
    this.inside = new Set(placed.flatMap(({ own }) => own));
  }

  /**
   * Takes out the periods that examples have brought to an hour. It returns the input's quantities, with each such hour as a
   * time where the source names its part of the day. A time is then written whole, with the period that it has.
   */
  settle(words: readonly TargetWord[], keys: readonly string[], written: Written[]): readonly Placed[] {
    let { placed } = this;
    for (const period of this.periodsIn(words, keys, written)) {
      const { half, run, owner, translated } = period;
      const time = timeNear(owner.quantity, this.dayPartsOf(owner, translated));
      const fits = time !== undefined && Number(time.hour >= 12) === half;
      if (owner.quantity.type !== 'time' && !isInHours(owner.quantity)) {
        // A bare number is an hour only by its period, which stays if it fits or translates a word.
        const isHour = openHourOf(owner.quantity) !== undefined && /\d$/.test(written[run[0] - 1].text);
        if (!isHour || fits || (!time && translated !== '')) continue;
      }
      // An hour in words stays in words.
      if (isSpelled(owner) && fits) continue;
      if (time && !isSpelled(owner)) placed = placed.map((one) => (one === owner ? { ...owner, quantity: time } : one));
      const gone = this.endsSentence(period, words, written) ? run.slice(0, -1) : run;
      // From the end, so that the next word inherits the space before the period.
      for (const at of gone.toReversed()) take(written, at);
    }
    return placed;
  }

  /** Whether an hour lies after noon only by the part of the day that the source names. */
  isLate(placed: Placed): boolean {
    return (
      placed.quantity.type === 'time' &&
      placed.quantity.hour < 12 &&
      (timeNear(placed.quantity, this.dayPartsOf(placed))?.hour ?? 0) >= 12
    );
  }

  /** The middle hours of the parts of the day that the source names for a quantity. */
  private dayPartsOf({ own }: Placed, translated = ''): number[] {
    const { tokens, models } = this.input;
    const isOver = (at: number): boolean => !tokens[at] || this.inside.has(at) || /^[,;.!?]$/.test(tokens[at].text);
    const [first, next] = [own[0], own[own.length - 1] + 1];
    let [start, end] = [first, next];
    while (end < next + AFTER && !isOver(end)) end++;
    while (start > first - BEFORE && !isOver(start - 1)) start--;
    // In "8 h du soir à 6 h", the evening is the first hour's.
    if (positions(first - AFTER - BEFORE, first).some((at) => this.inside.has(at))) start = first;
    const texts = [this.textOf(positions(next, end)), translated, this.textOf(positions(start, first))];
    return texts.map((text) => dayPartsIn(text, models.base.locales.source)).find(({ length }) => length > 0) ?? [];
  }

  private textOf(places: number[]): string {
    return places.map((at) => this.input.tokens[at].space + this.input.tokens[at].text).join('');
  }

  private periodsIn(words: readonly TargetWord[], keys: readonly string[], written: Written[]): Period[] {
    const { tokens } = this.input;
    return keys.flatMap((key, at) => {
      const half = HALVES.get(key);
      const owner = half !== undefined && words[at].key === undefined && this.ownerAt(at, words);
      if (!owner) return [];
      const outside = positions(0, tokens.length).filter((one) => !this.inside.has(one));
      // The source has it outside any time, as in "%s p.m.", or has initials that look like it.
      const isGiven = (one: number): boolean =>
        HALVES.get(tokens[one].key) === half && /\.|[AP]M/.test(tokens[one].text);
      if (outside.some(isGiven)) return [];
      const isDotted = key.includes('.');
      const run = isDotted && keys[at + 1] === '.' ? [at, at + 1] : [at];
      const isTranslated = (one: number): boolean =>
        tokens[one].kind === 'word' && run.some((word) => words[word].sources.includes(one));
      const period = { half, run, owner, translated: this.textOf(outside.filter(isTranslated)) };
      return isDotted || this.isUndotted(period, words, written) ? period : [];
    });
  }

  /** The quantity whose figure is the last before a word. */
  private ownerAt(at: number, words: readonly TargetWord[]): Placed | undefined {
    for (const word of words.slice(0, at).reverse()) {
      const position = this.input.placeableOf(word) ?? -1;
      const owner = this.placed.find((one) =>
        isSpelled(one) ? word.sources.includes(one.own[0]) : one.own.includes(position),
      );
      if (owner) return owner;
    }
    return undefined;
  }

  /** *PM* is a period after a figure, where it has no other sense, or if the examples have it only after figures. */
  private isUndotted({ run: [at], translated }: Period, words: readonly TargetWord[], written: Written[]): boolean {
    const { locales, target } = this.input.models.base;
    if (!isCalendarWord('time', written[at].text, locales.target)) return false;
    if (/\d$/.test(written[at - 1].text)) return true;
    if (!/^[AP]M$/.test(written[at].text)) return false;
    if (translated === '' || dayPartsIn(translated, locales.source).length > 0) return true;
    const places = target.suffixes.sample(target.suffixes.find([words[at].word]), SAMPLE);
    return places.length > 0 && places.every((place) => target.kinds[target.words[place - 1]] === 'number');
  }

  /** Whether a period's last dot is also the full stop of the sentence that its hour is in. */
  private endsSentence({ run, owner }: Period, words: readonly TargetWord[], written: Written[]): boolean {
    const { tokens } = this.input;
    const last = run[run.length - 1];
    const stop = tokens.findIndex(
      ({ text }, at) => text === '.' && at > owner.own[0] && (!this.inside.has(at) || at === tokens.length - 1),
    );
    if (written[last].text !== '.' || stop < 0) return false;
    return positions(last + 1, words.length).every((at) =>
      words[at].sources.length > 0 ? words[at].sources.every((position) => position > stop) : written[at].text !== '.',
    );
  }
}

function isSpelled({ quantity }: Placed): boolean {
  return quantity.type === 'number' && quantity.isSpelled === true;
}
