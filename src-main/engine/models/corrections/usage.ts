import { LRUCache } from 'lru-cache';
import type { LanguagePair } from '../../../../src-shared/memory.ts';
import type { LanguageSide } from '../../../../src-shared/models.ts';
import type { Range } from '../../../../src-shared/segment.ts';
import { linkSource, linkTarget } from '../../alignment/bitext.ts';
import type { ExampleLinks } from '../../alignment/example-links.ts';
import { groupBy } from '../../base/grouping.ts';
import { PairCounts } from '../../base/pair-counts.ts';
import type { ExampleBase } from '../../corpus/example-base.ts';
import { fairSample } from '../../corpus/occurrences.ts';
import { isFunctionWord } from '../../text/function-words.ts';
import { type Cue, cueReaderFor, withSense } from '../../text/meaning/cues.ts';
import type { Sense } from '../../text/meaning/word-lists.ts';
import { Morphology } from '../../text/morphology.ts';
import { valueOfWord } from '../../text/quantities/number-words.ts';
import { isStopWord, stemmerFor, wordFormsFor } from '../../text/stemmers.ts';
import type { WordForms } from '../../text/word-forms.ts';

const SAMPLE = 120;
/** Of the occurrences with the same word before, and of those with the same word after. */
const NEIGHBOUR_SAMPLE = 20;
/** How many occurrences are kept, at about 100 bytes each. */
const MOST_CACHED = 200_000;
/** Counts are exact up to this, which is as far as a clue needs them. */
const COUNTED = 50;
const LONGEST_RENDERING = 4;
/** In letters, of a compound. */
const SHORTEST_PART = 3;
/** Where a language has no list of function words, they are the short ones that this share of the examples has. */
const FUNCTION_SHARE = 0.04;
const LONGEST_FUNCTION_WORD = 3;
/** How many times an occurrence counts if it stands beside the same word: one of content, or any other. */
const [SAME_CONTENT_WORD, SAME_FUNCTION_WORD] = [20, 3];

/** One translation of a source word or phrase. */
export interface Rendering {
  /** As target word ids, without function words at the edges. The commonest form first. */
  forms: number[][];
  count: number;
  /** Its part in all occurrences, from 0 to 1. */
  share: number;
}

interface Use {
  example: number;
  position: number;
  /** Empty where it has no translation of its own. */
  words: number[];
}

/** How the memory usually translates words, apart from what the user has lately made of them. */
export class Usage {
  private readonly joinsWords: boolean;
  private readonly forms: Record<LanguageSide, WordForms>;
  /** Only those that rest on imported examples, so that they hold when the user confirms more. */
  private readonly uses = new LRUCache<string, Use[]>({ maxSize: MOST_CACHED, sizeCalculation: (uses) => uses.length });
  /** The tallies of those. */
  private readonly tallies = new WeakMap<Use[], Rendering[]>();
  /** By two word ids: 1 if they are forms of one word, and 2 if not. */
  private readonly kinship = { source: new PairCounts(), target: new PairCounts() };
  private readonly contentWords = { source: new Map<number, boolean>(), target: new Map<number, boolean>() };

  /** It holds while `base` changes only in the user's own examples. */
  constructor(
    readonly base: ExampleBase,
    readonly links: ExampleLinks,
    private readonly languages: LanguagePair,
  ) {
    this.forms = { source: wordFormsFor(languages.source), target: wordFormsFor(languages.target) };
    this.joinsWords = Morphology.of(languages.target)?.grammar.joints !== undefined;
  }

  /** Whether a target key is a compound that starts or ends with a word, in a language that joins words freely. */
  isPartOf(key: string, word: number): boolean {
    if (!this.joinsWords) return false;
    const part = this.base.target.vocabulary.words[word];
    if (part.length < SHORTEST_PART || key.length < part.length + SHORTEST_PART) return false;
    const stem = part.length > SHORTEST_PART + 1 ? part.replace(/e$/, '') : part;
    return (key.endsWith(part) || key.startsWith(stem)) && this.isContent('target', word);
  }

