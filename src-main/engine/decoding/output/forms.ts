import { capitalise, decapitalise, type Shape, shapeOf, upperCase } from '../../../../src-shared/casing.ts';
import { Ballot } from '../../base/grouping.ts';
import { END } from '../../corpus/sentences.ts';
import type { Side } from '../../corpus/side.ts';
import type { TargetWord } from '../../models/ngrams/target-model.ts';
import { determinerOf } from '../../text/agreement/declension.ts';
import { isPercentInWords } from '../../text/percent.ts';
import { withoutAccelerator } from '../../text/tokens.ts';
import { narrowed, withWideDigits } from '../../text/width.ts';
import type { Input } from '../input.ts';
import type { Witnesses } from './witnesses.ts';

/** A witness's weight is multiplied by each of these if it is like the word being written in that way. */
const SAME_NEIGHBOUR = 5;
const SAME_FURTHER_NEIGHBOUR = 4;
const SAME_SOURCE_SHAPE = 10;
const SAME_SOURCE_SPELLING = 30;
/** The factor for a word that opens its sentence, which says little about how it is written elsewhere. */
const OPENING = 0.02;
/** That for a capital after a label such as *(12)*. It counts only where no other witness speaks, as for a unit. */
const AFTER_LABEL = 1e-9;
/** The factor for a word in a heading in capitals, unless the input's word is in capitals too. */
const HEADING = 0.01;
/**
 * The input's first letter has a vote on the capital of the translation's, worth this many witnesses of median weight.
 */
const FOLLOW_THE_INPUT = 1;
/** In that vote, the factor for an example that opens with the very word. */
const SAME_OPENING = 30;

const ENDS_SENTENCE = /^[.!?…。]$/;
const LIST_LETTER = /^(\p{L}|[ivx]+)$/u;

/** Whether only punctuation lies between a token and the start of its sentence. `keyAt` gives '' before the first token. */
export function opensSentence(position: number, keyAt: (position: number) => string): boolean {
  return opensAfter(position, keyAt, (key) => ENDS_SENTENCE.test(key));
}

/** The same, for the start of the segment. Unlike a full stop, which may follow an abbreviation, that is certain. */
function opensSegment(position: number, keyAt: (position: number) => string): boolean {
  return opensAfter(position, keyAt, () => false);
}

function opensAfter(position: number, keyAt: (position: number) => string, isEnd: (key: string) => boolean): boolean {
  for (let at = position - 1; ; at--) {
    const key = keyAt(at);
    if (key === '' || isEnd(key)) return true;
    if (key !== '⟨markup⟩' && key !== '⟨tag⟩' && /[\p{L}\p{N}]/u.test(key)) return false;
  }
}

function keysOf(side: Side): (position: number) => string {
  return (at) => side.vocabulary.words[at < 0 ? END : side.words[at]];
}

/** Whether a word may owe its capital to opening a sentence that has a label in front, such as *12*, *(4)* or *b)*. */
function opensAfterLabel(side: Side, position: number): boolean {
  const keyAt = keysOf(side);
  const isLabel = (at: number): boolean =>
    at >= 0 && (side.kinds[side.words[at]] === 'number' || (keyAt(at + 1) === ')' && LIST_LETTER.test(keyAt(at))));
  return (
    shapeOf(side.formAt(position)) === 'capitalised' && opensSentence(position, (at) => (isLabel(at) ? '#' : keyAt(at)))
  );
}

/** A word's pattern of capitals, or `opening` if it may have its capital only because it opens a sentence. */
function telling(text: string, opens: boolean): Shape | 'opening' {
  const shape = shapeOf(text);
  return opens && shape === 'capitalised' ? 'opening' : shape;
}

/** Whether a word is in capitals along with a word beside it. An abbreviation seldom is. */
function isInHeading(side: Side, position: number): boolean {
  const isUpper = (at: number): boolean => at >= 0 && side.words[at] !== END && shapeOf(side.formAt(at)) === 'upper';
  return isUpper(position) && (isUpper(position - 1) || isUpper(position + 1));
}

