import { capitalise, decapitalise, lowerCase, shapeOf, upperCase } from '../../../../src-shared/casing.ts';
import { END } from '../../corpus/sentences.ts';
import type { TargetWord } from '../../models/ngrams/target-model.ts';
import { CLOSING_QUOTE, kindOf, OPENING_QUOTE, withoutAccelerator } from '../../text/tokens.ts';
import type { Input } from '../input.ts';
import type { Written } from './figures.ts';
import { Forms, opensSentence } from './forms.ts';
import { joinCompounds } from './joints.ts';
import { hasApostrophe, Marks, type Quotes } from './marks.ts';
import { QuantityWriter } from './quantities.ts';
import { Spacing, standApart, wouldMerge } from './spacing.ts';
import { Witnesses } from './witnesses.ts';

/** Gives target words their capitals, spaces, marks and values, as the examples nearest to one input have them. */
export class Writer {
  private readonly witnesses: Witnesses;
  private readonly forms: Forms;
  private readonly spacing: Spacing;
  private readonly marks: Marks;
  private readonly quantities: QuantityWriter;
  /** The alternatives for one input have most of their words in common. */
  private readonly known = new Map<string, string>();

  constructor(private readonly input: Input) {
    this.witnesses = new Witnesses(input);
    this.forms = new Forms(input, this.witnesses);
    this.spacing = new Spacing(input, this.witnesses);
    this.marks = new Marks(input, this.witnesses);
    this.quantities = new QuantityWriter(input, this.witnesses);
  }

  /** The first word has no space before it. */
  write(words: readonly TargetWord[]): Written[] {
    const keys = this.input.keysOf(words);
    const written = words.map((_, at) => ({
      space: at > 0 ? (words[at].space ?? this.spaceBefore(words, keys, at)) : '',
      text: this.spell(words, keys, at),
    }));
    joinCompounds(words, keys, written);
    this.styleApostrophes(words, keys, written);
    this.styleQuotes(words, keys, written);
    this.separateValues(words, written);
    this.quantities.rewrite(words, keys, written);
    return withAccelerator(this.input, words, written);
  }

  private remembered(key: string, find: () => string): string {
    let found = this.known.get(key);
    if (found === undefined) {
      found = find();
      this.known.set(key, found);
    }
    return found;
  }

  /** The input token whose capitals a word follows: the one that it copies, or else the first that it translates. */
  private modelOf(word: TargetWord, key: string): number | undefined {
    const { tokens } = this.input;
    return (
      this.input.placeableOf(word) ?? word.sources.find((position) => tokens[position].key === key) ?? word.sources[0]
    );
  }

  private spell(words: readonly TargetWord[], keys: string[], at: number): string {
    const { input, forms } = this;
    const { word, text } = words[at];
    const placeable = input.placeableOf(words[at]);
    if (placeable !== undefined) {
      const token = input.tokens[placeable];
      return token.kind === 'number'
        ? this.remembered(`#${placeable}`, () => forms.inUsualWidth(word, token.text))
        : token.text;
    }
    const from = this.modelOf(words[at], keys[at]);
    const opens = opensSentence(at, (before) => keys[before] ?? '');
    if (
      text !== undefined &&
      from !== undefined &&
      input.tokens[from].text === text &&
      input.tokens[from].key === keys[at]
    ) {
      return !opens && forms.opensInput(from) && this.isCommonWord(from)
        ? decapitalise(text, input.models.base.source.language)
        : text;
    }
    const before = words.slice(Math.max(0, at - 2), at).map((each) => each.word);
    const next = words[at + 1]?.word ?? END;
    const chosen =
      text ?? this.remembered(`${before} ${word} ${next} ${from}`, () => forms.inside(word, { before, next }, from));
    const form = forms.isGermanNoun(words, keys, at) ? capitalise(chosen) : chosen;
    if (forms.isShouted(words[at], words[at + 1])) return upperCase(form, input.models.base.target.language);
    if (!opens || !/\p{L}/u.test(form)) return form;
    const opener = this.openerFor(
      from ?? words[at + 1]?.sources[0] ?? 0,
      at === 0 || keys.slice(0, at).every((key) => !/[\p{L}\p{N}]/u.test(key)),
    );
    return this.remembered(`^${form} ${opener}`, () => forms.opening(word, form, opener));
  }

