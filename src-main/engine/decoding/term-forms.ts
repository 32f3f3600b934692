// The form that a term's translation needs in a sentence, by analogy with other words that have stood in its place.
import { capitalise, shapeOf } from '../../../src-shared/casing.ts';
import { linkSource, linkTarget } from '../alignment/bitext.ts';
import { Ballot } from '../base/grouping.ts';
import { END } from '../corpus/sentences.ts';
import { UNKNOWN } from '../corpus/vocabulary.ts';
import { CASES, Morphology } from '../text/morphology.ts';
import { isStopWord } from '../text/stemmers.ts';
import type { TermHit } from '../text/terms.ts';
import type { Token } from '../text/tokens.ts';
import { sharedEnd } from '../text/word-forms.ts';
import type { Input } from './input.ts';

const MOST_PEERS = 60;
/** A reading of a word counts so much more if the examples have the word that it would be a form of. */
const ATTESTED = 3;
const NOMINATIVE = -1;
/** The cases whose form is least often another's come last. */
const LIKELIER = 0.01;

/** A word of a term as it is to be written. */
export interface TermWord extends Pick<Token, 'key' | 'text' | 'space'> {
  /** Its id, or that of a known word like it, by which the models choose an article for a word that they lack. */
  word: number;
}

/** A word of the examples' targets that translates a word with the same neighbour as the term's. */
interface Peer {
  key: string;
  word: number;
  isPlural: boolean;
  /** An article that translates the same source word, where the source language has none or joins it to the word. */
  article?: number;
}

/** The ways to write an approved term where it was found. There is always one. */
export function termForms(input: Input, hit: TermHit): TermWord[][] {
  return new TermForms(input, hit).all();
}

class TermForms {
  private readonly sourceForms?: Morphology;
  private readonly targetForms?: Morphology;
  private readonly keys: string[];
  private readonly isPlural: boolean;

  constructor(
    private readonly input: Input,
    private readonly hit: TermHit,
  ) {
    const { source, target } = input.models.base;
    this.sourceForms = Morphology.of(source.language);
    this.targetForms = Morphology.of(target.language);
    this.keys = hit.term.targetTokens.map(({ key }) => key);
    this.isPlural = hit.term.sourceTokens.some(({ key }, at) =>
      this.sourceForms?.isPlural(input.tokens[hit.start + at].key, key),
    );
  }

  all(): TermWord[][] {
    const peers = this.peers(1);
    const { vocabulary } = this.input.models.base.target;
    const articles = new Set(peers.flatMap(({ article }) => article ?? []));
    return this.wordings().flatMap((keys) => {
      const words = this.hit.term.targetTokens.map(({ key, text, space }, at): TermWord => {
        const word = vocabulary.find(keys[at]);
        const written =
          keys[at] === key
            ? text
            : shapeOf(text) === 'lower'
              ? keys[at]
              : capitalise(keys[at], this.input.models.base.target.language);
        return {
          key: keys[at],
          text: written,
          space,
          word: word === UNKNOWN && at === 0 ? this.standIn(keys[0], peers) : word,
        };
      });
      const withArticle = (word: number): TermWord[] => {
        const key = vocabulary.words[word];
        return [
          { word, key, text: key, space: '' },
          { ...words[0], space: key.endsWith("'") ? '' : ' ' },
          ...words.slice(1),
        ];
      };
      return [words, ...[...articles].slice(0, 3).map(withArticle)];
    });
  }

  private wordings(): string[][] {
    const { keys, targetForms: forms, input, hit } = this;
    const heads = this.heads();
    if (heads.length === 0) return [keys];
    if (forms?.grammar.nouns) return [this.declined(forms, heads)];
    const before = input.tokens[hit.start - 1];
    const conjugated = forms?.formsOf(keys[0], 'verbs') ?? [];
    const isNoun =
      conjugated.length === 0 || !before || before.kind === 'number' || this.sourceForms?.isDeterminer(before.key);
    if (this.isPlural) {
      const inflected = forms?.grammar.pluralOn === 'all' ? heads : heads.slice(-1);
      const plural = keys.map((key, at) =>
        inflected.includes(at) ? (input.models.inflector.pluralOf(key) ?? key) : key,
      );
      // The -s of "opens" makes no plural, but a source term that cannot be conjugated is no verb.
      const mayBeVerb = hit.term.sourceTokens.some(({ key }) => this.sourceForms?.formsOf(key, 'verbs').length);
      if (isNoun || !mayBeVerb || this.countOf(plural[0]) > 0) return [plural];
    }
    if (isNoun && hit.term.sourceTokens.every(({ key }, at) => input.tokens[hit.start + at].key === key)) return [keys];
    return [
      keys,
      ...(isNoun ? [] : conjugated).filter((form) => this.countOf(form) > 0).map((form) => keys.with(0, form)),
    ];
  }

