import { LRUCache } from 'lru-cache';
import { UNSPACED } from '../../../../src-shared/scripts.ts';
import { positions } from '../../base/arrays.ts';
import type { ExampleBase } from '../../corpus/example-base.ts';
import type { TargetWord } from '../../models/ngrams/target-model.ts';
import { closingPercentIn } from '../../text/percent.ts';
import { SYLLABLES } from '../../text/quantities/calendar.ts';
import { folded } from '../../text/quantities/locale.ts';
import { precedentsIn, type ReadPair, readPair, wordAfter, wordBefore } from '../../text/quantities/pairs.ts';
import { type Quantity, sameUnit, sameValue, unitOf } from '../../text/quantities/quantity.ts';
import { isCalendarWord, isOnlyQuantities, readQuantities } from '../../text/quantities/reading.ts';
import { type Precedent, writeFigure, writeQuantity } from '../../text/quantities/writing.ts';
import { rangeOf } from '../../text/tokens.ts';
import type { Input } from '../input.ts';
import { closeRanges, joinFigures, type Placed, type Written } from './figures.ts';
import { DayPeriods } from './periods.ts';
import { dropAddedSigns, dropEchoes, keepPercentsPlain, spaceUnit } from './units.ts';
import type { Witnesses } from './witnesses.ts';

/** Most numbers have no separator, so it takes a wide sample of them to find some that have. */
const SAMPLE = 1500;
const MOST_EXAMPLES = 16;
const SPACED_START = new RegExp(String.raw`^(?!${UNSPACED})[\p{L}\p{N}]`, 'u');

const readExamples = new WeakMap<ExampleBase, LRUCache<number, ReadPair>>();

/**
 * The search translates a quantity token by token, so that the words around it are chosen as the examples have them.
 * This then puts the quantity itself, written as one value, in the place of whatever became of its tokens.
 */
export class QuantityWriter {
  private readonly placed: Placed[];
  /** Whether the input is only quantities in digits. */
  private readonly isBare: boolean;
  private readonly periods: DayPeriods;
  /** By a quantity's positions, which an hour keeps when it is settled. */
  private readonly precedents = new Map<number[], Precedent[]>();

  constructor(
    private readonly input: Input,
    private readonly witnesses: Witnesses,
  ) {
    const { tokens, whole } = input;
    const [first, last] = [tokens[0], tokens[tokens.length - 1]];
    this.placed = (whole?.quantities ?? [])
      .filter(({ start, end }) => first.start <= start && end <= rangeOf(last).end)
      .map((quantity) => ({
        quantity,
        own: positions(0, tokens.length).filter(
          (at) => tokens[at].start < quantity.end && quantity.start < rangeOf(tokens[at]).end,
        ),
      }));
    this.periods = new DayPeriods(input, this.placed);
    const quantities = this.placed.map(({ quantity }) => quantity);
    this.isBare = isOnlyQuantities(quantities, tokens) && quantities.every(({ text }) => /\p{Nd}/u.test(text));
  }

  rewrite(words: readonly TargetWord[], keys: readonly string[], written: Written[]): void {
    closeRanges(this.input, words, written);
    for (const placed of this.periods.settle(words, keys, written)) {
      this.rewriteOne(placed, words, written);
      dropEchoes(this.input, placed, words, written);
      spaceUnit(this.input, placed, words, written);
    }
    dropAddedSigns(this.input, this.placed, words, written);
    const isWritten = written.filter(({ quantity }) => quantity).length === this.placed.length;
    joinFigures(this.input, this.placed, words, written);
    keepPercentsPlain(this.placed, written);
    if (this.isBare && isWritten && words.every(({ key }) => key === undefined)) this.dropAdditions(words, written);
  }

  /** A segment that is only a quantity gets no words from the examples. */
  private dropAdditions(words: readonly TargetWord[], written: Written[]): void {
    words.forEach((word, at) => {
      if (!written[at].quantity && this.input.placeableOf(word) === undefined && /\p{L}/u.test(written[at].text))
        written[at] = { space: '', text: '' };
    });
    const first = written.find(({ text }) => text !== '');
    if (first) first.space = '';
  }