  isContent(side: LanguageSide, word: number): boolean {
    let found = this.contentWords[side].get(word);
    if (found === undefined) {
      const { kinds, vocabulary, suffixes } = this.base[side];
      const [key, language] = [vocabulary.words[word]?.replace(/'$/, 'e'), this.languages[side]];
      found =
        kinds[word] === 'word' &&
        !(stemmerFor(language)
          ? isStopWord(key, language)
          : key.length <= LONGEST_FUNCTION_WORD && suffixes.find([word]).count > 2 + FUNCTION_SHARE * this.base.count);
      this.contentWords[side].set(word, found);
    }
    return found;
  }

  /** A wider net than that of `isContent`, which lets words such as *between* through. */
  isOfGrammar(side: LanguageSide, word: number): boolean {
    return isFunctionWord(this.base[side].vocabulary.words[word], this.languages[side]);
  }

  /** Whether two keys are forms of one word. */
  areForms(side: LanguageSide, a: string, b: string): boolean {
    return a === b || (a[0] === b[0] && (this.forms[side].isForm(a, b) || this.forms[side].isForm(b, a)));
  }

  /** Whether the phrase, in any form, stands in `words` from `start` on. */
  standsAt(side: LanguageSide, phrase: readonly number[], words: ArrayLike<number>, start: number): boolean {
    if (start + phrase.length > words.length) return false;
    for (let at = 0; at < phrase.length; at++) if (!this.areKin(side, phrase[at], words[start + at])) return false;
    return true;
  }

  holds(side: LanguageSide, words: ArrayLike<number>, phrase: readonly number[]): boolean {
    for (let start = 0; start + phrase.length <= words.length; start++)
      if (this.standsAt(side, phrase, words, start)) return true;
    return false;
  }

  /** How often the targets have these words, up to `COUNTED`. The user's own examples count only from before `order`. */
  countOf(words: readonly number[], order = -Infinity): number {
    const counts = (example: number): boolean => {
      const own = this.base.handwork.get(example);
      return !own || (own.order < order && this.base.isLive(example));
    };
    return Math.min(this.examplesWith(words).filter(counts).length, COUNTED);
  }

  /** Whether the user wrote these target words before `order`, in an example that lacks this source phrase. */
  usedWithout(words: readonly number[], phrase: readonly number[], order: number): boolean {
    const { source, handwork } = this.base;
    return this.examplesWith(words).some(
      (example) =>
        (handwork.get(example)?.order ?? order) < order &&
        this.base.isLive(example) &&
        !this.holds('source', source.sentence(example), phrase),
    );
  }

  /** Whether both languages have a word list. Without one, that a text has no negation says nothing. */
  get knowsNegations(): boolean {
    return cueReaderFor(this.languages.source).hasList && cueReaderFor(this.languages.target).hasList;
  }

  /** The words that negate, or that may stand for a negation. */
  negationsIn(side: LanguageSide, words: Int32Array): Cue[] {
    const keys = Array.from(words, (word) => this.base[side].vocabulary.words[word]);
    return withSense(
      cueReaderFor(this.languages[side]).cuesIn(keys),
      'negation',
      'negative',
      'particle',
      'never',
      'restriction',
    );
  }

  /** Whether the word lists give the two words senses that differ, as *more* and *moins* have, or *two* and *trois*. */
  areOpposed(source: number, target: number): boolean {
    const numberOf = (side: LanguageSide, word: number): number | undefined =>
      valueOfWord(this.base[side].vocabulary.words[word], this.base.locales[side]);
    const [from, to] = [numberOf('source', source), numberOf('target', target)];
    if (from !== undefined && to !== undefined) return from !== to;
    const sensesOf = (side: LanguageSide, word: number): Sense[] =>
      cueReaderFor(this.languages[side])
        .cuesIn([this.base[side].vocabulary.words[word]])
        .map(({ sense }) => sense);
    const [own, other] = [sensesOf('source', source), sensesOf('target', target)];
    return own.length > 0 && other.length > 0 && !own.some((sense) => other.includes(sense));
  }

  /** Of the imported examples with these target words, the greatest share that has one of these source words of content. */
  companyOf(words: readonly number[], sources: Int32Array): number {
    const sentences = this.importedWith(words).map((example) => this.base.source.sentence(example));
    const counts = Array.from(sources, (source) =>
      this.isContent('source', source) ? sentences.filter((sentence) => sentence.includes(source)).length : 0,
    );
    return Math.max(0, ...counts) / (sentences.length + 1);
  }

  /**
   * The translations of a source phrase, the commonest first. The user's own examples count only where there are hardly
   * any others, and then only those from before `order`.
   */
  renderingsOf(phrase: readonly number[], order: number): Rendering[] {
    const uses = this.usesOf(phrase, SAMPLE);
    const renderings = this.tallies.get(uses) ?? this.tally(this.usual(uses, order), () => 1);
    // Uses that depend on `order` are listed anew each time, and so are never found here.
    this.tallies.set(uses, renderings);
    return renderings;
  }

  /** Likewise for some words of a sentence. Examples count for more the more they share with it, which tells senses apart. */
  renderingsIn(sentence: Int32Array, { start, end }: Range, order: number): Rendering[] {
    const { source } = this.base;
    const phrase = [...sentence.subarray(start, end)];
    const [before, after] = [sentence[start - 1], sentence[end]];
    const uses = [
      ...this.usesOf(phrase, SAMPLE),
      ...(before > 0 ? this.usesOf(phrase, NEIGHBOUR_SAMPLE, [before], []) : []),
      ...(after > 0 ? this.usesOf(phrase, NEIGHBOUR_SAMPLE, [], [after]) : []),
    ];
    const distinct = [...new Map(uses.map((use) => [use.position, use])).values()];
    const context = new Set(sentence.filter((word) => this.isContent('source', word) && !phrase.includes(word)));
    const beside = (word: number, position: number): number =>
      source.words[position] !== word ? 1 : context.has(word) ? SAME_CONTENT_WORD : SAME_FUNCTION_WORD;
    return this.tally(this.usual(distinct, order), ({ example, position }) => {
      const shared = new Set(source.sentence(example).filter((word) => context.has(word))).size;
      return (1 + shared) ** 2 * beside(before, position - 1) * beside(after, position + phrase.length);
    });
  }

  /** `areForms`, for word ids. */
  private areKin(side: LanguageSide, one: number, other: number): boolean {
    if (one === other) return true;
    const keys = this.base[side].vocabulary.words;
    if (one < 0 || other < 0 || keys[one].charCodeAt(0) !== keys[other].charCodeAt(0)) return false;
    const known = this.kinship[side];
    if (known.get(one, other) === 0) known.add(one, other, this.areForms(side, keys[one], keys[other]) ? 1 : 2);
    return known.get(one, other) === 1;
  }

  private examplesWith(words: readonly number[]): number[] {
    const { target } = this.base;
    return target.suffixes.sample(target.suffixes.find(words), COUNTED).map((position) => target.sentenceAt(position));
  }

  private importedWith(words: readonly number[]): number[] {
    return this.examplesWith(words).filter((example) => !this.base.handwork.has(example));
  }

  private usual(uses: Use[], order: number): Use[] {
    const { handwork } = this.base;
    const imported = uses.filter(({ example }) => !handwork.has(example));
    return imported.length > 1 ? imported : uses.filter(({ example }) => (handwork.get(example)?.order ?? -1) < order);
  }

  private usesOf(phrase: readonly number[], limit: number, before: number[] = [], after: number[] = []): Use[] {
    const key = `${before} ${phrase} ${after}`;
    let uses = this.uses.get(key);
    if (!uses) {
      const found = this.base.source.suffixes.find([...before, ...phrase, ...after]);
      uses = fairSample(this.base, found, limit).live.map((at) => this.useAt(at + before.length, phrase.length));
      const imported = uses.filter(({ example }) => !this.base.handwork.has(example));
      if (imported.length > 1) this.uses.set(key, imported);
    }
    return uses;
  }

  private useAt(position: number, length: number): Use {
    const { source, target } = this.base;
    const example = source.sentenceAt(position);
    const [start, sentence] = [position - source.starts[example], target.sentence(example)];
    const links = this.links.of(example);
    const isOwn = (link: number): boolean => linkSource(link) >= start && linkSource(link) < start + length;
    const linked = links
      .filter((link) => isOwn(link) && this.isContent('target', sentence[linkTarget(link)]))
      .map(linkTarget);
    const unshared = linked.filter((to) => links.every((link) => linkTarget(link) !== to || isOwn(link)));
    const places = unshared.length > 0 ? unshared : linked;
    const [first, last] = [Math.min(...places), Math.max(...places)];
    const isWhole = last >= 0 && last - first < LONGEST_RENDERING + length - 1;
    return { example, position, words: isWhole ? [...sentence.subarray(first, last + 1)] : [] };
  }

  private tally(uses: Use[], weightOf: (use: Use) => number): Rendering[] {
    const rank = (group: Use[]): number => group.length / (group[0].words.length || Infinity);
    const groups = [...groupBy(uses, ({ words }) => String(words)).values()].sort((a, b) => rank(b) - rank(a));
    const renderings: Rendering[] = [];
    let total = 0;
    for (const group of groups) {
      const [{ words }] = group;
      const share = group.reduce((sum, use) => sum + weightOf(use), 0);
      total += share;
      if (words.length === 0) {
        // The aligner may have missed the link.
        for (const use of group) {
          const found = renderings
            .slice(0, 2)
            .find(({ forms }) => this.holds('target', this.base.target.sentence(use.example), forms[0]));
          if (found) found.share += weightOf(use);
        }
        continue;
      }
      // A longer run that holds a commoner translation has most likely taken in a neighbour by a stray link.
      const known = renderings.find(({ forms }) => this.holds('target', words, forms[0]));
      if (!known) renderings.push({ forms: [words], count: group.length, share });
      else {
        if (words.length === known.forms[0].length) known.forms.push(words);
        known.count += group.length;
        known.share += share;
      }
    }
    for (const rendering of renderings) rendering.share /= total;
    return renderings.sort((a, b) => b.share - a.share);
  }
}
