import { UNSPACED } from '../../../../src-shared/scripts.ts';
import type { Segment } from '../../../../src-shared/segment.ts';
import { MAX_WORD_LENGTH, type Misspelling } from '../../../../src-shared/spelling.ts';
import { JOINING_HYPHEN, rangeOf, type Token, tokenise, withoutAccelerator } from '../../text/tokens.ts';

const IS_UNSPACED = new RegExp(`^${UNSPACED}`, 'u');
/** Marks that make a file name, a path or an expression of the words on their two sides. */
const GLUE = /^[._\\=@]$/;

function written(tokens: Token[]): string {
  const text = tokens.map((token) => withoutAccelerator(token.text)).join('');
  return text.replace(/[‐‑]/g, '-').replaceAll('\u00ad', '').normalize('NFC');
}

/** Runs of tokens that a dictionary may know as one word: aujourd'hui, peut-être, don't. */
function compoundsOf(tokens: Token[]): Token[][] {
  const compounds: Token[][] = [];
  let start = 0;
  for (let end = 1; end <= tokens.length; end++) {
    const joins = (token?: Token): boolean => token?.kind === 'word' || token?.key === JOINING_HYPHEN;
    if (joins(tokens[end - 1]) && joins(tokens[end]) && tokens[end].space === '') continue;
    const isGlued = (mark?: Token, next?: Token): boolean =>
      mark?.space === '' && next?.space === '' && GLUE.test(mark.text) && /^[\p{Ll}\d]/u.test(next.text);
    if (joins(tokens[start]) && !isGlued(tokens[start - 1], tokens[start]) && !isGlued(tokens[end], tokens[end + 1])) {
      compounds.push(tokens.slice(start, end));
    }
    start = end;
  }
  return compounds;
}

/** The parts of a compound between its hyphens. */
function partsOf(compound: Token[]): Token[][] {
  const parts: Token[][] = [[]];
  for (const token of compound) {
    if (token.key === JOINING_HYPHEN) parts.push([]);
    else parts[parts.length - 1].push(token);
  }
  return parts.filter(({ length }) => length > 0);
}

/** The words of a translation that `knows` does not. Placeables are passed over, and so are the source's names. */
export function findMisspellings(target: Segment, source: Segment, knows: (word: string) => boolean): Misspelling[] {
  const names = new Set(
    tokenise(source)
      .map((token) => written([token]))
      .filter((word, at) => /.\p{Lu}/u.test(word) || (at > 0 && /^\p{Lu}/u.test(word))),
  );
  const isRight = (tokens: Token[]): boolean => {
    const word = written(tokens);
    if (word.length < 2 || word.length > MAX_WORD_LENGTH || IS_UNSPACED.test(word) || names.has(word)) return true;
    const isAbbreviation = target.text[rangeOf(tokens[tokens.length - 1]).end] === '.';
    return knows(word) || knows(word.replaceAll('’', "'")) || (isAbbreviation && knows(`${word}.`));
  };
  return compoundsOf(tokenise(target))
    .filter((compound) => !isRight(compound))
    .flatMap(partsOf)
    .filter((part) => !isRight(part))
    .flatMap((part) => {
      // In "l’apareil" the article is not at fault, and neither is the ending in "Smyth’s".
      const core = part.filter(({ text }) => !/^['’]|['’]$/.test(text));
      if (core.length === 0 || (core.length < part.length && isRight(core) && !knows(written(core)))) return [];
      const wrong = isRight(core) ? part : core;
      return { start: wrong[0].start, end: rangeOf(wrong[wrong.length - 1]).end, word: written(wrong) };
    });
}