  private rewriteOne(placed: Placed, words: readonly TargetWord[], written: Written[]): void {
    const { input } = this;
    const { quantity, own } = placed;
    const { target } = input.models.base.locales;
    let linked = positions(0, words.length).filter((at) => words[at].sources.some((one) => own.includes(one)));
    // An approved term has the last word, even on a unit.
    if (linked.some((at) => words[at].key !== undefined)) return;
    const digits = own.filter(
      (position) => /\p{Nd}/u.test(input.tokens[position].text) && input.tokens[position].key !== '%',
    );
    const isFigure = (at: number): boolean =>
      digits.includes(input.placeableOf(words[at]) ?? words[at].sources[0]) && /\p{Nd}/u.test(written[at].text);
    const isSpelled = quantity.type === 'number' && quantity.isSpelled;
    let anchors = linked.filter((at) => (isSpelled ? this.spells(placed, words[at]) : isFigure(at)));
    const isLost = this.hasLostWord(
      quantity,
      anchors.map((at) => ({ ...written[at], isCopied: words[at].text !== undefined })),
    );
    // The number then goes where its unit went.
    if (isLost) anchors = linked = linked.filter((at) => !anchors.includes(at));
    if (anchors.length === 0) return;

    if (quantity.type === 'number' && !isSpelled && digits.length === 1 && /\D/.test(input.tokens[digits[0]].text))
      written[anchors[0]].text = writeFigure(quantity, input.models.base.locales, this.precedentsFor(placed));
    if (quantity.type === 'number' && !quantity.unit) this.undoConversion(placed, anchors, words, written);
    if (own.length === 1 && !isSpelled && quantity.type !== 'time' && quantity.type !== 'date' && !this.isBare) return;

    const { found, covered } = this.readAt(written, anchors);
    // The "cent" of "5 pour cent" has gone into another quantity.
    if (isSpelled && found && !(found.type === 'number' && found.isSpelled)) return;
    const mayStand = !isLost && !(this.isBare && target.isKnown);
    if (mayStand && this.stands(placed, found, anchors, linked, words, written)) return;

    const isInside = (at: number): boolean => words[at].sources.every((position) => own.includes(position));
    const isMatter = (at: number): boolean => {
      const { text } = written[at];
      if (quantity.type === 'label') return false;
      if (quantity.type !== 'number') return isCalendarWord(quantity.type, text, target);
      if (!quantity.unit) return false;
      // The "yen" of CLDR's "Japanese yen".
      const name = target.words.units[quantity.unit.units[0]]?.name?.other ?? '';
      return target.unitOf(text) !== undefined || name.split(/\s/).includes(text || '#');
    };
    // The article of "le 1er mai" may be linked to the day, and stays. What stands for the month or the unit goes.
    const standsForPart = (at: number): boolean =>
      words[at].text !== undefined ||
      input.placeableOf(words[at]) !== undefined ||
      (unitOf(quantity)?.kind === 'symbol' && folded(quantity.text).includes(folded(written[at].text))) ||
      !/\p{L}/u.test(written[at].text) ||
      (written[at].text.length > 3 && !words[at].sources.some((position) => digits.includes(position)));
    // The source's "yen" is not known as a unit, so it is not written with the number, and its translation stays.
    const isOthersUnit = (at: number): boolean =>
      quantity.type === 'number' && !quantity.unit && target.unitOf(written[at].text) !== undefined;
    const gone = new Set([
      ...anchors,
      ...linked.filter((at) => isMatter(at) || (isInside(at) && standsForPart(at))),
      ...covered.filter((at) => isInside(at) || (input.placeableOf(words[at]) === undefined && !isOthersUnit(at))),
    ]);
    // An example's "PM" or "May" may be linked to any word. In lower case, "may" is a word of its own.
    const isOddMonth = (at: number): boolean =>
      target.conventions.months.some(([name]) => name === written[at].text) &&
      !words[at].sources.some((one) =>
        isCalendarWord('date', input.tokens[one].text, input.models.base.locales.source),
      );
    const isStray = (at: number): boolean =>
      isMatter(at) &&
      (quantity.type === 'time' || SYLLABLES.test(written[at].text) || isOddMonth(at)) &&
      !this.placed.some((other) => other.own !== own && words[at].sources.some((one) => other.own.includes(one)));
    for (const at of gone) {
      for (const next of [at - 1, at + 1]) {
        if (!words[next] || gone.has(next) || written[next].quantity) continue;
        const isOddColon =
          quantity.type === 'time' &&
          written[next].text === ':' &&
          words[next].sources.every((one) => input.tokens[one].text !== ':');
        if (isStray(next) || isOddColon || (isInside(next) && (isMatter(next) || gone.has(2 * next - at))))
          gone.add(next);
      }
    }
    let place = anchors[0];
    while (gone.has(place - 1)) place--;
    const { space } = written[place];
    for (const at of gone) {
      if (!gone.has(at + 1) && SPACED_START.test(written[at + 1]?.text ?? '') && written[at].space)
        written[at + 1].space ||= written[at].space;
      written[at] = { space: '', text: '' };
    }
    let text = writeQuantity(quantity, input.models.base.locales, this.precedentsFor(placed));
    if (text.endsWith('.') && written.slice(place + 1).find((word) => word.text)?.text === '.')
      text = text.slice(0, -1);
    const isGlued = space === '' && /[a-zà-ÿ\d]$/i.test(written[place - 1]?.text ?? '');
    written[anchors[0]] = { space: isGlued ? input.tokens[own[0]].space : space, text, quantity: own };
    const first = written.find((word) => word.text !== '');
    if (first && written[0].text === '' && gone.has(0)) first.space = '';
  }

