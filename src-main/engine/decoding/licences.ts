import { NULL_WORD } from '../alignment/dictionary.ts';
import { LEAST_LINKS, type Meaning } from '../models/meaning.ts';
import { withSense } from '../text/meaning/cues.ts';
import { valueOfWord } from '../text/quantities/number-words.ts';
import { isStopWord } from '../text/stemmers.ts';
import { sharedStem } from '../text/word-forms.ts';
import type { Input } from './input.ts';

/** Whether some word of the input answers for a target word, and if none does, what kind of word it is. */
export type Licence =
  'licensed' | 'negation' | 'foreign name' | 'foreign number' | 'copied ending' | 'leftover word' | 'unlicensed word';

/** Two words translate each other if this share of the links of either joins them. */
const TRANSLATES = 0.05;
/** A target word that has less of its source word's links may stand for a neighbour of that word as well. */
export const OWN_TRANSLATION = 0.2;
export const LEAST_CONTENT = 0.9;
/** A fragment usually has a word if this share of its occurrences do, and `LEAST_LINKS` at least. */
const USUAL = 0.1;
const USUAL_PAIRS = 5;
/** Of a source word with no more links than this, the examples are read before a link is believed. */
const FEW_LINKS = 2;

/** Tells which target words one input answers for. */
export class Licences {
  private readonly known = new Map<number, Licence>();
  private readonly keys: string[];
  private usual?: Set<number>;
  private readonly forms: (readonly number[] | undefined)[] = [];

  /** `isNegative` says whether the input has anything that a negation may translate. */
  constructor(
    private readonly input: Input,
    private readonly meaning: Meaning,
    private readonly isNegative: boolean,
    private readonly leftovers: ReadonlySet<number>,
  ) {
    this.keys = input.tokens.map(({ key }) => key);
  }

  of(word: number): Licence {
    let licence = this.known.get(word);
    if (!licence) {
      licence = this.judge(word);
      this.known.set(word, licence);
    }
    return licence;
  }

  translates(source: number, word: number): boolean {
    const { dictionary } = this.input.models;
    return word >= 0 && Math.max(dictionary.forward(source, word), dictionary.reverse(source, word)) >= TRANSLATES;
  }

  private judge(word: number): Licence {
    const { meaning, keys } = this;
    const { base, sourceWords } = this.input.models;
    if (base.target.kinds[word] !== 'word') return 'licensed';
    const key = base.target.vocabulary.words[word];
    if (keys.includes(key)) return this.isEnding(key) ? 'copied ending' : 'licensed';
    if (!this.isNegative && meaning.negations.isBound('target', key)) {
      if (withSense(meaning.negations.cuesIn('target', [key]), 'negative').length > 0) return 'negation';
    }
    if (meaning.isName(word) && !this.isUsualFor(word) && !keys.some((other) => sharedStem(other, key) > 0))
      return 'foreign name';
    const value = valueOfWord(key, base.locales.target) ?? 0;
    // In many languages "one" is an article too.
    if (value > 1)
      return this.hasNumber(value) || this.isUsualFor(word) || this.isUsual(word) ? 'licensed' : 'foreign number';
    if (this.leftovers.has(word)) return 'leftover word';
    const owner = meaning.ownerOf(word);
    if (owner === NULL_WORD || sourceWords.contentOf(owner) < LEAST_CONTENT || isStopWord(key, base.target.language))
      return 'licensed';
    if (isStopWord(base.source.vocabulary.words[owner], base.source.language)) return 'licensed';
    if (keys.some((other) => sharedStem(other, base.source.vocabulary.words[owner]) > 0)) return 'licensed';
    const isTranslated = this.input.words.some(
      (source, at) =>
        (this.translates(source, word) && !this.isOnlySeenWith(source, owner)) ||
        this.formsAt(at).some((form) => this.translates(form, word)),
    );
    return isTranslated || this.isUsual(word) ? 'licensed' : 'unlicensed word';
  }

  private formsAt(position: number): readonly number[] {
    this.forms[position] ??= this.input.models.sourceWords.stems.formsOf(this.keys[position]);
    return this.forms[position];
  }

  /** Whether the input has this token only as an ending, such as "'s", and never on a name that may keep it. */
  private isEnding(key: string): boolean {
    const { tokens } = this.input;
    return (
      key.startsWith("'") &&
      tokens.every((token, at) => token.key !== key || (at > 0 && (at === 1 || !/^\p{Lu}/u.test(tokens[at - 1].text))))
    );
  }

  private hasNumber(value: number): boolean {
    const { tokens, models } = this.input;
    return tokens.some(({ kind, key, text }) =>
      kind === 'word' ? valueOfWord(key, models.base.locales.source) === value : Number.parseFloat(text) === value,
    );
  }

  /** Whether a rare word has the other beside it in all its examples, and so may have been given that one's translation. */
  private isOnlySeenWith(word: number, other: number): boolean {
    const { base, dictionary } = this.input.models;
    const { source } = base;
    const found = source.suffixes.find([word]);
    if (found.count > FEW_LINKS || dictionary.countOf('source', other) <= FEW_LINKS) return false;
    return source.suffixes
      .sample(found, FEW_LINKS)
      .every((at) => source.sentence(source.sentenceAt(at)).includes(other));
  }

  /** Whether the word is the usual translation of an input word, as "Internet" may be of "web". */
  private isUsualFor(word: number): boolean {
    const { dictionary } = this.input.models;
    return this.input.words.some((source) => {
      const share = dictionary.forward(source, word);
      return share >= OWN_TRANSLATION && share * dictionary.countOf('source', source) >= LEAST_LINKS;
    });
  }

  /** Whether some fragment of the input usually has the word, linked or not, as "phone" has the "portable" of "téléphone portable". */
  private isUsual(word: number): boolean {
    this.usual ??= this.usualWords();
    return this.usual.has(word);
  }

  private usualWords(): Set<number> {
    const usual = new Set<number>();
    for (const fragments of this.input.fragments) {
      for (const fragment of fragments) {
        if (fragment.count < LEAST_LINKS) break;
        const renderings = this.input.models.phrases.renderingsOf(fragment);
        const least = Math.max(LEAST_LINKS, USUAL * renderings.rivals.length);
        for (let rank = 0; rank < Math.min(USUAL_PAIRS, renderings.size) && renderings.countAt(rank) >= least; rank++)
          for (const word of renderings.pairAt(rank).words) usual.add(word);
      }
    }
    return usual;
  }
}
