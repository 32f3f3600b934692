// The edits that would give a source phrase a single wording.

import { capitalise, shapeOf, upperCase } from '../../../../src-shared/casing.ts';
import type { LanguagePair } from '../../../../src-shared/memory.ts';
import { replaced, type Substitution } from '../../../../src-shared/replacing.ts';
import { plainSegment } from '../../../../src-shared/segment.ts';
import { MAX_REWORDINGS, type Rewording } from '../../../../src-shared/wording.ts';
import { groupBy } from '../../base/grouping.ts';
import { writtenAt } from '../../lookup/concordance/renderings.ts';
import type { Models } from '../../models/models.ts';
import { Morphology } from '../../text/morphology.ts';
import { rangeOf, rangesOf, type Token, tokenise } from '../../text/tokens.ts';
import { articleFor } from './articles.ts';
import { PhraseReader, type Rendering } from './phrase-reader.ts';
import { CONTENT } from './word-roles.ts';
import { readWordings } from './wordings.ts';

/** Puts the wording with the key `chosen` in the place of those in `rivals`. The doubtful edits come first. */
export function rewordings(
  models: Models,
  languages: LanguagePair,
  phrase: string,
  chosen: string,
  rivals: string[],
): Rewording[] {
  const found = readWordings(models, languages, phrase);
  const winner = found.find(({ key }) => key === chosen);
  if (!winner) return [];
  const reworder = new Reworder(new PhraseReader(models, languages), languages.target, winner.text);
  const losing = found
    .filter(({ key }) => key !== chosen && rivals.includes(key))
    .flatMap(({ text, renderings }) => renderings.map((rendering) => ({ ...rendering, usual: text })));
  return [...groupBy(losing, ({ example }) => example)]
    .slice(0, MAX_REWORDINGS)
    .map(([example, places]) => reworder.edit(example, places))
    .sort((a, b) => Number(!a.doubt) - Number(!b.doubt) || a.id - b.id);
}

/** An occurrence of a rival wording, with the form that this usually has. */
interface Place extends Rendering {
  usual: string;
}

class Reworder {
  private readonly words: number[];
  private readonly adjectivesAgree: boolean;

  constructor(
    private readonly reader: PhraseReader,
    private readonly language: string,
    private readonly wording: string,
  ) {
    this.words = tokenise(plainSegment(wording)).map(({ key }) => reader.target.side.vocabulary.find(key));
    this.adjectivesAgree = Morphology.of(language)?.grammar.pluralOn === 'all';
  }

  edit(example: number, all: Place[]): Rewording {
    const { id, source, target } = this.reader.models.base.example(example);
    const tokens = tokenise(target);
    const places = all
      .toSorted((a, b) => a.span[0] - b.span[0])
      .filter(({ span }, rank, sorted) => sorted.slice(0, rank).every((one) => Math.max(...one.span) < span[0]));
    const articles = places.map(({ span }) => this.article(target.text, tokens, span[0]));
    const substitutions = places.flatMap(({ span }, rank) => {
      const [start, end] = [tokens[span[0]].start, rangeOf(tokens[span[span.length - 1]]).end];
      const becomes = casedLike(target.text.slice(start, end), this.wording, this.language);
      return [articles[rank] ?? [], { start, end, becomes }].flat();
    });
    const sourceMarks = rangesOf(
      all.flatMap(({ offsets }) => offsets),
      tokenise(source),
    );
    const doubt = places.some((place) => this.reader.isInCompound(place))
      ? 'compound'
      : articles.some(Boolean) || places.some((place) => this.mayDisagree(place))
        ? 'agreement'
        : undefined;
    return { id, source, sourceMarks, before: target, after: replaced(target, substitutions), doubt };
  }

  /** The change to the article before the token `at`, and to the space after it. */
  private article(text: string, tokens: Token[], at: number): Substitution | undefined {
    const before = tokens.slice(0, at).map(({ key }) => key);
    const change = articleFor(this.reader.target.side, before, this.words[0], this.language);
    if (!change) return undefined;
    const [start, end] = [tokens[at - change.length].start, tokens[at].start];
    const apostrophe = /['’]/.exec(text)?.[0] ?? '’';
    const article = `${change.article} `.replace("' ", apostrophe);
    const isCapital = /^\p{Lu}/u.test(text.slice(start, end));
    const isShouted = isCapital && isUpperCase(text.slice(start, rangeOf(tokens[at]).end), this.language);
    const cased = isShouted ? upperCase : capitalise;
    return { start, end, becomes: isCapital ? cased(article, this.language) : article };
  }

  /** The old wording is inflected here, or no example has the new one beside a neighbour that may have to agree. */
  private mayDisagree({ example, span, usual }: Place): boolean {
    const { side, roles } = this.reader.target;
    const letters = (text: string): string => text.toLowerCase().replace(/\P{L}/gu, '');
    if (letters(writtenAt(side, example, span)) !== letters(usual)) return true;
    const sentence = side.sentence(example);
    const [before, after] = [sentence[span[0] - 1], sentence[span[span.length - 1] + 1]];
    const isUnseen = (...words: number[]): boolean => side.suffixes.find(words).count === 0;
    if (side.kinds[before] === 'word' && roles[before] !== CONTENT && isUnseen(before, this.words[0])) return true;
    return this.adjectivesAgree && roles[after] === CONTENT && isUnseen(...this.words, after);
  }
}

/** A short word in capitals may be an abbreviation. */
function isUpperCase(text: string, language: string): boolean {
  return text.length > 4 && text === upperCase(text, language) && /\p{Lu}/u.test(text);
}

function casedLike(old: string, text: string, language: string): string {
  if (isUpperCase(old, language)) return upperCase(text, language);
  return shapeOf(old.split(/[\s'’-]/)[0]) === 'capitalised' ? capitalise(text, language) : text;
}
