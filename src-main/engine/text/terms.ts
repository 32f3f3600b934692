import { plainSegment, type Range } from '../../../src-shared/segment.ts';
import { type Token, tokenise } from './tokens.ts';
import { BY_ENDING, type WordForms } from './word-forms.ts';

export interface TermText {
  source: string;
  target: string;
  status: 'approved' | 'forbidden';
}

interface TermWords {
  sourceKeys: string[];
  targetKeys: string[];
  targetTokens: Token[];
}

export type Term<Text extends TermText = TermText> = Text & TermWords;

/** A term, and the tokens in which it was found. */
export interface TermHit<Text extends TermText = TermText> extends Range {
  term: Term<Text>;
  /** Whether the tokens are the term's very words, and not other forms of them. */
  exact: boolean;
}

/** The user's terms, recognised in inflected forms too. */
export class Termbase<Text extends TermText = TermText> {
  readonly all: Term<Text>[] = [];
  private readonly groups = new Map<string, Term<Text>[]>();
  private readonly words = new Map<string, TermWords>();

  /** An `earlier` termbase spares the work on the terms that it has too. */
  constructor(
    terms: readonly Text[] = [],
    private readonly forms: WordForms = BY_ENDING,
    earlier?: Termbase<Text>,
  ) {
    for (const text of terms) {
      const pair = `${text.source}\0${text.target}`;
      const words = earlier?.words.get(pair) ?? wordsOf(text);
      this.words.set(pair, words);
      if (words.targetKeys.length === 0) continue;
      const term = Object.assign({}, text, words);
      this.all.push(term);
      if (words.sourceKeys.length === 0) continue;
      const name = forms.group(words.sourceKeys[0]);
      const group = this.groups.get(name);
      if (group) group.push(term);
      else this.groups.set(name, [term]);
    }
  }

  /** The terms in a source text. One that lies within a longer one, or overlaps an earlier one, is left out. */
  find(keys: readonly string[]): TermHit<Text>[] {
    const hits: TermHit<Text>[] = [];
    for (let start = 0; start < keys.length; ) {
      const here = (this.groups.get(this.forms.group(keys[start])) ?? [])
        .filter(({ sourceKeys }) => standsAt(keys, start, sourceKeys, this.forms.isForm))
        .map((term) => ({
          term,
          start,
          end: start + term.sourceKeys.length,
          exact: term.sourceKeys.every((key, at) => keys[start + at] === key),
        }));
      const end = Math.max(start + 1, ...here.map((hit) => hit.end));
      const longest = here.filter((hit) => hit.end === end);
      hits.push(...(longest.some(({ exact }) => exact) ? longest.filter(({ exact }) => exact) : longest));
      start = end;
    }
    return hits;
  }
}

function wordsOf({ source, target }: TermText): TermWords {
  const targetTokens = tokenise(plainSegment(target));
  const sourceKeys = tokenise(plainSegment(source)).map(({ key }) => key);
  return { sourceKeys, targetTokens, targetKeys: targetTokens.map(({ key }) => key) };
}

/** Whether the words hold the term's words, in any of their forms. */
export function holdsTerm(keys: readonly string[], termKeys: readonly string[]): boolean {
  return keys.some((_, start) => standsAt(keys, start, termKeys, BY_ENDING.isForm));
}

export function standsAt(
  keys: readonly string[],
  start: number,
  termKeys: readonly string[],
  isForm: WordForms['isForm'],
): boolean {
  return termKeys.every((key, at) => start + at < keys.length && isForm(keys[start + at], key));
}