  /** The word that opens the input's sentence around `position`, or its first sentence. */
  private openerFor(position: number, first: boolean): number | undefined {
    const { tokens } = this.input;
    const opens = (at: number): boolean =>
      tokens[at].kind !== 'punctuation' &&
      tokens[at].kind !== 'markup' &&
      tokens[at].kind !== 'tag' &&
      this.forms.opensInput(at);
    const opener = first
      ? tokens.findIndex((_, at) => opens(at))
      : tokens.findLastIndex((_, at) => at <= position && opens(at));
    return opener < 0 || (!first && opener === 0 && position > 0) ? undefined : opener;
  }

  /** Whether the examples write an input word without a capital. */
  private isCommonWord(position: number): boolean {
    const { source } = this.input.models.base;
    const [fragment] = this.input.fragments[position];
    return (
      fragment !== undefined && source.suffixes.sample(fragment, 8).some((at) => shapeOf(source.formAt(at)) === 'lower')
    );
  }

  private spaceBefore(words: readonly TargetWord[], keys: string[], at: number): string {
    const { tokens } = this.input;
    const [left, right] = [this.modelOf(words[at - 1], keys[at - 1]), this.modelOf(words[at], keys[at])];
    const kept = (position: number | undefined, key: string): position is number =>
      position !== undefined && tokens[position].key === key && tokens[position].kind !== 'word';
    // The input has this place if a mark or placeable beside it was kept, or if both words were.
    let place = kept(right, keys[at]) ? right : kept(left, keys[at - 1]) ? left + 1 : 0;
    if (left !== undefined && right === left + 1) place = right;
    // A bracket that was dropped leaves no hint: "(2) shall" has no space after the 2, but "2 s'applique" needs one.
    const isDropped = (position: number, key: string): boolean =>
      /^[()[\]]$/.test(tokens[position]?.key) && tokens[position].key !== key;
    // Nor does a word's space tell of a comma in its place, or its touching a value of another word there.
    const isGlued =
      tokens[place]?.space === '' && [place - 1, place].every((each) => tokens[each]?.kind !== 'punctuation');
    const isOther = (position: number, own: number): boolean =>
      isDropped(position, keys[own]) ||
      (tokens[position]?.kind === 'word' &&
        (kindOf(keys[own]) === 'punctuation' || (isGlued && !words[own].sources.includes(position))));
    const given =
      place > 0 && place < tokens.length && !isOther(place, at) && !isOther(place - 1, at - 1)
        ? tokens[place].space
        : undefined;
    if (given !== undefined && /\s\s|[\n\t]/.test(given) && right === place && !words[at - 1].sources.includes(place))
      return given;
    if (this.isInnerColon(words, keys, at) || this.isInFormat(keys, at, left, right)) return '';
    const [first, second] = [
      { word: words[at - 1].word, key: keys[at - 1] },
      { word: words[at].word, key: keys[at] },
    ];
    const simple = given && ' ';
    return this.remembered(`_${first.key} ${second.key} ${simple}`, () => this.spacing.between(first, second, simple));
  }

  /** Whether a word is the colon of a code that is copied whole, such as the pattern `HH:mm`. It is no punctuation there. */
  private isInnerColon(words: readonly TargetWord[], keys: string[], at: number): boolean {
    const { tokens } = this.input;
    const colon = keys[at] === ':' ? this.modelOf(words[at], ':') : undefined;
    if (colon === undefined) return false;
    const isCopied = [-1, 0, 1].every((step) => tokens[colon + step]?.key === (keys[at + step] ?? ''));
    return isCopied && !tokens[colon].space && !tokens[colon + 1].space && /^[\p{L}%]/u.test(tokens[colon + 1].text);
  }