  /** Whether a number word before a unit has become nothing, or only words that are not like any form of that number. */
  private hasLostWord(quantity: Quantity, became: { text: string; isCopied: boolean }[]): boolean {
    if (quantity.type !== 'number' || !quantity.isSpelled || !quantity.unit || quantity.whole === '1') return false;
    const { words, cardinals } = this.input.models.base.locales.target;
    const forms = words.cardinals[quantity.whole] ?? [];
    const isNumber = (word: string): boolean =>
      cardinals.has(word) || forms.some((form) => form.startsWith(word.slice(0, 3)) || word.includes(form));
    return forms.length > 0 && !became.some(({ text, isCopied }) => isCopied || isNumber(text.toLowerCase()));
  }

  /** A word that is not known as a unit, such as "in", gets its own form back if the examples converted what it follows. */
  private undoConversion(placed: Placed, anchors: number[], words: readonly TargetWord[], written: Written[]): void {
    const next = this.input.tokens[placed.own[placed.own.length - 1] + 1];
    if (!next || !/^[\p{L}"″'′]+$/u.test(next.text)) return;
    const { found, covered } = this.readAt(written, anchors);
    const unit = found && unitOf(found);
    if (!unit) return;
    let balance = 0;
    for (const [, { text, given, written: theirs, partners }] of this.examplesFor(placed, placed.own.length + 1)) {
      const hasUnit = (one: Quantity): boolean => sameUnit(unitOf(one) ?? { ...unit, units: [] }, unit);
      const taken = new Set(partners.values());
      const isConverted = theirs.some((one) => hasUnit(one) && !taken.has(one));
      for (const one of given) {
        if (unitOf(one) || wordAfter(text, one).trim() !== next.text) continue;
        const partner = partners.get(one);
        balance += partner ? -Number(hasUnit(partner)) : Number(isConverted);
      }
    }
    if (balance <= 0) return;
    for (const at of covered)
      if (!anchors.includes(at) && words[at].key === undefined) written[at] = { space: '', text: '' };
    const last = anchors[anchors.length - 1];
    if (written.slice(last + 1).find(({ text }) => text)?.text !== next.text)
      written[last].text += next.space + next.text;
  }

  /** Whether a word is linked to the number words of a quantity, as against its unit. */
  private spells({ quantity, own }: Placed, word: TargetWord): boolean {
    if (quantity.type !== 'number') return false;
    const end = this.input.tokens[own[0]].start + quantity.figure.end - quantity.start;
    return word.sources.some((position) => own.includes(position) && this.input.tokens[position].start < end);
  }

  /** The quantity that a reader of the translation finds at the anchors, and the words that it covers. */
  private readAt(written: Written[], anchors: number[]): { found?: Quantity; covered: number[] } {
    const near = positions(Math.max(anchors[0] - 6, 0), Math.min(anchors[0] + 12, written.length));
    let text = '';
    const starts = near.map((at) => {
      const word = written[at];
      // The 100 of an earlier "5 p. 100" is not to be read with the digits after it.
      text +=
        word.space + (word.quantity && closingPercentIn(word.text) > 0 ? '%'.repeat(word.text.length) : word.text);
      return text.length - written[at].text.length;
    });
    const wordsOf = ({ start, end }: Quantity): number[] =>
      near.filter(
        (at, rank) => starts[rank] < end && start < starts[rank] + written[at].text.length && !written[at].quantity,
      );
    const found = readQuantities(text, [], this.input.models.base.locales.target).find((one) =>
      wordsOf(one).some((at) => anchors.includes(at)),
    );
    return { found, covered: found ? wordsOf(found) : [] };
  }

  /** Whether the examples' words for a number are sound as they are. They may inflect its unit, or set it apart. */
  private stands(
    { quantity, own }: Placed,
    found: Quantity | undefined,
    anchors: number[],
    linked: number[],
    words: readonly TargetWord[],
    written: Written[],
  ): boolean {
    if (quantity.type !== 'number') return false;
    const { target } = this.input.models.base.locales;
    const { unit, sign, scale, isSpelled } = quantity;
    const isCopied = (at: number): boolean => words[at].text !== undefined && /\p{L}/u.test(written[at].text);
    if (isSpelled) {
      const isCompound =
        own.filter((position) => this.spells({ quantity, own }, { word: 0, sources: [position] })).length > 1;
      if (anchors.some(isCopied) || (found ? !sameValue(quantity, found) : isCompound)) return false;
    } else if (found?.type === 'time') {
      // "2 hours" may come out as "2 h", and as nothing else that looks like a time.
      return false;
    } else if (!found || !sameValue(quantity, found) || (found.type === 'number' && found.sign !== sign)) return false;
    if (scale && linked.some((at) => isCopied(at) && !target.unitOf(written[at].text))) return false;
    if (!unit) return true;
    if (unit.kind === 'name' && target.isKnown && linked.some(isCopied)) return false;
    const there = found && unitOf(found);
    if (there)
      return sameUnit(unit, there) && (there.kind === 'name' || (there.kind === 'symbol' && unit.kind !== 'sign'));
    const others = linked.filter((at) => !anchors.includes(at) && /\p{L}/u.test(written[at].text));
    const units = others.flatMap((at) => target.unitOf(written[at].text) ?? []);
    if (units.length > 0)
      return units.every((one) => sameUnit(unit, one)) && (unit.kind === 'name' || scale !== undefined);
    return unit.kind === 'name' && (isSpelled || others.length > 0) && !others.some(isCopied);
  }

  private precedentsFor(placed: Placed): Precedent[] {
    let precedents = this.precedents.get(placed.own);
    if (!precedents) {
      const before = wordBefore(this.input.whole?.text ?? '', placed.quantity);
      precedents = this.examplesFor(placed).flatMap(([example, pair]) =>
        precedentsIn(pair, before, this.witnesses.weightOf(example)),
      );
      this.precedents.set(placed.own, precedents);
    }
    // Examples that add AM to a time such as 8 h 30 would contradict "du soir".
    return this.periods.isLate(placed) ? precedents.filter(({ to }) => to.type !== 'time' || !to.period) : precedents;
  }

  /** The nearest examples, and those that have a quantity's tokens. */
  private examplesFor({ own }: Placed, length = own.length): [number, ReadPair][] {
    const { input } = this;
    const { base } = input.models;
    const { source } = base;
    const examples = new Set(input.neighbourhood?.neighbours.map(({ example }) => example));
    const separatorsOf = (text: string): string => text.replace(/\d/g, '').slice(-1);
    const marked = own.find((at) => input.tokens[at].kind === 'number' && /\D/.test(input.tokens[at].text));
    const runs = [[own[0] - 1, own.length + 1], [own[0], length], ...(marked === undefined ? [] : [[marked, 1]])];
    for (const [start, size] of runs) {
      const fragment = input.fragments[start]?.[size - 1];
      if (!fragment) continue;
      const isLike = (at: number): boolean =>
        marked === undefined ||
        separatorsOf(source.formAt(at + marked - start)) === separatorsOf(input.tokens[marked].text);
      const places = source.suffixes.sample(fragment, marked === undefined ? MOST_EXAMPLES : SAMPLE).filter(isLike);
      for (const at of places.slice(0, MOST_EXAMPLES)) examples.add(source.sentenceAt(at));
    }
    const cache = readExamples.get(base) ?? new LRUCache<number, ReadPair>({ max: 5000 });
    readExamples.set(base, cache);
    return [...examples]
      .filter((example) => base.isLive(example))
      .map((example) => {
        const pair =
          cache.get(example) ??
          readPair(base.example(example), base.locales, [source.tokens(example), base.target.tokens(example)]);
        cache.set(example, pair);
        return [example, pair];
      });
  }
}