/** Up to two words before a word, and the one after it or `END`. */
interface Neighbours {
  before: number[];
  next: number;
}

/** Chooses how each word is spelt: its capitals, and which variant of a mark. */
export class Forms {
  constructor(
    private readonly input: Input,
    private readonly witnesses: Witnesses,
  ) {}

  /** The word as it is written inside a sentence, between its neighbours, as a translation of the input token at `from`. */
  inside(word: number, { before, next }: Neighbours, from: number | undefined): string {
    const { source, target } = this.input.models.base;
    const key = target.vocabulary.words[word];
    const isWord = target.kinds[word] === 'word';
    const token = from === undefined ? undefined : this.input.tokens[from];
    const shape =
      token &&
      telling(
        token.text,
        opensSegment(from ?? 0, (at) => this.input.tokens[at]?.key ?? ''),
      );
    const plain = (shape ?? 'lower') === 'lower' || shape === 'opening';
    const { german } = this.input.models.paradigms;
    const keepsCapital = (): boolean => german.applies && german.isNoun(key);
    if (plain && !keepsCapital() && this.witnesses.agreeOnKey(word)) return key;

    const isCountedNoun = (at: number): boolean => german.applies && target.kinds[target.words[at - 1]] === 'number';
    const ballot = new Ballot<string>();
    let shapeSeen = false;
    for (const witness of this.witnesses.of(word, before)) {
      const { position } = witness;
      const opens = isWord && opensSentence(position, keysOf(target));
      let weight = witness.weight * (opens ? OPENING : 1);
      if (before.length > 0 && target.words[position - 1] === before.at(-1))
        weight *= SAME_NEIGHBOUR * (target.words[position - 2] === before.at(-2) ? SAME_FURTHER_NEIGHBOUR : 1);
      else if (isWord && !opens && !isCountedNoun(position) && opensAfterLabel(target, position)) weight *= AFTER_LABEL;
      if (target.words[position + 1] === next) weight *= SAME_FURTHER_NEIGHBOUR;
      if (shape !== 'upper' && isInHeading(target, position)) weight *= HEADING;
      const linked = this.witnesses.sourceOf(witness);
      if (token && linked >= 0) {
        const seen = telling(source.formAt(linked), opensSegment(linked, keysOf(source)));
        if (seen === shape || (shape === 'opening' && seen === 'lower')) {
          weight *= source.formAt(linked) === token.text ? SAME_SOURCE_SPELLING : SAME_SOURCE_SHAPE;
          shapeSeen ||= !opens || shape !== 'capitalised';
        }
      }
      const form = isWord ? withoutAccelerator(target.formAt(position)) : target.formAt(position);
      // That is no way to write a sign that stands alone. One after a number is written with its quantity.
      if (key === '%' && isPercentInWords(form)) continue;
      ballot.vote(opens && !keepsCapital() ? decapitalise(form, target.language) : form, weight);
    }
    const form = ballot.winner() ?? key;
    if (!token || shapeSeen || (shape !== 'upper' && this.opensInput(from ?? 0))) return form;
    if (token.key === key && !(shape === 'lower' && keepsCapital()))
      return isWord ? withoutAccelerator(token.text) : token.text;
    return shape === 'upper' && this.inputShouts(from ?? 0) ? upperCase(form, target.language) : form;
  }