  /** Whether two words are copied from a run without spaces that has a `%` in it, such as `0x%02x`. */
  private isInFormat(keys: string[], at: number, left?: number, right?: number): boolean {
    const { tokens } = this.input;
    if (left === undefined || right !== left + 1 || tokens[right].space !== '') return false;
    if (tokens[left].key !== keys[at - 1] || tokens[right].key !== keys[at]) return false;
    if (tokens[left].kind === 'punctuation' || tokens[right].kind === 'punctuation') return false;
    const start = tokens.findLastIndex(({ space }, position) => position === 0 || (position <= left && space !== ''));
    const end = tokens.findIndex(({ space }, position) => position > right && space !== '');
    return tokens.slice(start, end < 0 ? undefined : end).some(({ text }) => text.startsWith('%'));
  }

  /** Overrules the examples' spacing where it would change what a program reads or prints. */
  private separateValues(words: readonly TargetWord[], written: Written[]): void {
    for (let at = 1; at < words.length; at++) {
      if (written[at].space !== '') continue;
      const [left, right] = [this.input.placeableOf(words[at - 1]), this.input.placeableOf(words[at])];
      const [before, after] = [written[at - 1].text, written[at].text];
      written[at].space =
        left !== undefined && right !== undefined && standApart(this.input.tokens, left, right)
          ? ' '
          : this.remembered(`+${before} ${after}`, () => (wouldMerge(before, after) ? ' ' : ''));
    }
  }

  private styleApostrophes(words: readonly TargetWord[], keys: string[], written: Written[]): void {
    const first = words.find(({ text }, at) => text === undefined && hasApostrophe(keys[at]));
    const { mark, space } = first ? this.marks.apostrophe(first.word) : { mark: "'", space: '' };
    words.forEach(({ text }, at) => {
      if (!hasApostrophe(keys[at])) return;
      if (text === undefined) written[at].text = written[at].text.replace(/['’]/, mark);
      if (keys[at].endsWith("'") && at + 1 < written.length) written[at + 1].space = text === undefined ? space : '';
    });
  }

  private styleQuotes(words: readonly TargetWord[], keys: string[], written: Written[]): void {
    const open: (Quotes | undefined)[] = [];
    keys.forEach((key, at) => {
      if (key === OPENING_QUOTE) {
        const given = words[at].sources
          .map((position) => this.input.tokens[position])
          .find((token) => token.key === key);
        const quotes = this.marks.quotes(given?.text);
        open.push(quotes);
        if (!quotes) return;
        written[at].text = quotes.opening;
        if (at + 1 < written.length) written[at + 1].space = quotes.inside;
      } else if (key === CLOSING_QUOTE) {
        const quotes = open.pop();
        if (quotes) written[at] = { space: quotes.inside, text: quotes.closing };
      }
    });
  }
}

export function textOf(written: readonly Written[]): string {
  let text = '';
  for (const word of written) text += word.space + word.text;
  return text;
}

/**
 * Puts each of the input's accelerator marks (`_Open`, `E&xit`) on the translation of its word: before the same letter
 * if the word has it, or else before its first.
 */
function withAccelerator(input: Input, words: readonly TargetWord[], written: Written[]): Written[] {
  input.tokens.forEach(({ kind, text }, position) => {
    const [, mark, letter] = (kind === 'word' && /([_&~])(.)/u.exec(text)) || [];
    if (!mark || withoutAccelerator(text) === text) return;
    const candidates = written.filter(
      (word, at) => input.placeableOf(words[at]) === undefined && /^[\p{L}_&~]/u.test(word.text),
    );
    const linked = candidates.filter((word) => words[written.indexOf(word)].sources.includes(position));
    if (linked.some((word) => word.text.includes(mark))) return;
    const [bearer] = linked.length > 0 ? linked.sort((a, b) => b.text.length - a.text.length) : candidates;
    if (!bearer) return;
    const same = lowerCase(bearer.text).indexOf(lowerCase(letter));
    const at = text.startsWith(mark) ? 0 : Math.max(same, 0);
    bearer.text = bearer.text.slice(0, at) + mark + bearer.text.slice(at);
  });
  return written;
}
