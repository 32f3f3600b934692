// Many English nouns are verbs too, and a memory may have a word more often as the verb: *the cover* is no *couvrez*.

import { linksAt } from '../alignment/bitext.ts';
import { positions } from '../base/arrays.ts';
import type { TargetWord } from '../models/ngrams/target-model.ts';
import { Concord } from '../text/agreement/concord.ts';
import { Morphology } from '../text/morphology.ts';
import { isStopWord } from '../text/stemmers.ts';
import { JOINING_HYPHEN, type Token } from '../text/tokens.ts';
import type { Input } from './input.ts';

const NONE: readonly number[] = [];
/** How many of a word's occurrences are searched for one in which it is a noun. */
const SAMPLE = 40;

/** Where an example has a source word as a noun, and the position of its translation among all target words. */
export interface NounUse {
  example: number;
  position: number;
  place: number;
}

/** The input words that can only be nouns, since they stand between an article and the end of their phrase. */
export class NounPlaces {
  readonly places: readonly number[];
  private readonly sourceForms?: Morphology;
  private readonly concord?: Concord;

  constructor(private readonly input: Input) {
    const { tokens, models } = input;
    this.sourceForms = Morphology.of(models.base.source.language);
    this.concord = Concord.of(models.base.target.language);
    this.places = this.concord ? positions(1, tokens.length).filter((at) => this.endsPhrase(tokens, at - 1, at)) : NONE;
  }

  /** Those of them that these words translate only by a verb's inflected form. */
  takenForVerbs(words: readonly TargetWord[]): readonly number[] {
    const { places, concord, input } = this;
    if (!concord || places.length === 0) return NONE;
    return places.filter((place) => {
      const own = words.filter(({ sources }) => sources.includes(place));
      if (own.length === 0 || own.some(({ text }) => text !== undefined)) return false;
      const keys = input.keysOf(own).filter((key) => !concord.isOfGrammar(key));
      return keys.length > 0 && keys.every((key) => input.models.paradigms.isInflectedVerb(key, concord));
    });
  }

  /**
   * The nouns that the links have missed for the word at a place. In *the glass cover → le cache en verre*, the last word
   * of the one phrase is the first of the other. That is believed unless the word between has nothing else to be linked to.
   */
  usesOf(place: number): NounUse[] {
    const { base, links, soundness } = this.input.models;
    const { source, target } = base;
    const [found] = this.input.fragments[place];
    return (found ? source.suffixes.sample(found, SAMPLE) : []).flatMap((position) => {
      const example = source.sentenceAt(position);
      const at = position - source.starts[example];
      if (at < 2 || !soundness.teaches(example) || !this.endsPhrase(source.tokens(example), at - 2, at)) return [];
      const [keys, all] = [target.keysOf(example), linksAt(links, example)];
      const partnersOf = (word: number): number[] => all.flatMap(([from, to]) => (from === word ? to : []));
      const article = partnersOf(at - 2).find((to) => this.concord?.rows.determiners.has(keys[to]));
      if (article === undefined) return [];
      const noun = article + 1;
      const isContent = (to: number): boolean =>
        /^\p{L}/u.test(keys[to] ?? '') &&
        !this.concord?.isOfGrammar(keys[to]) &&
        !this.concord?.rows.leading.has(keys[to]);
      const isFree = isContent(noun) && partnersOf(at - 1).some((to) => to > noun && isContent(to));
      return isFree ? { example, position, place: target.starts[example] + noun } : [];
    });
  }

  /** Whether the token at `last` is a word that ends a phrase, which an article at `first` opens. */
  private endsPhrase(tokens: readonly Token[], first: number, last: number): boolean {
    // The "A" of "plan A works" is a name.
    if (!this.sourceForms?.isArticle(tokens[first].key) || (first > 0 && tokens[first].text === 'A')) return false;
    if (tokens[last].kind !== 'word') return false;
    const next = tokens.at(last + 1);
    if (next?.kind === 'punctuation') return next.key !== JOINING_HYPHEN;
    return !next || isStopWord(next.key, this.input.models.base.source.language);
  }
}
