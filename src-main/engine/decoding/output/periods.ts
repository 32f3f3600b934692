// An example's *p.m.* says what its own time was. This keeps it out of a translation whose source says otherwise, or nothing.

import { UNSPACED } from '../../../../src-shared/scripts.ts';
import { positions } from '../../base/arrays.ts';
import type { TargetWord } from '../../models/ngrams/target-model.ts';
import { anyOf } from '../../text/quantities/locale.ts';
import type { Quantity } from '../../text/quantities/quantity.ts';
import { isCalendarWord } from '../../text/quantities/reading.ts';
import type { Input } from '../input.ts';
import { type Placed, take, type Written } from './figures.ts';

/** The letter that starts the period of each half of the day. */
const HALVES = ['a', 'p'];
const SAMPLE = 24;

/** One *a.m.* or *PM*. */
interface Period {
  half: number;
  /** Its words, of which a dotted one has up to four. */
  run: number[];
  /** Its end over again, where two pieces have each brought that. */
  echo: number[];
}

/** Whether a quantity may be an hour of either half of the day, as *8 h 30* and *8 heures* may. */
export function isOpenHour(quantity: Quantity): boolean {
  if (quantity.type === 'time') return quantity.period === undefined && quantity.hour >= 1 && quantity.hour <= 12;
  return quantity.type === 'number' && Number(quantity.whole) <= 12 && (quantity.unit?.units[0] ?? 'hour') === 'hour';
}

/** The periods in the translations of one input. */
export class DayPeriods {
  /** The input positions that lie in quantities. */
  private readonly inside: Set<number>;
  /** The input's text without its quantities. */
  private readonly rest: string;
  private readonly openHours: number;

  constructor(
    private readonly input: Input,
    private readonly placed: readonly Placed[],
  ) {
    this.inside = new Set(placed.flatMap(({ own }) => own));
    this.rest = input.tokens.map(({ space, text }, at) => (this.inside.has(at) ? ' ' : space + text)).join('');
    this.openHours = placed.filter(({ quantity }) => isOpenHour(quantity)).length;
  }

  /** Whether the input names a part of the day, as *8 h 30 du soir* does. */
  get isNamed(): boolean {
    return HALVES.some((_, half) => this.names(half, this.rest));
  }

  /**
   * Takes out each period that the input does not give, and returns the words of the others. A time of the input loses
   * nothing by that, since it is then written whole.
   */
  dropAdded(words: readonly TargetWord[], written: Written[]): Set<number> {
    const kept = new Set<number>();
    if (this.placed.length === 0) return kept;
    for (let at = 0; at < words.length; at++) {
      const period = words[at].key === undefined ? this.periodAt(at, words, written) : undefined;
      if (!period) continue;
      const { run, echo } = period;
      const isGiven = this.isGiven(period, words);
      if (isGiven) for (const one of run) kept.add(one);
      const gone = isGiven ? echo : [...run, ...echo];
      if (!isGiven && this.isFullStop(gone[gone.length - 1], words, written)) gone.pop();
      // From the end, so that the next word inherits the space before the period.
      for (const one of gone.reverse()) take(written, one);
    }
    return kept;
  }

  /** The input has the very period outside any time, or names a part of the day that leaves no doubt. */
  private isGiven({ half, run }: Period, words: readonly TargetWord[]): boolean {
    const letter = HALVES[half];
    if (new RegExp(`(?<!\\p{L})(${letter}\\. ?m|${letter.toUpperCase()}M)(?!\\p{L})`, 'u').test(this.rest)) return true;
    if (this.openHours === 1 && this.names(half, this.rest) && !this.names(1 - half, this.rest)) return true;
    const translated = run.flatMap((at) => words[at].sources.map((position) => this.input.tokens[position].text));
    return this.openHours > 0 && this.names(half, translated.join(' '));
  }

  /** A word counts if it starts as a name does, so *Abend* finds *abends*. */
  private names(half: number, text: string): boolean {
    const names = this.input.models.base.locales.source.conventions.dayParts[half];
    return new RegExp(`(?:(?<!\\p{L})|(?=${UNSPACED}))${anyOf(names)}`, 'iu').test(text);
  }

  private periodAt(at: number, words: readonly TargetWord[], written: Written[]): Period | undefined {
    const textAt = (place: number): string => written[place]?.text.toLowerCase() ?? '';
    const half = HALVES.indexOf(textAt(at).charAt(0));
    if (half < 0) return undefined;
    if (textAt(at).length > 1) return this.isUndotted(at, words, written) ? { half, run: [at], echo: [] } : undefined;
    if (textAt(at + 1) !== '.' || textAt(at + 2) !== 'm') return undefined;
    const end = at + (textAt(at + 3) === '.' ? 4 : 3);
    const isEchoed = textAt(end) === 'm' && textAt(end + 1) === '.';
    return { half, run: positions(at, end), echo: isEchoed ? [end, end + 1] : [] };
  }

  /**
   * *PM* is a period after a figure, where it translates no other word, or if the examples have it only after figures.
   * *The PM* is a person.
   */
  private isUndotted(at: number, words: readonly TargetWord[], written: Written[]): boolean {
    const { tokens, models } = this.input;
    const [{ text }, { word, sources }] = [written[at], words[at]];
    if (!/^.m$/i.test(text) || !isCalendarWord('time', text, models.base.locales.target)) return false;
    // The source's own unit, as in "5 pm" for picometres.
    if (sources.some((position) => tokens[position].key === text.toLowerCase())) return false;
    if (/\d$/.test(written[at - 1]?.text ?? '')) return true;
    if (!/^[AP]M$/.test(text)) return false;
    const { target } = models.base;
    const places = target.suffixes.sample(target.suffixes.find([word]), SAMPLE);
    return (
      sources.every((position) => tokens[position].kind !== 'word' || this.inside.has(position)) ||
      (places.length > 0 && places.every((place) => target.kinds[target.words[place - 1]] === 'number'))
    );
  }

  /** Whether a period's last dot also ends a sentence of the input. */
  private isFullStop(at: number, words: readonly TargetWord[], written: Written[]): boolean {
    const { tokens } = this.input;
    if (written[at].text !== '.' || written[at + 1]?.text === '.') return false;
    if (at === words.length - 1) return tokens[tokens.length - 1].text === '.';
    return words[at].sources.some((position) => tokens[position].text === '.' && !this.inside.has(position));
  }
}
