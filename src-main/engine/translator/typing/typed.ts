import { plainSegment } from '../../../../src-shared/segment.ts';
import type { Input } from '../../decoding/input.ts';
import { shapesOf } from '../../models/german/modifiers.ts';
import type { TargetWord } from '../../models/ngrams/target-model.ts';
import { isPlaceable, type Token, tokenise, wordKey } from '../../text/tokens.ts';

/** What the user has typed of a translation: whole tokens, and then perhaps the start of one more. */
export class Typed {
  readonly tokens: Token[];
  /** The token that the caret touches, which may be unfinished. */
  readonly open?: Token;

  /** A word that is made of `nouns` is read as its parts. */
  constructor(
    private readonly input: Input,
    readonly text: string,
    nouns: ReadonlySet<string> = new Set(),
  ) {
    const tokens = tokensOf(text).flatMap((token) =>
      partsOf(token, nouns, token.start + token.text.length === text.length),
    );
    const placeable = tokens.findIndex(({ start }) => this.beginsPlaceable(text.slice(start)));
    const last = tokens.at(-1);
    if (placeable >= 0) {
      const { space, start } = tokens[placeable];
      const begun = text.slice(start);
      tokens.splice(placeable, tokens.length, { kind: 'word', text: begun, key: wordKey(begun), space, start });
    }
    this.tokens = tokens;
    if (last && last.start + last.text.length === text.length) this.open = tokens.at(-1);
  }

  /** Whether a word can stand as the typed token at a position. Past the last token, any can. */
  allows(word: TargetWord, position: number): boolean {
    const token = this.tokens[position];
    if (!token) return true;
    const placeable = this.input.placeableOf(word);
    if (placeable !== undefined) {
      const { kind, text } = this.input.tokens[placeable];
      if (token === this.open ? text.startsWith(token.text) : text === token.text) return true;
      return kind === 'number' && token.kind === 'number' && digitsOf(text).startsWith(digitsOf(token.text));
    }
    const [key] = this.input.keysOf([word]);
    if (key === token.key) return !isPlaceable(token.kind);
    if (token !== this.open) return false;
    // A mark at the caret has no right neighbour yet, and so may have been given the key of another of its uses.
    if (token.kind === 'punctuation') return SAME_MARK.some((keys) => keys.includes(key) && keys.includes(token.key));
    const { german } = this.input.models.paradigms;
    const shapes = german.applies && german.isNoun(key) && token.key.startsWith(key) ? shapesOf(key) : [key];
    return shapes.some((shape) => shape.startsWith(token.key));
  }

  private beginsPlaceable(tail: string): boolean {
    return (
      !/\s$/.test(tail) &&
      this.input.tokens.some(({ kind, text }) => isPlaceable(kind) && text !== tail && text.startsWith(tail))
    );
  }
}

/** A German compound as its nouns, or else the token itself. One that `isOpen` may end in the start of a noun. */
function partsOf(token: Token, nouns: ReadonlySet<string>, isOpen: boolean): Token[] {
  const { kind, key, text, start } = token;
  const isNoun = (word: string): boolean =>
    isOpen ? [...nouns].some((noun) => noun.startsWith(word)) : nouns.has(word);
  if (kind !== 'word' || key.length !== text.length || isNoun(key)) return [token];
  for (const noun of nouns) {
    for (const { length } of shapesOf(noun).filter((shape) => key.startsWith(shape) && shape !== key)) {
      const others = new Set([...nouns].filter((other) => other !== noun));
      const rest = partsOf(
        { kind, key: key.slice(length), text: text.slice(length), space: '', start: start + length },
        others,
        isOpen,
      );
      if (rest.length > 1 || isNoun(rest[0].key))
        return [{ ...token, key: noun, text: text.slice(0, length) }, ...rest];
    }
  }
  return [token];
}

const SAME_MARK = ['-‐', '.…', "“”'"];

function digitsOf(text: string): string {
  return text.replace(/\D/g, '');
}

/** An apostrophe at the end is read as an elision, as it will be once a letter follows. */
function tokensOf(text: string): Token[] {
  return /\p{L}['’]$/u.test(text) ? tokenise(plainSegment(`${text}a`)).slice(0, -1) : tokenise(plainSegment(text));
}