  /** The positions of the words that inflect: those before any linking word. Names and abbreviations do not. */
  private heads(): number[] {
    const { targetTokens, sourceTokens } = this.hit.term;
    const { language } = this.input.models.base.target;
    const link = targetTokens.findIndex(
      ({ key }, at) => at > 0 && targetTokens[at].space !== '' && (key.endsWith("'") || isStopWord(key, language)),
    );
    const run = targetTokens.slice(0, link < 0 ? undefined : link);
    if (this.targetForms?.grammar.pluralOn !== 'last' && run.some(({ kind }) => kind === 'punctuation')) return [];
    const isName = (text: string): boolean =>
      shapeOf(text) !== 'lower' &&
      (shapeOf(text) !== 'capitalised' || sourceTokens.some((token) => token.text === text));
    const heads = run.flatMap(({ kind, text }, at) => (kind === 'word' && !isName(text) ? at : []));
    return this.targetForms?.grammar.pluralOn === 'last' && heads.at(-1) !== run.length - 1 ? [] : heads;
  }

  /** The noun and its adjectives, in the case that other nouns have after the same two words. */
  private declined(forms: Morphology, heads: number[]): string[] {
    const ballot = new Ballot<number>();
    for (const { key } of this.hit.start > 0 ? this.peers(2) : []) {
      const own = forms.formsOf(key, 'nouns').slice(0, CASES);
      const readings = new Map<number, number>();
      if (own.length > 0)
        readings.set(
          own[0] === key ? 0 : NOMINATIVE,
          own.some((form) => form !== key && this.countOf(form) > 0) ? ATTESTED : 1,
        );
      for (const { lemma, table, column } of forms.analyse(key)) {
        if (table !== 'nouns' || lemma === key || forms.formsOf(lemma, 'nouns').length === 0) continue;
        const weight = (this.countOf(lemma) > 0 ? ATTESTED : 1) / (column < CASES ? 1 : 2);
        readings.set(column % CASES, Math.max(weight, readings.get(column % CASES) ?? 0));
      }
      for (const [wanted, weight] of readings) ballot.vote(wanted, weight - LIKELIER * wanted);
    }
    const wanted = ballot.winner() ?? NOMINATIVE;
    const column = this.isPlural ? CASES + Math.max(wanted, 0) : wanted;
    const keys = [...this.keys];
    let hasNoun = false;
    for (const at of heads) {
      const adjective: string[] =
        heads.length > 1 && (hasNoun || at !== heads.at(-1)) ? forms.formsOf(keys[at], 'adjectives') : [];
      if (adjective.length === 0 && hasNoun) break;
      hasNoun ||= adjective.length === 0;
      keys[at] = (adjective.length > 0 ? adjective : forms.formsOf(keys[at], 'nouns'))[column] ?? keys[at];
    }
    return keys;
  }

  /** The peer in the same number that starts as the word does, with a vowel or not, and ends most like it. */
  private standIn(key: string, peers: Peer[]): number {
    const opensWithVowel = (word: string): boolean => /^[aeiouœ]/.test(word.normalize('NFD'));
    const likeness = (peer: Peer): number =>
      (opensWithVowel(peer.key) === opensWithVowel(key) ? key.length + 1 : 0) + sharedEnd(peer.key, key);
    const [best] = peers.filter(({ isPlural }) => isPlural === this.isPlural).sort((a, b) => likeness(b) - likeness(a));
    return best?.word ?? UNKNOWN;
  }

  /** What follows the `reach` words before the term in the examples. At the start, what precedes the word after it. */
  private peers(reach: number): Peer[] {
    const { models, words } = this.input;
    const { source, target } = models.base;
    const { start, end } = this.hit;
    const context = [...(start > 0 ? words.subarray(Math.max(start - reach, 0), start) : words.subarray(end, end + 1))];
    if (context.length === 0) return [];
    return source.suffixes.sample(source.suffixes.find(context), MOST_PEERS).flatMap((found) => {
      const position = start > 0 ? found + context.length : found - 1;
      if (position < 0 || source.words[position] === END) return [];
      const example = source.sentenceAt(position);
      if (!models.base.isLive(example)) return [];
      const linked = Array.from(models.links.of(example))
        .filter((link) => linkSource(link) === position - source.starts[example])
        .map((link) => target.words[target.starts[example] + linkTarget(link)])
        .filter((word) => target.kinds[word] === 'word');
      const isLinking = (word: number): boolean => isStopWord(target.vocabulary.words[word], target.language);
      const word = linked.find((one) => !isLinking(one));
      if (word === undefined) return [];
      const isPlural = this.sourceForms?.isPlural(source.vocabulary.words[source.words[position]]) === true;
      const hasOwn = this.sourceForms?.grammar.determiners === undefined && word !== linked[0];
      return { word, key: target.vocabulary.words[word], isPlural, article: hasOwn ? linked[0] : undefined };
    });
  }

  private countOf(key: string): number {
    const { target } = this.input.models.base;
    return target.suffixes.find([target.vocabulary.find(key)]).count;
  }
}