  /**
   * The word as it is written at the start of a sentence. `opener` is the position of the first word of the input's
   * sentence.
   */
  opening(word: number, form: string, opener: number | undefined): string {
    const { source, target } = this.input.models.base;
    const token = opener === undefined ? undefined : this.input.tokens[opener];
    if (token?.kind !== 'word' || shapeOf(form) !== 'lower') return form;
    const shape = shapeOf(token.text);
    const examples = [
      ...(this.input.neighbourhood?.neighbours ?? []).map(({ example }) => example),
      ...source.suffixes
        .sample(source.suffixes.find([this.input.words[opener ?? 0]]), 60)
        .filter((at) => opensSentence(at, keysOf(source)))
        .map((at) => source.sentenceAt(at)),
      ...this.witnesses
        .of(word)
        .filter(({ position }) => position === target.starts[target.sentenceAt(position)])
        .map(({ example }) => example),
    ];
    const ballot = new Ballot<boolean>();
    const weights: number[] = [];
    for (const example of new Set(examples)) {
      const [first, firstTarget] = [source.starts[example], target.starts[example]];
      if (
        !this.input.models.base.isLive(example) ||
        source.kinds[source.words[first]] !== 'word' ||
        target.kinds[target.words[firstTarget]] !== 'word'
      )
        continue;
      if (shapeOf(source.formAt(first)) !== shape) continue;
      weights.push(this.witnesses.weightOf(example));
      const agreement =
        (source.formAt(first) === token.text ? 3 : 1) * (target.words[firstTarget] === word ? SAME_OPENING : 1);
      ballot.vote(shapeOf(target.formAt(firstTarget)) !== 'lower', weights[weights.length - 1] * agreement);
    }
    const middling = weights.sort((a, b) => a - b)[weights.length >> 1] ?? 1;
    ballot.vote(shape !== 'lower', FOLLOW_THE_INPUT * middling);
    return ballot.winner() ? capitalise(form, target.language) : form;
  }

  /**
   * Whether a word needs a capital that its witnesses may not show: a German noun's new form, a verb after *beim* or *zum*, or a
   * word after an article that has only ever opened a sentence.
   */
  isGermanNoun(words: readonly TargetWord[], keys: readonly string[], at: number): boolean {
    const { german } = this.input.models.paradigms;
    if (!german.applies) return false;
    const { inflected, text } = words[at];
    if (text !== undefined) return inflected !== undefined && german.isNoun(inflected.was);
    const [before = '', key, next = ''] = [keys[at - 1], keys[at], keys[at + 1]];
    if (!determinerOf(before) || keys[at - 2] === ',' || german.isNoun(next) || german.isAdjective(next)) return false;
    const isInfinitive = /^(beim|zum|vom)$/.test(before) && /e[lr]?n$/.test(key) && !/[^aeiou]sten$/.test(key);
    return isInfinitive ? !german.isAdjective(key) : german.onlyOpens(key);
  }

  /** Whether a word is in capitals for emphasis, as those that it translates are. One that translates none follows `next`. */
  isShouted({ sources }: TargetWord, next?: TargetWord): boolean {
    const { isHeading, shouted } = this.input;
    const models = sources.length > 0 ? sources : (next?.sources ?? []);
    return isHeading || (models.length > 0 && models.every((position) => shouted[position]));
  }

  /** A number in full-width digits, if that is how the examples write theirs. */
  inUsualWidth(word: number, number: string): string {
    const { target } = this.input.models.base;
    const ballot = new Ballot<boolean>();
    for (const { position, weight } of this.witnesses.of(word)) {
      const form = target.formAt(position);
      // Many write one digit wide, and longer numbers narrow.
      ballot.vote(narrowed(form) !== form, weight * (form.length > 1 === number.length > 1 ? SAME_NEIGHBOUR : 1));
    }
    return ballot.winner() ? withWideDigits(number) : number;
  }

  opensInput(position: number): boolean {
    return opensSentence(position, (at) => this.input.tokens[at]?.key ?? '');
  }

  /** Whether the capitals at a position are a style of the text around it, and not an abbreviation's. */
  private inputShouts(position: number): boolean {
    const words = this.input.tokens.filter(({ kind }) => kind === 'word');
    return this.input.tokens[position].text.length > 3 || words.every(({ text }) => shapeOf(text) !== 'lower');
  }
}
